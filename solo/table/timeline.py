"""A story as a fold over its steps. This is the only place that holds the seed."""

from collections import deque
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Literal

from pydantic import Field

from solo.core import events as shared
from solo.core.dice import Draws, SeededDice
from solo.core.errors import Refusal
from solo.core.events import Author, Event, Move
from solo.core.game import Game
from solo.core.values import Value
from solo.story import events as ev
from solo.table import legality
from solo.table.setup import Setup
from solo.table.state import State

REACH = 500
"""How many steps a rewind can go back, if no die is in the way."""


class Asking(Value):
    """What a request to the open storyteller had in it that the story cannot give again."""

    limit: int = 24000
    """The most tokens in the prompt."""
    blanks: dict[str, str | bool] = Field(default_factory=dict)
    rejected: str = ""
    """The reply that was refused before this one was admitted."""


@dataclass(frozen=True)
class Credit:
    """The model behind a step."""

    model: str
    open: bool = False
    """Whether it was the open storyteller."""
    asking: Asking | None = field(default=None, compare=False)
    """With the first step that comes of a request."""


@dataclass(frozen=True)
class Step:
    number: int
    by: Author
    move: Move
    consequences: tuple[Event, ...]
    thrown: int
    """Dice thrown in the story so far, this step's included."""
    credit: Credit | None = None

    @property
    def events(self) -> tuple[Event, ...]:
        return self.move, *self.consequences


@dataclass(frozen=True)
class Moment:
    """One event, with the state on each side of it."""

    step: Step
    event: Event
    before: State
    after: State


class Timeline:
    def __init__(self, game: Game, setup: Setup, seed: int, revision: int | None = None) -> None:
        self.seed = seed
        self.revision = revision or game.revision
        """The revision of the rules by which the latest step was played. No rewind lowers it."""
        self.state = State.start(game, setup, Draws.of(seed))
        self.steps = 0
        self._thrown = 0
        self._since_dice: deque[tuple[Step, State]] = deque(maxlen=REACH)
        """Each step since the last die that has not been rewound, with the state before it."""

    def derive(self, move: Move, by: Author) -> Step:
        """The step that this move makes, or a `Refusal`. Nothing changes until it is applied."""
        dice, state = SeededDice(self.seed, self._thrown), self.state
        events: list[Event] = []
        if isinstance(move, ev.Rewound):
            self.before(move)
        elif isinstance(move, ev.Revised):
            if not self.revision < move.revision <= state.game.revision:
                raise Refusal(
                    f"The rules cannot go from revision {self.revision} to {move.revision}."
                )
        elif not isinstance(move, ev.Reseeded):
            legality.check(state, move)
            events = state.consequences(move, dice)
        return Step(self.steps + 1, by, move, tuple(events), dice.thrown)

    def apply(self, step: Step) -> list[Moment]:
        start, moments = self.state, []
        if isinstance(step.move, ev.Rewound):
            self._rewind(step.move)
            moments.append(Moment(step, step.move, start, self.state))
        elif isinstance(step.move, ev.Revised):
            self.revision = step.move.revision
            moments.append(Moment(step, step.move, start, start))
        elif isinstance(step.move, ev.Reseeded):
            self.seed = step.move.seed
            self._since_dice.clear()
            moments.append(Moment(step, step.move, start, start))
        else:
            for event in step.events:
                before, self.state = self.state, self.state.after(event)
                moments.append(Moment(step, event, before, self.state))
            self._since_dice.append((step, start))
        if step.thrown != self._thrown:
            self._since_dice.clear()
        self.steps, self._thrown = step.number, step.thrown
        return moments

    def before(self, rewound: ev.Rewound) -> State:
        for step, state in self._since_dice:
            if step.number == rewound.to + 1:
                return state
        raise Refusal("The story cannot go back past a die that has been seen.")

    def undo(self) -> ev.Rewound:
        """Back to just before the last thing that the person did."""
        for step, state in reversed(self._since_dice):
            closing = isinstance(step.move, ev.Closed) or (
                isinstance(step.move, ev.Told) and self._follows_ruling(step)
            )
            if step.by == "human" and not closing and state.story.scene.number:
                return ev.Rewound(why="undo", to=step.number - 1)
        if self._thrown:
            raise Refusal("Undo goes back as far as the last roll, and no further.")
        raise Refusal("There is nothing to undo yet.")

    def retell(self) -> ev.Rewound:
        """Back to the start of the last passage."""
        for step, state in reversed(self._since_dice):
            if isinstance(step.move, ev.Told | ev.Closed) and not state.story.passage:
                return ev.Rewound(why="retell", to=step.number - 1)
            own_words = isinstance(step.move, ev.Told)
            if step.by == "human" and not (own_words or isinstance(step.move, ev.Tuned)):
                break
        raise Refusal("Only the storyteller's latest passage can be retold, before play moves on.")

    def passage(self, rewound: ev.Rewound) -> list[str]:
        """What has been told since the step to which this goes back."""
        moves = (step.move for step, _ in self._since_dice if step.number > rewound.to)
        return [move.text for move in moves if isinstance(move, ev.Told)]

    def before_the_action(self, why: Literal["undo", "aside"]) -> ev.Rewound | None:
        """Back to before the action that is waiting for a ruling."""
        steps = (step for step, _ in reversed(self._since_dice))
        acted = next((step for step in steps if isinstance(step.move, shared.Acted)), None)
        return ev.Rewound(why=why, to=acted.number - 1) if acted else None

    def before_the_reply(self) -> ev.Rewound | None:
        """Back to before a model's unfinished passage, and the ruling that came with it."""
        latest = (step for step, _ in reversed(self._since_dice))
        own = takewhile(
            lambda s: s.by == "model" and isinstance(s.move, ev.Told | shared.Allowed), latest
        )
        first = min((step.number for step in own), default=0)
        return ev.Rewound(why="draft", to=first - 1) if first else None

    def last_allowed(self) -> tuple[ev.Rewound, shared.Acted] | None:
        """Back to before the last action, if it was allowed with no roll."""
        allowed = False
        for step, _ in reversed(self._since_dice):
            if isinstance(step.move, shared.Acted) and allowed:
                return ev.Rewound(why="undo", to=step.number - 1), step.move
            if step.by == "human":
                break
            allowed |= isinstance(step.move, shared.Allowed)
        return None

    def reopen(self) -> ev.Rewound | None:
        """Back to just after the last roll, if nobody has acted on its result."""
        moves = [step.move for step, _ in self._since_dice]
        moved_on = any(
            isinstance(m, shared.Acted | shared.Posed | shared.SceneEnded) for m in moves
        )
        if not moves or moved_on or not self._since_dice[0][1].board.proposition:
            return None
        return ev.Rewound(why="reopen", to=self._since_dice[0][0].number - 1)

    def _follows_ruling(self, told: Step) -> bool:
        """Whether this narration directly follows an `Allowed` step, and so is undone with it."""
        return any(
            step.number == told.number - 1 and isinstance(step.move, shared.Allowed)
            for step, _ in self._since_dice
        )

    def _rewind(self, rewound: ev.Rewound) -> None:
        state, latest = self.before(rewound), self.state.story
        told: list[str] = []
        kept = None
        while self._since_dice and self._since_dice[-1][0].number > rewound.to:
            step, was = self._since_dice.pop()
            if isinstance(step.move, ev.Told):
                told += (step.move.text, *was.story.retold)
            elif isinstance(
                step.move, ev.DangerAppeared | ev.Climaxed | ev.SceneEndOffered | ev.Waited
            ):
                kept = step.move, step.by
        if rewound.why in ("retell", "edit"):
            story = replace(state.story, retold=tuple(dict.fromkeys(told)), kept=kept)
            state = replace(state, story=replace(story, taste=latest.taste, wishes=latest.wishes))
        self.state = state
