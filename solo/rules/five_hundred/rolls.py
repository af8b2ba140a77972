"""The dice of Five Hundred: 0 to 999 against 500, and never more than two."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

FACES = range(1000)
TARGET = 500
VERY_HIGH = 900

Keep = Literal["higher", "one", "lower"]


@dataclass(frozen=True)
class Standing:
    """Everything that bears on a roll, each by name. Empty where it does not apply."""

    specialty: str = ""
    weakness: str = ""
    advantage: str = ""
    foe_specialty: str = ""
    foe_weakness: str = ""

    @property
    def keep(self) -> Keep:
        helps = sum(map(bool, (self.specialty, self.advantage, self.foe_weakness)))
        hinders = sum(map(bool, (self.weakness, self.foe_specialty)))
        return "higher" if helps > hinders else "lower" if helps < hinders else "one"


def dice_for(keep: Keep) -> int:
    return 1 if keep == "one" else 2


def kept(keep: Keep, dice: tuple[int, ...]) -> int:
    return min(dice) if keep == "lower" else max(dice)


def succeeds(die: int) -> bool:
    return die >= TARGET


def very_high(die: int) -> bool:
    return die >= VERY_HIGH


def odds(keep: Keep, high: bool = False) -> Fraction:
    """Dice on the same side of the line are alike, so one of each stands for them all."""
    passes = very_high if high else succeeds
    share = Fraction(sum(map(passes, FACES)), len(FACES))
    sides = {FACES[0]: 1 - share, FACES[-1]: share}
    return sum(
        (
            sides[first] * sides[second]
            for first in sides
            for second in sides
            if passes(kept(keep, (first, second)[: dice_for(keep)]))
        ),
        Fraction(),
    )
