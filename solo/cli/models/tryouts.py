"""A model is tried out once, and the result is kept. Losing it costs only another try-out."""

import hashlib
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from solo.cli import home
from solo.cli.settings import Settings
from solo.core.errors import SoloError
from solo.core.values import Text, Value
from solo.journal.writing import write_whole
from solo.model.client import Client

_UNTYPED = "it could not answer the try-out in type"
"""A cut or malformed reply may not happen next time, so this result never counts as known."""


class Result(Value):
    passed: bool
    why: Text


def hold(client: Client) -> Result:
    """Run the try-out. Raises `ModelFailure` if the server gives no answer at all."""
    from solo.seats.open.tryout import PASS_MARK, RIGHT, score

    client.notify("Trying the model out, to see whether it can run the game.")
    if (right := score(client)) is None:
        return Result(passed=False, why=_UNTYPED)
    why = f"it got {right} of {len(RIGHT)} in the try-out, where {PASS_MARK} passes"
    return Result(passed=right >= PASS_MARK, why=why)


def remembered(settings: Settings) -> Result | None:
    try:
        result = Result.model_validate_json(_path(settings).read_bytes())
    except (OSError, ValidationError):
        return None
    return None if result.why == _UNTYPED else result


def remember(settings: Settings, result: Result) -> None:
    if result != remembered(settings):
        with suppress(SoloError):
            write_whole(_path(settings), result.model_dump_json().encode())


def _path(settings: Settings) -> Path:
    name = hashlib.sha256(f"{settings.base_url} {settings.model}".encode()).hexdigest()[:16]
    return home.data_folder() / "tryouts" / f"{name}.json"
