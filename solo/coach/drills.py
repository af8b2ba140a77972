"""Five-minute set-ups, each built so that one skill is sure to come up."""

from functools import cache
from typing import Any, cast

from solo.coach.skills import SKILLS
from solo.core.errors import BadInput
from solo.core.text import inert, listed, pick_name
from solo.rules.games import CONTEXT
from solo.seats.oracle.stock import packaged
from solo.table.setup import Setup


@cache
def _file() -> dict[str, Any]:
    return cast(dict[str, Any], packaged("solo.coach", "drills.yaml"))


def names() -> list[str]:
    return list(_file()["drills"])


def drill(typed: str) -> tuple[Setup, str]:
    """The set-up, and the game that it needs, if only one will do."""
    if not (name := pick_name(typed, names())):
        raise BadInput(f"There is no drill called '{inert(typed)}'. There are {listed(names())}.")
    given = dict(_file()["drills"][name])
    players, rules = _file()["players"], given.pop("rules", "")
    heroes = [{"name": who, **players[who], **more} for who, more in given.pop("heroes").items()]
    scenario = {
        "title": SKILLS[name].title,
        "goal": given.pop("goal"),
        "opening": given.pop("opening"),
        "places": [{"name": given.pop("place")}],
        "people": given.pop("people", ()),
    }
    setup = {"seating": "practise", "scenario": scenario, "heroes": heroes, "scenes": 1}
    return Setup.model_validate({**setup, "drill": {"name": name, **given}}, context=CONTEXT), rules
