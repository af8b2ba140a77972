"""The list of games. This is the only module that names one."""

from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import InitErrorDetails, PydanticCustomError

from solo.core.characters import Hero
from solo.core.errors import BadInput
from solo.core.game import Game
from solo.core.text import listed
from solo.rules import five_hundred, risky_lives

GAMES = {game.name: game for game in (risky_lives.GAME, five_hundred.GAME)}
DEFAULT = risky_lives.GAME


def game_called(name: str) -> Game:
    if name not in GAMES:
        raise BadInput(f"There is no game called '{name}'. The games are {listed(GAMES)}.")
    return GAMES[name]


def check_traits(traits: dict[str, Any]) -> dict[str, Any]:
    """A hero's keys, each checked and tidied by the game that owns it."""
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
