"""One story's questions to a capable model, and the parts of its replies that are not due yet."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from solo.model.request import ModelFailure
from solo.seats.open.asking import ArrivingReply, admitted
from solo.seats.open.briefing import Briefing
from solo.seats.open.prose import ProseFilter
from solo.seats.open.schema import Head, Reply
from solo.story.story import Story
from solo.table.state import State

T = TypeVar("T")


@dataclass(frozen=True)
class Draft:
    """A reply whose passage is about to be told, or recorded."""

    reply: ArrivingReply[Reply]
    turn: int


@dataclass(frozen=True)
class Proposal:
    """A reply that says what comes next. It holds until a person does or asks for anything more."""

    reply: Reply
    story: Story
    """As it was when this was drafted."""

    def holds(self, story: Story) -> bool:
        was = self.story
        return _asked_for(was) == _asked_for(story) and was.log is story.log


def _asked_for(story: Story) -> tuple[object, ...]:
    """All that a person can change between turns. The engine's own upkeep is no part of it."""
    answers = story.world.facts[-1:]
    return story.corrections, story.world.goal.id, answers, story.heroes, story.taste, story.wishes


@dataclass
class Conversation:
    briefing: Briefing
    draft: Draft | None = None
    plan: Proposal | None = None
    overturned: int | None = None
    """The turn in which a passage was taken back for telling a failure as a success."""
    silenced: int | None = None
    """The turn in which that happened twice, so that the engine's own line must do."""
    not_granted: str = ""
    """Why a part of the last passage's changes was not recorded."""

    def ask(
        self,
        state: State,
        admit: Callable[[ArrivingReply[Reply]], T],
        draft: ArrivingReply[Reply] | None = None,
        **task: object,
    ) -> T | None:
        briefing, task = self.briefing, {**task, "not_granted": self.not_granted}
        return admitted(
            briefing.connection, lambda: briefing.request(state, **task), Reply, admit, draft
        )

    def take_draft(self, state: State) -> Draft | None:
        draft, self.draft = self.draft, None
        if draft and draft.turn != state.story.turn:
            draft.reply.close()
            return None
        return draft

    def prose(self, state: State) -> ProseFilter:
        lately = {line.text for line in state.story.log.lines[-40:] if not line.who}
        return ProseFilter(state.story.taste.avoid, self.briefing.connection.notify, lately)


def ruling(reply: ArrivingReply[Reply]) -> str:
    """Waits only for the start of a reply."""
    if (given := Head.model_validate(reply.head("ruling")).ruling) == "declined":
        raise ModelFailure("the model declined to tell this", "declined")
    return given
