"""What is asked of a model, where, and what can come back."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal
from urllib.parse import urlsplit

from solo.core.errors import SoloError

Turn = tuple[str, str]
"""A role, and what it says."""
Vendor = Literal["openai", "openrouter", "anthropic", "gemini", "deepseek"]
VENDORS: dict[str, Vendor] = {
    "api.openai.com": "openai",
    "openrouter.ai": "openrouter",
    "api.anthropic.com": "anthropic",
    "generativelanguage.googleapis.com": "gemini",
    "api.deepseek.com": "deepseek",
}
_LOOPBACK = r"(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1"


@dataclass(frozen=True)
class Endpoint:
    base_url: str
    model: str
    key: str = field(default="", repr=False)
    key_name: str = ""
    """The variable that the key is read from."""
    prefill: bool = False
    context: int | None = None
    """The context size in tokens. With None, the server is asked."""
    timeout: float = 45
    """Seconds to wait for the first token, and for each next one."""
    own: bool = False
    """Whether this is the built-in server, which caches each prompt and gives probabilities."""
    temperature: float | None = None
    """In place of the temperature of any request that has one."""
    top_p: float | None = None
    effort: str = ""
    """How much the model may reason. With none given, the least that it allows."""

    @property
    def root(self) -> str:
        """Where a server's own routes are, as against OpenAI's."""
        return self.base_url.removesuffix("/v1")

    @property
    def local(self) -> bool:
        return bool(re.fullmatch(_LOOPBACK, urlsplit(self.base_url).hostname or ""))

    @property
    def vendor(self) -> Vendor | None:
        return VENDORS.get(urlsplit(self.base_url).hostname or "")


@dataclass(frozen=True)
class Request:
    prompt: str
    """The name of a file in `prompts/`, such as "risk" or "open/turn"."""
    values: Mapping[str, object]
    tokens: int
    temperature: float = 0
    lead: str = ""
    """Prefill: the start of the reply, on servers that allow it. It is not in what comes back."""
    one_line: bool = False
    prose: bool = False
    """Whether the reply is shown as story."""
    odds: bool = False
    """Whether to ask for the probabilities of the first token."""
    seed: int | None = None
    endings: tuple[str, ...] = ()
    """The allowed endings of the lead's sentence. The built-in server enforces them by grammar."""
    history: tuple[Turn, ...] = ()
    """Earlier turns, inserted verbatim before the prompt's last turn."""
    schema: Mapping[str, Any] | None = None
    """The JSON schema of the reply. With one, `lead`, `one_line` and `endings` do nothing."""

    def but(self, **changes: Any) -> "Request":
        return replace(self, **changes)


@dataclass(frozen=True)
class Piece:
    text: str = ""
    odds: Mapping[str, float] = field(default_factory=dict)
    restart: bool = False
    """Whether to discard all earlier pieces, which have turned out to be reasoning."""

    @classmethod
    def joined(cls, pieces: list["Piece"]) -> "Piece":
        odds = next((piece.odds for piece in pieces if piece.odds), {})
        start = max((at for at, piece in enumerate(pieces) if piece.restart), default=0)
        return cls("".join(piece.text for piece in pieces[start:]), odds)


@dataclass
class Usage:
    calls: int = 0
    read: int = 0
    cached: int = 0
    written: int = 0
    failed: int = 0
    reasoning: int = 0
    """The part of `written` that was thinking."""


Meter = Callable[[int], Callable[[int], None]]
"""A budget hook, called with a call's worst cost in tokens before it is sent.

It may wait, or raise. The function that it returns is given the real cost after the call.
"""

Trouble = Literal["setup", "down", "busy", "overflow", "refused", "declined", "reply"]
"""Kinds of failure. A server has "refused" a request's form; a model "declined" its subject."""


class ModelFailure(SoloError):
    """No usable answer. The message is the cause in plain words, and never holds a key."""

    def __init__(
        self,
        cause: str,
        trouble: Trouble = "reply",
        wait: float | None = None,
        status: int | None = None,
        unknown_model: bool = False,
        limit: int | None = None,
    ) -> None:
        super().__init__(cause)
        self.trouble, self.wait = trouble, wait
        self.for_a_player = cause.partition(": ")[0] if trouble == "declined" else cause
        """The cause, less anything that a model wrote, since that may give a secret away."""
        self.status = status
        """The HTTP status of the server's error: 200 for one that was dressed as a success."""
        self.unknown_model = unknown_model
        """The server has no such model, or the URL is wrong."""
        self.limit = limit
        """After an overflow, the most tokens that the server says a request may have."""
        self.pause = 1 if wait is None else wait
        """Seconds before a retry: what the server asked for, if it did."""


class Cancelled(Exception):
    """A background request was cancelled, or a reply was closed before it ended."""
