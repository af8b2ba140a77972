"""Appending to a journal. A step is on the disk before `record` returns, or it did not happen.

Another program may move, delete or replace the file meanwhile, so the story is also kept in memory.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from io import FileIO
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout, lock_descriptor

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


class InUse(SoloError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is open in another solo. Leave that one first.")


@dataclass
class Journal:
    path: Path
    timeline: Timeline
    file: FileIO
    held: ExitStack
    """Holds the lock on every file that has held this story, whatever it is now called."""
    content: bytearray
    stamp: tuple[int, ...]
    """The file's device, inode, mtime and size after our last write, to detect outside changes."""
    set_aside: Path | None = None
    """Where a torn last line was put."""
    notify: Callable[[str], None] = lambda notice: None
    refuge: Path | None = None
    """A folder to save in, should the journal's own be lost."""

    def record(self, step: Step) -> None:
        self.append(step_line(step))

    def append(self, line: bytes) -> None:
        self.secure()
        length, rest = self.file.seek(0, os.SEEK_END), line
        try:
            while rest:
                rest = rest[self.file.write(rest) :]
            os.fsync(self.file.fileno())
        except OSError as error:
            with suppress(OSError):
                self.file.truncate(length)
            raise DiskFailure(self.path, error) from None
        self.content += line
        self.stamp = _stamp(self.file.fileno())

    def secure(self) -> Path:
        """The journal's path, after saving it again if another program has changed or moved it."""
        found = None
        with suppress(OSError):
            if _stamp(self.path) == self.stamp and self.stamp[-1] == len(self.content):
                return self.path
            with self.path.open("rb") as file:
                found = file.read(len(self.content) + 1)
            if found == self.content and _stamp(self.path)[:2] == self.stamp[:2]:
                self.stamp = _stamp(self.path)
                return self.path
        was, ours = self.path, self.content.startswith(found or b"")
        try:
            self._save_as(was if ours else _spare(was.parent, was))
        except DiskFailure:
            if not self.refuge:
                raise
            self._save_as(_spare(self.refuge, was))
        what = "moved or deleted" if found is None else "replaced" if ours else "changed"
        self.notify(f"{was} was {what} by another program. The whole story is now in {self.path}")
        return self.path

    def _save_as(self, path: Path) -> None:
        write_whole(path, bytes(self.content))
        self.path, self.file = path, self.held.enter_context(_taken(path))
        self.stamp = _stamp(self.file.fileno())


@contextmanager
def opened(
    path: Path, new: Header | None = None, watch: Callable[[Moment], None] = lambda moment: None
) -> Iterator[Journal]:
    """Hold a journal for writing: a new one if given its header, or else one that exists."""
    if not new and not path.is_file():
        raise BadInput(f"There is no journal at {path}.")
    if path.exists() and not path.is_file():
        raise BadInput(f"{path} is not an ordinary file, so it cannot hold a journal.")
    with _locked(path), ExitStack() as held:
        try:
            if new:
                _create(path, new)
            file = held.enter_context(_taken(path))
            reader = Reader(path)
            for moment in reader.moments():
                watch(moment)
            aside = _set_aside(reader)
            if len(content := bytearray(file.readall())) != reader.length:
                file.truncate(reader.length)
                del content[reader.length :]
        except OSError as error:
            raise DiskFailure(path, error) from None
        journal = Journal(path, reader.timeline, file, held, content, _stamp(file.fileno()), aside)
        if not content.endswith(b"\n"):
            journal.append(b"\n")
        yield journal
        journal.secure()


def write_whole(path: Path, content: bytes | Iterable[bytes]) -> None:
    """Write a file atomically. A symbolic link to it stays a link."""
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


def _stamp(file: Path | int) -> tuple[int, ...]:
    stat = os.stat(file)  # noqa: PTH116
    return stat.st_dev, stat.st_ino, stat.st_mtime_ns, stat.st_size


def _spare(folder: Path, like: Path) -> Path:
    names = (folder / f"{like.stem}-kept-{number}.jsonl" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


@contextmanager
def _taken(path: Path) -> Iterator[FileIO]:
    """Open the file and lock it under any name. Windows gets no lock, as it would block readers."""
    with FileIO(path, "r+") as file:
        if os.name != "nt" and not lock_descriptor(file.fileno(), blocking=False):
            raise InUse(path)
        yield file


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Lock the path by means of a lock file, which holds even if the journal is replaced."""
    real = path.resolve()
    lock = FileLock(real.with_name(f".{real.name}.lock"), timeout=0)
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InUse(path) from None
    except OSError as error:
        raise DiskFailure(path, error) from None
    try:
        yield
    finally:
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()
