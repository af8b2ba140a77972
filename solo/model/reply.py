"""A reply on its way. Its pieces are kept as they come, so an interrupted wait loses none."""

import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from solo.model.request import Cancelled, ModelFailure, Piece

if TYPE_CHECKING:
    from concurrent.futures import Future

Heard = Piece | ModelFailure | str
"""Part of the reply, a failure that will be retried after its wait, or a notice."""


class StreamedReply:
    def __init__(
        self,
        start: "Callable[[Callable[[Heard], None]], Future[None]]",
        tell: Callable[[ModelFailure | str], None],
        cancel: threading.Event | None,
    ) -> None:
        self.pieces: list[Piece] = []
        self._tell, self._cancel = tell, cancel
        self._news: SimpleQueue[ModelFailure | str | None] = SimpleQueue()
        """Retries and notices for the reader. A None carries no news, and only wakes the reader."""
        self._call = start(self._put)
        self._call.add_done_callback(lambda _: self._news.put(None))

    def wait(self, seen: int) -> bool:
        """Block until there are more than `seen` pieces; False if the reply ends first.

        A failure is raised only once every piece has been seen.
        """
        while not (self._call.cancelled() or (self._cancel and self._cancel.is_set())):
            done, more = self._call.done(), len(self.pieces) > seen
            if (done or more) and self._news.empty():
                if not more:
                    self._call.result()
                return more
            with suppress(Empty):
                if (news := self._news.get(timeout=0.05)) and not self._cancel:
                    self._tell(news)
        raise Cancelled

    def close(self) -> None:
        self._call.cancel()

    def _put(self, heard: Heard) -> None:
        if isinstance(heard, Piece):
            self.pieces.append(heard)
        self._news.put(None if isinstance(heard, Piece) else heard)
