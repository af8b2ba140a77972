"""Open one story's journal, and play until it ends or the person leaves."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from solo.cli import home
from solo.formats.overwriting import ExportLog
from solo.journal.campaign_index import CampaignIndex
from solo.journal.lines import Header
from solo.journal.writing import opened
from solo.seats.lineup import Lineup
from solo.story.passages import Passages
from solo.table.setup import Chapter
from solo.terminal.desk import Desk, Teacher
from solo.terminal.keyboard import Keyboard
from solo.terminal.session import Session, overhear


def run(
    keyboard: Keyboard,
    path: Path,
    new: Header | None,
    lineup: Lineup,
    switch: Callable[[str], Lineup],
    remember: Callable[[Path], None],
) -> tuple[bool, Desk]:
    """Play one story. Returns whether it ended, and the desk as it was left."""
    teacher = Teacher()
    with opened(path, new, partial(overhear, teacher)) as journal:
        remember(path)
        journal.notify, journal.refuge = keyboard.screen.hint, home.stories_folder()
        exports = ExportLog(home.data_folder())
        told = passages_for(path, journal.timeline.state.setup.chapter, keyboard)
        desk = Desk(
            keyboard, journal, lineup, teacher, home.command(), switch, remember, exports, told
        )
        ended = Session(desk).run()
    remember(journal.path)
    keyboard.offer(None, {}, ())
    return ended, desk


def passages_for(journal: Path, chapter: Chapter | None, keyboard: Keyboard) -> Passages:
    if not chapter:
        return Passages()
    folder = home.data_folder() / "index"
    index = CampaignIndex(folder, journal, chapter, home.stories, keyboard.screen.hint)
    return Passages(index.copy_into)
