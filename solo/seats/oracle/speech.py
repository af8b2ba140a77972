"""Whether a player's line speaks to someone, to whom, and to what end."""

import re
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from solo.core.characters import Person
from solo.core.english import is_question, keywords, mentions, stem
from solo.core.text import COMMON_WORDS, first_word, last_word, words
from solo.seats.oracle.stock import off_the_map, place_here
from solo.story.events import Continued, Told
from solo.table.state import State

QUOTED = r"\"[^\"]*\"?|“[^”]*”?|(?<!\w)['‘]\w.*?(?:['’](?!\w)|$)|(?<=:)\s[^\"“'‘].*"
_TO_SOMEONE = "say|talk|speak|whisper|shout|call|explain|lie|chat|apologi[sz]e|reply|admit|mention"
_VERB = (
    rf"(?i)(?<!\bthe )(?<!\ba )(?<!\bmy )(?<!\bhis )(?<!\bher )\b(?:(?P<indirect>{_TO_SOMEONE})|"
    r"(?P<giving>show|hand|give|offer)|(?P<direct>ask|tell|greet|hail|thank|beg|warn|question|"
    r"answer|remind|promise|threaten|bribe|persuade|convince|accuse|interrogate|"
    r"order(?= (?:him|them|\w+(?: \w+)? to)\b)))\b"
)
_ANOTHERS = r"(?i)(?:^|[.!?] )(?:the|his|her|their|my|old) (?:(?!i |we |and )\w+ )+$"
"""The start of a sentence whose verb is not the hero's, as in `the old tales say`."""
_APPROACHED = (
    r"(?i)\b(?:approach|find|stop|wake|grab|(?:go|walk|turn|step)(?: \w+)? to|"
    r"(?:sit|kneel)(?: down)? (?:by|beside|with|next to)) (.*)"
)
_VOCATIVE = r"(?:^\W*|[.!?]\s+)((?:[\w'-]+ )?[\w'-]+)[,!]|,\s+((?:[\w'-]+ )?[\w'-]+)(?=[.!?,]|$)"
WHOM = r"(him|her|them|(?:the|an?|my) (?:[\w-]+ )??[\w-]+|[A-Z]\w+(?: [A-Z]\w+)?)(?: \w+ly)?"
_ORDERS = rf"\b(?i:ask|tell|beg|order) {WHOM} (?:not )?(?:to|for(?! (?:directions|advice|news)))\b"
_REQUEST = (
    r"(?i)\b(?:(?<!where )(?<!what )(?<!when )(?<!how )(?<!who )(?<!why )"
    r"(?:will|would|can|could|won't) you(?! tell| say| know)|please|let (?:me|us))\b"
)
_FROM_AFAR = r"(?i)\b(?:radio|intercom|phone|comms?|computer)\b"
_PRONOUNS = {"him": "he", "her": "she", "them": "they"}
_DETERMINERS = ("the", "a", "an", "that", "this", "my", "some")
_NOBODY = keywords(
    "way truth story tale joke lie question time price name direction advice help last next rest"
)


@dataclass(frozen=True)
class Listener:
    called: str = ""
    """What a passage should call them. Empty if that cannot be told."""
    person: Person | None = None
    """Who that is, or most likely is, of those whom the story knows."""
    found: Literal["here", "stranger", "away", "dead"] = "here"

    @property
    def as_an_object(self) -> str:
        objects = {subject: whom for whom, subject in _PRONOUNS.items()}
        return objects.get(self.called, self.called) or "them"


@dataclass(frozen=True)
class Speech:
    kind: Literal["question", "request", "remark"]
    deed: str
    """What the hero does, less whatever is said: `I ask` for `I ask who stole it`."""
    listener: Listener


def speech(state: State, action: str) -> Speech | None:
    said = " ".join(each.strip("\"“”'‘’ ") for each in re.findall(QUOTED, action))
    outside = re.sub(QUOTED, " ", action).strip()
    verbs = re.finditer(_VERB, outside)
    verb = next((v for v in verbs if not re.search(_ANOTHERS, outside[: v.start()])), None)
    if not said and _is_bare_speech(state, bare := _punctuated(state, action)):
        said, outside, verb = bare, "", None
    before, after = (outside[: verb.start()], outside[verb.end() :]) if verb else (outside, "")
    whom = _object(verb, after) if verb else ""
    listener = _listener(state, whom, before, said)
    if not (said or (verb and (not verb["giving"] or (whom and listener.called)))):
        return None
    asks = bool(verb and verb[0].lower() in ("ask", "question"))
    if re.search(_ORDERS, outside) or re.search(_REQUEST, said):
        kind: Literal["question", "request", "remark"] = "request"
    else:
        kind = "question" if asks or said.endswith("?") else "remark"
    return Speech(kind, f"{before}{verb[0]}" if verb else outside, listener)


def here(state: State) -> list[Person]:
    scene = state.story.scene
    return [state.story.person(name) for name in dict.fromkeys((*scene.people, *scene.foes))]


def elsewhere(state: State) -> list[Person]:
    """Everyone in the record or the scenario who is not in this scene."""
    story, scene = state.story, state.story.scene
    names = dict.fromkeys((*story.world.cast, *(each.name for each in story.scenario.people)))
    present = (*scene.people, *scene.foes, *scene.beaten, *(hero.name for hero in story.heroes))
    return [story.person(name) for name in names if name not in present]


def meant(phrase: str, people: list[Person]) -> Person | None:
    """Whose name has the phrase's last word: `the judge`, but not `the old man`, is a name."""
    head = {stem(word) for word in words(phrase)[-1:]}
    found = [person for person in people if head & keywords(person.name)]
    return max(found, key=lambda p: len(keywords(p.name) & keywords(phrase)), default=None)


def by_role(phrase: str, people: list[Person]) -> Person | None:
    """Whose role has the phrase's last word at its head, as `the cook, who is deaf` has."""
    head = {stem(word) for word in words(phrase)[-1:]}
    return next((p for p in people if head & keywords(re.split(r",| of | who ", p.role)[0])), None)


def _punctuated(state: State, action: str) -> str:
    """`Wick, who is that?` from `wick who is that`."""
    name, _, rest = action.partition(" ")
    asks = name.isalpha() and meant(name, here(state)) and re.match(r"(?i)wh[aeoy]|how\b", rest)
    return f"{name}, {rest.rstrip('?.')}?" if asks else action


def _is_bare_speech(state: State, action: str) -> bool:
    """A line with no quotation marks that is plainly the hero's own words."""
    if re.match(r"(?i)(?:i|we) (?!am\b|are\b)", action):
        return False
    asks_someone = is_question(action) and here(state) and re.search(r"(?i)\byour?\b", action)
    return bool(asks_someone or _vocative(state, action))


def _vocative(state: State, said: str) -> str:
    people = [*here(state), *elsewhere(state)]
    names = ("".join(found) for found in re.findall(_VOCATIVE, said))
    whole = (n for n in names if (p := meant(n, people)) and keywords(n) <= keywords(p.name))
    return next((name for name in whole if COMMON_WORDS.isdisjoint(words(name))), "")


def _object(verb: re.Match[str], after: str) -> str:
    to = re.match(r"(?: [\w'’-]+){0,4}? (?:to|at|with) (.*)", after)
    if verb["indirect"]:
        return _noun_phrase(to[1]) if to else ""
    return _noun_phrase(
        to[1] if to and verb["giving"] and first_word(after) not in _PRONOUNS else after
    )


def _noun_phrase(text: str) -> str:
    """The person with whom the text starts: `the barkeep`, from `the barkeep his name`."""
    text = re.sub(r"(?i)^\s*(?:one|the nearest|the first) of ", "", text)
    first, *rest = re.split(r"[,.;:!?]", text)[0].split()[:4] or [""]
    if first.lower() in _PRONOUNS:
        return first
    if first.lower() in COMMON_WORDS and first.lower() not in _DETERMINERS:
        return ""
    named = first[:1].isupper()

    def goes_on(word: str) -> bool:
        ends = word.lower() in (*COMMON_WORDS, "whether") or word.endswith("ly")
        return not ends and word[0].isupper() == named

    phrase = " ".join((first, *takewhile(goes_on, rest)))
    return phrase if keywords(phrase) else ""


def _listener(state: State, whom: str, before: str, said: str) -> Listener:
    pronoun = _PRONOUNS.get(whom.lower(), "")
    approached = found[1] if (found := re.search(_APPROACHED, before)) else ""
    for phrase in ("" if pronoun else whom, _vocative(state, said)):
        if listener := _described(state, phrase):
            return listener
    listener = _described(state, _noun_phrase(approached))
    # `I turn to the window` names nobody, unless a pronoun then speaks of it as a person.
    if listener and (pronoun or listener.person):
        return listener
    person, sure = _latest(state)
    if not (person or whom):
        pronoun = _last_to_speak(state)
    return Listener(pronoun or (person.name if person and sure and not whom else ""), person)


def _last_to_speak(state: State) -> str:
    """`He` or `she`, if the scene has lately told of someone whom the record lacks."""
    told = (line for line in reversed(state.story.log.lines[1:][-6:]) if not line.who)
    narration = words(" ".join(re.sub(QUOTED, "", line.text) for line in told))
    return next((word for word in narration if word in ("he", "she")), "")


def _described(state: State, phrase: str) -> Listener | None:
    story, said = state.story, words(phrase)
    if not said or said[0] in _PRONOUNS or stem(said[-1]) in _NOBODY:
        return None
    head, named = stem(said[-1]), phrase[0].isupper()
    beaten = [story.person(name) for name in story.scene.beaten]
    if person := meant(phrase, [*here(state), *beaten]) or by_role(phrase, here(state)):
        return Listener(person.name, person)
    things = (thing.name for thing in story.world.things)
    if any(head in keywords(name) for name in (*things, *(hero.name for hero in story.heroes))):
        return None
    definite = named or (said[0] == "the" and not off_the_map(story)) or len(said) == 1
    told = any(head in line.keywords for line in story.log.lines[1:] if not line.who)
    # `The rider` of whom a passage has just told is someone new, and not the scenario's riders.
    known = [each for each in elsewhere(state) if each.rank != "mob" and (named or not told)]
    if definite and (person := meant(phrase, known)):
        if person.name in story.world.dead:
            return Listener(phrase, person, "dead")
        reached = _is_within_reach(state, person)
        return Listener(person.name, person) if reached else Listener(phrase, person, "away")
    if said[0] in _DETERMINERS:
        own = "your" if said[0] == "my" else "the"
        return Listener(f"{own} {phrase.partition(' ')[2]}", found="stranger")
    return Listener(phrase, found="stranger") if named else None


def is_about_the_place(state: State, person: Person) -> bool:
    """As a landlord is at his inn, and anyone is at the climax that awaits them."""
    story = state.story
    belongs = any(threat.foe == person.name for threat in place_here(story).threats)
    alive = person.name not in story.world.dead
    return belongs and alive and bool(story.scene.climax or person.rank == "minor")


def _is_within_reach(state: State, person: Person) -> bool:
    """Near at hand, by a machine, or as the player's own telling has it."""
    threat = state.story.scene.threat
    staged = threat and mentions(f"{threat.setup} {threat.danger}", person.name)
    if is_about_the_place(state, person) or (staged and person.name not in state.story.world.dead):
        return True
    action = next((line.text for line in state.story.log.backwards() if line.who), "")
    own = False
    for event in (each.event for each in state.happened):
        own = event.own if isinstance(event, Continued) else own
        if own and isinstance(event, Told) and keywords(person.name) & keywords(event.text):
            return True
    return bool(re.search(_FROM_AFAR, f"{action} {person.role}"))


def _latest(state: State) -> tuple[Person | None, bool]:
    """Whoever here the story spoke of last, and whether nothing else has taken the stage since."""
    people, threat, sure = here(state), state.story.scene.threat, True
    for line in reversed(state.story.log.lines):
        if line.who:
            continue
        if threat and line.text in (threat.setup, threat.danger):
            foe = next((each for each in people if each.name == threat.foe), None)
            if foe and (line.text == threat.danger or len(people) == 1):
                return foe, sure
            sure = bool(foe)
            continue
        narration = words(re.sub(QUOTED, "", line.text))
        if named := [each for each in people if last_word(each.name) in narration]:
            return named[0], sure
    return (people[0] if people else None), sure
