"""A model, as the rest of the program sees it: ask, and read the reply as it comes.

Calls run on one background event loop, so the caller can walk away at any moment.
"""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Generator
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any, TypeVar

from solo.model import prompts
from solo.model.exchange import CHARACTERS_PER_TOKEN, Exchange, Quirks
from solo.model.request import Cancelled, Endpoint, ModelFailure, Piece, Request, Usage

if TYPE_CHECKING:
    from solo.model.wire import Wire

T = TypeVar("T")
LONGEST_WAIT = 30
"""The most seconds of a server's Retry-After that are worth sitting through."""


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    # A stream that was walked away from may complain as it is collected.
    loop.set_exception_handler(lambda *_: None)
    threading.Thread(target=loop.run_forever, name="model", daemon=True).start()
    return loop


class Client:
    def __init__(
        self,
        endpoint: Endpoint,
        overrides: Path | None = None,
        locate: Callable[[], Endpoint] | None = None,
    ) -> None:
        """`locate` is for a server of our own: it waits for it, or starts it again."""
        self.endpoint = endpoint
        self.usage = Usage()
        self.sent: dict[str, prompts.Turns] = {}
        """The last of each kind of prompt that was sent in earnest, the latest last."""
        self.notify: Callable[[str], None] = lambda notice: None
        self.retries = 2
        self.quirks = Quirks(endpoint.context, endpoint.prefill)
        self._prompts = prompts.load(overrides)
        self._locate = locate
        self._wire: Wire | None = None
        self._loop = _loop()

    def room(self, prompt: str, tokens: int) -> int:
        """How many characters can be put into this prompt's blanks."""
        fixed = sum(len(text) for _, text in self._prompts[prompt])
        return int((self.quirks.context - tokens) * CHARACTERS_PER_TOKEN) - fixed

    def connect(self) -> None:
        """Start loading the libraries and the server, without waiting for them."""
        self._start(self._connected())

    def models(self) -> list[str]:
        async def listing() -> list[str]:
            try:
                return await asyncio.wait_for((await self._connected()).models(), 15)
            except TimeoutError:
                raise ModelFailure("the server was silent for 15 s", "down") from None

        return self._start(listing()).result()

    def ask(self, request: Request, cancel: threading.Event | None = None) -> Piece:
        pieces = list(self.stream(request, cancel))
        odds = next((piece.odds for piece in pieces if piece.odds), {})
        return Piece("".join(piece.text for piece in pieces), odds)

    def stream(
        self, request: Request, cancel: threading.Event | None = None
    ) -> Generator[Piece, None, None]:
        """Raises `ModelFailure`, or `Cancelled` once `cancel` is set."""
        queue: SimpleQueue[Piece | str | None] = SimpleQueue()
        call = self._start(self._call(request, queue.put, ahead=cancel is not None))
        call.add_done_callback(lambda _: queue.put(None))
        try:
            while not (cancel and cancel.is_set()):
                try:
                    item = queue.get(timeout=0.05)
                except Empty:
                    continue
                if item is None:
                    return call.result()
                if isinstance(item, Piece):
                    yield item
                elif not cancel:
                    self.notify(item)
            raise Cancelled
        finally:
            call.cancel()

    def close(self) -> None:
        if self._wire:
            self._start(self._wire.close())

    def _start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def _connected(self) -> "Wire":
        from solo.model.wire import Wire

        if self._locate:
            self.endpoint = await asyncio.to_thread(self._locate)
        if self._wire is None or self._wire.endpoint != self.endpoint:
            self._wire = Wire(self.endpoint)
        return self._wire

    async def _call(
        self, request: Request, put: Callable[[Piece | str], None], ahead: bool
    ) -> None:
        from solo.model.wire import render

        turns, waits = render(self._prompts[request.prompt], request.values), 0
        while True:
            exchange = Exchange(await self._connected(), self.quirks, request, turns, put)
            thought = self.quirks.thinks
            if not ahead:
                self.sent.pop(request.prompt, None)
                self.sent[request.prompt] = exchange.turns
            try:
                await exchange.run()
                return self._check_nothing_was_cut(exchange, put)
            except ModelFailure as failure:
                exchange.usage.failed = 1
                wait = 1.0 if failure.wait is None else failure.wait
                if failure.trouble == "overflow":
                    self.quirks.context = max(
                        1024, min(self.quirks.context, exchange.estimate) * 3 // 4
                    )
                if exchange.emitted:
                    raise
                if failure.trouble == "refused" and self.quirks.learn(failure, bool(exchange.lead)):
                    continue
                if self.quirks.thinks and not thought:
                    continue
                if failure.trouble != "busy" or waits >= self.retries or wait > LONGEST_WAIT:
                    raise
                waits += 1
                put(f"{failure}; trying again in {wait:.0f} s")
                await asyncio.sleep(wait)
            finally:
                for name, count in vars(exchange.usage).items():
                    setattr(self.usage, name, getattr(self.usage, name) + count)

    def _check_nothing_was_cut(self, exchange: Exchange, put: Callable[[str], None]) -> None:
        """Ollama drops the start of a prompt that is too long, and says nothing."""
        read = exchange.usage.read
        if 1000 <= read < exchange.estimate * 0.6 and read < self.quirks.context:
            self.quirks.context = read
            put(f"the server read only {read} tokens of the prompt, so prompts are now shorter")
