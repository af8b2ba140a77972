"""The moves and events of Five Hundred. Class names are part of the journal's format."""

from typing import Literal

from solo.core.events import Event, Move, Throw
from solo.core.values import Name, Text
from solo.rules.five_hundred.rolls import Keep
from solo.rules.five_hundred.sheet import Sheet


class Declared(Move):
    who: Name


class Disputed(Move):
    who: Name


class Claimed(Move):
    """The area that the player says applies; empty for none."""

    who: Name
    area: Text


class Pleaded(Move):
    """A player asks for advantage, and says why."""

    who: Name
    text: Text = ""


class Ruled(Move):
    """The storyteller answers a claim or a plea."""

    granted: bool


class Favoured(Move):
    """The storyteller gives advantage unasked."""

    who: Name
    text: Text = ""


class Stood(Move):
    """The player takes the success."""

    who: Name


class Forfeited(Move):
    """The player chooses to fail."""

    who: Name


class Failed(Move):
    """The player writes the failure. With no text, it is left to the storyteller."""

    who: Name
    text: Text = ""


class Overruled(Move):
    """A person who is the storyteller reverses the roll, and says why."""

    text: Text = ""


class Aided(Move):
    who: Name
    whom: Name


class Smitten(Move):
    """The storyteller deals a strike with no roll."""

    who: Name


class Consented(Move):
    who: Name
    yes: bool


class Concluded(Move):
    """At four hits the storyteller ends the fight or changes it."""

    name: Name
    beaten: bool


class Created(Event):
    sheet: Sheet


class Rolled(Throw):
    actor: Name
    keep: Keep
    dice: tuple[int, ...]
    kept: int
    result: Literal["success", "miss"]


class Advantaged(Event):
    who: Name
    reason: Text


class Hit(Event):
    name: Name
    hits: int


class Struck(Event):
    who: Name
    strikes: int
    untold: bool = False
    """The player has not yet had the chance to describe it."""


class Eased(Event):
    who: Name
    strikes: int


class Calmed(Event):
    """The conflict is over, and its strikes are cleared."""


class Returned(Event):
    who: Name
    strikes: int


class Spotlit(Event):
    """A very high roll in a tense scene earns a turn as narrator."""

    who: Name


class Maimed(Event):
    who: Name
    text: Text


class Died(Event):
    who: Name
