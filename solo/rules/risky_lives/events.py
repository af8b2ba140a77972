"""The moves and events of Risky Lives."""

from solo.core.events import Event, Move, Throw
from solo.core.values import Name, Text, Value
from solo.rules.risky_lives.rolls import Attempt, Going, Result
from solo.rules.risky_lives.sheet import Absence, Sheet


class Reconsidered(Move, kind="reconsidered"):
    who: Name


class Picked(Move, kind="picked"):
    who: Name
    characteristic: Name
    argued: bool = False
    """The storyteller had not listed it as fitting."""


class Declared(Move, kind="declared"):
    who: Name
    going: Going
    edge: bool = False


class Objected(Move, kind="objected"):
    who: Name


class Countered(Move, kind="countered"):
    """The objector's own wording. With no text, they ask the storyteller for another."""

    who: Name
    text: Text = ""


class Voted(Move, kind="voted"):
    who: Name
    change: bool


class Accepted(Move, kind="accepted"):
    """The player takes the result as it stands."""

    who: Name


class Swapped(Move, kind="swapped"):
    """The player keeps the other of the two dice that an insight bought."""

    who: Name


class Bought(Move, kind="bought"):
    who: Name


class Discarded(Move, kind="discarded"):
    who: Name


class Rested(Move, kind="rested"):
    who: Name
    characteristic: Name


class Trained(Move, kind="trained"):
    who: Name
    characteristic: Name


class Harmed(Move, kind="harmed"):
    """A person who is the storyteller deals damage for the failure or complication just settled."""

    who: Name


class Created(Event, kind="created"):
    sheet: Sheet
    dice: dict[Name, int] = {}  # noqa: RUF012 (pydantic copies it)
    foe: bool = False


class Tokens(Value):
    insight: int
    blunder: int


class Rolled(Throw, kind="rolled"):
    actor: Name
    characteristic: Name
    value: int
    going: Going
    dice: tuple[int, ...]
    kept: int
    result: Result
    before: Tokens
    spent: Tokens
    prepared: bool = False

    @property
    def attempt(self) -> Attempt:
        edge = self.going == "with" and self.spent.insight > 0
        return Attempt(self.value, self.going, edge, self.spent.blunder > 0, self.prepared)

    @property
    def other(self) -> int | None:
        """The die that the player may keep instead, where that would change the result."""
        others = [die for die in self.dice if self.attempt.result(die) != self.result]
        return others[0] if others and self.attempt.favoured else None


class Reworded(Event, kind="reworded"):
    """An objection is settled, and this wording stands."""

    text: Text
    changed: bool


class InsightGained(Event, kind="insight_gained"):
    who: Name


class BlunderTaken(Event, kind="blunder_taken"):
    who: Name


class Damaged(Event, kind="damaged"):
    who: Name
    characteristic: Name
    value: int


class Left(Event, kind="left"):
    who: Name
    absence: Absence
    paid: int = 0


class Returned(Event, kind="returned"):
    who: Name
    absence: Absence
    value: int
    maximum: int


class Retired(Event, kind="retired"):
    who: Name
