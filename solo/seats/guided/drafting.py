"""Background model calls while a person reads and types. They change no state, and cancel fast."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from solo.core.events import Suggested
from solo.core.questions import Choose, Suggest
from solo.model.request import Cancelled, ModelFailure, Request
from solo.seats.guided import complications
from solo.seats.guided.model import Model
from solo.seats.guided.narration import Narration
from solo.seats.guided.questions import Questions
from solo.seats.oracle.outline import Outline
from solo.story.story import Passage
from solo.table.questions import Act, Question
from solo.table.state import State


class Drafting:
    def __init__(self, model: Model) -> None:
        self.model = model
        self._cancel = threading.Event()
        self._drafting: tuple[Suggest, threading.Event] | None = None
        self._draft: Suggested | None = None
        self._warm: dict[str, Request] = {}

    def warm_up(self) -> None:
        """Have the server read the examples with which a first action's prompts start."""
        cancel, client = self._cancel, self.model.connection.client

        def work() -> None:
            with suppress(Cancelled, ModelFailure):
                for prompt in ("narrate", "risk", "stakes", "skill", "trait"):
                    client.ask(Request(prompt, {}, 1), cancel)

        threading.Thread(target=work, name="drafting", daemon=True).start()

    def start(self, state: State, question: Question) -> None:
        """Draft what the die may call for, and have the server read what it will soon need."""
        model, client = self.model, self.model.connection.client
        foreseen = question.foresees if isinstance(question, Choose) else None
        if foreseen and complications.scripted(state, foreseen):
            foreseen = None
        if foreseen and self._drafting and self._drafting[0] == foreseen:
            return
        self.stop()
        cancel = self._cancel = threading.Event()
        done = threading.Event()
        self._drafting, self._draft = (foreseen, done) if foreseen else None, None

        def work() -> None:
            if foreseen:
                with suppress(Cancelled, ModelFailure):
                    made = complications.from_the_model(Questions(model, state), foreseen, cancel)
                    self._draft = None if cancel.is_set() else made
                done.set()
            with suppress(Cancelled, ModelFailure):
                for request in _soon(model, state, question) if client.endpoint.own else ():
                    if self._warm.get(request.prompt) != request:
                        client.ask(request, cancel)
                        self._warm[request.prompt] = request

        threading.Thread(target=work, name="drafting", daemon=True).start()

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
            if not self._draft:
                self.model.connection.fell_back()
            return self._draft
        self.stop()
        return otherwise()


def _soon(model: Model, state: State, question: Question) -> Iterator[Request]:
    """The start of each prompt that the next turn may use, the likeliest first."""
    questions, scene = Questions(model, state), state.story.scene
    attempt = question.stakes if isinstance(question, Choose) else None
    owed = Passage("action", attempt.who, attempt.action) if attempt else Passage("action")
    narrate = Narration(model, state, owed, Outline()).request()
    requests = [narrate]
    if isinstance(question, Act):
        traits = ", ".join(state.board.view(question.who).traits)
        risk, pick = questions.request("risk", 1), questions.request("trait", 1, traits=traits)
        ranking = [questions.request("skill", 1), pick]
        requests = [*ranking, narrate] if scene.pressing else [risk, narrate, *ranking]
        requests += [questions.request("stakes", 1), questions.request("complication", 1)]
        requests += [questions.outcome_request()]
    if model.connection.client.is_cold("narrate"):
        # Warm `narrate` first: it is the one prompt that a first action cannot do without.
        requests.insert(0, narrate)
    return (request.but(tokens=1, lead="", seed=None) for request in requests)
