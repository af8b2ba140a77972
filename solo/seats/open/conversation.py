"""One story's questions to a capable model, and the parts of its replies that are not due yet."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import TypeVar

from solo.core.text import listed
from solo.model.request import ModelFailure
from solo.seats.open.asking import Source, admitted
from solo.seats.open.briefing import Briefing
from solo.seats.open.prose import Prose
from solo.story.proposals import Declined, Next, Opening, Reply
from solo.story.story import Story
from solo.table import admission
from solo.table.state import State

T = TypeVar("T")

_GRADES = {
    "triumph": "a triumph",
    "costly": "a victory that cost dearly",
    "defeat": "a defeat, though one that is lived through",
    "open": "left open, with no clear victory or defeat",
}


@dataclass(frozen=True)
class Draft:
    """A reply whose passage is about to be told, or recorded."""

    reply: Source[Reply]
    turn: int
    offered: Collection[str] = ("nothing",)
    """The moves of pace that were open when it was asked for."""


@dataclass(frozen=True)
class Plan:
    """What a reply said comes next. It holds until a person does or asks for anything more."""

    next: Next
    story: Story
    """As it was when this was drafted."""
    offered: Collection[str]

    def holds(self, story: Story) -> bool:
        was = self.story
        same = (was.world, was.taste, was.wishes) == (story.world, story.taste, story.wishes)
        return same and was.log is story.log


@dataclass
class Conversation:
    briefing: Briefing
    draft: Draft | None = None
    plan: Plan | None = None

    def ask(
        self,
        state: State,
        admit: Callable[[Source[Reply]], T],
        draft: Source[Reply] | None = None,
        **task: object,
    ) -> T | None:
        briefing = self.briefing
        return admitted(
            briefing.connection, lambda: briefing.request(state, **task), Reply, admit, draft
        )

    def take_draft(self, state: State) -> Draft | None:
        draft, self.draft = self.draft, None
        if draft and draft.turn != state.story.turn:
            draft.reply.close()
            return None
        return draft

    def prose(self, state: State) -> Prose:
        return Prose(state.story.taste.avoid, self.briefing.connection.notify)


def opening(reply: Source[Reply]) -> Opening:
    """Waits only for the start of a reply."""
    head = Opening.model_validate(reply.head(*Opening.model_fields))
    if isinstance(head.ruling, Declined):
        raise ModelFailure("the model declined to tell this", "declined")
    return head


def pacing(state: State, offered: Collection[str]) -> dict[str, object]:
    """The blanks that tell the model what may come next."""
    return {"moves": listed(offered, "or"), **dict(_about_the_pace(state, offered))}


def _about_the_pace(state: State, offered: Collection[str]) -> Iterator[tuple[str, object]]:
    story, scene = state.story, state.story.scene
    if "scene" in offered:
        yield "heading", scene.heading
        yield "only_leaving", admission.only_by_leaving(state)
        yield "captured", scene.captured
        yield "interlude", not state.present
        yield "last", bool(state.present) and scene.number + 1 == admission.last_scene(state)
    if story.ending or scene.decided or offered == ("end",):
        yield "decided", _GRADES[story.ending or story.earned]


def offered(state: State) -> Collection[str]:
    """A passage that opens a scene, or ends the story, or is being told again, sets no pace."""
    story = state.story
    fixed = story.kept or (story.owed and story.owed.kind in ("opening", "epilogue"))
    return ("nothing",) if fixed else admission.open_moves(state)
