"""The one loop: ask a seat, check its answer, write the step down, apply it, show it."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from typing import Protocol

from solo.core.characters import STORYTELLER
from solo.core.events import Author, Move
from solo.core.interrupts import uninterrupted
from solo.core.questions import Choose
from solo.table.state import Act, Question, Recruit, State
from solo.table.story import Moment, Step, Story

Answers = Generator[tuple[Move, Author], None, None]


class Seat(Protocol):
    def answer(self, state: State, question: Question) -> Answers:
        """Moves in answer to the question. Each is committed before the next is asked for."""


@dataclass
class Table:
    story: Story
    storyteller: Seat
    heroes: Seat
    record: Callable[[Step], None]
    show: Callable[[Moment], None] = lambda moment: None

    def advance(self, stand_in: Seat | None = None) -> bool:
        """Deal with whatever is next. False once the story has ended."""
        state = self.story.state
        question = state.next()
        if question is None:
            return False
        if isinstance(question, Move):
            self.commit(question, "engine")
            return True
        seat = stand_in or (self.heroes if for_heroes(question) else self.storyteller)
        with closing(seat.answer(state, question)) as answers:
            for move, by in answers:
                self.commit(move, by)
        return True

    def commit(self, move: Move, by: Author) -> None:
        step = self.story.derive(move, by)
        # The journal and the state must not be left out of step.
        with uninterrupted():
            self.record(step)
            for moment in self.story.apply(step):
                self.show(moment)


def for_heroes(question: Question) -> bool:
    if isinstance(question, Choose):
        return question.who != STORYTELLER
    return isinstance(question, Act | Recruit)
