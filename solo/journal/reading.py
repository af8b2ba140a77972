"""Reading a journal and folding it into a story. Nothing here writes."""

import json
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

from solo.core.errors import BadInput, Refusal
from solo.core.text import inert
from solo.journal import revisions
from solo.journal.lines import StepLine, Unreadable, as_step, read_header, read_line
from solo.story.events import Rewound
from solo.table.timeline import Moment, Step, Timeline

LONGEST_LINE = 32 * 2**20
MISFITS = (Refusal, LookupError, AssertionError, StopIteration, ValueError, ArithmeticError)
"""What folding raises when an event that reads well cannot have happened."""


class Damaged(BadInput):
    def __init__(self, path: Path, line: int, reason: object) -> None:
        self.reason = inert(str(reason))[:300]
        super().__init__(
            f"{path}, line {line}, cannot be read: {self.reason}. The file is untouched."
        )


class Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.torn = b""
        """A last line that was cut off as it was written. Known once every step has been read."""
        self.length = 0
        """The bytes that hold whole lines."""
        self.line = 0
        """The number of the line last read. An editor may have left blank ones."""
        self._lines = self._read_lines()
        try:
            self.header = read_header(next(self._lines, b""), revisions.upgraded_header)
        except Unreadable as reason:
            raise Damaged(
                path, self.line or 1, reason if self.length else "it has no header"
            ) from None
        header = self.header
        self.timeline = Timeline(header.game, header.setup, header.seed, header.revision)

    def steps(self) -> Iterator[Step]:
        """As today's rules read them. Each must be applied before the next is asked for."""
        timeline = self.timeline
        for line in self.written():
            try:
                move = revisions.upgraded(line.events[0], timeline.revision, timeline.state.story)
                step = as_step(line.but(events=[move, *line.events[1:]]), self.header.game)
            except Unreadable as reason:
                raise Damaged(self.path, self.line, reason) from None
            yield step

    def written(self) -> Iterator[StepLine]:
        for number, line in enumerate(self._lines, 1):
            try:
                step = read_line(line)
                if step.step != number:
                    raise Unreadable(f"it holds step {step.step}, where step {number} should be")
            except Unreadable as reason:
                raise Damaged(self.path, self.line, reason) from None
            yield step

    def moments(self) -> Iterator[Moment]:
        """Fold the recorded events, deriving none of them again."""
        for step in self.steps():
            try:
                moments = self.timeline.apply(step)
                _prove(moments)
            except MISFITS:
                reason = "its events do not fit the story so far"
                raise Damaged(self.path, self.line, reason) from None
            yield from moments

    def fold(self) -> Timeline:
        for _ in self.moments():
            pass
        return self.timeline

    def _read_lines(self) -> Iterator[bytes]:
        try:
            with self.path.open("rb") as file:
                blank = 0
                while line := file.readline(LONGEST_LINE):
                    self.line += 1
                    if len(line) == LONGEST_LINE:
                        raise Damaged(self.path, self.line, "it is over the limit of 32 MB")
                    if not line.strip():
                        blank += len(line)
                    elif not line.endswith(b"\n") and not _whole(line):
                        self.torn = line
                    else:
                        self.length, blank = self.length + blank + len(line), 0
                        yield line
        except OSError as error:
            raise BadInput(f"{self.path} cannot be read: {error.strerror}.") from None


def _prove(moments: list[Moment]) -> None:
    """Whatever cannot be shown or asked fails here, where its line is known."""
    for moment in moments:
        moment.after.game.describe(moment.event, moment.after.board)
    state = moments[-1].after
    for hero in state.story.heroes:
        state.board.view(hero.name)
    state.due()


def _whole(line: bytes) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


def is_torn(path: Path) -> bool:
    reader = Reader(path)
    for _ in reader._lines:
        pass
    return bool(reader.torn)


def standing(path: Path) -> Iterator[Moment]:
    """The story as it stands: every moment that was not later taken back."""
    kept: list[int] = []
    for line in Reader(path).written():
        if (move := line.events[0]).get("kind") != Rewound.kind:
            kept.append(line.step)
        elif isinstance(back_to := move.get("to"), int):
            del kept[bisect_right(kept, back_to) :]
    numbers = set(kept)
    return (moment for moment in Reader(path).moments() if moment.step.number in numbers)
