"""`solo practise`: be the storyteller, for a whole story or a drill."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from solo.cli import home
from solo.cli.settings import Settings
from solo.cli.sitting.starting import begin
from solo.coach import drills
from solo.coach.skills import SKILLS
from solo.core.errors import BadInput
from solo.journal.lines import Header
from solo.journal.reading import Reader
from solo.rules.games import GAMES
from solo.terminal.keyboard import Keyboard
from solo.terminal.screen import Screen


def run(drill: str | None, **options: Any) -> None:
    if drill and drill.lower() == "list":
        Screen(plain=True).rows([(name, SKILLS[name].title) for name in drills.names()])
    else:
        begin("practise", options, partial(_drill, drill, options.get("seed")) if drill else None)


def _drill(name: str, seed: int | None, keyboard: Keyboard, chosen: Settings) -> Header:
    """With no seed, each run takes the situation after the last one that was saved."""
    name = drills.named(name)
    if seed is None:
        last = next((header.seed for header in _saved() if _is_drill(header, name)), 0)
        seed = (
            secrets.randbelow(10**6) * drills.situations(name) + last % drills.situations(name) + 1
        )
    setup, needs = drills.drill(name, seed)
    game = GAMES[needs or chosen.rules]
    if game.name != chosen.rules:
        keyboard.screen.hint(f"This drill is played with the rules of {game.title}.")
    return Header(rules=game.name, revision=game.revision, seed=seed, setup=setup)


def _saved() -> Iterator[Header]:
    for path in home.stories():
        with suppress(BadInput):
            yield Reader(path).header


def _is_drill(header: Header, name: str) -> bool:
    return header.setup.drill is not None and header.setup.drill.name == name
