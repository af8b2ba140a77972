"""A story as one conversation that teaches a model to be the open storyteller.

The instructions and the notes come once. Each later question has only what has happened since the
last, so the file grows as the story does. The replies are rebuilt from the admitted moves.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from solo.core import events as shared
from solo.core.errors import BadInput
from solo.core.events import Move
from solo.core.questions import Choose, Suggest
from solo.core.text import space_after
from solo.formats.transcript import Transcript
from solo.model import prompts
from solo.model.client import Client
from solo.model.request import Endpoint
from solo.model.schemas import Schema
from solo.seats.connection import Connection
from solo.seats.open import rebuilding, tasks, wording
from solo.seats.open.briefing import Briefing
from solo.seats.open.record import changes_of
from solo.seats.open.schema import Reply, as_asked, schema_for
from solo.story import events as ev
from solo.story.story import Passage
from solo.table.questions import Judge, Pace, for_heroes
from solo.table.state import State
from solo.table.timeline import Moment

_ROOM = 10**6
"""Tokens. Nothing is cut to fit."""


def training(story: Transcript, dice: bool) -> Iterator[str]:
    talk = _Conversation()
    for moment in story.moments():
        talk.hear(moment)
    talk.finish_reply()
    if not talk.messages:
        raise BadInput(
            f"{story.path} was not told by the open storyteller, so it has no training rows. "
            "--format chat takes any story."
        )
    yield json.dumps({"messages": talk.messages}, ensure_ascii=False) + "\n"


@dataclass
class _Conversation:
    messages: list[dict[str, str]] = field(default_factory=list)
    _news: list[str] = field(default_factory=list)
    """What has happened since the last answer, apart from what that answer said."""
    _asked: list[tuple[str, str]] = field(default_factory=list)
    _reply: dict[str, Any] = field(default_factory=dict)
    _schema: Schema = field(default_factory=dict)
    _telling: dict[str, Any] | None = None
    """The part of the reply that prose goes to: the reply itself, or its `next`."""
    _mid_paragraph: bool = False
    _aims: str = ""
    """The goal and the plans, as they were last stated."""

    def hear(self, moment: Moment) -> None:
        step, event, state = moment.step, moment.event, moment.before
        question = state.next() if event is step.move else None
        theirs = question is not None and not isinstance(question, Move) and for_heroes(question)
        by_the_model = bool(step.credit and step.credit.open and question and not theirs)
        if isinstance(event, shared.Acted | ev.Continued) or (
            isinstance(event, ev.Told) and not by_the_model
        ):
            self.finish_reply()
        if not (by_the_model and self._take(state, step.move)):
            told = [f"Storyteller: {event.text}"] if isinstance(event, ev.Told) else []
            self._news += (*told, *wording.said(moment.after.happened[-1], moment.after))
        self._news += wording.recorded(state.story.world, moment.after.story.world)

    def finish_reply(self) -> None:
        if self._reply:
            asked = self._asked if not self.messages else self._asked[-1:]
            reply = as_asked(Reply.model_validate(self._reply), self._schema)
            turns = [*prompts.alternating(asked), ("assistant", reply)]
            self.messages += [{"role": role, "content": text} for role, text in turns]
        self._reply, self._telling = {}, None

    def _take(self, state: State, move: Move) -> bool:
        """Whether the move is a part of a reply, and so needs no telling as news."""
        if isinstance(move, shared.Menaced) and self._telling and not self._telling["telling"]:
            self._reply |= rebuilding.ruling(state, move)
            self._telling = None
        elif ruling := rebuilding.ruling(state, move):
            self._ask(state).update(ruling)
            self._telling = self._reply if isinstance(move, shared.Allowed) else None
        elif isinstance(move, ev.Told):
            part = self._telling = self._telling or self._ask(state)
            gap = space_after(part["telling"]) if self._mid_paragraph else "\n\n"
            part["telling"] += (gap if part["telling"] else "") + move.text
            self._mid_paragraph = not move.ends
        elif isinstance(move, ev.Closed) and self._telling:
            if self._telling is not self._reply:
                self._telling["people"] = move.arrived
            changes = changes_of(move, state.story)
            rebuilding.add_changes(self._reply, changes, opening=self._telling is not self._reply)
            self._telling = None
        elif isinstance(state.next(), Pace) and (following := rebuilding.pace(state, move)):
            if not self._reply.get("telling") or "next" in self._reply:
                self._ask(state)
            self._reply["next"] = following
            rebuilding.add_changes(self._reply, rebuilding.new_foe(move))
            self._telling = None if following["telling"] else following
        else:
            return isinstance(move, ev.Waited)
        return True

    def _ask(self, state: State) -> dict[str, Any]:
        self.finish_reply()
        task, self._schema = _task(state), schema_for(state)
        request = _briefing().request(state, **task).but(history=())
        *fixed, (_, last) = _briefing().connection.client.turns(request)
        if (aims := wording.goal_and_plans(state)) != self._aims:
            self._news, self._aims = [aims, *self._news], aims
        news = (line for line in self._news if line != request.values["action"])
        self._asked, self._news = [*fixed, ("user", "\n\n".join((*news, last)))], []
        self._reply = {"ruling": task["outcome"] if "result" in task else "none", "telling": ""}
        return self._reply


@cache
def _briefing() -> Briefing:
    return Briefing(Connection(Client(Endpoint("", "", context=_ROOM))), _ROOM)


def _task(state: State) -> dict[str, object]:
    match question := state.due():
        case Judge():
            return tasks.judge(state, question.acted)
        case Suggest():
            return tasks.suggest(question)
        case Choose():
            return tasks.choose(question)
        case Passage():
            return tasks.tell(state, question)
    return {"pace": True, **tasks.pacing(state)}
