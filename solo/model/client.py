"""A model, as the rest of the program sees it: ask, and read the reply as it comes."""

import threading
from collections.abc import Callable, Generator
from functools import cached_property
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from solo.core.interrupts import uninterrupted
from solo.model import prompts
from solo.model.quirks import ROOM_TO_THINK, Quirks
from solo.model.request import Cancelled, Endpoint, ModelFailure, Piece, Request, Usage

if TYPE_CHECKING:
    from solo.model.calls import Calls, Heard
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
        """A server of our own is waited for, and started again if it has died."""
        self.endpoint = endpoint
        self.usage = Usage()
        self.sent: dict[str, prompts.Turns] = {}
        """The last of each kind of prompt that was sent in earnest, the latest last."""
        self.notify: Callable[[str], None] = lambda notice: None
        self.retries = 2
        self.quirks = Quirks(endpoint.context, endpoint.prefill)
        self._prompts = prompts.load(overrides)
        self._own = own
        self._told: set[str] = set()

    @cached_property
    def _calls(self) -> "Calls":
        """asyncio is slow to import, so it waits until the model is wanted."""
        with uninterrupted():
            from solo.model.calls import Calls

        return Calls(self.endpoint, self._own, self.quirks, self.usage)

    def room(self, prompt: str, tokens: int) -> int:
        """How many characters can be put into this prompt's blanks."""
        fixed = sum(len(text) for _, text in self._prompts[prompt])
        tokens += min(ROOM_TO_THINK, self.quirks.context // 3) * self.quirks.thinks
        return max(_LEAST_ROOM, int((self.quirks.context - tokens) * CHARACTERS_PER_TOKEN) - fixed)

    def is_news(self, cause: str) -> bool:
        """True once for each cause. The server's own words, after the colon, may differ."""
        gist = cause.partition(": ")[0]
        new = gist not in self._told
        self._told.add(gist)
        return new

    def check_prompts(self) -> None:
        """Raises `ModelFailure` if any prompt could not be filled in."""
        for name, template in self._prompts.items():
            prompts.fill(name, template, {})

    def connect(self) -> None:
        """Start loading the libraries and the server, without waiting for them."""
        self._calls.start(self._calls.connected())

    def close(self) -> None:
        """Hang up, without waiting."""
        self._calls.start(self._calls.close())

    def models(self) -> list[str]:
        return self._calls.start(self._calls.models()).result()

    def ask(self, request: Request, cancel: threading.Event | None = None) -> Piece:
        return Piece.joined(list(self.stream(request, cancel)))

    def stream(
        self, request: Request, cancel: threading.Event | None = None
    ) -> Generator[Piece, None, None]:
        """Raises `ModelFailure`. With `cancel` it is work ahead: unseen, and never retried."""

        def sending(turns: prompts.Turns) -> None:
            if not cancel:
                self.sent.pop(request.prompt, None)
                self.sent[request.prompt] = turns

        queue: SimpleQueue[Heard | None] = SimpleQueue()
        template, retries = self._prompts[request.prompt], 0 if cancel else self.retries
        call = self._calls.start(self._calls.call(request, template, queue.put, sending, retries))
        call.add_done_callback(lambda _: queue.put(None))
        try:
            while not (cancel and cancel.is_set()):
                try:
                    heard = queue.get(timeout=0.05)
                except Empty:
                    continue
                if heard is None:
                    return call.result()
                if isinstance(heard, Piece):
                    yield heard
                elif not cancel:
                    self.notify(heard if isinstance(heard, str) else self._retrying(heard))
            raise Cancelled
        finally:
            call.cancel()

    def _retrying(self, failure: ModelFailure) -> str:
        again = f"trying again in {failure.pause:.0f} s"
        return f"{failure}; {again}" if self.is_news(str(failure)) else again.capitalize()
