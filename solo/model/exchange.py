"""One request and its reply, adapted to the server's known quirks."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from solo.core.text import inert
from solo.model import wire
from solo.model.prompts import Turns, alternating, estimated_tokens
from solo.model.quirks import ROOM_TO_THINK, Quirks
from solo.model.reasoning import Unthinker
from solo.model.request import ModelFailure, Piece, Request, Usage

if TYPE_CHECKING:
    from solo.model.transport import Transport

LOADING = 300
"""Extra seconds to wait for Ollama's first token. It stops loading a model if we disconnect."""
_READ_IN_A_TIMEOUT = 1000
"""Tokens of a prompt that earn a server on this computer one more timeout."""
_LONGEST_TOKEN = 100


@dataclass
class Exchange:
    transport: "Transport"
    quirks: Quirks
    request: Request
    turns: Turns
    emit: Callable[[Piece | str], None]
    total: Usage
    """Every call's usage, to which this one's is added as it grows."""
    without: set[str]
    """Parameters to leave out, this once."""
    emitted: bool = False
    usage: Usage = field(default_factory=lambda: Usage(calls=1))
    finish: str = ""

    def __post_init__(self) -> None:
        endpoint, quirks, request = self.transport.endpoint, self.quirks, self.request
        self.lead = request.lead if quirks.prefill and not request.schema else ""
        if "system" in quirks.refused:
            self.turns = alternating(("user" if r == "system" else r, t) for r, t in self.turns)
        if self.lead:
            self.turns = [*self.turns, ("assistant", self.lead)]
        self._wanted = self._extra = quirks.allowance or (ROOM_TO_THINK if quirks.suspected else 0)
        if quirks.stated:
            # Cap the reasoning allowance, since vLLM refuses a limit that exceeds its context.
            spare = quirks.stated - self.estimate * 5 // 4 - request.tokens
            self._extra = min(self._extra, max(spare, quirks.stated // 4))
        self._tokens = max(request.tokens + self._extra, 0 if endpoint.own else wire.LEAST_TOKENS)
        self.body = wire.parameters(
            endpoint, request, self._tokens, quirks.refused | self.without, quirks.effort
        )
        # Hold text back until a closing tag or the end, in case it is untagged reasoning.
        # Only unknown servers and OpenRouter send that. Typed and prefilled replies are held only
        # if the model is known to omit the opening tag.
        wary = not endpoint.own and endpoint.vendor in (None, "openrouter")
        wary = bool(quirks.omits_opening_tag) if request.schema or self.lead else wary
        self._unthinker = Unthinker(holding=wary)
        self._start = ""
        """Text held back while it is only whitespace, an echo of the lead, or talk before JSON."""
        self._aside = self._refusal = ""
        """What came in the fields for reasoning, and for a refusal."""
        self._heard, self._shown, self._tallied = 0, 0, Usage()
        self._in_reasoning, self._patience = False, endpoint.timeout

    @property
    def estimate(self) -> int:
        return estimated_tokens(self.turns)

    @property
    def cost(self) -> int:
        """Tokens used. A call cancelled before any reply counts its prompt, which may be billed."""
        counted = self._tallied.read + self._tallied.written
        return counted or (0 if self.usage.failed else self.estimate)

    def tally(self) -> None:
        """Bring the total up to date. Until the server gives its counts, they are estimated."""
        now = replace(self.usage)
        if self._heard and not now.read:
            now.read, now.written = self.estimate, self._heard // 4
        if self._unthinker.thought and not now.reasoning:
            now.reasoning = now.written * (self._heard - self._shown) // max(1, self._heard)
        for name, count in vars(now).items():
            more = count - getattr(self._tallied, name)
            setattr(self.total, name, getattr(self.total, name) + more)
        self._tallied = now

    async def run(self) -> None:
        await self._listen()
        if not self.finish:
            raise ModelFailure("the reply was cut off, or was not a chat stream")
        self._conclude()

    async def _listen(self) -> None:
        """Read the stream. Only tokens or prompt progress reset the timeout; keep-alives do not."""
        endpoint, loop = self.transport.endpoint, asyncio.get_running_loop()
        chunks = self.transport.chunks(self.request.prompt, self.turns, self.body)
        deadline, last = asyncio.timeout(None), None
        watch = asyncio.create_task(self._await_first_token(deadline))
        try:
            async with deadline, aclosing(chunks):
                async for chunk in chunks:
                    delta = wire.read(chunk, self.usage, self.request.odds)
                    self._hear(delta)
                    if delta.text or delta.thinking or delta.refusal:
                        last = last or loop.time() + 6 * endpoint.timeout + self._tokens / 2
                    elif not (delta.progress and endpoint.own):
                        continue
                    room = self._tokens + (0 if endpoint.own else ROOM_TO_THINK)
                    longest = 8 * room + _LONGEST_TOKEN + len(self.lead)
                    if self._heard > longest or (last and loop.time() > last):
                        raise ModelFailure("the model's reply would not end")
                    watch.cancel()
                    deadline.reschedule(loop.time() + endpoint.timeout)
        except TimeoutError:
            if not self.finish:
                cause = f"the model was silent for {self._patience:g} s"
                raise ModelFailure(cause, "down") from None
        finally:
            watch.cancel()

    async def _await_first_token(self, deadline: asyncio.Timeout) -> None:
        await asyncio.sleep(self._patience)
        if await self.transport.ollama():
            self.emit("Ollama is still loading the model, or reading the prompt")
            await asyncio.sleep(LOADING)
            self._patience += LOADING
        elif self.transport.endpoint.local and self.estimate > _READ_IN_A_TIMEOUT:
            self.emit("The server is still reading the prompt")
            await asyncio.sleep(more := self._patience * self.estimate / _READ_IN_A_TIMEOUT)
            self._patience += round(more)
        deadline.reschedule(0)

    def _hear(self, delta: wire.Delta) -> None:
        unthinker, text = self._unthinker, delta.text
        self.finish = delta.finish or self.finish
        self._heard += len(text) + len(delta.thinking) + len(delta.refusal)
        self._aside += delta.thinking
        self._refusal += delta.refusal
        if self._in_reasoning and text.strip():
            self._in_reasoning = self.quirks.answers_in_reasoning = False
            self._restart()
        if self.quirks.answers_in_reasoning and self._answer_is_aside():
            text, self._in_reasoning = delta.thinking if self._in_reasoning else self._aside, True
        # Tally before emitting: the reader may stop at this piece and read the total at once.
        self.tally()
        bare, text = unthinker.bare, unthinker.feed(text)
        if unthinker.bare > bare:
            self.quirks.omits_opening_tag = True
            self._restart()
        self._pass_on(text, delta.odds)

    def _answer_is_aside(self) -> bool:
        alone = self._in_reasoning or not (self.emitted or self._start.strip())
        return bool(self.request.schema) and alone and self._aside.lstrip().startswith("{")

    def _conclude(self) -> None:
        quirks, unthinker, cut = self.quirks, self._unthinker, self.finish == "length"
        spent = "the model spent its whole reply on thinking"
        if self.finish == "error":
            raise ModelFailure("the server broke off its reply with an error")
        if self._refusal or self.finish == "content_filter":
            why = inert(self._refusal)[:200].rstrip(".") or "a content filter stopped it"
            raise ModelFailure(f"the model declined: {why}", "declined")
        if not (cut or self._in_reasoning) and self._answer_is_aside():
            self._in_reasoning = quirks.answers_in_reasoning = True
            self._pass_on(self._aside, {})
        unthinker.thought |= not self._in_reasoning and bool(self._aside or self.usage.reasoning)
        doubtful = unthinker.holding and cut and not unthinker.thought
        untried = quirks.omits_opening_tag is None or (self.request.prose and not quirks.wordy)
        if doubtful and untried and not self._wanted:
            quirks.suspected = True
            raise ModelFailure(spent)
        quirks.wordy |= self.request.prose and quirks.suspected and not unthinker.thought
        if not (doubtful and quirks.omits_opening_tag):
            self._pass_on(unthinker.rest(), {}, last=not cut)
        if (self.emitted or unthinker.thought) and not self.request.schema:
            quirks.omits_opening_tag, quirks.suspected = bool(quirks.omits_opening_tag), False
        if self.transport.endpoint.own and not unthinker.thought:
            return
        if unthinker.thought or (cut and not self.emitted):
            self.tally()
            starved = cut and (not self.emitted or self._tallied.reasoning > self._extra)
            quirks.allow(2 * self._extra if starved else 0)
        if not self.emitted:
            raise ModelFailure(spent if cut or unthinker.thought else "the model's reply was empty")

    def _restart(self) -> None:
        self._start, self._shown = "", 0
        if self.emitted:
            self.emit(Piece(restart=True))

    def _pass_on(self, text: str, odds: dict[str, float], last: bool = False) -> None:
        """Emit text to the reader, less the lead, which some servers repeat at the start."""
        if not self.emitted:
            self._start += text
            if self.request.schema and not (last or "{" in text):
                return
            text = "" if self.lead.startswith(self._start) else self._start.removeprefix(self.lead)
        if text.strip() or odds or (text and self.emitted):
            self.emitted, self._shown = True, self._shown + len(text)
            self.emit(Piece(text, odds))
