"""`solo practise`: be the storyteller, for a whole story or a drill."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from solo.cli import home
from solo.cli.settings import Settings
from solo.cli.sitting.starting import begin
from solo.coach import drills, progress
from solo.coach.skills import SKILLS
from solo.core.errors import BadInput
from solo.journal.lines import Header
from solo.journal.reading import Reader
from solo.rules.games import GAMES
from solo.terminal.keyboard import Keyboard
from solo.terminal.screen import Screen


def run(drill: str | None, show_progress: bool, **options: Any) -> None:
    if show_progress:
        _print_progress()
    elif drill and drill.lower() == "list":
        Screen(plain=True).rows([(name, SKILLS[name].title) for name in drills.names()])
    else:
        begin("practise", options, partial(_drill, drill, options.get("seed")) if drill else None)


def _print_progress() -> None:
    if not (past := progress.sittings(home.stories())):
        print(f"No sitting has had its debrief yet. Start one with: {home.command('practise')}")
        return
    print(*progress.chart(past), "", sep="\n")
    if habit := progress.habit(past):
        print(f"The habit that keeps coming back: {SKILLS[habit].title}. {SKILLS[habit].advice}")
    else:
        print("No fault has come back in two recent sittings.")
    untried = (
        name for name in drills.names() if not any(s.faults[name] + s.praise[name] for s in past)
    )
    skill = habit or next(iter(past[-1].faults), "") or next(untried, "")
    if skill in drills.names():
        print(f"Next, a drill: {home.command('practise', '--drill', skill)}")
    else:
        pressed = ", where the players will press on that" if habit else ""
        print(f"Next, a whole sitting{pressed}: {home.command('practise')}")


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
