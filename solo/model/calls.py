"""Calls to one server, and their retries.

They run on one background event loop, so whoever asked can walk away at any moment.
"""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from solo.model import prompts
from solo.model.exchange import Exchange
from solo.model.prompts import Turns
from solo.model.quirks import Quirks
from solo.model.request import Endpoint, ModelFailure, Piece, Request, Usage

if TYPE_CHECKING:
    from solo.model.local.server import LocalServer
    from solo.model.transport import Transport

T = TypeVar("T")
Heard = Piece | ModelFailure | str
"""Part of the reply, a failure that will be retried after its wait, or a notice."""
LONGEST_WAIT = 30
"""The most seconds of a server's Retry-After that are worth sitting through."""


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    # A stream that was walked away from may complain as it is collected.
    loop.set_exception_handler(lambda *_: None)
    threading.Thread(target=loop.run_forever, name="model", daemon=True).start()
    return loop


@dataclass
class Calls:
    endpoint: Endpoint
    own: "LocalServer | None"
    quirks: Quirks
    usage: Usage
    _transport: "Transport | None" = None
    _given_up: bool = False

    def start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, _loop())

    async def connected(self) -> "Transport":
        from solo.model.transport import Transport

        if self.own:
            self.endpoint = await asyncio.to_thread(self.own.locate)
        stale = self._transport
        if stale and stale.endpoint == self.endpoint:
            return stale
        self._transport = transport = Transport(self.endpoint)
        if stale:
            await stale.close()
        return transport

    async def close(self) -> None:
        transport, self._transport = self._transport, None
        if transport:
            await transport.close()

    async def models(self) -> list[str]:
        try:
            return await asyncio.wait_for((await self.connected()).models(), 15)
        except TimeoutError:
            raise ModelFailure("the server was silent for 15 s", "down") from None

    async def call(
        self,
        request: Request,
        template: Turns,
        put: Callable[[Heard], None],
        sending: Callable[[Turns], None],
        retries: int,
    ) -> None:
        turns, waits = prompts.fill(request.prompt, template, request.values), 0
        while True:
            transport = await self.connected()
            exchange = Exchange(transport, self.quirks, request, turns, put, self.usage)
            manner = self.quirks.manner
            sending(exchange.turns)
            try:
                await exchange.run()
                self._given_up = False
                return self._check_nothing_was_cut(exchange, put)
            except ModelFailure as failure:
                exchange.usage.failed = 1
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
                if failure.trouble != "busy" or failure.pause > LONGEST_WAIT or not retries:
                    raise
                # A server that has outlasted every retry is not waited for again until it answers.
                if waits >= retries or (self._given_up and failure.wait is None):
                    self._given_up = True
                    raise
                waits += 1
                put(failure)
                await asyncio.sleep(failure.pause)
            finally:
                if self.own and exchange.usage.written:
                    self.own.has_read(request.prompt, turns)
                exchange.tally()

    def _check_nothing_was_cut(self, exchange: Exchange, put: Callable[[str], None]) -> None:
        """Ollama drops the start of a prompt that is too long, and says nothing."""
        read = exchange.usage.read
        # The estimate is rough, but a count that stops at a power of two is a context filled.
        share = 0.9 if 2 ** (read - 1).bit_length() - read <= 4 else 0.6
        if 1000 <= read < exchange.estimate * share and read < self.quirks.context:
            self.quirks.context = read
            put(f"the server read only {read} tokens of the prompt, so prompts are now shorter")
