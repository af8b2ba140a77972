"""One request and its reply, put in the way that this server has shown it can take."""

import asyncio
import json
import math
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from itertools import groupby
from time import monotonic
from typing import TYPE_CHECKING, Any

from solo.model.local.slots import slot
from solo.model.prompts import Turns
from solo.model.quirks import ROOM_TO_THINK, Quirks
from solo.model.reasoning import Unthinker
from solo.model.request import Endpoint, ModelFailure, Piece, Request, Usage

if TYPE_CHECKING:
    from solo.model.transport import Transport

_LONGEST_TOKEN = 100


@dataclass
class Exchange:
    transport: "Transport"
    quirks: Quirks
    request: Request
    turns: Turns
    emit: Callable[[Piece], None]
    total: Usage
    """Every call's usage, to which this one's is added as it grows."""
    emitted: bool = False
    usage: Usage = field(default_factory=lambda: Usage(calls=1))
    finish: str = ""

    def __post_init__(self) -> None:
        self.lead = self.request.lead if self.quirks.prefill else ""
        self._start = ""
        """The reply so far, while it is only space or may be the lead over again."""
        self._heard, self._tallied = 0, Usage()
        self._roomy = self.quirks.thinks or self.quirks.suspected
        self._tokens = self.request.tokens + ROOM_TO_THINK * self._roomy
        if "system" in self.quirks.refused:
            self.turns = _alternating(self.turns)
        if self.lead:
            self.turns = [*self.turns, ("assistant", self.lead)]

    @property
    def estimate(self) -> int:
        return int(sum(len(text) for _, text in self.turns) / 4)

    def tally(self) -> None:
        """Bring the total up to date. Until the server gives its counts, they are estimated."""
        now = replace(self.usage)
        if self._heard and not now.read:
            now.read, now.written = self.estimate, self._heard // 4
        for name, count in vars(now).items():
            more = count - getattr(self._tallied, name)
            setattr(self.total, name, getattr(self.total, name) + more)
        self._tallied = now

    async def run(self) -> None:
        """A deadline moves only for real tokens, so keep-alives cannot hold a turn for ever."""
        endpoint, quirks = self.transport.endpoint, self.quirks
        wary = not endpoint.own and quirks.bare_close is not False
        unthinker, began = Unthinker(holding=wary), monotonic()
        usage = "stream_options" not in quirks.refused
        try:
            async with (
                asyncio.timeout(endpoint.timeout) as deadline,
                aclosing(self.transport.chunks(self.turns, self._body(endpoint), usage)) as chunks,  # type: ignore[type-var]
            ):
                async for chunk in chunks:
                    text, thinking, odds = self._read(chunk)
                    self._heard += len(text) + len(thinking)
                    # The reader may walk away at this piece, and look at the total at once.
                    self.tally()
                    unthinker.thought |= bool(thinking)
                    self._pass_on(unthinker.feed(text), odds)
                    room = self._tokens + ROOM_TO_THINK * (unthinker.thought or wary)
                    longest = 8 * room + _LONGEST_TOKEN + len(self.lead)
                    if self._heard > longest or monotonic() > began + 6 * endpoint.timeout:
                        raise ModelFailure("the model's reply would not end")
                    if text or thinking:
                        deadline.reschedule(asyncio.get_running_loop().time() + endpoint.timeout)
        except TimeoutError:
            if not self.finish:
                cause = f"the model was silent for {endpoint.timeout:g} s"
                raise ModelFailure(cause, "down") from None
        self._conclude(unthinker, wary)

    def _conclude(self, unthinker: Unthinker, wary: bool) -> None:
        quirks, cut = self.quirks, self.finish == "length"
        spent = "the model spent its whole reply on thinking"
        if self.finish == "error":
            raise ModelFailure("the server broke off its reply with an error")
        quirks.thinks |= unthinker.thought
        if wary and cut and not unthinker.thought and (quirks.bare_close or not self._roomy):
            quirks.suspected = not quirks.bare_close
            raise ModelFailure(spent)
        self._pass_on(unthinker.rest(), {})
        if self.emitted or unthinker.thought:
            quirks.bare_close, quirks.suspected = bool(quirks.bare_close) or unthinker.bare, False
        if not self.emitted and not self.transport.endpoint.own:
            quirks.thinks |= cut
            raise ModelFailure(spent if cut or unthinker.thought else "the model's reply was empty")

    def _body(self, endpoint: Endpoint) -> dict[str, Any]:
        request = self.request
        body: dict[str, Any] = {"max_tokens": self._tokens, "temperature": request.temperature}
        if "max_tokens" in self.quirks.refused:
            body["max_completion_tokens"] = self._tokens
        if endpoint.own:
            body |= {"id_slot": slot(request.prompt), "timings_per_token": True, "min_p": 0.1}
            body |= {"chat_template_kwargs": {"enable_thinking": False}}
            body |= {"stop": ["\n"]} if request.one_line else {}
            body |= {"logprobs": True, "top_logprobs": 20} if request.odds else {}
            body |= {"grammar": _grammar(request.endings)} if request.endings else {}
            body |= {"seed": request.seed} if request.seed is not None else {}
        return {name: value for name, value in body.items() if name not in self.quirks.refused}

    def _read(self, chunk: dict[str, Any]) -> tuple[str, str, dict[str, float]]:
        try:
            if timings := chunk.get("timings"):
                self.usage.cached = int(timings.get("cache_n", 0))
                self.usage.read = self.usage.cached + int(timings.get("prompt_n", 0))
                self.usage.written = int(timings.get("predicted_n", 0))
            if counts := chunk.get("usage"):
                self.usage.read = int(counts.get("prompt_tokens") or 0)
                self.usage.written = int(counts.get("completion_tokens") or 0)
                details = counts.get("prompt_tokens_details") or {}
                self.usage.cached = int(details.get("cached_tokens") or self.usage.cached)
            choice = (chunk.get("choices") or [{}])[0]
            self.finish = choice.get("finish_reason") or self.finish
            delta = choice.get("delta") or {}
            first = ((choice.get("logprobs") or {}).get("content") or [{}])[0]
            tops = (self.request.odds and first.get("top_logprobs")) or ()
            odds = {str(top["token"]): math.exp(top["logprob"]) for top in tops}
            text = delta["content"] if isinstance(delta.get("content"), str) else ""
            return text, str(delta.get("reasoning") or delta.get("reasoning_content") or ""), odds
        except (AttributeError, LookupError, TypeError, ValueError, OverflowError):
            raise ModelFailure("the reply was not a chat stream") from None

    def _pass_on(self, text: str, odds: dict[str, float]) -> None:
        """Some servers repeat the lead at the start of the reply."""
        if not self.emitted:
            self._start += text
            text = "" if self.lead.startswith(self._start) else self._start.removeprefix(self.lead)
        if text.strip() or odds or (text and self.emitted):
            self.emitted = True
            self.emit(Piece(text, odds))


def _grammar(endings: tuple[str, ...]) -> str:
    return "root ::= " + " | ".join(json.dumps(f" {ending}.") for ending in endings)


def _alternating(turns: Turns) -> Turns:
    """For chat templates such as Gemma's: no system turn, and no role twice running."""
    runs = groupby(turns, key=lambda turn: "user" if turn[0] == "system" else turn[0])
    return [(role, "\n\n".join(text for _, text in run)) for role, run in runs]
