"""One story's questions to a capable model, and the parts of its replies that are not due yet."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from solo.core.text import sentences
from solo.model.request import ModelFailure, Request
from solo.seats.open.asking import ArrivingReply, admitted
from solo.seats.open.briefing import Briefing
from solo.seats.open.prose import ProseFilter
from solo.seats.open.schema import Head, Reply
from solo.story.story import Story
from solo.table.state import State
from solo.table.timeline import Asking

T = TypeVar("T")
_NOT_IN_THE_STORY = ("not_granted", "overturned", "searched")
"""The blanks of a prompt that a journal must keep, for the prompt to be made again."""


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


@dataclass(frozen=True)
class _Search:
    """The model wants to be shown the earlier passages that have these words."""

    words: str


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
        connection, rejected = briefing.connection, list[str]()
        blanks = {
            key: v
            for key in _NOT_IN_THE_STORY
            if (v := task.get(key)) and isinstance(v, str | bool)
        }

        def request() -> Request:
            connection.asking = Asking(
                limit=briefing.tokens, blanks=blanks, rejected="".join(rejected)
            )
            return briefing.request(state, **task)

        def refused(reply: str, reason: str) -> None:
            blanks["refused"], rejected[:] = reason, [reply]

        def or_a_search(reply: ArrivingReply[Reply]) -> T | _Search:
            may_search = task.keys() & {"judge", "aside"} and "searched" not in task
            if may_search and ruling(reply) == "recall":
                return _Search(reply.value().telling)
            return admit(reply)

        made = admitted(connection, request, Reply, or_a_search, draft, refused)
        if isinstance(made, _Search):
            return self.ask(state, admit, None, searched=made.words or "?", **task)
        connection.asking = None if connection.failing else connection.asking
        return made

    def take_draft(self, state: State) -> Draft | None:
        draft, self.draft = self.draft, None
        if draft and draft.turn != state.story.turn:
            draft.reply.close()
            return None
        return draft

    def prose(self, state: State) -> ProseFilter:
        told = (line.text for line in state.story.log.lines[-40:] if not line.who)
        lately = {each for text in told for each in (text, *sentences(text))}
        return ProseFilter(state.story.taste.avoid, self.briefing.connection.notify, lately)


def ruling(reply: ArrivingReply[Reply]) -> str:
    """Waits only for the start of a reply."""
    if (given := Head.model_validate(reply.head("ruling")).ruling) == "declined":
        raise ModelFailure("the model declined to tell this", "declined")
    return given
