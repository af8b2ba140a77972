"""The one loop: ask a seat, check its answer, write the step down, apply it, show it."""

from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Protocol

from solo.core.errors import Refusal
from solo.core.events import Author, Move
from solo.core.interrupts import uninterrupted
from solo.story.events import Chatted, Revised
from solo.table import admission, upkeep
from solo.table.questions import Pace, Question, Unsure, for_heroes
from solo.table.state import State
from solo.table.tastes import kept_clear
from solo.table.timeline import Credit, Moment, Step, Timeline

Answers = Generator[tuple[Move, Author], None, None]


class Retraction(Exception):
    """A seat takes back the ruling and the passage that it was giving, and is to be asked again."""


class Seat(Protocol):
    def answer(self, state: State, question: Question) -> Answers:
        """Moves in answer to the question. Each is committed before the next is asked for."""


@dataclass
class Table:
    timeline: Timeline
    record: Callable[[Step], None]
    show: Callable[[Moment], None] = lambda moment: None
    credit: Callable[[], Credit | None] = lambda: None
    players_credit: Callable[[], Credit | None] | None = None
    """If the heroes have a model of their own."""

    def advance(self, storyteller: Seat, heroes: Seat) -> bool:
        """Deal with whatever is next. False once the story has ended."""
        state = self.timeline.state
        question = state.next()
        if question is None:
            return False
        if isinstance(question, Move):
            self.commit(question, "engine")
            return True
        seat = heroes if for_heroes(question) else storyteller
        answers = (
            _paced(state, seat) if isinstance(question, Pace) else seat.answer(state, question)
        )
        try:
            with closing(answers):
                for move, by in answers:
                    self.commit(move, by)
        except Retraction:
            if rewind := self.timeline.before_the_reply():
                self.commit(rewind, "engine")
        except Unsure as unsure:
            if not state.setup.company.no_human_hero:
                raise
            self.commit(unsure.guess, unsure.by)
        return True

    def commit(self, move: Move, by: Author) -> None:
        timeline, state = self.timeline, self.timeline.state
        if not (clear := move if by == "human" else kept_clear(move, state.story.taste.avoid)):
            return
        move = clear
        if timeline.revision < state.game.revision:
            timeline.derive(move, by)  # A move that is refused leaves an old journal as it was.
            self._step(Revised(revision=state.game.revision), "engine")
        pending = state.story.pending
        aside = isinstance(move, Chatted) and pending and pending.text == move.text
        if aside and (rewind := timeline.before_the_action("aside")):
            self._step(rewind, "engine")
        self._step(move, by)

    def _step(self, move: Move, by: Author) -> None:
        step = self.timeline.derive(move, by)
        if by == "model":
            asked = self.timeline.state.next() if self.players_credit else None
            theirs = asked and not isinstance(asked, Move) and for_heroes(asked)
            credit = self.players_credit if theirs and self.players_credit else self.credit
            step = replace(step, credit=credit())
        # The journal and the state must not be left out of step.
        with uninterrupted():
            self.record(step)
            for moment in self.timeline.apply(step):
                self.show(moment)


def _paced(state: State, storyteller: Seat) -> Answers:
    """One move: the engine's upkeep, or else what the storyteller proposes, if it is admitted."""
    if answer := upkeep.due(state):
        yield answer
        return
    with closing(storyteller.answer(state, Pace())) as proposals, suppress(Refusal):
        for move, by in islice(proposals, 1):
            answer = admission.admitted(state, move), by
    yield answer or (upkeep.by_default(state), "engine")
