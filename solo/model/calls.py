"""Calls to one server, and their retries.

They run on one background event loop, so whoever asked can walk away at any moment.
"""

import asyncio
import random
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from solo.model import context, prompts
from solo.model.exchange import Exchange
from solo.model.prompts import Turns
from solo.model.quirks import USUAL_CONTEXT, Quirks, suspects
from solo.model.reply import Heard
from solo.model.request import Endpoint, ModelFailure, Request, Usage

if TYPE_CHECKING:
    from solo.model.local.server import LocalServer
    from solo.model.transport import Transport

T = TypeVar("T")
LONGEST_WAIT = 30
"""The longest Retry-After, in seconds, that is waited out. A longer one fails the call."""


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    # Silence the errors that an abandoned stream may raise when it is garbage-collected.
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
    _answered: bool = False
    _reported: int | None = None
    """The context size that the server reported, in tokens."""
    _asked: bool = False
    _settled: bool = False
    _asking: asyncio.Lock = field(default_factory=asyncio.Lock)

    def start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, _loop())

    async def prepare(self) -> None:
        await self.connected()
        prompts.render([("user", "Loads langchain.")], {})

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

    async def context(self) -> int | None:
        """The context size that the server reports.

        It is asked for once, and again after a reply if the model may not have been loaded.
        """
        async with self._asking:
            if not self._asked:
                found = None
                with suppress(ModelFailure):
                    found = await context.ask(await self.connected())
                self._asked, self._reported = True, found or None
                self._settled = bool(found) or (self._answered and found != context.NOT_LOADED)
                self.quirks.stated = self.quirks.stated or self._reported
        return self._reported

    async def call(
        self,
        request: Request,
        template: Turns,
        put: Callable[[Heard], None],
        sending: Callable[[Exchange], None],
        retries: int,
    ) -> None:
        turns, waits, quirks = prompts.fill(template, request), 0, self.quirks
        guesses: list[set[str]] | None = None
        without: set[str] = set()
        while True:
            transport = await self.connected()
            exchange = Exchange(transport, quirks, request, turns, put, self.usage, without)
            manner = quirks.manner
            sending(exchange)
            try:
                await exchange.run()
                quirks.refused |= without
                self._given_up, self._answered, self._asked = False, True, self._settled
                return await self._check_nothing_was_cut(exchange, put)
            except ModelFailure as failure:
                exchange.usage.failed = 1
                if failure.trouble == "overflow":
                    sent = min(quirks.context or USUAL_CONTEXT, exchange.estimate)
                    quirks.lower(failure.limit or sent * 3 // 4)
                if exchange.emitted or failure.trouble == "declined":
                    raise
                if failure.trouble == "refused" and quirks.manner == manner:
                    quirks.learn(failure, exchange.body, bool(exchange.lead))
                if quirks.manner != manner:
                    continue
                if failure.trouble == "refused" and not self.endpoint.own:
                    guesses = suspects(exchange.body) if guesses is None else guesses
                    if guesses:
                        without = guesses.pop(0)
                        continue
                if failure.trouble != "busy" or failure.pause > LONGEST_WAIT or not retries:
                    raise
                # A server that has outlasted every retry is not waited for again until it answers.
                if waits >= retries or (self._given_up and failure.wait is None):
                    self._given_up = True
                    raise
                if failure.wait is None:
                    # Jitter keeps the jobs of a batch from all coming back at once.
                    failure.pause = min(LONGEST_WAIT, 2**waits * random.uniform(0.75, 1.25))
                waits += 1
                put(failure)
                await asyncio.sleep(failure.pause)
            finally:
                if self.own and exchange.usage.written:
                    self.own.has_read(request.prompt, turns)
                exchange.tally()

    async def _check_nothing_was_cut(self, exchange: Exchange, put: Callable[[str], None]) -> None:
        """Detect a truncated prompt, and lower the context size. Ollama truncates silently."""
        read, sent = exchange.usage.read, exchange.estimate
        if self.endpoint.own or sent < 1000 or not 0 < read < sent * 0.9:
            return
        if size := await self.context():
            cut = read <= size < sent
        else:
            # The estimate is rough, so look for a count near a power of two, or far too low.
            filled = 2 ** (read - 1).bit_length() - read <= 4
            cut, size = read >= 1000 and (filled or read < sent * 0.6), read
        if cut and self.quirks.lower(size):
            put(f"the server read only {read} tokens of the prompt, so prompts are now shorter")
