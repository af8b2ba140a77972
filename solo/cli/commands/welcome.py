"""The first screen. It imports little, so that it shows before the game has loaded."""

from pathlib import Path

from solo.cli import home, settings
from solo.cli.sitting.first_run import keyboard_for, storyteller
from solo.terminal.menus import pick


def run() -> None:
    chosen = settings.load()
    keyboard, latest = keyboard_for(chosen), None
    if keyboard.interactive:
        keyboard.screen.heading("solo: a model tells the story, and the dice decide it")
        try:
            storyteller(keyboard, chosen, None)
            for path in home.stories()[:1]:
                onward = (
                    "Play the next chapter" if _has_ended(path) else "Go on with the last story"
                )
                options = [(onward, path.stem), ("Start a new story", "")]
                latest = None if pick(keyboard, "Welcome back.", options) else path
        except EOFError:
            return
    from solo.cli.commands import play, resume

    if latest and not _has_ended(latest):
        resume.run(latest)
    else:
        play.run(after=latest)


def _has_ended(journal: Path) -> bool:
    """Whether it is a finished story, and no rehearsal. Reading it properly takes too long."""
    content = journal.read_bytes()
    return b'{"kind": "ended"' in content and b'"seating": "practise"' not in content
