"""Use the time in which a person reads and types. It changes no state, and gives way at once."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from solo.core.events import Suggested
from solo.core.questions import Choose, Suggest
from solo.model.request import Cancelled, ModelFailure, Request
from solo.seats import prices
from solo.seats.counsel import Counsel
from solo.seats.narration import Narration
from solo.seats.outline import Outline
from solo.seats.voice import Voice
from solo.story.tale import Beat
from solo.table.state import Act, Question, State


class Ahead:
    def __init__(self) -> None:
        self._cancel = threading.Event()
        self._drafting: tuple[Suggest, threading.Event] | None = None
        self._draft: Suggested | None = None
        self._warm: dict[str, Request] = {}
        self._voice: Voice | None = None

    def start(self, voice: Voice, state: State, question: Question, draft: bool) -> None:
        """Draft what the die may call for, and have the server read what it will soon need."""
        if voice is not self._voice:
            self._voice, self._warm = voice, {}
        foreseen = question.foresees if isinstance(question, Choose) and draft else None
        if foreseen and self._drafting and self._drafting[0] == foreseen:
            return
        self.stop()
        cancel = self._cancel = threading.Event()
        done = threading.Event()
        self._drafting, self._draft = (foreseen, done) if foreseen else None, None

        def work() -> None:
            if foreseen:
                with suppress(Cancelled, ModelFailure):
                    made = prices.from_the_model(Counsel(voice, state), foreseen, cancel)
                    self._draft = None if cancel.is_set() else made
                done.set()
            with suppress(Cancelled, ModelFailure):
                for request in _soon(voice, state, question) if voice.client.endpoint.own else ():
                    if self._warm.get(request.prompt) != request:
                        voice.client.ask(request, cancel)
                        self._warm[request.prompt] = request

        threading.Thread(target=work, name="ahead", daemon=True).start()

    def stop(self) -> None:
        self._cancel.set()
        self._drafting = None

    def drafted(
        self, question: Suggest, otherwise: Callable[[], Suggested | None]
    ) -> Suggested | None:
        if self._drafting and self._drafting[0] == question:
            while not self._drafting[1].wait(0.1):
                pass
            self.stop()
            if self._voice and not self._draft:
                self._voice.fell_back()
            return self._draft
        self.stop()
        return otherwise()


def _soon(voice: Voice, state: State, question: Question) -> Iterator[Request]:
    """The start of each prompt that the next turn may use, the likeliest first."""
    counsel, stage = Counsel(voice, state), state.tale.stage
    tried = question.stakes if isinstance(question, Choose) else None
    beat = Beat("action", tried.who, tried.action) if tried else Beat("action")
    narrate = Narration(voice, state, beat, Outline()).request()
    requests = [narrate]
    if isinstance(question, Act):
        traits = ", ".join(state.board.view(question.who).traits)
        risk, pick = counsel.request("risk", 1), counsel.request("trait", 1, traits=traits)
        ranking = [counsel.request("skill", 1)] * voice.small + [pick]
        requests = [*ranking, narrate] if stage.pressing else [risk, narrate, *ranking]
        requests += [counsel.request("stakes", 1), counsel.request("complication", 1)]
        requests += [counsel.outcome_request()] if voice.small else []
    return (request.but(tokens=1, lead="", seed=None) for request in requests)
