"""Finding the journals that a chapter follows from. Each names the one before by a digest."""

import hashlib
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from solo.core.errors import BadInput
from solo.journal.reading import Reader
from solo.table.setup import Chapter


def digest(journal: Path, steps: int) -> str:
    """Of the header and so many steps, so that a branch differs and a longer story does not."""
    with journal.open("rb") as file:
        lines = filter(None, (line.removeprefix(b"\xef\xbb\xbf").strip() for line in file))
        return hashlib.sha256(b"\n".join(islice(lines, steps + 1))).hexdigest()[:24]


def before(journal: Path, chapter: Chapter, elsewhere: Iterable[Path]) -> Path | None:
    """The journal of the chapter before: beside this one or `elsewhere`, under any name."""
    others = (*sorted(journal.parent.glob("*.jsonl")), *elsewhere)
    likeliest = sorted(others, key=lambda path: path.name != chapter.follows)
    files = (path for path in likeliest if path.is_file())
    return next((path for path in files if digest(path, chapter.steps) == chapter.digest), None)


def leading_to(journal: Path, elsewhere: Iterable[Path]) -> list[Path]:
    """Every chapter from the first to this one."""
    found, elsewhere = [journal], list(elsewhere)
    while chapter := Reader(found[0]).header.setup.chapter:
        if not (earlier := before(found[0], chapter, elsewhere)):
            raise BadInput(missing(chapter, found[0]))
        found.insert(0, earlier)
    return found


def missing(chapter: Chapter, later: Path) -> str:
    return (
        f"Chapter {chapter.number - 1} of {chapter.campaign} is not to be found, or has been "
        f"edited. It was saved as {chapter.follows}: put it beside {later}."
    )
