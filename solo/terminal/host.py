"""The person as the storyteller: plain text is narration, and rulings are short commands."""

import re
from collections.abc import Iterator
from typing import get_args

from solo.core import characters
from solo.core import events as shared
from solo.core.english import keywords
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.questions import Suggest
from solo.core.text import as_clause, listed, pick_name, words
from solo.seats.oracle import reading
from solo.seats.oracle.pacing import pace
from solo.seats.oracle.questions import answer_given
from solo.seats.oracle.ruling import Ruling, Stakes
from solo.story import events as ev
from solo.story.changes import Changes
from solo.story.story import Passage
from solo.table import upkeep
from solo.table.questions import Judge, Pace, Question
from solo.table.state import State
from solo.table.table import Answers
from solo.terminal import coaching, menus
from solo.terminal.commands import COMMON, of_the_game
from solo.terminal.desk import Desk, Slash
from solo.terminal.person import KeyboardSeat

_THEY = {"you": "them", "your": "their", "yourself": "themselves"}
"""A person's table has several heroes, so an aim is told of its hero and not to them."""


class Host(KeyboardSeat):
    def __init__(self, desk: Desk) -> None:
        own = of_the_game(each for each in desk.state.game.commands if each.storyteller)
        super().__init__(desk, (*_COMMANDS, *own, *COMMON))
        self._briefed = 0

    def answer(self, state: State, question: Question) -> Answers:
        if isinstance(question, Pace):
            yield pace(state), "oracle"
        else:
            yield from super().answer(state, question)

    def pose(self, state: State, question: Question) -> None:
        if self._briefed != state.story.scene.number:
            coaching.brief(self.desk, whole=not self._briefed)
            self._briefed = state.story.scene.number
        self.desk.screen.hint(coaching.cue(state, question))

    def hear(self, state: State, question: Question, line: str) -> Iterator[Move]:
        if not words(line):
            if not isinstance(question, Passage):
                raise Refusal(coaching.cue(state, question))
            yield ev.Closed()
        elif isinstance(question, Suggest):
            text = as_clause(re.sub(r"(?i)^(?:\.+\s*)?but\s+(?=\w)", "", line))
            harms = question.harm is None and _harms(self.desk)
            yield shared.Suggested(text=text, harm=harms)
        else:
            if isinstance(question, Judge):
                yield shared.Allowed(who=question.acted.who)
            yield from _narrate(self.desk, line)


def _narrate(desk: Desk, text: str) -> Iterator[Move]:
    """Lasting harm to a hero is the one thing for which play is stopped."""
    story = desk.state.story
    yield ev.Told(text=text)
    changes = Changes(story)
    for person in story.scenario.people if desk.state.setup.notes else ():
        if keywords(person.name) <= keywords(text):
            changes.whereabouts[changes.member(person).id] = "here"
    changes.put(*answer_given(story, [text]))
    yield changes.closed([text])
    you = story.owed.who if story.owed else ""
    for hero in story.heroes:
        harm = reading.grave(text, hero.name) or (hero.name == you and reading.grave(text, "you"))
        if harm and not desk.state.board.view(hero.name).gone:
            yield shared.Menaced(who=hero.name, text=text, fatal=harm == "death", told=True)
            return


def _harms(desk: Desk) -> bool:
    return menus.confirm(desk.keyboard, "Does that hurt the hero?")


def _pending(desk: Desk) -> shared.Acted:
    if not isinstance(question := desk.state.due(), Judge):
        raise Refusal("No player is waiting for a ruling. Describe something, and let one act.")
    return question.acted


def _roll(desk: Desk, cost: str) -> Iterator[Move]:
    acted = _pending(desk)
    cost = cost.removeprefix(acted.who).strip() if words(cost) == words(acted.who) else cost
    cost = as_clause(cost or menus.ask(desk.keyboard, "What happens if it fails?"))
    harm = bool(cost) and _harms(desk)
    ruling = Ruling(desk.state, acted.but(insists=True))
    goal = re.sub(r"\byou(?:r|rself)?\b", lambda you: _THEY[you[0]], ruling.proposition().goal)
    stakes = Stakes(goal, cost or "the storyteller has not said", harm)
    posed = ruling.proposition(stakes).but(stated=bool(cost), advantage="", repeats=False)
    yield shared.Posed(proposition=posed)


def _waive(desk: Desk, text: str) -> Iterator[Move]:
    yield shared.Allowed(who=_pending(desk).who)
    yield from _narrate(desk, text) if text else ()


def _foe(desk: Desk, rest: str) -> Iterator[Move]:
    story, ranks = desk.state.story, get_args(get_args(characters.Rank)[0])
    rank = next((word for word in words(rest) if word in ranks), "")
    name = re.sub(rf"(?i)\b{rank}\b", "", rest, count=1).strip(" ,")
    known = list(dict.fromkeys((*(p.name for p in story.scenario.people), *story.world.cast)))
    others = f", or {listed(known, 'or')}" if known else ""
    name = name or menus.ask(desk.keyboard, f"Who? Anyone new{others}.")
    if not words(name):
        return
    if found := pick_name(name, known):
        foe = story.person(found)
    else:
        about = ("one weak foe", "several acting as one", "a named and dangerous opponent")
        rank = (
            rank
            or ranks[
                menus.pick(desk.keyboard, "What kind?", [*zip(ranks, about, strict=True)]) or 0
            ]
        )
        foe = characters.Person(name=name)
    foe = foe.but(rank=rank or foe.rank)
    if foe.rank == "major" and not foe.beaten_by:
        good = menus.ask(desk.keyboard, "What are they good at?")
        way = menus.ask(desk.keyboard, "How can they be beaten?")
        learnt = {"good_at": (good,) if good else (), "beaten_by": way or "wear them down"}
        foe = characters.Person.model_validate(dict(foe) | learnt)
    yield ev.Summoned(foe=foe)


def _withdraw(desk: Desk, name: str) -> Iterator[Move]:
    foes = desk.state.story.scene.foes
    if not (foe := pick_name(name, foes) if name else "".join(foes[-1:])):
        raise Refusal(f"The foes here: {listed(foes) or 'none'}.")
    yield shared.Withdrew(name=foe)


_COMMANDS = (
    Slash("roll", "[COST]", "Call a roll for the action, and say what failure costs", _roll),
    Slash("waive", "[NARRATION]", "Rule that the action needs no roll", _waive),
    Slash("foe", "[NAME] [KIND]", "Bring in a minor, a mob or a major foe", _foe),
    Slash("withdraw", "[FOE]", "Have a foe leave", _withdraw),
    Slash("hint", "", "Suggest a next move", coaching.hint),
    Slash("brief", "", "Show your notes again", lambda desk, _: coaching.brief(desk, whole=True)),
    Slash("scene", "", "End the scene, and get its debrief", lambda *_: [shared.SceneEnded()]),
    Slash("end", "", "End the session, and get its debrief", lambda d, _: [upkeep.ending(d.state)]),
)
