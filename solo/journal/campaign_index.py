"""The index of a campaign's finished chapters, kept on disk so that their journals are read once.

It is made again from the journals if it is missing or damaged, and drops a chapter whose journal
has gone.
"""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from solo.core.errors import BadInput
from solo.journal import chapters
from solo.journal.reading import Reader
from solo.story import passages
from solo.table.setup import Chapter

_CHAPTERS = "CREATE TABLE IF NOT EXISTS chapters (number INTEGER PRIMARY KEY, digest, journal)"


@dataclass(frozen=True)
class CampaignIndex:
    folder: Path | None
    """With none, nothing is kept."""
    journal: Path
    chapter: Chapter
    elsewhere: Callable[[], Iterable[Path]]
    """Other places where a journal may be."""
    notify: Callable[[str], None]

    def copy_into(self, base: sqlite3.Connection) -> None:
        """Bring the index up to date, and copy it. If the disk will not have it, build it there."""
        if not self.folder:
            return self._update(base)
        path = self.folder / f"{self.chapter.first}.sqlite3"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(path)) as kept:
                self._update(kept)
                kept.backup(base)
        except (OSError, sqlite3.Error):
            with suppress(OSError):
                path.unlink()
            self._update(base)

    def _update(self, base: sqlite3.Connection) -> None:
        with base:
            base.execute(passages.TABLE)
            base.execute(_CHAPTERS)
            held = {n: (d, Path(j)) for n, d, j in base.execute("SELECT * FROM chapters")}
            journal, chapter = self.journal, self.chapter
            # Another line of play may have gone further from here.
            for number in (n for n in held if n >= chapter.number):
                _drop(base, number)
            while chapter.number > 1:
                number = chapter.number - 1
                earlier = (held.get(n) for n in range(1, chapter.number))
                whole = all(each and each[1].is_file() for each in earlier)
                if whole and held[number][0] == chapter.digest:
                    return
                _drop(base, number)
                if not (found := self._add(base, journal, chapter)):
                    for lost in range(1, number):
                        _drop(base, lost)
                    return
                journal, link = found
                chapter = link or chapter.but(number=1)

    def _add(
        self, base: sqlite3.Connection, later: Path, chapter: Chapter
    ) -> tuple[Path, Chapter | None] | None:
        """Index the chapter before this one, and give its journal and its own link."""
        try:
            if not (journal := chapters.before(later, chapter, self.elsewhere())):
                raise BadInput(chapters.missing(chapter, later))
            state, number = Reader(journal).fold().state, chapter.number - 1
        except BadInput as why:
            self.notify(f"{why} Until then, what was told up to there cannot be searched.")
            return None
        for scene, lines in enumerate((*state.story.log.past, state.story.log.lines)):
            passages.add(base, lines, number, scene)
        row = number, chapter.digest, str(journal.resolve())
        base.execute("INSERT INTO chapters VALUES (?, ?, ?)", row)
        return journal, state.setup.chapter


def _drop(base: sqlite3.Connection, number: int) -> None:
    if base.execute("DELETE FROM chapters WHERE number = ?", [number]).rowcount:
        base.execute("DELETE FROM told WHERE chapter = ?", [number])
