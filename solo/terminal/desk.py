"""What the person has in front of them, and what a command is."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from solo.core.events import Move
from solo.core.questions import Lesson, Note
from solo.formats.overwriting import ExportLog
from solo.journal.writing import Journal
from solo.seats.lineup import Lineup
from solo.story.passages import Passages
from solo.table.questions import Aside
from solo.table.state import State
from solo.terminal.keyboard import Keyboard
from solo.terminal.screen import Screen


@dataclass
class Teacher:
    """Explains each rule the first time that it matters, and again on request."""

    taught: set[Lesson] = field(default_factory=set)
    latest: list[Note] = field(default_factory=list)
    """The latest lines that a rule lies behind, since the last proposition."""

    def lessons(self, note: Note) -> list[Lesson]:
        if note.lessons and note not in self.latest:
            self.latest = [*self.latest[-7:], note]
        new = [lesson for lesson in note.lessons if lesson not in self.taught]
        self.taught.update(new)
        return new


@dataclass
class Desk:
    keyboard: Keyboard
    journal: Journal
    lineup: Lineup
    teacher: Teacher
    program: str
    """How to run solo from the person's shell."""
    switch: Callable[[str], Lineup]
    """Connects to another model, given its name and perhaps a URL."""
    remember: Callable[[Path], None]
    """Notes on this computer where a story is, and which storyteller it has."""
    exports: ExportLog
    passages: Passages
    advice: list[str] = field(default_factory=list)
    """What a person has asked the coach in this sitting, and been told."""

    def __post_init__(self) -> None:
        self.seat(self.lineup)

    def seat(self, lineup: Lineup) -> None:
        self.lineup = lineup
        if lineup.connection:
            lineup.connection.passages = self.passages

    @property
    def screen(self) -> Screen:
        return self.keyboard.screen

    @property
    def state(self) -> State:
        return self.journal.timeline.state

    def note(self, note: Note) -> None:
        self.screen.note(note)
        for lesson in self.teacher.lessons(note):
            house = lesson.source == "house"
            self.screen.lesson(f"House ruling: {lesson.text}" if house else lesson.text)

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """While a model is at work."""
        if connection := self.lineup.connection:
            connection.preview = lambda stakes: self.screen.preview(Note("RISK", stakes))
        with self.keyboard.muted(), self.screen.waiting():
            yield


@dataclass(frozen=True)
class Slash:
    """Declared once: dispatch, help and completion all read these."""

    name: str
    takes: str
    summary: str
    run: Callable[[Desk, str], Iterable[Move | Aside] | None]
    """Given the rest of the line. Each move is committed before the next is asked for."""
