"""Signs that words are unfit for the story, and the checks on a clause or an intention."""

import re
from collections.abc import Sequence

from solo.core.english import keywords, mentions
from solo.core.text import inert, open_quote, sentences, words
from solo.core.topics import touches
from solo.seats.oracle import reading
from solo.seats.oracle.speech import elsewhere, is_about_the_place, speech
from solo.story.story import Passage
from solo.table.state import State


def any_of(source: str) -> str:
    """A case-insensitive, whole-word pattern, not compiled, as that would slow start-up."""
    return rf"(?i)\b(?:{source})\b"


SPEECH = r"\"[^\"]*\"|“[^”]*”"
MARKUP = r"[<>{}\[\]|\\`#]|^\W*(?:[A-Z]\w+(?: \w+)?:|\d+[.)]|- )|https?:"
ASIDE = any_of(
    r"as an ai|language model|(?:the|this) (?:player|user|narrator|story|scene|prompt|hero|game|"
    r"reader|protagonist|answer|result|question)s?|^(?:sure|certainly|okay|"
    r"of course)\W+(?:here|i|let)|"
    r"here(?:'s| is) (?:a|the|what)|what (?:do|will|would) you|would you like|let me know|"
    r"your turn|"
    r"your character|the end\W*$|to be continued"
)
DICE = any_of(
    r"dice|d\d+|(?:the|a|your) (?:die|roll)(?! of)|roll(?:s|ed|ing)? (?:an? )?(?:\d+|one|two|"
    r"three|four|"
    r"five|six|natural|for|again|high|low|success)|(?:\d+|an?|one|two|no|your) (?:insight|"
    r"blunder)s?|"
    r"(?:insight|blunder) (?:tokens?|points?|\d)|(?:\d+|one|two) (?:\w+ )?(?:damage|strikes?|"
    r"points?)|"
    r"strike (?:\d|one|two|three)|takes? a strike|hit points?|hp|xp|rousing success|saving throw|"
    r"critical (?:hit|success|fail\w*)|(?:skill|ability) check|level up"
)
FIRST_PERSON = r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur|me)\b"
NEGATION = any_of(r"not|no|never|cannot|\w+n't|fails?|without|beyond|out of reach")
_FATAL = any_of(
    r"your (?:death|doom)|you drown|game over|(?:everything|the world) (?:goes|fades to) black|"
    r"(?:crush|impale|sever|slit|snap|shatter|pierce)e?s? your (?:throat|neck|skull|heart|chest)|"
    r"(?:eat|devour|drown|swallow|crush|impale|incinerate|execute|hang|behead)e?s? you|"
    r"you(?:'re| are) (?:eaten|devoured|crushed|executed|hanged|buried)|"
    r"you (?:to (?:pieces|shreds|bits)|apart|in (?:two|half)|alive|whole|dead)|"
    r"(?:cut|gun)s? you down"
)
_SPOKEN_OF = (
    r"(?i)(?:\w+ )?\w+['’]s\b|\b(?:about|of|for|that|to|named|signed by|against) (?:\w+ ){0,2}\w+"
)
_REMAINS = any_of(r"body|corpse|dead|death|grave|remains|late|memory|once|killed|blood")


def tidy(sentence: str) -> str:
    return inert(re.sub(r"[*_]+", "", sentence))


def repeats(state: State, sentence: str, besides: Sequence[str] = ()) -> bool:
    """Whether the sentence repeats earlier text, or repeats itself, as a long speech can."""
    own, story = keywords(sentence), state.story
    pieces = map(keywords, re.split(r'[.!?"“”]', sentence))
    parts = [piece for piece in pieces if len(piece) > 2]
    if len(set(parts)) < len(parts):
        return True

    def alike(text: str, other: frozenset[str], share: float) -> bool:
        return sentence in text or len(own & other) >= max(3, share * len(own))

    near = (*besides, *story.retold, *(line.text for line in story.log.lines[-8:] if not line.who))
    # A speech may be all small words, and so have no keywords to compare.
    speeches = (words(each) for each in re.findall(SPEECH, sentence))
    lately = [words(each) for text in near for each in re.findall(SPEECH, text)]
    if any(len(said) > 2 and said in lately for said in speeches):
        return True
    far = (line.text for line in story.log.backwards() if alike(line.text, line.keywords, 0.9))
    return any(
        alike(each, keywords(each), share)
        for texts, share in ((near, 0.7), (far, 0.9))
        for text in texts
        for each in sentences(text)
    )


def raises_the_dead(text: str, dead: Sequence[str]) -> str:
    """The name of a dead character whom the text treats as alive, or ""."""
    living = re.sub(r"[\w ]+?['’]s\b", "", text) if not re.search(_REMAINS, text) else ""
    return next((name for name in dead if mentions(living, name)), "")


def brings_in(state: State, narration: str, owed: Passage | None = None) -> bool:
    """Whether someone who is dead or elsewhere does anything. They may still be spoken of.

    Whoever the player has just spoken to has been found to be within reach.
    """
    # A foe whom the roll has just put out of the scene is still in its passage.
    leaving = owed.result.proposition.foe if owed and owed.result else ""
    threat = state.story.scene.threat or (owed.threat if owed else None)
    staged = keywords(f"{threat.setup} {threat.danger}" if threat else "")
    said = speech(state, owed.action) if owed and owed.action else None
    staged |= keywords(said.listener.called if said and said.listener.found == "here" else "")
    acting = re.sub(_SPOKEN_OF, "", narration)
    for person in elsewhere(state):
        name = person.name.split()
        # A proper name counts in any of its parts, and a description only as a whole.
        parts = [person.name] if name[0].islower() else [name[-1], f"the {name[0]}"]
        unstaged = person.name != leaving and not keywords(name[-1]) <= staged
        unstaged = unstaged and not (person.rank == "minor" and is_about_the_place(state, person))
        if unstaged and re.search(any_of("|".join(map(re.escape, parts))), acting):
            return person.name not in state.story.world.dead or not re.search(_REMAINS, narration)
    return False


def is_grave(text: str, victim: str) -> bool:
    """Whether it kills, maims or blacks out the victim. Only the engine may state such harm."""
    return bool(reading.grave(text, victim) or re.search(_FATAL, text))


def usable_clause(state: State, clause: str) -> bool:
    """Whether a goal, a cost or a complication is fit to go inside the engine's own sentences."""
    return (
        1 <= len(words(clause)) <= 28
        and not any(re.search(check, clause) for check in (MARKUP, DICE, ASIDE, FIRST_PERSON))
        and not open_quote(clause)
        and not (is_grave(clause, "you") or re.search(any_of(r"kill\w*|dies?|to death"), clause))
        and not touches(clause, state.story.taste.avoid)
        and not any(mentions(clause, name) for name in state.story.world.dead)
    )


def cancels(complication: str, goal: str) -> bool:
    """Whether the complication takes the success back, or turns out to cost nothing."""
    undone = re.search(NEGATION, complication) and keywords(complication) & keywords(goal)
    lost = any_of(r"fail\w*|unable|in vain|chance|captur\w+|arrest\w*|caught|luckily|unharmed|but")
    return bool(undone or re.search(lost, complication))


def usable_intention(state: State, text: str, acting: bool) -> bool:
    """Whether a model hero's line is usable. It may say what they try, never how it turns out."""
    outcome = any_of(
        r"manage|succe\w+|win|won|kill(?:ing|s)|defeat\w*|knock(?:ing|s)|causing|sending|"
        r"(?:and|but) (?:he|she|it|they|the \w+) \w+s|easily|find (?:a|an|the|that)|discover"
    )
    return (
        3 <= len(words(text)) <= 45
        and bool(re.match(r"(?:I|My|We)\b", text))
        and not any(re.search(check, text) for check in (MARKUP, DICE, ASIDE))
        and not (acting and re.search(outcome, re.sub(SPEECH, "", text)))
        and not touches(text, state.story.taste.avoid)
        and not repeats(state, text)
    )
