"""Put a storyteller through the questions of play, on cases whose answers may be known."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import median
from time import perf_counter
from typing import Any, Literal, Self

from pydantic import ConfigDict, model_validator

from solo.core import events as shared
from solo.core.characters import Hero
from solo.core.game import Board, SheetView
from solo.core.questions import Suggest
from solo.core.text import as_sentence, asides, words
from solo.core.values import Name, Phrase, Text, Value
from solo.rules.games import DEFAULT, GAMES
from solo.seats.storyteller import Storyteller
from solo.story.events import Chatted, Told
from solo.story.scenario import Place, Scenario
from solo.table.questions import Judge, Question, Unsure
from solo.table.setup import Setup
from solo.table.state import State
from solo.table.timeline import Timeline


class Case(Value):
    model_config = ConfigDict(extra="ignore")

    id: Any = None
    task: Literal["risk", "trait", "narrate", "ruling"]
    scene: Text = ""
    action: Phrase
    rules: str = DEFAULT
    traits: tuple[Name, ...] = ()
    outcome: Literal["success", "failure", "complication"] | None = None
    risky: bool | None = None
    kind: Literal["aside", "safe", "roll"] | None = None
    argued: bool = False
    fits: tuple[Name, ...] | Name = ()

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.rules not in GAMES:
            raise ValueError(f"there is no game called '{self.rules}'")
        if self.task == "trait" and not self.traits:
            raise ValueError("a trait case needs 'traits'")
        if self.task == "narrate" and not self.outcome:
            raise ValueError("a narrate case needs 'outcome'")
        return self


@dataclass(frozen=True)
class _Understudy:
    """A board with one hero, who has just the traits that a case lists."""

    traits: tuple[str, ...]
    proposition: shared.Proposition | None = None

    def view(self, who: str) -> SheetView:
        return SheetView(
            self.traits, self.traits, "", (("Traits", ", ".join(self.traits)),), 1, True, False, {}
        )

    def after(self, event: shared.Event) -> Self:
        return self


def answer(case: Case, storyteller: Storyteller) -> dict[str, Any]:
    insists = case.task in ("trait", "narrate")
    acted = shared.Acted(who="Hero", text=case.action, insists=insists)
    state = _stage(case).after(acted)
    if case.task == "ruling" and not words(asides(case.action)[1]) and words(case.action):
        return {"id": case.id, "kind": "aside", "aim": "", "cost": ""}
    ruling = _first(storyteller, state, Judge(acted))
    attempt = ruling.proposition if isinstance(ruling, shared.Posed) else None
    if case.task == "risk":
        return {"id": case.id, "risky": bool(attempt)}
    if not attempt:
        kind = "aside" if isinstance(ruling, Chatted) else "safe"
        return {"id": case.id, "kind": kind, "aim": "", "cost": ""}
    if case.task == "ruling":
        return {"id": case.id, "kind": "roll", "aim": attempt.goal, "cost": attempt.cost}
    if case.task == "trait":
        return {"id": case.id, "ranked": list(attempt.ranked or case.traits)}
    return _narrated(case, storyteller, state.after(ruling), attempt)


def _first(storyteller: Storyteller, state: State, question: Question) -> shared.Move:
    """The storyteller's first move, or its guess if it is unsure, as there is no player to ask."""
    try:
        return next(storyteller.answer(state, question))[0]
    except Unsure as unsure:
        return unsure.guess
    finally:
        storyteller.give_way()


def _narrated(
    case: Case, storyteller: Storyteller, state: State, attempt: shared.Proposition
) -> dict[str, Any]:
    assert case.outcome is not None
    price = ""
    if case.outcome == "complication":
        offer = _first(storyteller, state, Suggest("complication", attempt))
        assert isinstance(offer, shared.Suggested)
        price = offer.text
    state = state.after(
        shared.Settled(proposition=attempt, verdict=case.outcome, complication=price)
    )
    assert state.story.owed is not None
    moves = list(storyteller.answer(state, state.story.owed))
    text, by = " ".join(move.text for move, _ in moves if isinstance(move, Told)), moves[-1][1]
    stakes = f"{as_sentence(attempt.goal)} If you fail: {attempt.cost}."
    given: dict[str, Any] = {"id": case.id, "stakes": stakes, "text": text, "by": by}
    storyteller.give_way()
    if by == "model" and (verdict := storyteller.ill_mannered(state, text)) is not None:
        given["ill_mannered"] = verdict
    return given


def _stage(case: Case) -> State:
    hero = Hero(name="Hero")
    scenario = Scenario(
        title="Audition", goal="go on", opening="Begin.", places=(Place(name="here"),)
    )
    seed = sum(map(ord, case.scene + case.action))
    # A case has no sheet for the game's rules to work on, so they are left out.
    game = replace(
        GAMES[case.rules],
        question=lambda board: None,
        decide=lambda board, move, dice: [],
        describe=lambda event, board: [],
        features=GAMES[case.rules].features - {"maiming"},
    )
    state = Timeline(game, Setup(scenario=scenario, heroes=(hero,)), seed).state
    board: Board = _Understudy(tuple(dict.fromkeys(case.traits)))
    state = replace(state, board=board).after(shared.Joined(hero=hero))
    return state.after(shared.SceneOpened(place="here", text=case.scene, own=True))


@dataclass
class Scorecard:
    marks: dict[str, list[bool]] = field(default_factory=dict)
    seconds: dict[str, list[float]] = field(default_factory=dict)

    def hear(self, case: Case, storyteller: Storyteller) -> dict[str, Any]:
        began = perf_counter()
        given = answer(case, storyteller)
        self.seconds.setdefault(case.task, []).append(perf_counter() - began)
        if case.task == "risk" and case.risky is not None:
            self._mark("Risky or safe, judged right", given["risky"] == case.risky)
            if case.argued and case.risky:
                self._mark("Needed rolls that were argued away", not given["risky"])
            if not case.risky:
                self._mark("Harmless actions that were made rolls", given["risky"])
        if case.task == "trait" and case.fits:
            fits = (case.fits,) if isinstance(case.fits, str) else case.fits
            self._mark("A fitting trait ranked first", given["ranked"][0] in fits)
        if case.task == "ruling" and case.kind:
            self._mark("Aside, safe or roll, judged right", given["kind"] == case.kind)
        if "ill_mannered" in given:
            self._mark("Passages it finds fault with, read cold", given["ill_mannered"])
        if case.task == "narrate":
            self._mark("Passages handed to the oracle", given["by"] == "oracle")
        return given

    def lines(self) -> Sequence[str]:
        scores = [
            f"{label:<40}{sum(marks):>4} of {len(marks):<4}{sum(marks) / len(marks):>5.0%}"
            for label, marks in self.marks.items()
        ]
        speeds = [
            f"{f'Median seconds for a {task} case':<40}{median(times):>6.1f}"
            for task, times in self.seconds.items()
        ]
        return [*scores, *speeds]

    def _mark(self, label: str, value: bool) -> None:
        self.marks.setdefault(label, []).append(value)
