"""The dice of Risky Lives: what a die means, which of two is kept, and who wins a contest."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Literal

D6 = range(1, 7)
HIGHEST = 5
OUT_OF_DEPTH = 2
"""The most that a characteristic counts for in a deed that does not use it."""
Going = Literal["with", "against"]
Result = Literal["miss", "success", "rousing"]
Contest = Literal["win", "close", "lose"]
_TIERS: tuple[Result, ...] = ("miss", "success", "rousing")


@dataclass(frozen=True)
class Attempt:
    """A roll as declared, before any die is thrown."""

    value: int
    going: Going = "with"
    edge: bool = False
    """An insight is spent on a second die."""
    blunder: bool = False
    prepared: bool = False
    """Groundwork gives the second die, for no insight."""

    @property
    def dice(self) -> int:
        """A second die and a blunder cancel."""
        return 2 if self.favoured != self.blunder else 1

    @property
    def favoured(self) -> bool:
        return self.edge or self.prepared

    @property
    def insight(self) -> int:
        return int(self.edge or self.going == "against")

    def margin(self, die: int) -> int:
        return self.value - die if self.going == "with" else die - self.value

    def result(self, die: int) -> Result:
        margin = self.margin(die)
        return "rousing" if margin == 0 else "success" if margin > 0 else "miss"

    def rank(self, die: int) -> tuple[int, int]:
        """Better and worse go by the result and then the margin, never by the face."""
        return _TIERS.index(self.result(die)), self.margin(die)

    def keep(self, dice: tuple[int, ...]) -> int:
        return (min if self.blunder else max)(dice, key=self.rank)

    def kept_dice(self) -> list[int]:
        """The die that is kept, for each equally likely throw."""
        return [self.keep(dice) for dice in product(D6, repeat=self.dice)]

    def odds(self, *results: Result) -> Fraction:
        kept = self.kept_dice()
        return Fraction(sum(self.result(die) in results for die in kept), len(kept))


def contest(mine: Attempt, my_die: int, theirs: Attempt, their_die: int) -> Contest:
    (my_tier, my_margin), (their_tier, their_margin) = mine.rank(my_die), theirs.rank(their_die)
    if my_tier != their_tier:
        return "win" if my_tier > their_tier else "lose"
    if mine.result(my_die) == "success" and abs(my_margin - their_margin) >= 2:
        return "win" if my_margin > their_margin else "lose"
    return "close"


def contest_odds(mine: Attempt, theirs: Attempt) -> dict[Contest, Fraction]:
    throws = list(product(mine.kept_dice(), theirs.kept_dice()))
    counts = Counter(contest(mine, my_die, theirs, their_die) for my_die, their_die in throws)
    ends: tuple[Contest, ...] = ("win", "close", "lose")
    return {end: Fraction(counts[end], len(throws)) for end in ends}
