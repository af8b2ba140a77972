"""A story as one conversation that teaches a model to be the open storyteller.

The instructions and the notes come once. Each later question has only what has happened since the
last, so the file grows as the story does.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from solo.core import events as shared
from solo.core.errors import BadInput
from solo.core.events import Move
from solo.core.questions import Choose, Suggest
from solo.core.text import space_after
from solo.formats import replies
from solo.formats.transcript import Transcript
from solo.model import prompts
from solo.model.client import Client
from solo.model.request import Endpoint
from solo.model.schemas import portable
from solo.seats.connection import Connection
from solo.seats.open import tasks, wording
from solo.seats.open.briefing import Briefing
from solo.story import events as ev
from solo.story.proposals import Reply
from solo.story.story import Passage
from solo.table import admission
from solo.table.questions import Judge, Pace, for_heroes
from solo.table.state import State
from solo.table.timeline import Moment

_ROOM = 10**6
"""Tokens. Nothing is cut to fit."""


def training(story: Transcript, dice: bool) -> Iterator[str]:
    talk = _Conversation()
    for moment in story.moments():
        talk.hear(moment)
    talk.answer()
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
    _reply: replies.Part = field(default_factory=dict)
    _telling: replies.Part | None = None
    """The part of the reply that prose and changes go to."""
    _joined: bool = False

    def hear(self, moment: Moment) -> None:
        step, event, state = moment.step, moment.event, moment.before
        question = state.next() if event is step.move else None
        theirs = question is not None and not isinstance(question, Move) and for_heroes(question)
        proposed = bool(step.credit and step.credit.open and question and not theirs)
        if isinstance(event, shared.Acted | ev.Continued) or (
            isinstance(event, ev.Told) and not proposed
        ):
            self.answer()
        if not (proposed and self._take(state, step.move)):
            told = [f"Storyteller: {event.text}"] if isinstance(event, ev.Told) else []
            self._news += (*told, *wording.said(moment.after.happened[-1], moment.after))
        self._news += wording.recorded(state.story.world, moment.after.story.world)

    def answer(self) -> None:
        """The reply is complete."""
        if self._reply:
            asked = self._asked if not self.messages else self._asked[-1:]
            reply = json.dumps(self._reply, ensure_ascii=False)
            turns = [*prompts.alternating(asked), ("assistant", reply)]
            self.messages += [{"role": role, "content": text} for role, text in turns]
        self._reply, self._telling = {}, None

    def _take(self, state: State, move: Move) -> bool:
        """Whether the move is a part of a reply, and so needs no telling as news."""
        question = state.next()
        if isinstance(move, shared.Menaced) and self._telling and not self._telling["telling"]:
            self._reply["ruling"], self._telling = replies.ruling(state, move), None
        elif ruling := replies.ruling(state, move):
            self._ask(state, _task(state))["ruling"] = ruling
            self._telling = self._reply if isinstance(move, shared.Allowed) else None
        elif isinstance(move, ev.Told):
            part = self._telling = self._telling or self._ask(state, _task(state))
            gap = (
                (space_after(part["telling"]) if self._joined else "\n\n")
                if part["telling"]
                else ""
            )
            part["telling"], self._joined = part["telling"] + gap + move.text, not move.ends
        elif isinstance(move, ev.Closed) and self._telling:
            if "changes" in self._telling:
                self._telling["changes"] = [each.model_dump(mode="json") for each in move.changes]
            self._telling = None
        elif isinstance(question, Pace) and (following := replies.pace(state, move)):
            if not (self._reply.get("telling") and self._reply["next"]["kind"] == "nothing"):
                if isinstance(move, ev.Waited):
                    return True
                self._ask(state, _task(state))
            self._reply["next"] = following
            self._telling = following if following.get("telling") == "" else None
        else:
            return False
        return True

    def _ask(self, state: State, task: dict[str, object]) -> replies.Part:
        self.answer()
        request = _briefing().request(state, **task).but(history=(), schema=portable(Reply))
        *fixed, (_, last) = _briefing().connection.client.turns(request)
        news = (line for line in self._news if line != request.values["action"])
        self._asked = [*fixed, ("user", "\n\n".join((*news, last)))]
        self._reply = {"ruling": None, "telling": "", "changes": [], "next": {"kind": "nothing"}}
        self._news = []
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
            return tasks.tell(state, question) | tasks.pacing(state, tasks.offered(state))
    return {"pace": True, **tasks.pacing(state, admission.open_moves(state))}
