"""Open one story's journal, and play until it ends or the person leaves."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from solo.cli import home
from solo.journal.lines import Header
from solo.journal.writing import opened
from solo.seats.lineup import Lineup
from solo.terminal.desk import Desk, Teacher
from solo.terminal.keyboard import Keyboard
from solo.terminal.session import Session, overhear


def run(
    keyboard: Keyboard,
    path: Path,
    new: Header | None,
    lineup: Lineup,
    switch: Callable[[str], Lineup],
) -> tuple[bool, Desk]:
    """Whether the story ended, and the desk as it was left."""
    teacher = Teacher()
    with opened(path, new, partial(overhear, teacher)) as journal:
        home.remember(path)
        journal.notify, journal.refuge = keyboard.screen.hint, home.stories_folder()
        desk = Desk(keyboard, journal, lineup, teacher, home.command(), switch)
        ended = Session(desk).run()
    home.remember(journal.path)
    keyboard.offer(None, {}, ())
    return ended, desk
