"""What every storyteller does: it answers the table's questions, and prepares a story."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from solo.core.characters import Hero
from solo.core.dice import Draws
from solo.core.errors import SoloError
from solo.core.events import Author, Move
from solo.core.game import Game
from solo.core.questions import Blank
from solo.story.events import Ended, Tuned
from solo.story.scenario import Scenario
from solo.table.questions import Question
from solo.table.state import State
from solo.table.table import Answers

if TYPE_CHECKING:
    from solo.story.review import Played, Review


@dataclass(frozen=True)
class Idea:
    """What a story is to be made from."""

    game: Game
    premise: str = ""
    notes: tuple[str, ...] = ()
    background: tuple[str, ...] = ()
    """An earlier story, or what a card says."""
    party: tuple[Hero, ...] = ()
    wanted: int = 0
    """How many more heroes the table needs."""
    taste: Tuned = field(default_factory=Tuned)
    draws: Draws | None = None
    """In a batch, what makes this story differ from another with the same premise."""
    outline: Scenario | None = None
    """What can be made of the notes without understanding them."""


@dataclass(frozen=True)
class Sketch:
    """A hero who comes with only a description."""

    name: str
    description: str
    personality: str


class Unsure(SoloError):
    """The seat will not guess, so the player chooses. A choice with no move asks the seat again."""

    def __init__(
        self, question: str, choices: Mapping[str, Move | Blank | None], by: Author = "oracle"
    ) -> None:
        super().__init__(question)
        self.choices, self.by = choices, by

    @property
    def guess(self) -> Move:
        """For when there is nobody to ask."""
        return next(move for move in self.choices.values() if isinstance(move, Move))


def if_confirmed(
    state: State, question: str, harmless: tuple[str, Move], drastic: tuple[str, Move]
) -> Move:
    """A drastic reading of someone's words is only ever offered. With nobody to ask, it is not."""
    if state.setup.company.no_human_hero:
        return harmless[1]
    raise Unsure(question, {f"No, {harmless[0]}": harmless[1], f"Yes, {drastic[0]}": drastic[1]})


class Storyteller:
    """Whatever one does not answer, by making no move or giving None, is left to its fallback."""

    def answer(self, state: State, question: Question) -> Answers:
        yield from ()

    def prepare(self, idea: Idea) -> Scenario | None:
        return None

    def hero(self, sketch: Sketch, game: Game) -> Hero | None:
        return None

    def giving_up(self, state: State) -> Ended | None:
        """The ending for a player who stops before the story has."""
        return None

    def suggestions(self, state: State) -> list[str] | None:
        """Three things that the player might type."""
        return None

    def ill_mannered(self, state: State, passage: str) -> bool | None:
        """Whether its telling of the result that is owed breaks faith, if it can judge that."""
        return None

    def review(self, played: "Played") -> "Review | None":
        """Its judgement of a person's storytelling, if it is able to judge words."""
        return None

    def warm_up(self) -> None:
        """A person is choosing a story, and the model has never been used."""

    def think_ahead(self, state: State, question: Question) -> None:
        """A person is about to take their time over the question."""

    def give_way(self) -> None:
        """Stop whatever is being done ahead of time."""
