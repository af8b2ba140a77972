"""Drawing on the oracle's words without saying the same thing twice."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import Any

from solo.core.text import capital
from solo.core.topics import touches
from solo.seats.oracle.stock import packaged, stock
from solo.table.state import State

_REMEMBERED = 600


@cache
def phrases() -> dict[str, Any]:
    return dict(packaged("solo.seats.oracle", "phrases.yaml"))


def unsaid(state: State, texts: Sequence[str]) -> list[str]:
    lines = islice(state.story.log.backwards(), _REMEMBERED)
    said = {line.text for line in lines} | set(state.story.retold)
    return [
        text for text in texts if text not in said and not touches(text, state.story.taste.avoid)
    ]


def fresh(state: State, purpose: str, texts: Sequence[str]) -> str:
    """Pick one of the texts, preferring one that has not been said lately and is not avoided."""
    return state.now.at(len(state.story.retold)).pick(purpose, unsaid(state, texts) or texts)


def worded(kind: str, **blanks: str) -> list[str]:
    blanks |= {"Name": capital(blanks.get("name", ""))}
    return [template.format(**blanks) for template in phrases()[kind]]


def phrase(state: State, kind: str, **blanks: str) -> str:
    return fresh(state, kind, worded(kind, **blanks))


def another_cost(state: State, refused: str) -> str:
    costs = [cost for cost in stock().costs if cost != refused]
    return state.now.at(state.choices).pick("another cost", costs)


def pressing(state: State, form: str) -> str:
    """How players press on the storyteller's habit: as a model is `told`, or as a stock `line`."""
    return str(phrases()["pressing"].get(state.setup.habit, {}).get(form, ""))
