"""Have a server read the story while the player types, so that only their words are new to it."""

import threading
from contextlib import suppress

from solo.model.request import Cancelled, ModelFailure
from solo.seats.open.briefing import Briefing
from solo.table.state import State


class ReadingAhead:
    def __init__(self, briefing: Briefing) -> None:
        self._briefing, self._cancel = briefing, threading.Event()
        self._state: State | None = None
        self._thread: threading.Thread | None = None

    def start(self, state: State) -> None:
        """Send a one-token request in the background, so that the server caches the prompt.

        A reasoning model is skipped: it would still be busy when the player had finished typing.
        """
        connection = self._briefing.connection
        busy = self._thread and self._thread.is_alive()
        if busy or state is self._state or connection.resting or connection.client.quirks.thinks:
            return
        cancel = self._cancel = threading.Event()

        def read() -> None:
            with suppress(Cancelled, ModelFailure):
                request = self._briefing.request(state).but(tokens=1)
                connection.client.ask(request, cancel)

        self._state, self._thread = (
            state,
            threading.Thread(target=read, name="drafting", daemon=True),
        )
        self._thread.start()

    def finish(self) -> None:
        """Wait for the warm-up request.

        Cancelling it would make the server start over in another slot.
        """
        try:
            while self._thread and self._thread.is_alive():
                self._thread.join(0.1)
        finally:
            self._cancel.set()
