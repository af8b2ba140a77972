"""A hero between chapters."""

from functools import partial

from solo.core.characters import Hero
from solo.core.game import Training
from solo.rules.five_hundred.sheet import Traits

RULE = "a new specialty comes with a new weakness."


def trainings(hero: Hero) -> list[Training]:
    asks = ("The new specialty?", "And the new weakness?")
    return [Training("Train a new specialty", "", partial(_broadened, hero), asks)]


def _broadened(hero: Hero, specialty: str, weakness: str) -> tuple[Hero, str]:
    was = hero.read(Traits)
    now = hero.having(
        specialties=[*was.specialties, specialty], weaknesses=[*was.weaknesses, weakness]
    )
    now.read(Traits)
    return now, f"{hero.name} gains the specialty {specialty}, and the weakness {weakness}."
