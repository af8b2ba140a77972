"""What is asked of a model, where, and what can come back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from solo.core.errors import SoloError


@dataclass(frozen=True)
class Endpoint:
    base_url: str
    model: str
    key: str = field(default="", repr=False)
    key_name: str = ""
    """The variable that the key is read from."""
    prefill: bool = False
    context: int = 4096
    timeout: float = 45
    """Seconds to wait for the first token, and for each next one."""
    own: bool = False
    """The built-in server, which keeps a cache for each prompt and gives probabilities."""


@dataclass(frozen=True)
class Request:
    prompt: str
    """The name of a file in `prompts/`."""
    values: Mapping[str, object]
    tokens: int
    temperature: float = 0
    lead: str = ""
    """How the reply starts, on servers that allow it. It is not repeated in what comes back."""
    one_line: bool = False
    odds: bool = False
    """Whether to ask for the probabilities of the first token."""
    seed: int | None = None
    endings: tuple[str, ...] = ()
    """The only words that may end the lead's sentence, on a server that can be held to them."""

    def but(self, **changes: Any) -> "Request":
        return replace(self, **changes)


@dataclass(frozen=True)
class Piece:
    text: str = ""
    odds: Mapping[str, float] = field(default_factory=dict)

    @classmethod
    def joined(cls, pieces: list["Piece"]) -> "Piece":
        odds = next((piece.odds for piece in pieces if piece.odds), {})
        return cls("".join(piece.text for piece in pieces), odds)


@dataclass
class Usage:
    calls: int = 0
    read: int = 0
    cached: int = 0
    written: int = 0
    failed: int = 0


Trouble = Literal["setup", "down", "busy", "overflow", "refused", "reply"]


class ModelFailure(SoloError):
    """No usable answer. The message is the cause in plain words, and never holds a key."""

    def __init__(self, cause: str, trouble: Trouble = "reply", wait: float | None = None) -> None:
        super().__init__(cause)
        self.trouble, self.wait = trouble, wait

    @property
    def pause(self) -> float:
        """Seconds before a retry: what the server asked for, if it did."""
        return 1 if self.wait is None else self.wait


class Cancelled(Exception):
    """Work done ahead of time has given way."""
