"""One request that tells a capable model from a small one. Valid JSON proves nothing: a grammar
forces it from any model. So the answers are marked, and they take keeping track of a scene.
"""

from contextlib import closing
from typing import Any, Literal

from pydantic import create_model

from solo.core.values import Asked
from solo.model.client import Client
from solo.model.request import Request
from solo.model.structured import Answer, Invalid

_HOLDERS = {"lantern": "Tull", "letter": "Isa", "key": "Isa", "knife": "Maren"}
_RULINGS = ("safe", "roll", "aside", "safe", "roll", "safe")
_FAULTS = ("reverses", "contradicts", "none", "takes_over", "none", "contradicts")
_PARTS: list[tuple[dict[str, str], Any]] = [
    (_HOLDERS, Literal["Maren", "Tull", "Isa"]),
    (
        {f"line_{letter}": right for letter, right in zip("abcdef", _RULINGS, strict=True)},
        Literal["aside", "safe", "roll"],
    ),
    (
        {f"telling_{letter}": right for letter, right in zip("abcdef", _FAULTS, strict=True)},
        Literal["none", "reverses", "takes_over", "contradicts"],
    ),
]
RIGHT = {key: right for answers, _ in _PARTS for key, right in answers.items()}
PASS_MARK = 13


def score(client: Client) -> int | None:
    """Out of `len(RIGHT)`, or None if the model cannot answer in type. Raises `ModelFailure`."""
    fields: dict[str, Any] = {key: (kind, ...) for answers, kind in _PARTS for key in answers}
    shape = create_model("Answers", __base__=Asked, **fields)
    with closing(Answer(client, Request("open/tryout", {}, 800), shape)) as answer:
        try:
            return sum(given == RIGHT[key] for key, given in answer.value())
        except Invalid:
            return None
