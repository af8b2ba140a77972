"""What has been learnt about a server, from what it refused and how it replied."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from solo.model.request import ModelFailure

USUAL_CONTEXT = 4096
"""The context size, in tokens, assumed for a server that does not report one."""
ROOM_TO_THINK = 2000
MOST_ROOM_TO_THINK = 16000
_LEAST_CONTEXT = 1024
_SWITCHES = {"reasoning_effort", "reasoning", "chat_template_kwargs", "thinking"}
_EFFORTS = ("none", "minimal", "low")
_OPTIONAL = {"max_tokens", "temperature", "seed", "stream_options", "response_format", *_SWITCHES}
_OPTIONAL |= {"top_p", "cache_control", "prompt_cache_breakpoint"}


@dataclass
class Quirks:
    prefill: bool
    stated: int | None = None
    """The context size, in tokens, given by the settings or by the server."""
    ceiling: int | None = None
    """An upper bound on the context size, learnt from an overflow or a truncated prompt."""
    refused: set[str] = field(default_factory=set)
    effort: str = _EFFORTS[0]
    """The least reasoning that has not been refused."""
    allowance: int = 0
    """Tokens added to a reply's limit, for a model that reasons first."""
    omits_opening_tag: bool | None = None
    """Whether the model's reasoning has only a closing tag. None until a reply has been read."""
    drafts: bool = False
    """The model has put a draft before its answer, so typed replies are read only once ended."""
    wordy: bool = False
    """The model's prose can overrun the token limit, so a cut reply is not taken for reasoning."""
    suspected: bool = False
    """A reply ran out of tokens, perhaps on untagged reasoning, so the retry gets more."""
    answers_in_reasoning: bool = False
    """The server puts typed answers in the reasoning field, as LM Studio may."""

    @property
    def context(self) -> int | None:
        return min(filter(None, (self.stated, self.ceiling)), default=None)

    @property
    def thinks(self) -> bool:
        return self.allowance > 0

    @property
    def manner(self) -> object:
        """The quirks that shape a request. A failed request is resent at once if they change."""
        return self.prefill, frozenset(self.refused), self.allowance, self.suspected, self.effort

    def lower(self, context: int) -> bool:
        """Lower the ceiling on the context size. Returns whether the ceiling changed."""
        before, context = self.ceiling, max(_LEAST_CONTEXT, context)
        self.ceiling = min(before or context, context)
        return self.ceiling != before

    def allow(self, tokens: int = 0) -> None:
        """Raise the token allowance for reasoning to `tokens`, within fixed bounds."""
        self.allowance = min(max(self.allowance, ROOM_TO_THINK, tokens), MOST_ROOM_TO_THINK)

    def learn(self, failure: ModelFailure, sent: Collection[str], led: bool) -> None:
        """Stop sending whatever the server's error blames: a parameter, system turn or prefill."""
        cause = str(failure).lower().partition(": ")[2]
        named = {name for name in _OPTIONAL if name in sent and re.search(rf"\b{name}\b", cause)}
        named |= {"reasoning_effort"} & set(sent) if "not support thinking" in cause else set()
        if "response_format" in sent and re.search("schema|grammar|structured output", cause):
            named.add("response_format")
        wrong_value = re.search(rf"\b{self.effort}\b|disabled|mandatory", cause)
        if named & _SWITCHES and wrong_value and self.effort != _EFFORTS[-1]:
            # The model must reason. With no switch at all it would reason more.
            step = len(_EFFORTS) - 1 if "thinking" in named else _EFFORTS.index(self.effort) + 1
            self.effort = _EFFORTS[step]
            self.allow()
        elif named:
            self.refused |= named
            if "max_tokens" in named or "mandatory" in cause:
                self.allow()
        elif re.search("system|must alternate", cause) and "system" not in self.refused:
            self.refused.add("system")
        elif led:
            self.prefill = False


def suspects(sent: Collection[str]) -> list[set[str]]:
    """Sets of parameters to try omitting, in order, after a refusal that names none."""
    switches, schema = _SWITCHES.intersection(sent), {"response_format"}.intersection(sent)
    # OpenRouter, told to require every parameter, does not say which of them no provider takes.
    strict = switches | {"temperature"} if "provider" in sent else switches
    guesses = [strict - switches, switches, strict, schema, switches | schema]
    return [guess for at, guess in enumerate(guesses) if guess and guess not in guesses[:at]]
