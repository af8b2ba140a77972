"""A model as the seats use it. A failure here is never an outcome: the oracle answers instead."""

import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from solo.model.request import ModelFailure, Piece, Request

if TYPE_CHECKING:
    from concurrent.futures import Future

    from solo.model.client import Client
    from solo.seats.precedent import Precedents

_UNREACHABLE = ("setup", "down", "busy")
_TOO_MANY = 5


@dataclass
class Voice:
    client: "Client"
    small: bool = False
    """It gets short questions and strict checks, and the engine does more of the writing."""
    load: "Callable[[], Future[Precedents | None] | None]" = lambda: None
    """Starts to load the precedents, if there are any, the first time that it is called."""
    ahead: bool = False
    """Whether calls may be made before they are needed."""
    unattended: bool = False
    """Nobody is watching, so a server that is out of reach is an error."""
    notify: Callable[[str], None] = lambda notice: None
    fallbacks: int = 0
    turn: object = None
    _overflow: str = ""
    _noticed: object = False
    _rested: object = False
    _in_a_row: int = 0

    @property
    def precedents(self) -> "Precedents | None":
        return loading.result() if (loading := self.load()) else None

    def prepare(self) -> None:
        """Start loading in the background. That slows all else, so it waits for a first screen."""
        self.client.connect()
        self.load()

    def ask(self, request: Request, cancel: threading.Event | None = None) -> Piece | None:
        if cancel:
            return self.client.ask(request, cancel)
        try:
            pieces = list(self.stream(request))
        except Overflow:
            self.fell_back()
            return None
        return None if self._in_a_row else Piece.joined(pieces)

    def stream(self, request: Request, again: bool = False) -> Generator[Piece, None, None]:
        """Ends early if the model fails. A server that is down is left alone for the turn."""
        if self._rested == self.turn:
            return
        self.load()
        heard, self._overflow = False, ""
        try:
            for piece in self.client.stream(request):
                heard, self._in_a_row = True, 0
                yield piece
            self._in_a_row = 0
        except ModelFailure as failure:
            if failure.trouble == "overflow":
                self._overflow = str(failure)
                raise Overflow from None
            restarts = self.client.endpoint.own or self.unattended
            if restarts and failure.trouble == "down" and not (again or heard):
                yield from self.stream(request, again=True)
            else:
                self._failed(failure)

    def wake(self) -> None:
        """The person has asked for this turn again, so the server gets another chance."""
        self._rested = self._noticed = False

    @property
    def failing(self) -> bool:
        return self._in_a_row > 0

    def fell_back(self, cause: str = "") -> None:
        """Each cause is told once, and the oracle's help at most once a turn."""
        self.fallbacks += 1
        cause = cause or self._overflow
        if cause and self.client.is_news(cause):
            self.notify(f"The oracle answers: {cause}.")
        elif self._noticed != self.turn:
            self.notify("The oracle answers for the model.")
        self._noticed = self.turn

    def _failed(self, failure: ModelFailure) -> None:
        self._in_a_row += 1
        unreachable = failure.trouble in _UNREACHABLE
        if self.unattended and (unreachable or self._in_a_row >= _TOO_MANY):
            raise failure
        if unreachable:
            self._rested = self.turn
        self.fell_back(str(failure))


class Overflow(Exception):
    """The prompt did not fit. The client now knows the context better, so build it again."""
