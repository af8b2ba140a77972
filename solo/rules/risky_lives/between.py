"""A hero between chapters. The time that goes by pays the scenes that training takes."""

from functools import partial

from solo.core.characters import Hero
from solo.core.game import Training
from solo.rules.risky_lives.rolls import HIGHEST
from solo.rules.risky_lives.sheet import Traits

RULE = "raising a characteristic by 1 costs its number in insight."
_EARNED = {"triumph": 2, "costly": 1}


def rewarded(hero: Hero, ending: str | None) -> tuple[Hero, str]:
    if not (earned := _EARNED.get(ending or "", 0)):
        return hero, ""
    insight = hero.read(Traits).insight + earned
    return hero.having(insight=insight), f"{hero.name} earns {earned} insight, and has {insight}."


def trainings(hero: Hero) -> list[Training]:
    traits = hero.read(Traits)
    return [
        Training(
            f"Train {name} to {n + 1}",
            f"costs {n} of {traits.insight} insight",
            partial(_raised, hero, name, n),
        )
        for name, n in traits.characteristics.items()
        if n and n < HIGHEST and n <= traits.insight
    ]


def _raised(hero: Hero, name: str, was: int) -> tuple[Hero, str]:
    traits = hero.read(Traits)
    numbers = traits.characteristics | {name: was + 1}
    trained = hero.having(characteristics=numbers, insight=traits.insight - was)
    return trained, f"{hero.name} trains {name} to {was + 1}."
