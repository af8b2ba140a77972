"""A model, as the rest of the program sees it: ask, and read the reply as it comes."""

import hashlib
import json
import threading
from collections.abc import Callable, Generator
from contextlib import closing
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from solo.core.interrupts import uninterrupted
from solo.model import prompts
from solo.model.quirks import USUAL_CONTEXT, Quirks
from solo.model.reply import Heard, StreamedReply
from solo.model.request import Endpoint, Meter, ModelFailure, Piece, Request, Usage

if TYPE_CHECKING:
    from concurrent.futures import Future

    from solo.model.calls import Calls
    from solo.model.exchange import Exchange
    from solo.model.local.server import LocalServer

CHARACTERS_PER_TOKEN = 3.5
_LEAST_ROOM = 800


class Client:
    def __init__(
        self,
        endpoint: Endpoint,
        overrides: Path | None = None,
        own: "LocalServer | None" = None,
    ) -> None:
        """`own` is the built-in server, which calls wait for, and restart if it has died."""
        self.endpoint = endpoint
        self.usage = Usage()
        self.sent: dict[str, prompts.Turns] = {}
        """The last prompt sent under each name, oldest first. Background requests are left out."""
        self.notify: Callable[[str], None] = lambda notice: None
        self.retries = 2
        self.meter: Meter | None = None
        self.quirks = Quirks(endpoint.prefill, endpoint.context)
        self._prompts = prompts.load(overrides)
        self._own = own
        self._told: set[str] = set()

    @cached_property
    def _calls(self) -> "Calls":
        """The call runner, made on first use because asyncio is slow to import."""
        with uninterrupted():
            from solo.model.calls import Calls

        return Calls(self.endpoint, self._own, self.quirks, self.usage)

    def metered(self) -> "Client":
        """A copy of this client that shares its quirks, but counts its own token usage."""
        twin = copy(self)
        vars(twin).pop("_calls", None)
        twin.usage, twin.sent = Usage(), {}
        return twin

    def context(self) -> int | None:
        """The context in tokens, or None if the server will not say. It may have to be asked."""
        if self.quirks.stated is None:
            self._calls.start(self._calls.context()).result()
        return self.quirks.context

    def room(self, prompt: str, tokens: int) -> int:
        """How many characters can be put into this prompt's blanks and its history."""
        context = self.context() or USUAL_CONTEXT
        fixed = sum(len(text) for _, text in self._prompts[prompt])
        tokens += min(self.quirks.allowance, context // 3)
        return max(_LEAST_ROOM, int((context - tokens) * CHARACTERS_PER_TOKEN) - fixed)

    def is_cold(self, prompt: str) -> bool:
        """Whether the server is the built-in one, and has yet to cache this prompt's examples."""
        return self._own is not None and prompt not in self._own.warm

    def is_news(self, cause: str) -> bool:
        """True the first time that a cause is seen, ignoring the server's words after the colon."""
        gist = cause.partition(": ")[0]
        new = gist not in self._told
        self._told.add(gist)
        return new

    def check_prompts(self) -> None:
        """Raises `ModelFailure` if any prompt could not be filled in."""
        for name, template in self._prompts.items():
            prompts.fill(template, Request(name, {}, 0))

    def turns(self, request: Request) -> prompts.Turns:
        """What the request would send."""
        return prompts.fill(self._prompts[request.prompt], request)

    @property
    def fingerprint(self) -> str:
        """A short hash of all the prompts, overrides included."""
        return hashlib.sha256(json.dumps(self._prompts, sort_keys=True).encode()).hexdigest()[:16]

    def connect(self) -> None:
        """Start loading the libraries and the server, without waiting for them."""
        self._calls.start(self._calls.prepare())

    def close(self) -> None:
        """Start closing the HTTP client, without waiting."""
        self._calls.start(self._calls.close())

    def models(self) -> list[str]:
        return self._calls.start(self._calls.models()).result()

    def ask(self, request: Request, cancel: threading.Event | None = None) -> Piece:
        return Piece.joined(list(self.stream(request, cancel)))

    def stream(
        self, request: Request, cancel: threading.Event | None = None
    ) -> Generator[Piece, None, None]:
        """Yield the reply's pieces as they arrive, or raise `ModelFailure`.

        With `cancel` it is a background request: it shows no notices, and does not wait to retry a
        busy server.
        """
        with closing(self.start(request, cancel)) as reply:
            seen = 0
            while reply.wait(seen):
                yield reply.pieces[seen]
                seen += 1

    def start(self, request: Request, cancel: threading.Event | None = None) -> StreamedReply:
        """Send a request, without waiting. Whoever starts a reply closes it."""
        attempts: list[Exchange] = []

        def sending(exchange: "Exchange") -> None:
            attempts.append(exchange)
            if not cancel:
                self.sent.pop(request.prompt, None)
                self.sent[request.prompt] = exchange.turns

        def send(put: Callable[[Heard], None]) -> "Future[None]":
            calls, template = self._calls, self._prompts[request.prompt]
            settle = self.meter(self._most_tokens(request)) if self.meter else None
            retries = 0 if cancel else self.retries
            call = calls.start(calls.call(request, template, put, sending, retries))
            if settle:
                call.add_done_callback(lambda _: settle(sum(each.cost for each in attempts)))
            return call

        return StreamedReply(send, self._tell, cancel)

    def _most_tokens(self, request: Request) -> int:
        return (
            prompts.estimated_tokens(self.turns(request)) + request.tokens + self.quirks.allowance
        )

    def _tell(self, news: ModelFailure | str) -> None:
        if isinstance(news, ModelFailure):
            again = f"trying again in {news.pause:.0f} s"
            news = f"{news}; {again}" if self.is_news(str(news)) else again.capitalize()
        self.notify(news)
