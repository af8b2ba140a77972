"""Open one story's journal, fill its seats, and play until it ends or the person leaves."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from solo.cli import home
from solo.journal.lines import Header
from solo.journal.writing import opened
from solo.seats.players import Players
from solo.seats.storyteller import Storyteller
from solo.seats.voice import Voice
from solo.terminal.desk import Desk, Teacher
from solo.terminal.keyboard import Keyboard
from solo.terminal.session import Session, overhear


def run(
    keyboard: Keyboard,
    path: Path,
    new: Header | None,
    voice: Voice | None,
    switch: Callable[[str], Voice | None],
) -> tuple[bool, Desk]:
    """Whether the story ended, and the desk as it was left."""
    teacher = Teacher()
    with opened(path, new, partial(overhear, teacher)) as journal:
        home.remember(path)
        desk = Desk(keyboard, journal, Storyteller(), Players(), teacher, home.command(), switch)
        desk.seat(voice)
        ended = Session(desk).run()
    keyboard.offer(None, {}, ())
    return ended, desk
