"""What the rules can ask a seat. Questions are derived from the state and never stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from solo.core.events import Attacked, Move, Proposition, Recounted
from solo.core.text import as_clause

Habit = Literal["usual", "bold", "wary", "contrary", "dramatic", "rare"]
"""The kind of player that an option appeals to."""

Topic = Literal[
    "cost",
    "complication",
    "failure",
    "strike",
    "narrator",
    "training",
    "retirement",
    "advantage",
    "reason",
    "wound",
]


@dataclass(frozen=True)
class Lesson:
    """A rule in a line or two, for the first time that it matters and for `/why`."""

    text: str
    source: Literal["book", "house"] = "book"


@dataclass(frozen=True)
class Note:
    """One line from the engine."""

    label: str
    text: str
    lessons: tuple[Lesson, ...] = ()
    kept: bool = True
    """Whether a transcript needs it, or has the same from the prose."""


@dataclass(frozen=True)
class Blank:
    """A move that needs words."""

    move: Move
    topic: Topic
    prompt: str
    field: str = "text"

    def filled(self, text: str) -> Move:
        if self.topic in ("cost", "complication", "advantage", "reason", "wound"):
            text = as_clause(text)
        return self.move.model_validate({**dict(self.move), self.field: text})


@dataclass(frozen=True)
class Option:
    label: str
    move: Move | Blank
    habit: Habit = "usual"
    odds: Fraction | None = None
    price: str = ""
    away: int = 0
    """The scenes that the hero would miss."""


@dataclass(frozen=True)
class Choose:
    """A menu. Any move that it does not list is refused."""

    who: str
    notes: tuple[Note, ...]
    options: tuple[Option, ...]
    blank: Blank | None = None
    """What other words mean here. With a blank, Enter takes the first option."""
    quiet: bool = False
    """A person is not stopped for this: the first option stands, and a command can reopen it."""
    urgent: bool = False
    """It comes before any passage that is owed."""
    stakes: Proposition | None = None
    plea: str = ""
    """A player's argument, which the first option grants and the second denies."""
    claim: str | None = None
    """Or the trait that a player says applies."""
    foresees: "Suggest | None" = None
    """What the storyteller may be asked next, so that it can be drafted meanwhile."""
    interjections: Mapping[str, Option] = field(default_factory=dict)
    """What each other player may do before the choice is made."""

    def allows(self, move: Move) -> bool:
        options = (*self.options, *self.interjections.values())
        offers = [option.move for option in options] + ([self.blank] if self.blank else [])
        return any(matches(offer, move) for offer in offers)


def invitation(who: str, topic: Topic, prompt: str) -> Choose:
    """A piece of the story that a player may tell, or leave untold."""
    silence = Recounted(who=who)
    return Choose(
        who,
        (Note("RULE", f"{prompt} Tell it, or press Enter."),),
        (Option("Leave it untold", silence, "rare"),),
        Blank(silence, topic, prompt),
    )


STAKES = Lesson(
    "The engine applies what a roll wins and loses. No telling or objection gets round it.",
    "house",
)


def at_stake(proposition: Proposition) -> tuple[Note, ...]:
    """The line that goes under a roll's aim and cost."""
    if not proposition.forfeit:
        return ()
    win = f"Win: {proposition.prize.shown}. " if proposition.prize.shown else ""
    return (Note("", f"{win}Lose: {proposition.forfeit.shown}.", (STAKES,)),)


def matches(offer: Move | Blank, move: Move) -> bool:
    if isinstance(offer, Blank):
        return type(move) is type(offer.move) and move.but(text="") == offer.move
    if isinstance(move, Attacked):  # Which traits bear on it is the storyteller's to say.
        return move.but(foe_fits=(), fits=()) == offer
    return move == offer


@dataclass(frozen=True)
class Suggest:
    """The storyteller is asked for a complication, or for a cost other than the one refused."""

    what: Literal["cost", "complication"]
    proposition: Proposition
    refused: str = ""
    objector: str = ""
    harm: bool | None = None
    """Whether the one objected to did damage."""
    offered: str = ""
    """The objector's own wording, to be taken if it is as serious."""
