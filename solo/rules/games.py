"""The list of games. This is the only module that names one."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from importlib import import_module
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError
from pydantic_core import InitErrorDetails, PydanticCustomError

if TYPE_CHECKING:
    from solo.core.game import Game


class _Games(Mapping[str, "Game"]):
    """A game's package is imported when it is first wanted, which is after the first screen."""

    _names = ("risky-lives", "five-hundred")

    def __getitem__(self, name: str) -> "Game":
        if name not in self._names:
            raise KeyError(name)
        game: Game = import_module(f"solo.rules.{name.replace('-', '_')}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


GAMES = _Games()
DEFAULT = next(iter(GAMES))


def check_traits(traits: dict[str, Any]) -> dict[str, Any]:
    """A hero's keys, each checked and tidied by the game that owns it."""
    from solo.core.characters import Hero

    known = [key for game in GAMES.values() for key in game.traits.model_fields]
    for key in traits.keys() - set(known):
        close = get_close_matches(key, [*known, *Hero.model_fields], n=1)
        error = PydanticCustomError("extra_forbidden", "unknown key", {"close": close})
        details = InitErrorDetails(type=error, loc=(key,), input=traits[key])
        raise ValidationError.from_exception_data("Hero", [details])
    checked: dict[str, Any] = {}
    for game in GAMES.values():
        if own := {k: v for k, v in game.own_traits(traits).items() if v is not None}:
            checked |= game.traits.model_validate(own).model_dump(mode="json", exclude_unset=True)
    return checked


CONTEXT = {"check_traits": check_traits}
"""Pass this to pydantic when validating anything that holds a hero."""
