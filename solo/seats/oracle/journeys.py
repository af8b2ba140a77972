"""Where a player's line takes the heroes, if anywhere."""

import re
from collections.abc import Sequence

from solo.core.english import keywords, stem
from solo.core.text import first_word, last_word, sentences, words
from solo.seats.oracle import reading, speech
from solo.seats.oracle.stock import off_the_map, place_here
from solo.table.state import State

_TRAVELS = "go|head|walk|run|race|rush|return|hurry|travel|journey|ride|sail|fly|drive|leave|march"
_GOING = (
    r"(?i)(?:^|[.!;]\s+|\b(?:and|then)\s+)\W*(?:(?:i|we|let'?s)(?:'ll| will)?\s+)?(?:\w+ly\s+)?"
    rf"(?:{_TRAVELS}|set (?:off|out)|"
    r"make (?:my|our) way)(?:\s+(?:(?!to\b|for\b|and\b)\w+\s+){0,4}?(?:to|for|towards?)\s+"
    r"(?P<where>[\w'’ -]+?)|\s+(?:back\s+)?(?P<home>home))"
    r"(?=\s+(?:and|to|instead|so|with|where|because|for)\b|\s*[^\w'’ -]|$)"
)
_ARRIVAL = (
    r"(?i)\byou(?:'re| all)? (?:arrive|reach|come|go|head|walk|set|are|get|enter|stand)\b([^.!?]*)"
)
_SOUGHT = r"\bto (?:find|see|meet|look for|(?:talk|speak) to) ((?:the )?\w+(?: [A-Z]\w+)?)"
_GOES_FOR = r"\bgo(?: and| to)? (?:find|see|look for) ((?:the )?\w+(?: [A-Z]\w+)?)"
_DESCRIBED = (
    r"(?<=\w) (?:in|on|at|by|near|that|which|as|before|through|across|along|from|"
    r"he|she|they|I|we|you)\b.*|(?<!\bthe) [a-z]{3,}(?:ed|ing) (?:in|on|at|by|to|for)\b.*"
)
"""What follows a place's name, as in `the oak named in her note`."""
_MOVES_ON = (
    r"(?i)(?:i|we|let'?s) (?:\w+ly )?(?:leave(?: (?:this place|here|the \w+))?|"
    r"keep (?:going|moving)|"
    r"(?:go|head|walk|move|carry|press|hurry|set) (?:on|onward|out|off|away)(?: \w+){0,3})\W*"
)
PARTS_OF_A_PLACE = keywords(
    "window door table desk bar counter fire fireplace hearth shelf shelves wall corner stairs "
    "chair bed edge rail side back front top bottom end middle left right ground floor"
)
_NEAR = PARTS_OF_A_PLACE | keywords("throat head legs sleep work good cover knife sword gun")


def heading(state: State, action: str) -> str:
    """Where a person's action takes the heroes. At a table of models, the scenario leads."""
    story, scene = state.story, state.story.scene
    places = [*(place.name for place in story.scenario.all_places), *story.visited]
    told = (line.text for line in story.log.lines[-6:] if not line.who and '"' not in line.text)
    said = speech.speech(state, action)
    # Going up to someone in order to speak to them is no journey.
    met = said.listener.called if said and said.listener.found == "stranger" else ""
    in_sight = " ".join((*scene.people, *scene.foes, *place_here(story).details, *told, met))
    for where in _places_named(action):
        to = _known(where, places) or _in_the_scenario(state, where, action)
        if to or _is_away(where, in_sight):
            to = to or reading.second_person(where)[:80]
            return "" if to == scene.place or state.setup.company.no_human_hero else to
    sought = None if state.setup.company.no_human_hero else re.search(_GOES_FOR, action)
    to = _in_the_scenario(state, sought[1], action) if sought else ""
    return "" if to == scene.place else to


def last_heading(state: State) -> str:
    """At a person's table, the last place that the party set out for or was said to be at."""
    story = state.story
    others = [each.name for each in story.scenario.all_places if each.name != story.scene.place]
    for line in reversed(story.log.lines):
        arrivals = re.findall(_ARRIVAL, line.text) if not line.who else []
        if known := next(filter(None, (_known_within(where, others) for where in arrivals)), ""):
            return known
        for where in _places_named(line.text) if line.who else ():
            if to := _known(where, others) or (where if _is_away(where, story.scene.place) else ""):
                return reading.second_person(to)[:80]
    return ""


def _known_within(text: str, places: Sequence[str]) -> str:
    return next((place for place in places if frozenset() < keywords(place) <= keywords(text)), "")


def destination(action: str) -> str:
    """Where the hero sets out for, going by the words alone."""
    return next((where for where in _places_named(action) if _is_away(where, "")), "")


def sets_out(action: str, known_place: bool) -> bool:
    """Whether the line is just the player's own statement that the hero goes somewhere."""
    going, verb = re.search(_GOING, action), reading.main_verb(action) or first_word(action)
    if (
        not going
        or verb not in (*_TRAVELS.split("|"), "set", "make")
        or "?" in action
        or len(sentences(action)) > 1
    ):
        return False
    where, after = words(going["where"] or going["home"]), action[going.end() :]
    # Rule out figures of speech, such as "return to my senses" or "go to the trouble of".
    named = len(where) <= 3 or (len(where) == 4 and where[2] == "of")
    a_place = known_place or bool(going["home"]) or (named and verb != "return")
    ends = not words(after) or re.match(r",? (?:and|to|with|for|because|so|instead)\b", after)
    others = {"him", "her", "them", "you", "if", "when"}.intersection(words(action[: going.end()]))
    return a_place and bool(ends) and not others


def moves_on(action: str) -> bool:
    """Whether the whole of the line is to leave, for nowhere in particular."""
    return bool(re.fullmatch(_MOVES_ON, action))


def _places_named(action: str) -> list[str]:
    found = ((each["where"] or each["home"]).strip() for each in re.finditer(_GOING, action))
    names = (re.sub(r".* (?:called|named) (?=the [A-Z]|[A-Z])", "", where) for where in found)
    return [name for where in names if keywords(name := re.sub(_DESCRIBED, "", where))]


def _known(where: str, places: Sequence[str]) -> str:
    """`The chapel` is the Tide Chapel, and `the village church` is the church."""
    said, head = keywords(where), keywords(last_word(where))
    shorter = (place for place in places if said <= keywords(place))
    longer = (place for place in places if frozenset() < head <= keywords(place) <= said)
    return next(shorter, next(longer, ""))


def _in_the_scenario(state: State, where: str, action: str) -> str:
    """The place that has the person or the landmark named, as in `the judge's ship`."""
    story, head = state.story, stem(last_word(where))
    if story.world.goal.scene or off_the_map(story) or head in _NEAR:
        return ""
    sought, away = re.search(_SOUGHT, action), speech.elsewhere(state)
    whom = sought[1] if sought else where
    person = speech.meant(whom, away) or speech.by_role(whom, away)
    places = (place_here(story), *story.scenario.all_places)
    return next(
        (
            place.name
            for place in places
            if (person and person.name in place.people)
            or (where.startswith("the ") and keywords(where) <= keywords(place.look))
        ),
        "",
    )


def _is_away(where: str, in_sight: str) -> bool:
    """Whether it is a place, and not just across the room."""
    place = where[0].isupper() or first_word(where) in ("the", "a", "an", "my", "our", "home")
    near = stem(last_word(where)) in _NEAR or keywords(where) <= keywords(in_sight)
    return place and not near
