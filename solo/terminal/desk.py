"""What the person has in front of them, and what a command is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from solo.core.events import Move
from solo.core.questions import Lesson, Note
from solo.journal.writing import Journal
from solo.seats.players import Players
from solo.seats.storyteller import Storyteller
from solo.seats.voice import Voice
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
    storyteller: Storyteller
    players: Players
    teacher: Teacher
    program: str
    """How to run solo from the person's shell."""
    switch: Callable[[str], Voice | None]
    """Connects to another model, given its name and perhaps a URL."""

    @property
    def screen(self) -> Screen:
        return self.keyboard.screen

    @property
    def state(self) -> State:
        return self.journal.story.state

    def note(self, note: Note) -> None:
        self.screen.note(note)
        for lesson in self.teacher.lessons(note):
            self.screen.lesson(f"{'House ruling: ' * (lesson.source == 'house')}{lesson.text}")

    def seat(self, voice: Voice | None) -> None:
        self.storyteller.give_way()
        self.storyteller.voice = self.players.voice = voice
        if voice:
            voice.notify = voice.client.notify = self.screen.hint


@dataclass(frozen=True)
class Slash:
    """Declared once: dispatch, help and completion all read these."""

    name: str
    takes: str
    summary: str
    run: Callable[[Desk, str], Iterable[Move] | None]
    """Given the rest of the line. Each move is committed before the next is asked for."""
