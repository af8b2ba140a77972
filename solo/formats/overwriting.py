"""Which files an export may replace: those in which nothing of a person's own would be lost."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from solo.core.errors import BadInput
from solo.journal.writing import write_whole


class ExportLog:
    """The digest of every export that was written here, by which an untouched one is known."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "exports.sha256"

    def may_replace(self, path: Path, new: Callable[[], bytes] = bytes) -> bool:
        """Whether the file is absent, is an untouched export, or is only the start of the new."""
        if not path.is_file():
            return True
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest().encode()
        if self._path.exists() and digest in self._path.read_bytes():
            return True
        content = new()
        return path.stat().st_size <= len(content) and content.startswith(path.read_bytes())

    def write(self, path: Path, pieces: Iterable[bytes]) -> None:
        digest = hashlib.sha256()

        def digested() -> Iterator[bytes]:
            for piece in pieces:
                digest.update(piece)
                yield piece

        write_whole(path, digested())
        with suppress(OSError):  # Without the log, the next export only has to ask.
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a") as log:
                print(digest.hexdigest(), file=log)


def refuse_a_journal(path: Path) -> None:
    """Raise if the path holds a journal, which not even `--force` may overwrite."""
    if re.search(rb'"journal":\s*"solo"', _start(path)):
        raise BadInput(f"{path} is a journal, and will not be written over. Give another name.")


def is_a_data_set(path: Path) -> bool:
    """Whether the file is a JSONL export, told by its content as journals have the same suffix."""
    empty = not (start := _start(path)) and path.name.endswith((".pairs.jsonl", ".rolls.jsonl"))
    return empty or bool(re.match(rb'\{"(?:messages|rules|goal|prompt)":', start))


def _start(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(256)
    return b""
