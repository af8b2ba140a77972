"""Appending to a journal. A step is on the disk before `record` returns, or it did not happen."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import FileIO
from pathlib import Path

from filelock import FileLock, Timeout

from solo.core.errors import BadInput, SoloError
from solo.journal.lines import Header, header_line, step_line
from solo.journal.reading import Reader
from solo.table.timeline import Moment, Step, Timeline


class DiskFailure(SoloError):
    def __init__(self, path: Path, error: OSError) -> None:
        super().__init__(
            f"{path} cannot be written: {error.strerror}. Everything saved before is still there."
        )
        self.path = path


@dataclass
class Journal:
    path: Path
    timeline: Timeline
    file: FileIO
    set_aside: Path | None = None
    """Where a torn last line was put."""

    def record(self, step: Step) -> None:
        self.append(step_line(step))

    def append(self, line: bytes) -> None:
        length = self.file.seek(0, os.SEEK_END)
        try:
            while line:
                line = line[self.file.write(line) :]
            os.fsync(self.file.fileno())
        except OSError as error:
            with suppress(OSError):
                self.file.truncate(length)
            raise DiskFailure(self.path, error) from None


@contextmanager
def opened(
    path: Path, new: Header | None = None, watch: Callable[[Moment], None] = lambda moment: None
) -> Iterator[Journal]:
    """Hold a journal for writing: a new one if given its header, or else one that exists."""
    if not new and not path.is_file():
        raise BadInput(f"There is no journal at {path}.")
    if path.exists() and not path.is_file():
        raise BadInput(f"{path} is not an ordinary file, so it cannot hold a journal.")
    with _locked(path):
        try:
            if new:
                _create(path, new)
            reader = Reader(path)
            for moment in reader.moments():
                watch(moment)
            aside = _set_aside(reader)
            file = FileIO(path, "r+")
            if file.seek(0, os.SEEK_END) != reader.length:
                file.truncate(reader.length)
            file.seek(-1, os.SEEK_END)
            unfinished = file.read(1) != b"\n"
        except OSError as error:
            raise DiskFailure(path, error) from None
        with file:
            journal = Journal(path, reader.timeline, file, aside)
            if unfinished:
                journal.append(b"\n")
            yield journal


def write_whole(path: Path, content: bytes | Iterable[bytes]) -> None:
    """The file appears complete or not at all. A link to it stays a link."""
    real = path.resolve()
    draft = real.with_name(f".{real.name}.part")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(real)
    except OSError as error:
        raise DiskFailure(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _create(path: Path, header: Header) -> None:
    if path.exists() and path.stat().st_size:
        raise BadInput(f"{path} exists already. Resume it, or give the new story another name.")
    write_whole(path, header_line(header))


def _set_aside(reader: Reader) -> Path | None:
    if not reader.torn:
        return None
    aside = reader.path.with_name(f"{reader.path.name}.torn")
    with aside.open("ab") as file:
        file.write(reader.torn + b"\n")
    return aside


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    real = path.resolve()
    lock = FileLock(real.with_name(f".{real.name}.lock"), timeout=0)
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise SoloError(f"{path} is open in another solo. Leave that one first.") from None
    except OSError as error:
        raise DiskFailure(path, error) from None
    try:
        yield
    finally:
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()
