"""What a roll wins and what it costs, as data. `story/stakes.py` makes and applies them."""

from typing import Literal

from solo.core.values import Text, Value

PrizeKind = Literal["aim", "obstacle", "sway", "hit", "thing", "setback", "loose end"]
ForfeitKind = Literal["harm", "time", "plan", "regard", "thing", "loose end"]


class Prize(Value):
    kind: PrizeKind = "aim"
    target: Text = ""
    """The id of what it acts on, or the name of a thing that is not in the record yet."""
    shown: Text = ""
    """What the player is told of it before the die."""


class Forfeit(Value):
    kind: ForfeitKind
    target: Text = ""
    shown: Text = ""
