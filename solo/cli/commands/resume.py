"""`solo resume`: go on with a saved story."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from solo.cli import home, settings
from solo.cli.sitting.first_run import keyboard_for
from solo.cli.sitting.starting import going_on
from solo.cli.sitting.story_loop import StoryLoop
from solo.core.errors import BadInput
from solo.journal.reading import Reader


def run(journal: Path | None, **options: Any) -> None:
    if not journal and not (journal := next(iter(home.stories()), None)):
        raise BadInput(f"There is no story to resume. Start one with: {home.command('play')}")
    if not journal.exists():
        journal = next((p for p in home.stories() if journal.name in (p.name, p.stem)), journal)
    Reader(journal)
    keyboard = keyboard_for(settings.load(**options))
    with suppress(EOFError):
        chosen = going_on(keyboard, journal, options)
        with StoryLoop(keyboard, chosen, options.get("config")) as sitting:
            sitting.play(journal, None)
