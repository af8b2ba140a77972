"""A model, as the rest of the program sees it: ask, and read the reply as it comes.

Calls run on one background event loop, so the caller can walk away at any moment.
"""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Generator, Mapping
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any, TypeVar

from solo.model import prompts
from solo.model.exchange import CHARACTERS_PER_TOKEN, ROOM_TO_THINK, Exchange, Quirks
from solo.model.request import Cancelled, Endpoint, ModelFailure, Piece, Request, Usage

if TYPE_CHECKING:
    from solo.model.wire import Wire

T = TypeVar("T")
LONGEST_WAIT = 30
"""The most seconds of a server's Retry-After that are worth sitting through."""
_LEAST_ROOM = 800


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
        self._told: set[str] = set()
        self._given_up = False
        self._wire: Wire | None = None
        self._loop = _loop()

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
        for name in self._prompts:
            self._render(name, {})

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
        return Piece.joined(list(self.stream(request, cancel)))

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

    def _start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def _render(self, prompt: str, values: Mapping[str, object]) -> prompts.Turns:
        from solo.model.wire import render

        try:
            return render(self._prompts[prompt], values)
        except ModelFailure as mistake:
            raise ModelFailure(f"the prompt {prompt}.md has a mistake: {mistake}") from None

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
        turns, waits = self._render(request.prompt, request.values), 0
        while True:
            exchange = Exchange(await self._connected(), self.quirks, request, turns, put)
            manner = self.quirks.manner
            if not ahead:
                self.sent.pop(request.prompt, None)
                self.sent[request.prompt] = exchange.turns
            try:
                await exchange.run()
                self._given_up = False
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
                if failure.trouble == "refused" and self.quirks.manner == manner:
                    self.quirks.learn(failure, bool(exchange.lead))
                if self.quirks.manner != manner:
                    continue
                if failure.trouble != "busy" or wait > LONGEST_WAIT or ahead:
                    raise
                # A server that has outlasted every retry is not waited for again until it answers.
                if waits >= self.retries or (self._given_up and failure.wait is None):
                    self._given_up = True
                    raise
                waits += 1
                again = f"trying again in {wait:.0f} s"
                put(f"{failure}; {again}" if self.is_news(str(failure)) else again.capitalize())
                await asyncio.sleep(wait)
            finally:
                for name, count in vars(exchange.usage).items():
                    setattr(self.usage, name, getattr(self.usage, name) + count)

    def _check_nothing_was_cut(self, exchange: Exchange, put: Callable[[str], None]) -> None:
        """Ollama drops the start of a prompt that is too long, and says nothing."""
        read = exchange.usage.read
        # The estimate is rough, but a count that stops at a power of two is a context filled.
        share = 0.9 if 2 ** (read - 1).bit_length() - read <= 4 else 0.6
        if 1000 <= read < exchange.estimate * share and read < self.quirks.context:
            self.quirks.context = read
            put(f"the server read only {read} tokens of the prompt, so prompts are now shorter")
