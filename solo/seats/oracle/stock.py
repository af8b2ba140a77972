"""Tables that suit any story: what the oracle falls back on where a scenario is silent."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from solo.core.characters import Hero
from solo.core.values import Value
from solo.rules.games import CONTEXT
from solo.story.scenario import Complication, Endings, Place, Scenario, Threat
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
    old_hurt: Threat
    complications: tuple[Complication, ...]
    costs: tuple[str, ...]
    sparks: dict[str, str]
    """Words to inspire an answer, by their part of speech."""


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


def place_named(story: Story, name: str) -> Place:
    """What the tables have for a place. Once the goal has changed, that is no threats."""
    if name == stock().captivity.name:
        return stock().captivity
    place = story.scenario.place(name)
    return place.but(threats=()) if story.world.goal.scene else place


def place_here(story: Story) -> Place:
    return place_named(story, story.scene.place)


def off_the_map(story: Story) -> bool:
    scene, names = story.scene, (place.name for place in story.scenario.all_places)
    away = scene.number > 1 and not scene.interlude and scene.place not in names
    # The stock comes last, so that a first scene does not wait for it to load.
    return away and scene.place != stock().captivity.name


def plot(story: Story) -> Scenario:
    """What the oracle may draw on: none of the scenario, once the player has left it."""
    scenario = story.scenario
    if not (story.world.goal.scene or off_the_map(story)):
        return scenario
    unused = dict.fromkeys(("dangers", "secrets", "complications", "setbacks"), ())
    return scenario.but(**unused, climax=None, endings=Endings())


def gentle(state: State) -> bool:
    """Harm just before the climax could keep a hero out of it."""
    return state.story.scene.number == state.setup.scenes - 1
