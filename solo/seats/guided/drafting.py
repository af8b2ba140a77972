"""Background model calls while a person reads and types. They change no state, and cancel fast.

A roll's passages are drafted before its die is thrown, or else both ways, so no draft knows of one.
"""

import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from solo.core.events import Settled, Suggested
from solo.core.questions import Choose, Suggest
from solo.model.request import Cancelled, ModelFailure, Request
from solo.seats.guided import complications
from solo.seats.guided.model import Model
from solo.seats.guided.narration import Narration
from solo.seats.guided.questions import Questions
from solo.seats.oracle.outline import outline
from solo.story.story import Passage
from solo.table.questions import Act, Question
from solo.table.state import State

T = TypeVar("T")
Job = tuple[Hashable, Callable[[Model], Iterable[Any]]]
_FIRST_READ = ("narrate", "stakes", "risk", "skill", "trait", "outcome")


@dataclass
class _Draft:
    cancel: threading.Event
    parts: list[Any] = field(default_factory=list)
    done: threading.Event = field(default_factory=threading.Event)
    wanted: bool = False


class Drafting:
    def __init__(self, model: Model) -> None:
        self.model = model
        self._cancel = threading.Event()
        self._drafts: dict[Hashable, _Draft] = {}
        self._warm: dict[str, Request] = {}

    def warm_up(self) -> None:
        """Have the server read the examples with which a first action's prompts start."""
        self._run([], [Request(prompt, {}, 1) for prompt in _FIRST_READ])

    def start(self, state: State, question: Question) -> None:
        """Draft what the die may call for, and have the server read what it will soon need."""
        jobs = list(_jobs(state, question)) if isinstance(question, Choose) else []
        self._drafts = {key: self._drafts[key] for key, _ in jobs if key in self._drafts}
        if all(draft.done.is_set() or draft.cancel.is_set() for draft in self._drafts.values()):
            reads = self.model.connection.client.endpoint.own and isinstance(question, Act)
            self._run(jobs, _soon(self.model, state) if reads else ())

    def stop(self) -> None:
        self._cancel.set()

    def price(self, state: State, asked: Suggest) -> Iterator[Suggested]:
        return self._drafted(asked, lambda: _price(state, asked, self.model))

    def passage(self, narration: Narration) -> Iterator[str]:
        result = None if narration.state.story.retold else narration.owed.result
        return self._drafted(result and _key(result), narration.sentences)

    def _drafted(self, key: Hashable, otherwise: Callable[[], Iterable[T]]) -> Iterator[T]:
        """The draft's parts, as they come. If it has none, the work is done afresh."""
        draft, given = self._drafts.get(key), 0
        if draft and not (draft.cancel.is_set() and not draft.done.is_set()):
            draft.wanted = True
            if draft.done.is_set():
                self.stop()
            while not (draft.done.is_set() or draft.cancel.is_set()) or given < len(draft.parts):
                if given < len(draft.parts):
                    yield draft.parts[given]
                    given += 1
                else:
                    draft.done.wait(0.02)
        self.stop()
        if not given:
            yield from otherwise()

    def _run(self, jobs: list[Job], to_read: Iterable[Request]) -> None:
        self.stop()
        cancel = self._cancel = threading.Event()
        drafts, connection = self._drafts, self.model.connection
        model = replace(self.model, connection=connection.in_the_background(cancel))

        def work() -> None:
            with suppress(Cancelled, ModelFailure):
                for key, make in jobs:
                    if key not in drafts or not drafts[key].done.is_set():
                        draft = drafts[key] = _Draft(cancel)
                        for part in make(model):
                            draft.parts.append(part)
                        draft.done.set()
                        if draft.wanted:
                            return
                for request in to_read:
                    if self._warm.get(request.prompt) != request:
                        connection.client.ask(request, cancel)
                        self._warm[request.prompt] = request

        def guarded() -> None:
            try:
                work()
            finally:
                cancel.set()

        threading.Thread(target=guarded, name="drafting", daemon=True).start()


def _jobs(state: State, menu: Choose) -> Iterator[Job]:
    """What is likeliest to be wanted comes first."""
    if not (attempt := state.board.proposition):
        return
    odds, asked = menu.options[0].odds, menu.foresees
    jobs: list[Job] = []
    for won in (True, False):
        goes_on = attempt.attack and "weak points" in state.game.features
        result = Settled(proposition=attempt, verdict="success" if won else "failure")
        after = replace(state, story=state.story.after(result.but(over=not goes_on)))
        if (owed := after.story.owed) and owed.result and not outline(after, owed).final:
            jobs.append((_key(owed.result), partial(_passage, after, owed)))
    if asked and not complications.scripted(state, asked):
        likely = odds is None or odds >= 0.5
        jobs.insert(min(likely, len(jobs)), (asked, partial(_price, state, asked)))
    elif odds is not None and odds < 0.5:
        jobs.reverse()
    yield from jobs


def _key(result: Settled) -> Hashable:
    """All that a roll's passage depends on. A bought success is told as any other."""
    attempt, outcome = result.proposition, "success" if result.won else result.verdict
    return attempt.action, attempt.goal, attempt.cost, outcome, result.over, result.telling


def _passage(state: State, owed: Passage, model: Model) -> Iterator[str]:
    return Narration(model, state, owed).sentences()


def _price(state: State, asked: Suggest, model: Model) -> Iterator[Suggested]:
    yield from filter(None, [complications.from_the_model(Questions(model, state), asked)])


def _soon(model: Model, state: State) -> Iterator[Request]:
    """The start of each prompt that the next turn may use, the likeliest first."""
    questions = Questions(model, state)
    traits = ", ".join(state.board.view(state.lead).traits)
    requests = [
        Narration(model, state, Passage("action")).request(),
        *(questions.request(prompt, 1) for prompt in ("risk", "stakes", "skill")),
        questions.request("trait", 1, traits=traits),
        questions.outcome_request(),
        questions.request("complication", 1),
    ]
    yield from (request.but(tokens=1, lead="", seed=None) for request in requests)
