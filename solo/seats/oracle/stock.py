"""Tables that suit any story: what the oracle falls back on where a scenario is silent."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from solo.core.characters import Hero
from solo.core.values import Value
from solo.rules.games import CONTEXT
from solo.story.scenario import Complication, Place, Threat
from solo.story.story import Story
from solo.table.state import State


class Approach(Value):
    """A broad way of tackling something, and the words by which it is known."""

    skill: str
    verbs: str
    traits: str
    goal: str
    costs: tuple[str, ...]
    harm: int
    """The chance in a hundred that failing at it does harm."""


class Stock(Value):
    approaches: dict[str, Approach]
    arrivals: tuple[str, ...]
    returns: tuple[str, ...]
    setbacks: tuple[str, ...]
    captivity: Place
    dangers: tuple[Threat, ...]
    reckonings: tuple[Threat, ...]
    complications: tuple[Complication, ...]
    costs: tuple[str, ...]


def packaged(package: str, name: str) -> Any:
    """A YAML file that ships with the program."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(files(package).joinpath(name).read_text(encoding="utf-8"), loader)


@cache
def stock() -> Stock:
    return Stock.model_validate(packaged("solo.seats.oracle", "stock.yaml"))


@cache
def strangers() -> tuple[Hero, ...]:
    """Heroes for a story that comes with none."""
    written = packaged("solo.seats.oracle", "strangers.yaml")
    return tuple(Hero.model_validate(hero, context=CONTEXT) for hero in written)


def place_here(story: Story) -> Place:
    """What the tables have for this scene's place."""
    name, captivity = story.scene.place, stock().captivity
    return captivity if name == captivity.name else story.scenario.place(name)


def gentle(state: State) -> bool:
    """Harm just before the climax could keep a hero out of it."""
    return state.story.scene.number == state.setup.scenes - 1
