"""What has been learnt about a server, from what it refused and how it replied."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from solo.model.request import ModelFailure

USUAL_CONTEXT = 4096
"""Tokens, for a server that will not say."""
ROOM_TO_THINK = 2000
MOST_ROOM_TO_THINK = 16000
_LEAST_CONTEXT = 1024
_SWITCHES = {"reasoning_effort", "reasoning", "chat_template_kwargs"}
_OPTIONAL = {"max_tokens", "temperature", "seed", "stream_options", "response_format", *_SWITCHES}


@dataclass
class Quirks:
    prefill: bool
    stated: int | None = None
    """The context that the settings or the server gave."""
    ceiling: int | None = None
    """The context that an overflow or a cut prompt has shown."""
    refused: set[str] = field(default_factory=set)
    allowance: int = 0
    """Tokens added to a reply's limit, for a model that reasons first."""
    omits_opening_tag: bool | None = None
    """Whether its thinking has only a closing tag. Unknown until one reply has been read."""
    drafts: bool = False
    """It has put a draft before its answer, so no typed reply is read until it has ended."""
    wordy: bool = False
    """Its prose has run past the limit and then ended with no tag, so that was not thinking."""
    suspected: bool = False
    """A reply ran out of tokens, so that may have been thinking with no opening tag."""
    answers_in_reasoning: bool = False
    """It puts a typed answer in the field for reasoning, as LM Studio may."""

    @property
    def context(self) -> int | None:
        return min(filter(None, (self.stated, self.ceiling)), default=None)

    @property
    def thinks(self) -> bool:
        return self.allowance > 0

    @property
    def manner(self) -> object:
        """All that changes how a question is put. A failed one is put again only if this has."""
        return self.prefill, frozenset(self.refused), self.allowance, self.suspected

    def lower(self, context: int) -> bool:
        """Whether this is less than the server had shown before."""
        before, context = self.ceiling, max(_LEAST_CONTEXT, context)
        self.ceiling = min(before or context, context)
        return self.ceiling != before

    def allow(self, tokens: int = 0) -> None:
        """The model thinks, and may need this much room for it."""
        self.allowance = min(max(self.allowance, ROOM_TO_THINK, tokens), MOST_ROOM_TO_THINK)

    def learn(self, failure: ModelFailure, sent: Collection[str], led: bool) -> None:
        """Take to heart a refusal that says what was wrong."""
        cause = str(failure).lower().partition(": ")[2]
        named = {name for name in _OPTIONAL if name in sent and re.search(rf"\b{name}\b", cause)}
        if "response_format" in sent and re.search("schema|grammar|structured output", cause):
            named.add("response_format")
        if named:
            self.refused |= named
            if "max_tokens" in named or "mandatory" in cause:
                self.allow()
        elif re.search("system|must alternate", cause) and "system" not in self.refused:
            self.refused.add("system")
        elif led:
            self.prefill = False


def suspects(sent: Collection[str]) -> list[set[str]]:
    """What to leave out, in turn, after a refusal that names nothing. Only what works is kept."""
    switches, schema = _SWITCHES.intersection(sent), {"response_format"}.intersection(sent)
    # OpenRouter, told to require every parameter, does not say which of them no provider takes.
    strict = switches | {"temperature"} if "provider" in sent else switches
    guesses = [switches, strict, schema, switches | schema]
    return [guess for at, guess in enumerate(guesses) if guess and guess not in guesses[:at]]
