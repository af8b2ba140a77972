"""What has been learnt about a server, from what it refused and how it replied."""

import re
from dataclasses import dataclass, field

from solo.model.request import ModelFailure

ROOM_TO_THINK = 2000
"""Tokens, added to a reply's limit for a model that reasons first."""
_OPTIONAL = ("max_tokens", "temperature", "top_p", "seed", "stream_options")


@dataclass
class Quirks:
    context: int
    prefill: bool
    refused: set[str] = field(default_factory=set)
    thinks: bool = False
    bare_close: bool | None = None
    """Whether its thinking has only a closing tag. Unknown until one reply has been read."""
    suspected: bool = False
    """Its first reply ran out of tokens, so that may have been thinking with no opening tag."""

    @property
    def manner(self) -> object:
        """All that changes how a question is put. A failed one is put again only if this has."""
        return self.prefill, frozenset(self.refused), self.thinks, self.suspected

    def learn(self, failure: ModelFailure, led: bool) -> None:
        """Take a refusal to heart."""
        cause = str(failure).lower()
        named = {name for name in _OPTIONAL if re.search(rf"\b{name}\b", cause)} - self.refused
        if named:
            self.refused |= named
            self.thinks |= "max_tokens" in named
        elif "system" in cause and "system" not in self.refused:
            self.refused.add("system")
        elif led:
            self.prefill = False
