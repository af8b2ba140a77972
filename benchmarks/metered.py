"""A scripted server that charges time for each token, and keeps a prefix cache."""

import json
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from os.path import commonprefix
from time import perf_counter, sleep

from solo.model.schemas import all_required
from solo.seats.open.schema import Reply as OpenReply
from solo.seats.open.schema import as_asked
from tests.scripted import Reply, text_of

Messages = list[dict[str, str]]
TOKEN = 4
"""Characters."""


@dataclass(frozen=True)
class Speed:
    name: str
    latency: float
    reads: float
    writes: float
    """Tokens a second."""
    strict: bool = False
    """Whether every key must be written, as on a hosted service."""


@dataclass(frozen=True)
class Bill:
    messages: Messages
    read: int
    cached: int
    written: int


@dataclass
class Meter:
    """A step for a scripted server. With no speed it keeps the accounts, and answers at once."""

    answer: Callable[[Messages], str]
    speed: Speed | None = None
    bills: list[Bill] = field(default_factory=list)
    at_marks: bool = False
    """Whether a prefix is cached, and matched, only where a message is marked."""
    _marked: set[int] = field(default_factory=set)
    _slots: deque[str] = field(default_factory=lambda: deque(maxlen=4))

    def __call__(self, reply: Reply) -> None:
        began, sent = perf_counter(), reply.body["messages"]
        messages = [{"role": each["role"], "content": text_of(each)} for each in sent]
        text = self.answer(messages)
        if form := reply.body.get("response_format"):
            schema = form["json_schema"]["schema"]
            schema = all_required(schema) if self.speed and self.speed.strict else schema
            written = json.loads(as_asked(OpenReply.model_validate_json(text), schema))
            text = json.dumps(written, separators=(",", ":"))
        text = text[: reply.body.get("max_tokens", 10**6) * TOKEN]
        prompt = "".join(f"<{each['role']}>{each['content']}" for each in messages)
        shared = (commonprefix([prompt, slot]) for slot in self._slots)  # noqa: RUF071 (not paths)
        cached = max(map(len, shared), default=0)
        if self.at_marks:
            marks = (at for at, each in enumerate(sent, 1) if isinstance(each["content"], list))
            prefixes = [
                "".join(f"<{m['role']}>{m['content']}" for m in messages[:at]) for at in marks
            ]
            cached = max((len(each) for each in prefixes if hash(each) in self._marked), default=0)
            self._marked |= set(map(hash, prefixes))
        self._slots.append(f"{prompt}<assistant>{text}")
        bill = Bill(messages, len(prompt) // TOKEN, cached // TOKEN, len(text) // TOKEN)
        self.bills.append(bill)
        piece = TOKEN if self.speed else len(text)
        for count, at in enumerate(range(0, len(text), piece), 1):
            if speed := self.speed:
                due = speed.latency + (bill.read - bill.cached) / speed.reads + count / speed.writes
                sleep(max(0, began + due - perf_counter()))
            reply.delta(content=text[at : at + piece])
        reply.delta("stop")
        usage = {"prompt_tokens": bill.read, "completion_tokens": bill.written}
        reply.raw(f"data: {json.dumps({'choices': [], 'usage': usage})}\n\ndata: [DONE]\n\n")
