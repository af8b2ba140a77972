"""A model as the seats use it. A failure here is never an outcome: the oracle answers instead."""

import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from solo.model.request import ModelFailure, Piece, Request
from solo.story.passages import Passages

if TYPE_CHECKING:
    from solo.model.client import Client
    from solo.table.state import State
    from solo.table.timeline import Asking
_UNREACHABLE = ("setup", "down", "busy")
_TOO_MANY = 5


@dataclass
class Connection:
    client: "Client"
    unattended: bool = False
    """Whether nobody is watching, in which case an unreachable server is an error."""
    notify: Callable[[str], None] = lambda notice: None
    preview: Callable[[str], None] = lambda stakes: None
    """Shows the stakes of a roll for as long as the rest of its ruling is awaited."""
    passages: Passages = field(default_factory=Passages)
    """All that has been told, for a prompt to draw on."""
    asking: "Asking | None" = None
    """Of the latest request, until the journal has taken it."""
    cancel: threading.Event | None = None
    fallbacks: int = 0
    refusals: int = 0
    last_cause: str = ""
    """Why the oracle last had to answer, if that is known."""
    calls: int = 0
    """The number of model calls made in this turn."""
    _turn: object = None
    _overflow: str = ""
    _noticed: bool = False
    resting: bool = False
    """The server is down, and is left alone for the turn."""
    _in_a_row: int = 0

    def enter(self, state: "State") -> None:
        """Call before a seat answers a question. Resets the per-turn state if the turn is new."""
        turn = state.draws, state.story.scene.number, state.story.turn
        if turn != self._turn:
            self._turn = turn
            self.wake()

    def wake(self) -> None:
        """Reset the per-turn state, for a new turn or when the person asks for this one again."""
        self.resting, self._noticed, self.calls = False, False, 0

    def in_the_background(self, cancel: threading.Event) -> "Connection":
        """A connection that tells the player nothing, and whose calls may raise `Cancelled`."""
        return Connection(self.client, passages=self.passages, cancel=cancel)

    def ask(self, request: Request) -> Piece | None:
        try:
            pieces = list(self.stream(request))
        except Overflow:
            self.fell_back()
            return None
        return None if self._in_a_row else Piece.joined(pieces)

    def stream(self, request: Request, again: bool = False) -> Generator[Piece, None, None]:
        """Yield the reply's pieces, ending early if the model fails. May raise `Overflow`."""
        if self.resting:
            return
        heard, self._overflow = False, ""
        try:
            for piece in self.client.stream(request, self.cancel):
                heard, self._in_a_row = True, 0
                yield piece
            self._in_a_row = 0
        except ModelFailure as failure:
            if self.cancel:
                raise
            if failure.trouble == "overflow":
                self._overflow = str(failure)
                raise Overflow from None
            if self.restarts and failure.trouble == "down" and not (again or heard):
                yield from self.stream(request, again=True)
            else:
                self.failed(failure)

    @property
    def failing(self) -> bool:
        return self._in_a_row > 0

    def fell_back(self, cause: str = "") -> None:
        """Count a fallback to the oracle, and tell the player.

        Each cause is named only once. Otherwise there is at most one notice in a turn.
        """
        self.fallbacks += 1
        cause = self.last_cause = cause or self._overflow
        if cause and self.client.is_news(cause):
            self.notify(f"The oracle answers: {cause}.")
        elif not self._noticed:
            self.notify("The oracle answers for the model.")
        self._noticed = True

    @property
    def restarts(self) -> bool:
        """Whether a server that is down is worth one more try at once."""
        return self.client.endpoint.own or self.unattended

    def answered(self) -> None:
        self._in_a_row = 0

    def failed(self, failure: ModelFailure) -> None:
        self._in_a_row += 1
        unreachable = failure.trouble in _UNREACHABLE
        if self.unattended and (unreachable or self._in_a_row >= _TOO_MANY):
            raise failure
        if unreachable:
            self.resting = True
        self.fell_back(str(failure) if self.unattended else failure.for_a_player)


class Overflow(Exception):
    """The prompt did not fit. The client now knows the context better, so build it again."""
