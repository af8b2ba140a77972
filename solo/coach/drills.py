"""Five-minute set-ups, each built so that one skill is sure to come up."""

from functools import cache
from typing import Any, cast

from solo.coach.skills import SKILLS
from solo.core.errors import BadInput
from solo.core.text import inert, listed, pick_name
from solo.rules.games import CONTEXT
from solo.seats.oracle.stock import packaged
from solo.table.setup import Setup

_NAMES = (
    "to-roll",
    "stakes",
    "complication",
    "failing-forward",
    "specialists",
    "clever-plan",
    "quiet-player",
    "wipe-out",
    "dead-villain",
)


@cache
def _file(name: str) -> dict[str, Any]:
    return cast(dict[str, Any], packaged("solo.coach", f"situations/{name}.yaml"))


def names(rules: str = "") -> list[str]:
    """The names of all drills, or of those that can be played under `rules`."""
    return [name for name in _NAMES if not rules or _file(name).get("rules", rules) == rules]


def named(typed: str) -> str:
    if not (name := pick_name(typed, names())):
        raise BadInput(f"There is no drill called '{inert(typed)}'. There are {listed(names())}.")
    return name


def situations(name: str) -> int:
    return len(_file(name)["situations"])


def drill(name: str, seed: int) -> tuple[Setup, str]:
    """The set-up that the seed picks, and the game that it needs, if only one will do."""
    file, players = _file(name), packaged("solo.coach", "players.yaml")
    given = {"brief": file["brief"], **file["situations"][(seed - 1) % situations(name)]}
    heroes = [{"name": who, **players[who], **more} for who, more in given.pop("heroes").items()]
    scenario = {
        "title": SKILLS[name].title,
        "goal": given.pop("goal"),
        "opening": given.pop("opening"),
        "places": [{"name": given.pop("place")}],
        "people": given.pop("people", ()),
    }
    setup = {"seating": "practise", "scenario": scenario, "heroes": heroes, "scenes": 1}
    whole = {**setup, "drill": {"name": name, **given}}
    return Setup.model_validate(whole, context=CONTEXT), file.get("rules", "")
