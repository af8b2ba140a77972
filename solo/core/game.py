"""What a game supplies. Nothing outside a game's package knows which one is being played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any, Literal, Protocol, Self

from solo.core.characters import Hero
from solo.core.dice import Dice
from solo.core.errors import BadInput
from solo.core.events import Event, Move, Proposition
from solo.core.questions import Choose, Note, Option, Suggest

Feature = Literal["advantage", "aid", "appeals", "foe attacks", "maiming", "weak points"]
"""Rules that only some games have. A model is asked about one only in a game that has it.

advantage and aid: `Proposition` and `Allowed` may carry them. appeals: the game puts menus of two
options to the storyteller. foe attacks: it rolls for `Attacked`. maiming: it asks a player's
consent to `Menaced`. weak points: a major foe falls to a proposition that `exploits`.
"""


class Mark(Enum):
    """Something that a storyteller did or met, which a coach counts."""

    CALLED = auto()
    WAIVED = auto()
    NO_STAKES = auto()
    OBJECTION = auto()
    ROLL_AGAINST_A_MINOR = auto()
    SPECIALISTS_OPPOSED = auto()
    ADVANTAGE_ASKED = auto()
    ADVANTAGE_GRANTED = auto()
    ADVANTAGE_DENIED = auto()
    FAILURE_BY_THE_PLAYER = auto()
    FAILURE_BY_THE_STORYTELLER = auto()
    CONSENT_ASKED = auto()
    HARM_WITHOUT_CONSENT = auto()
    NEAR_WIPE_OUT = auto()
    BLOW_AT_A_HERO_WHO_NEEDS_HELP = auto()
    OVERRULE = auto()
    RAISING_THE_DEAD = auto()


@dataclass(frozen=True)
class Company:
    """Who is at the table, so far as the rules care."""

    no_human_hero: bool = False
    """Each hero has a player of their own, and so a vote."""
    human_storyteller: bool = False
    """The storyteller is a person."""


@dataclass(frozen=True)
class SheetView:
    traits: tuple[str, ...]
    strengths: tuple[str, ...]
    status: str
    """A few words for the toolbar."""
    rows: tuple[tuple[str, str], ...]
    fortune: float
    """How well the hero stands, from 0 to 1."""
    present: bool
    gone: bool
    """Out of the story for good."""
    kept: Mapping[str, Any]
    """The traits that the hero would carry into a new story."""
    resting: bool = False
    """Away by choice, to heal or to train. That spends the story's time."""
    scars: tuple[str, ...] = ()


class Board(Protocol):
    """A game's part of the state. Immutable: only `after` makes a new one."""

    @property
    def proposition(self) -> Proposition | None:
        """The one being resolved, if any."""

    def view(self, who: str) -> SheetView: ...

    def after(self, event: Event) -> Self: ...


@dataclass(frozen=True)
class Command:
    """A move that can be made between propositions, as `/name`."""

    name: str
    summary: str
    options: Callable[[Any, str], tuple[Option, ...]]
    """From the board and the hero's name. Raises `Refusal`, with the reason, if there are none."""
    storyteller: bool = False
    reopens: bool = False
    """It may go back to the moment after the last roll."""


@dataclass(frozen=True)
class Ask:
    """One question of guided creation: a list of traits, stored under `key`."""

    key: str
    prompt: str
    usual: int
    """How many to suggest, for a hero who comes with none."""
    flaws: bool = False


@dataclass(frozen=True)
class Training:
    """Something that a hero can do between chapters."""

    label: str
    price: str
    done: Callable[..., tuple[Hero, str]]
    """From the answers to `asks`: the hero afterwards, and a line that says what has changed."""
    asks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    blurb: str
    revision: int
    events: Mapping[str, type[Event]]
    creation: tuple[Ask, ...]
    board: Callable[[Company], Board]
    question: Callable[[Any], Choose | Suggest | None]
    decide: Callable[[Any, Move, Dice], Sequence[Event]]
    """The consequences of a move that the table has found to be in turn."""
    commands: tuple[Command, ...]
    describe: Callable[[Event, Any], Sequence[Note]]
    """Lines for an event, given the board after it."""
    rolls: Callable[[Event], Sequence[Mapping[str, Any]]]
    """The event's rows in the `rolls` export."""
    marks: Callable[[Event, Any], Sequence[Mark]]
    """What a coach should count in an event, given the board before it."""
    odds: Callable[[], Sequence[str]]
    guide: Path
    """The rules as they bear on a storyteller, who never handles a die."""
    trainings: Callable[[Hero], Sequence[Training]]
    training_rule: str
    rewarded: Callable[[Hero, str | None], tuple[Hero, str]] = lambda hero, ending: (hero, "")
    """The hero with what a story's ending has earned them, and a line that says so."""
    competent: bool = False
    """Heroes are presumed able: with nothing against them, they need no roll."""
    features: frozenset[Feature] = frozenset()

    def fits(self, hero: Hero) -> bool:
        return all(hero.traits.get(ask.key) for ask in self.creation)

    def admit(self, hero: Hero) -> None:
        for ask in self.creation:
            if not hero.traits.get(ask.key):
                raise BadInput(f"{hero.name} has no {ask.key}, which {self.title} needs.")
