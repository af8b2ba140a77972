"""Whether a model's sentence may be shown. A false alarm costs a sentence; a miss costs trust."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from solo.core.text import inert, keywords, mentions, open_quote, stem, touches, words
from solo.story import reading
from solo.story.tale import Beat
from solo.table.state import State

Fault = Literal["aside", "repeat", "broken", "dice", "voice", "reversal", "dead", "harm", "topic"]


def _any(source: str) -> str:
    """Left as text, since compiling every pattern at import would delay the first screen."""
    return rf"(?i)\b(?:{source})\b"


_SPEECH = r"\"[^\"]*\"|“[^”]*”"
_MARKUP = r"[<>{}\[\]|\\`#]|^\W*(?:[A-Z]\w+(?: \w+)?:|\d+[.)]|- )|https?:"
_ASIDE = _any(
    r"as an ai|language model|(?:the|this) (?:player|user|narrator|story|scene|prompt|hero|game|"
    r"reader|protagonist|answer|result|question)s?|^(?:sure|certainly|okay|"
    r"of course)\W+(?:here|i|let)|"
    r"here(?:'s| is) (?:a|the|what)|what (?:do|will|would) you|would you like|let me know|"
    r"your turn|"
    r"your character|the end\W*$|to be continued"
)
_DICE = _any(
    r"dice|d\d+|(?:the|a|your) (?:die|roll)(?! of)|roll(?:s|ed|ing)? (?:an? )?(?:\d+|one|two|"
    r"three|four|"
    r"five|six|natural|for|again|high|low|success)|(?:\d+|an?|one|two|no|your) (?:insight|"
    r"blunder)s?|"
    r"(?:insight|blunder) (?:tokens?|points?|\d)|(?:\d+|one|two) (?:\w+ )?(?:damage|strikes?|"
    r"points?)|"
    r"strike (?:\d|one|two|three)|takes? a strike|hit points?|hp|xp|rousing success|saving throw|"
    r"critical (?:hit|success|fail\w*)|(?:skill|ability) check|level up"
)
_FIRST_PERSON = r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur|me)\b"
_YOU_DO = (
    r"(?i)(?:^|[,;:—]\s*|\b(?:as|and|but|when|while|then|so|before|after|until|now|that|once)\s+)"
    r"you\s+(?:(?:\w+ly|then|also|now|just|still|can|could|do|have|begin to|start to)\s+)*(\w+)"
)
_CHOOSING = keywords(
    "say says said ask reply answer whisper shout mutter murmur yell tell call cry exclaim declare "
    "decide choose resolve agree promise vow swear refuse accept plan think wonder nod smile grin "
    "laugh thank offer explain admit"
)
_BEFALLS = """
see hear feel smell taste notice spot glimpse sense find catch make are were been can't cannot
stumble fall slip land lose stagger tumble slide hit get recognise recognize discover learn watch
crumple plummet a an the no not left in on out barely only
"""
_UNDERGOING = frozenset(map(stem, words(_BEFALLS)))
_WINNING = _any(
    r"manage[sd]? to|succe(?:ed|ss)\w*|safe(?:ly|ty)?|relie(?:f|ved)|triumph\w*|victor\w*|at last|"
    r"finally|just in time|unharmed|unscathed|unnoticed|luckily|fortunately|escapes?|narrowly|"
    r"lets? you (?:go|pass|in|through)|believes? you|agrees?|relents?|impressed|gives? way|"
    r"(?:swings?|clicks?|creaks?|slides?) open|(?:break|slip|wriggle|pull)s? free|after all"
)
_LOSING = _any(
    r"fail(?:s|ed|ure)?|too late|in vain|to no avail|no use|unable to|not enough|unconvinced|"
    r"(?:won't|doesn't|does not|refuses to) (?:budge|work|open|move|believe)|refuses|"
    r"you(?:'re| are) (?:\w+ )?(?:caught|trapped|captured|arrested|stuck|surrounded|spotted)|"
    r"(?:grabs|seizes|catches|spots|sees|notices|stops|blocks|pins|tackles|hits|bites) your?|"
    r"(?:lunges|charges|leaps|springs|swings) (?:at|for|towards?) you|sounds the alarm"
)
_TURNING = r"(?i)^(?:but|however|yet|still|suddenly|just as|despite|unfortunately)\b"
_NEGATION = _any(r"not|no|never|cannot|\w+n't|fails?|without|beyond|out of reach")
_FATAL = _any(r"your (?:death|doom|life)|to death|(?:eats|devours|drowns) you|you drown|killed")
_REMAINS = _any(r"body|corpse|dead|death|grave|remains|late|memory|once|killed|blood")


def tidy(sentence: str) -> str:
    return inert(re.sub(r"[*_]+", "", sentence))


@dataclass
class Censor:
    """The checks for one passage."""

    state: State
    beat: Beat
    small: bool
    told: list[str] = field(default_factory=list)
    """This passage so far, and anything else that it must not repeat."""

    def fault(self, sentence: str) -> Fault | None:
        return next(self._faults(sentence.replace("’", "'")), None)

    def trimmed(self, sentence: str) -> str:
        """A small model often starts well, and only then plays the hero. The start can stand."""
        start = re.match(r"([^\"“]{20,}?),? (?:and|but|as) you\b", sentence)
        cut = self.small and start and self.fault(sentence) == "voice"
        return f"{start[1]}." if start and cut and not self.fault(f"{start[1]}.") else sentence

    def _faults(self, sentence: str) -> Iterator[Fault]:
        tale, narration = self.state.tale, re.sub(_SPEECH, ",", sentence).strip()
        asks = narration.endswith("?")
        if re.search(_MARKUP, sentence) or re.search(_ASIDE, narration) or asks:
            yield "aside"
        ends = re.search(r"[.!?…。！？][\"”')」]*$", sentence)
        if not ends or open_quote(sentence) or len(sentence) > 500 or not words(sentence):
            yield "broken"
        if self.repeats(sentence):
            yield "repeat"
        if re.search(_DICE, sentence):
            yield "dice"
        if self._takes_the_hero(sentence, narration):
            yield "voice"
        if self._reverses(narration):
            yield "reversal"
        if raises_the_dead(narration, tale.memory.dead):
            yield "dead"
        victims = ("you", *(hero.name for hero in tale.heroes))
        if any(reading.grave(narration, who) for who in victims) or "your death" in narration:
            yield "harm"
        if touches(sentence, tale.taste.avoid):
            yield "topic"

    def repeats(self, sentence: str) -> bool:
        own, tale = keywords(sentence), self.state.tale

        def alike(text: str, other: frozenset[str], share: float) -> bool:
            return sentence in text or len(own & other) >= max(3, share * len(own))

        near = (*self.told, *tale.retold, *(ln.text for ln in tale.memory.lines[-8:] if not ln.who))
        return any(alike(text, keywords(text), 0.7) for text in near) or any(
            alike(line.text, line.keywords, 0.9) for line in tale.memory.backwards()
        )

    def _takes_the_hero(self, sentence: str, narration: str) -> bool:
        if re.search(_FIRST_PERSON, narration):
            return True
        if not words(narration):
            return not self.told or self.told[-1].startswith("You") or self.small
        tried = self.beat.result.proposition.goal if self.beat.result else ""
        stated = {stem(word) for word in words(f"{self.beat.action} {tried}")}
        deeds = [stem(found.lower()) for found in re.findall(_YOU_DO, narration)]
        for hero in self.state.tale.heroes:
            named = rf"(?<!\w){re.escape(hero.name)}\b(?:'s)?\s+(\w+)"
            third = [stem(found.lower()) for found in re.findall(named, narration)]
            if third and self.small:
                return True
            deeds += third
        if narration != sentence and _CHOOSING.intersection(deeds):
            quoted = keywords(" ".join(re.findall(_SPEECH, sentence)))
            return not quoted <= keywords(self.beat.action)
        unasked = set(deeds) - stated
        return bool(unasked - _UNDERGOING if self.small else unasked & _CHOOSING)

    def _reverses(self, narration: str) -> bool:
        if not (result := self.beat.result):
            return False
        if self.small and re.search(_TURNING, narration):
            return True
        if result.verdict in ("success", "complication"):
            found = re.search(_LOSING, narration)
            return bool(found and not keywords(found[0]) & keywords(result.complication))
        verb = stem(words(result.proposition.goal)[0]) if words(result.proposition.goal) else ""
        does_it = verb in [stem(found.lower()) for found in re.findall(_YOU_DO, narration)]
        return bool(does_it or re.search(_WINNING, narration)) and not re.search(
            _NEGATION, narration
        )


def raises_the_dead(text: str, dead: Sequence[str]) -> str:
    """The name of one whom the text has alive."""
    living = re.sub(r"[\w ]+?['’]s\b", "", text) if not re.search(_REMAINS, text) else ""
    return next((name for name in dead if mentions(living, name)), "")


def usable_clause(state: State, clause: str) -> bool:
    """For a goal, a cost or a complication, which the engine puts inside sentences of its own."""
    return (
        1 <= len(words(clause)) <= 28
        and not any(re.search(check, clause) for check in (_MARKUP, _DICE, _ASIDE, _FIRST_PERSON))
        and not open_quote(clause)
        and not (reading.grave(clause, "you") or re.search(_FATAL, clause))
        and not touches(clause, state.tale.taste.avoid)
        and not any(mentions(clause, name) for name in state.tale.memory.dead)
    )


def cancels(complication: str, goal: str) -> bool:
    """Whether it takes the success back, or turns out to cost nothing."""
    undone = re.search(_NEGATION, complication) and keywords(complication) & keywords(goal)
    lost = _any(r"fail\w*|unable|in vain|chance|captured|arrested|caught|luckily|unharmed|but")
    return bool(undone or re.search(lost, complication))


def usable_intention(state: State, text: str, acting: bool) -> bool:
    """For a model's hero, who may say what they try and never how it turns out."""
    outcome = _any(
        r"manage|succe\w+|win|won|kill(?:ing|s)|defeat\w*|knock(?:ing|s)|causing|sending|"
        r"(?:and|but) (?:he|she|it|they|the \w+) \w+s|easily|find (?:a|an|the|that)|discover"
    )
    return (
        3 <= len(words(text)) <= 45
        and bool(re.match(r"(?:I|My|We)\b", text))
        and not any(re.search(check, text) for check in (_MARKUP, _DICE, _ASIDE))
        and not (acting and re.search(outcome, re.sub(_SPEECH, "", text)))
        and not touches(text, state.tale.taste.avoid)
        and not Censor(state, Beat("action"), small=True).repeats(text)
    )
