"""What the open storyteller was asked in a story, and its replies, rebuilt from the journal."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from solo.core import events as shared
from solo.core.events import Move
from solo.core.questions import Choose, Suggest
from solo.core.text import space_after
from solo.formats.transcript import Transcript
from solo.journal.campaign_index import CampaignIndex
from solo.journal.reading import Reader
from solo.model.client import Client
from solo.model.request import Endpoint, Turn
from solo.seats.connection import Connection
from solo.seats.open import rebuilding, tasks, wording
from solo.seats.open.briefing import Briefing
from solo.seats.open.record import changes_of
from solo.seats.open.schema import Reply, as_asked, schema_for
from solo.story import events as ev
from solo.story.passages import Passages
from solo.story.story import Passage
from solo.table.questions import Judge, Pace, for_heroes
from solo.table.state import State
from solo.table.timeline import Asking, Moment

_NO_LIMIT = 10**6
"""Tokens."""
_SECOND_THOUGHTS = ("refused", "retold", "overturned")


@dataclass
class Exchange:
    state: State
    step: int
    task: dict[str, object]
    asking: Asking
    news: list[str]
    """What has happened since the last reply, apart from what that reply said."""
    reply: dict[str, Any]
    sent_back: list[str] = field(default_factory=list)
    """Earlier tellings of its passage."""

    def text(self, **instead: str) -> str:
        return as_asked(Reply.model_validate(self.reply | instead), schema_for(self.state))


def exchanges(story: Transcript) -> Iterator[Exchange]:
    talk = _Conversation(_sent_back(story))
    for moment in story.moments():
        talk.hear(moment)
        while len(talk.made) > 1:
            yield talk.made.pop(0)
    yield from talk.made


class Prompts:
    """Words an exchange's question, by the prompts that ship."""

    def __init__(self, story: Transcript) -> None:
        chapter, client = story.header.setup.chapter, Client(Endpoint("", "", context=_NO_LIMIT))
        index = chapter and CampaignIndex(None, story.path, chapter, list, lambda notice: None)
        passages = Passages(index.copy_into) if index else Passages()
        self._briefing = Briefing(Connection(client, passages=passages), _NO_LIMIT)
        self._aims = ""

    def as_in_play(self, exchange: Exchange, first_asking: bool = False) -> list[Turn]:
        task = exchange.task | exchange.asking.blanks
        task |= dict.fromkeys(_SECOND_THOUGHTS if first_asking else (), "")
        request = replace(self._briefing, limit=exchange.asking.limit).request(
            exchange.state, **task
        )
        return self._briefing.connection.client.turns(request)

    def with_news_alone(self, exchange: Exchange) -> list[Turn]:
        """With the news in place of the story so far. Exchanges must come in order."""
        request = self._briefing.request(exchange.state, **exchange.task).but(history=())
        *fixed, (_, last) = self._briefing.connection.client.turns(request)
        was, self._aims = self._aims, wording.goal_and_plans(exchange.state)
        news = [line for line in exchange.news if line != request.values["action"]]
        return [*fixed, ("user", "\n\n".join((*[self._aims] * (was != self._aims), *news, last)))]


def _sent_back(story: Transcript) -> dict[int, list[str]]:
    """A model's passages that were told again or rewritten, by the step that they came after."""
    found, told = defaultdict[int, list[str]](list), list[tuple[int, ev.Told]]()
    for moment in Reader(story.path).moments():
        step, event = moment.step, moment.event
        if isinstance(event, ev.Told) and step.by == "model":
            told.append((step.number, event))
        elif isinstance(event, ev.Rewound):
            gone = [each for number, each in told if number > event.to]
            told = told[: len(told) - len(gone)]
            if gone and event.why in ("retell", "draft"):
                gaps = ("\n\n" if each.ends else space_after(each.text) for each in gone)
                text = "".join(each.text + gap for each, gap in zip(gone, gaps, strict=True))
                found[event.to].append(text.strip())
    return found


@dataclass
class _Conversation:
    sent_back: dict[int, list[str]]
    made: list[Exchange] = field(default_factory=list)
    _news: list[str] = field(default_factory=list)
    _reply: dict[str, Any] = field(default_factory=dict)
    """The latest exchange's, while moves can still add to it."""
    _telling: dict[str, Any] | None = None
    """The part of the reply that prose goes to: the reply itself, or its `next`."""
    _mid_paragraph: bool = False
    _last_step: int = 0

    def hear(self, moment: Moment) -> None:
        step, event, state = moment.step, moment.event, moment.before
        question = state.next() if event is step.move else None
        theirs = question is not None and not isinstance(question, Move) and for_heroes(question)
        by_the_model = bool(step.credit and step.credit.open and question and not theirs)
        if isinstance(event, shared.Acted | ev.Continued) or (
            isinstance(event, ev.Told) and not by_the_model
        ):
            self._reply, self._telling = {}, None
        if not (by_the_model and self._take(moment)):
            told = [f"Storyteller: {event.text}"] if isinstance(event, ev.Told) else []
            self._news += (*told, *wording.said(moment.after.happened[-1], moment.after))
        elif self._telling is self._reply:
            self.made[-1].sent_back += self.sent_back.pop(self._last_step, [])
        self._news += wording.recorded(state.story.world, moment.after.story.world)
        self._last_step = step.number

    def _take(self, moment: Moment) -> bool:
        """Whether the move is a part of a reply, and so needs no telling as news."""
        state, move = moment.before, moment.step.move
        if isinstance(move, shared.Menaced) and self._telling and not self._telling["telling"]:
            self._reply |= rebuilding.ruling(state, move)
            self._telling = None
        elif ruling := rebuilding.ruling(state, move):
            self._ask(moment).update(ruling)
            self._telling = self._reply if isinstance(move, shared.Allowed) else None
        elif isinstance(move, ev.Told):
            part = self._telling = self._telling or self._ask(moment)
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
                self._ask(moment)
            self._reply["next"] = following
            rebuilding.add_changes(self._reply, rebuilding.new_foe(move))
            self._telling = None if following["telling"] else following
        else:
            return isinstance(move, ev.Waited)
        return True

    def _ask(self, moment: Moment) -> dict[str, Any]:
        state, step, task = moment.before, moment.step, _task(moment.before)
        self._reply = {"ruling": task["outcome"] if "result" in task else "none", "telling": ""}
        asking = (step.credit.asking if step.credit else None) or Asking()
        self.made.append(Exchange(state, step.number, task, asking, self._news, self._reply))
        self._news, self._telling = [], None
        return self._reply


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
