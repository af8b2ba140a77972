"""What a passage has brought into the story, so that it can be recorded with it."""

import re
from collections.abc import Sequence

from solo.core.english import is_question, keywords, mentions
from solo.core.events import Move
from solo.core.text import COMMON_WORDS, listed
from solo.seats.oracle.questions import newly_answered
from solo.seats.storyteller import if_confirmed
from solo.story.events import Closed
from solo.story.story import Passage, Story
from solo.table.state import State

_NAME = r"[A-Z][a-z]+(?: [A-Z][a-z]+)?"
_PERSON = (
    rf"\b(?:named|name is|I am|I'm|introduces \w+ as) ({_NAME})|"
    rf"\b((?:Mrs?\.?|Dr\.?|Captain|Sergeant|Lady|Lord|Sister|Brother|Father|Doctor) [A-Z][a-z]+)|"
    rf"\b({_NAME}),? (?:says|asks|replies|whispers|mutters|nods|smiles|shrugs|frowns|grins)\b"
)
_THING = (
    r"(?:the|a|an|some|his|her|their|my) (?:[\w'-]+ ){0,3}?[\w'-]+"
    r"(?=\s+(?:and|from|off|out|to|with|in|into|on|for|that|which|as|up|down|behind)\b|[.,;!]|$)"
)
_THINGS = rf"({_THING}(?:(?:,? and|,) {_THING})*)"
_TAKES = (
    r"(?i)(?:^(?:i |we )?|\b(?:and|then) (?:i )?)"
    rf"(?:take|grab|pocket|pick up|buy|steal|snatch) {_THINGS}"
)
_GIVEN = rf"(?i)\b(?:(?:hands|passes|tosses) you|you (?:pick up|pocket)) {_THINGS}"
_PARTS = (
    r"(?i)\b(?:drop|give(?: \w+)?|hand over|sell|throw(?: away)?|discard|lose|break|burn|ruin|"
    rf"leave behind) {_THINGS.replace('|my)', '|my|your)')}"
)
_NOT_THINGS = keywords(
    "look breath seat step moment rest chance stairs road path way turn swing shot lead nap sip "
    "walk peek break risk left right hand arm watch distance"
)
_NOT_NAMES = COMMON_WORDS | {"someone", "somebody", "nobody", "everyone", "no", "another"}


def closing(state: State, owed: Passage, told: Sequence[str]) -> Move:
    text, story = " ".join(told), state.story
    known = (*story.world.cast, *(hero.name for hero in story.heroes))
    names = (next(filter(None, found)) for found in re.findall(_PERSON, text))
    people = [
        next((p.name for p in story.scenario.people if mentions(name, p.name)), name)
        for name in names
        if name.split()[0].lower() not in _NOT_NAMES and not any(mentions(name, k) for k in known)
    ]
    result = owed.result
    acted = owed.kind == "action" and not is_question(owed.action)
    done = owed.action if acted or (result and result.verdict != "failure") else ""
    gained = [
        re.sub(r"(?i)^(?:his|her|their|my) ", "the ", thing)
        for thing in _each(*re.findall(_TAKES, done), *re.findall(_GIVEN, text))
        if not keywords(thing) & _NOT_THINGS and len(thing) <= 80
    ]
    parted = _each(*re.findall(_PARTS, f"{done}.\n{result.complication if result else ''}."))
    lost = tuple(dict.fromkeys(filter(None, (carried(story, thing) for thing in parted))))
    closed = Closed(
        question=newly_answered(story),
        people=tuple(dict.fromkeys(people)),
        gained=tuple(dict.fromkeys(gained)),
    )
    if not lost:
        return closed
    question = f"Have you parted with {listed(lost)}?"
    return if_confirmed(state, question, ("still carried", closed), ("gone", closed.but(lost=lost)))


def carried(story: Story, named: str) -> str:
    """The one thing that these words mean. `The key` is none of them if two keys are carried."""
    found = [thing for thing in story.carried if frozenset() < keywords(named) <= keywords(thing)]
    exact = [thing for thing in story.carried if keywords(named) == keywords(thing)]
    return next(iter(exact), found[0] if len(found) == 1 else "")


def _each(*lists: str) -> list[str]:
    return [thing for text in lists for thing in re.split(r",? and |, ", text)]
