"""The moves and events of Five Hundred."""

from typing import Literal

from solo.core.events import Event, Move, Throw
from solo.core.values import Name, Text
from solo.rules.five_hundred.rolls import Keep
from solo.rules.five_hundred.sheet import Sheet


class Declared(Move, kind="declared"):
    who: Name


class Disputed(Move, kind="disputed"):
    who: Name


class Claimed(Move, kind="claimed"):
    """The area that the player says applies; empty for none."""

    who: Name
    area: Text


class Pleaded(Move, kind="pleaded"):
    """A player asks for advantage, and says why."""

    who: Name
    text: Text = ""


class Ruled(Move, kind="ruled"):
    """The storyteller answers a claim or a plea."""

    granted: bool


class Favoured(Move, kind="favoured"):
    """The storyteller gives advantage unasked."""

    who: Name
    text: Text = ""


class Stood(Move, kind="stood"):
    """The player takes the success."""

    who: Name


class ChoseToFail(Move, kind="forfeited"):
    """The player chooses to fail."""

    who: Name


class Failed(Move, kind="failed"):
    """The player writes the failure. With no text, it is left to the storyteller."""

    who: Name
    text: Text = ""


class Overruled(Move, kind="overruled"):
    """A person who is the storyteller reverses the roll, and says why."""

    text: Text = ""


class Aided(Move, kind="aided"):
    who: Name
    whom: Name


class Smitten(Move, kind="smitten"):
    """The storyteller deals a strike with no roll."""

    who: Name


class Consented(Move, kind="consented"):
    who: Name
    yes: bool


class Concluded(Move, kind="concluded"):
    """At four hits the storyteller ends the fight or changes it."""

    name: Name
    beaten: bool


class Created(Event, kind="created"):
    sheet: Sheet


class Rolled(Throw, kind="rolled"):
    actor: Name
    keep: Keep
    dice: tuple[int, ...]
    kept: int
    result: Literal["success", "miss"]


class Advantaged(Event, kind="advantaged"):
    who: Name
    reason: Text


class Hit(Event, kind="hit"):
    name: Name
    hits: int


class Struck(Event, kind="struck"):
    who: Name
    strikes: int
    untold: bool = False
    """The player has not yet had the chance to describe it."""


class Eased(Event, kind="eased"):
    who: Name
    strikes: int


class Calmed(Event, kind="calmed"):
    """The conflict is over, and its strikes are cleared."""


class Returned(Event, kind="returned"):
    who: Name
    strikes: int


class Spotlit(Event, kind="spotlit"):
    """A very high roll in a tense scene earns a turn as narrator."""

    who: Name


class Maimed(Event, kind="maimed"):
    who: Name
    text: Text


class Died(Event, kind="died"):
    who: Name
