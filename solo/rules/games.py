"""The list of games. This is the only module that imports one."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from importlib import import_module
from types import ModuleType
from typing import Any

from pydantic import ValidationError
from pydantic_core import InitErrorDetails, PydanticCustomError

from solo.core.characters import Hero
from solo.core.game import Game
from solo.core.values import Written


class _Games(Mapping[str, Game]):
    """A game's package is imported when it is first wanted, which is after the first screen."""

    _names = ("risky-lives", "five-hundred")

    def __getitem__(self, name: str) -> Game:
        if name not in self._names:
            raise KeyError(name)
        game: Game = _module(name, "game").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


GAMES = _Games()
DEFAULT = next(iter(GAMES))


def _module(game: str, part: str) -> ModuleType:
    return import_module(f"solo.rules.{game.replace('-', '_')}.{part}")


def _traits() -> list[type[Written]]:
    """What each game reads from a hero. The rest of a game is not loaded just to check one."""
    return [_module(name, "sheet").Traits for name in GAMES]


def trait_keys() -> list[str]:
    return [key for schema in _traits() for key in schema.model_fields]


def check_traits(traits: dict[str, Any]) -> dict[str, Any]:
    """A hero's keys, each checked and tidied by the game that owns it."""
    known = trait_keys()
    for key in traits.keys() - set(known):
        close = get_close_matches(key, [*known, *Hero.model_fields], n=1)
        error = PydanticCustomError("extra_forbidden", "unknown key", {"close": close})
        details = InitErrorDetails(type=error, loc=(key,), input=traits[key])
        raise ValidationError.from_exception_data("Hero", [details])
    checked: dict[str, Any] = {}
    for schema in _traits():
        if own := {k: v for k, v in traits.items() if k in schema.model_fields and v is not None}:
            checked |= schema.model_validate(own).model_dump(mode="json", exclude_unset=True)
    return checked


CONTEXT = {"check_traits": check_traits}
"""Pass this to pydantic when validating anything that holds a hero."""
