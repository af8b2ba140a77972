"""`solo play`: start a new story."""

from typing import Any

from solo.cli.sitting.starting import begin


def run(**options: Any) -> None:
    begin("play", options)
