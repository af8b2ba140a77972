"""What every storyteller does: it answers the table's questions, and prepares a story."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from solo.core.characters import Hero
from solo.core.dice import Draws
from solo.core.game import Game
from solo.story.carry import Interval, Prospect
from solo.story.events import Tuned
from solo.story.scenario import Scenario
from solo.story.story import Story
from solo.story.world import World
from solo.table.questions import Question
from solo.table.state import State
from solo.table.table import Answers

if TYPE_CHECKING:
    from solo.story.review import Consulting, Played, Review


@dataclass(frozen=True)
class Idea:
    """What a story is to be made from."""

    game: Game
    premise: str = ""
    notes: tuple[str, ...] = ()
    background: tuple[str, ...] = ()
    """The record of earlier chapters, or what a card says, the most needed first."""
    party: tuple[Hero, ...] = ()
    wanted: int = 0
    """How many more heroes the table needs."""
    taste: Tuned = field(default_factory=Tuned)
    draws: Draws | None = None
    """In a batch, what makes this story differ from another with the same premise."""
    outline: Scenario | None = None
    """What can be made of the notes, or of earlier chapters, without understanding them."""
    lately: tuple[str, ...] = ()
    """How the last chapter ended, and what has happened since."""
    goal: Prospect | None = None
    """What the player has chosen that the story is about."""


@dataclass(frozen=True)
class Sketch:
    """A hero who comes with only a description."""

    name: str
    description: str
    personality: str


class Storyteller:
    """Whatever one does not answer, by making no move or giving None, is left to its fallback."""

    def answer(self, state: State, question: Question) -> Answers:
        yield from ()

    def prepare(self, idea: Idea) -> Scenario | None:
        return None

    def interval(self, story: Story, world: World) -> Interval | None:
        """What time does to the record that a finished chapter hands on."""
        return None

    def hero(self, sketch: Sketch, game: Game) -> Hero | None:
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

    def advise(self, played: "Played", wanted: "Consulting") -> str | None:
        """Its word as a coach, if it is able to judge words."""
        return None

    def warm_up(self) -> None:
        """A person is choosing a story, and the model has never been used."""

    def think_ahead(self, state: State, question: Question) -> None:
        """A person is about to take their time over the question."""

    def give_way(self) -> None:
        """Stop whatever is being done ahead of time."""
