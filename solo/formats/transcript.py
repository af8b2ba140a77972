"""A journal as a reader would have it: whole paragraphs, and nothing that was taken back."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from solo.core.characters import Hero
from solo.core.questions import Note
from solo.core.text import joined
from solo.journal.reading import Reader, standing
from solo.table.display import Prose, Shown, entries
from solo.table.timeline import Moment


@dataclass(frozen=True)
class Block:
    moment: Moment
    entry: Shown


def arrowed(note: Note) -> str:
    """With a real arrow where a number on a sheet changes."""
    return re.sub(r"(?<=\d) -> (?=\d)", " → ", note.text) if note.label == "SHEET" else note.text


class Transcript:
    def __init__(self, path: Path, secrets: bool = False) -> None:
        self.path, self.header, self.secrets = path, Reader(path).header, secrets
        self.title, self.game = self.header.setup.scenario.title, self.header.game

    @property
    def heroes(self) -> tuple[Hero, ...]:
        return self.header.setup.heroes

    def moments(self) -> Iterator[Moment]:
        return standing(self.path)

    def blocks(self) -> Iterator[Block]:
        """From the first scene on."""
        paragraph: list[str] = []
        moment = None
        for moment in self.moments():
            for entry in entries(moment) if moment.after.story.scene.number else ():
                if isinstance(entry, Prose) and entry.text:
                    paragraph.append(entry.text)
                if paragraph and (not isinstance(entry, Prose) or entry.ends):
                    yield Block(moment, Prose(joined(paragraph)))
                    paragraph = []
                if not isinstance(entry, Prose):
                    yield Block(moment, entry)
        if moment and paragraph:
            yield Block(moment, Prose(joined(paragraph)))
