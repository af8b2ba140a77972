"""What a passage has brought into the story, so that it can be recorded with it."""

import re
from collections.abc import Sequence

from solo.core.characters import Person
from solo.core.english import is_question, keywords
from solo.core.events import Acted, Proposition
from solo.core.text import COMMON_WORDS, listed
from solo.seats.oracle import reading
from solo.seats.oracle.deed import Deed
from solo.seats.oracle.journeys import PARTS_OF_A_PLACE
from solo.seats.oracle.questions import answer_given
from solo.seats.oracle.speech import QUOTED, Listener
from solo.seats.oracle.staking import obstacle_here
from solo.seats.oracle.stock import off_the_map
from solo.story import lookup, naming
from solo.story.changes import Changes
from solo.story.entries import HEROES, Edge, Thing
from solo.story.events import Closed
from solo.story.story import Story
from solo.table.questions import Unsure
from solo.table.state import State

_NAME = r"[A-Z][a-z]+(?: [A-Z][a-z]+)?"
_PERSON = (
    rf"\b(?:(?<!\w )A \w+ named|[Mm]y name is|I am|I'm|introduces \w+ as) ({_NAME})|"
    rf"\b((?:Mrs?\.?|Dr\.?|Captain|Sergeant|Lady|Lord|Sister|Brother|Father|Doctor) [A-Z][a-z]+)|"
    rf"\b({_NAME}),? (?:says|asks|replies|whispers|mutters|nods|smiles|shrugs|frowns|grins)\b"
)
_THING = (
    r"(?:the|a|an|some|his|her|their|my) (?:[\w'-]+ ){0,3}?[\w'-]+"
    r"(?=\s+(?:and|at|from|off|out|to|with|in|into|on|for|that|which|as|up|down|behind|myself)\b|"
    r"[.,;!]|$)"
)
_THINGS = rf"({_THING}(?:(?:,? and|,) {_THING})*)"
_TAKES = (
    r"(?i)(?:^(?:i |we )?|\b(?:and|then) (?:i )?)"
    rf"(?:take|grab|pocket|pick up|buy|steal|snatch) {_THINGS}"
)
_GIVEN = rf"(?i)\b(?:(?:hands|passes|tosses) you|you (?:pick up|pocket)) {_THINGS}"
_USED_AT_ONCE = r"(?i)^.* and (?!keep|pocket|put|hide|tuck|stow|read)\w+ it\b"
_PARTS = (
    r"(?i)\b(?:drop|give(?: \w+)?|hand over|sell|throw(?: away)?|discard|lose|break|burn|ruin|"
    rf"leave behind) {_THINGS.replace('|my)', '|my|your)')}"
)
_NOT_THINGS = keywords(
    "look breath seat step moment rest chance stairs road path way turn swing shot lead nap sip "
    "walk run peek break risk left right hand arm watch distance"
)
_DAWDLING = 3
"""Actions that leave a pressing danger unmet, for each tick of the deadline."""
_NOT_NAMES = COMMON_WORDS | {"someone", "somebody", "nobody", "everyone", "no", "another"}


def closing(state: State, told: Sequence[str], by_a_model: Sequence[str] = ()) -> Closed:
    """Given every sentence of the passage, and those of them that did not come from the tables."""
    story, changes = state.story, Changes(state.story)
    owed, text = story.owed, " ".join(by_a_model)
    assert owed is not None
    result = owed.result
    acted = owed.kind == "action" and not (is_question(owed.action) or owed.in_vain)
    done = owed.action if acted or (result and result.verdict != "failure") else ""
    if owed.action and not owed.in_vain:
        _meet(changes, Deed(state, Acted(who=owed.who, text=owed.action)), text)
    for name in _newly_named(changes, text):
        changes.whereabouts[changes.member(story.person(name)).id] = "here"
    if result and owed.threat and owed.threat.foe in story.scene.foes:
        foe = changes.member(story.person(owed.threat.foe))
        changes.whereabouts[foe.id] = "at peace" if _talked(state, result.proposition) else "away"
    kept, given = re.sub(_USED_AT_ONCE, "", done), re.sub(r"\b(an? [\w-]+), ", r"\1 ", text)
    for thing in _each(*re.findall(_TAKES, kept), *re.findall(_GIVEN, given)):
        _take(changes, re.sub(r"(?i)^(?:his|her|their|my) ", "the ", thing))
    changes.put(*answer_given(story, told))
    _progress(changes, state)
    closed = changes.closed(told)
    parted = _each(*re.findall(_PARTS, f"{done}.\n{result.complication if result else ''}."))
    if not (lost := list(filter(None, (carried(story, thing) for thing in parted)))):
        return closed
    changes.remove(*lost)
    question = f"Have you parted with {listed(dict.fromkeys(thing.label for thing in lost))}?"
    raise Unsure(question, {"No, still carried": closed, "Yes, gone": changes.closed(told)})


def _progress(changes: Changes, state: State) -> None:
    """Plans that have shown, groundwork against a danger that waits, and time let go."""
    story, scene, owed = state.story, state.story.scene, state.story.owed
    shown = (p for p in story.world.plans if not p.known and set(p.steps) & set(story.signs))
    changes.put(*(plan.but(known=True) for plan in shown if not off_the_map(story)))
    danger = scene.danger.id if scene.danger else ""
    changes.remove(*(each for each in story.world.all(Edge) if each.against not in ("", danger)))
    if not owed or owed.kind != "action" or owed.in_vain or is_question(owed.action):
        return
    action = reading.affirmed(owed.action)
    prepares = reading.prepares(action)
    dawdles = reading.does_nothing(owed.action) or scene.tempo.idle % _DAWDLING == 0
    if prepares and danger and not (scene.pressing or changes.world.all(Edge)):
        changes.put(Edge(text=reading.edge(action) or "you are ready for it", against=danger))
    elif reading.spends_time(action) or (scene.pressing and dawdles):
        changes.time = "much"
    elif story.scenario.peaceful and scene.tempo.turns > 1 and (key := obstacle_here(story)):
        # A gentle story has few rolls, so a scene that is spent on an obstacle clears it.
        goal = story.world.goal
        if scene.number * len(goal.obstacles) >= int(key[1:]) * (state.setup.scenes - 1):
            changes.put(goal.with_obstacle(key, cleared=True, scene=scene.number))


def _meet(changes: Changes, deed: Deed, text: str) -> None:
    """A stranger who is spoken to joins the scene, and takes any name that they give."""
    story, listener = changes.story, deed.speech.listener if deed.speech else Listener()
    threat = story.scene.threat or (story.owed.threat if story.owed else None)
    staged = threat and keywords(listener.called) & keywords(threat.wording)
    known = naming.overlapping(listener.called, changes.world.cast)
    person = listener.person if listener.found == "here" else None
    if listener.found == "stranger" and text and not (staged or known):
        person = Person(name=listener.called[:80])
        changes.whereabouts[changes.member(person).id] = "here"
    if not person or story.scenario.person(person.name) or person.name in story.scene.foes:
        return
    given = re.search(rf"\b(?:name(?: is|'s)|I am|I'm|[Cc]all me) ({_NAME})", text)
    if given and person.name.startswith("the ") and _newly_named(changes, f"I am {given[1]}"):
        changes.put(changes.member(person).but(person=person.but(name=given[1], role=person.name)))


def _newly_named(changes: Changes, text: str) -> list[str]:
    """Those who act or introduce themselves. Someone who is only spoken of is not here."""
    story, narration = changes.story, re.sub(QUOTED, "", text)
    found = (each for each in re.finditer(_PERSON, text) if each[1] or each[0] in narration)
    names = (next(filter(None, each.groups())) for each in found)
    known = (*changes.world.cast, *(hero.name for hero in story.heroes))
    known += tuple(person.name for person in story.scenario.people)
    return [
        name
        for name in names
        if name.split()[0].lower() not in _NOT_NAMES and not naming.overlapping(name, known)
    ]


def _talked(state: State, attempt: Proposition) -> bool:
    """A foe whom a person has talked to stays, to be talked to again."""
    kind = reading.approach(attempt.action)
    spoken = kind == "talk" or (not kind and reading.speaks(attempt.action))
    return spoken and not state.setup.company.no_human_hero


def _take(changes: Changes, name: str) -> None:
    fixed = keywords(name.split()[-1]) & PARTS_OF_A_PLACE
    if len(name) <= 80 and not (fixed or keywords(name) & _NOT_THINGS):
        same = lookup.matching(changes.world, Thing, name)
        if not any(map(changes.story.is_ours, same)):
            changes.put(same[0].but(holder=HEROES) if same else Thing(name=name))


def carried(story: Story, named: str) -> Thing | None:
    """The one thing that these words mean. `The key` is none of them if two keys are carried."""
    ours = [thing for thing in story.world.things if story.is_ours(thing)]
    exact = [thing for thing in lookup.matching(story.world, Thing, named) if thing in ours]
    found = [thing for thing in ours if frozenset() < keywords(named) <= keywords(thing.name)]
    return next(iter(exact), found[0] if len(found) == 1 else None)


def _each(*lists: str) -> list[str]:
    return [thing for text in lists for thing in re.split(r",? and |, ", text)]
