"""A story as Markdown. Only this module's own marks are live; everything else is escaped."""

import re
from collections.abc import Iterator
from itertools import groupby

from solo.core.questions import Note
from solo.core.text import as_sentence, inert
from solo.formats.transcript import Transcript
from solo.table.display import Debrief, Heading, Prose, Said


def markdown(story: Transcript, dice: bool) -> Iterator[str]:
    yield f"# {escaped(story.title)}\n\n"
    if dice:
        yield f"*A game of {story.game.title}, seed {story.header.seed}.*\n\n"
    yield "## Cast\n\n"
    for hero in story.heroes:
        about = f", {escaped(hero.introduction)}" if hero.introduction else ""
        yield f"- **{escaped(hero.name)}**{about}\n"
    yield from scenes(story, dice, level=2)


def scenes(story: Transcript, dice: bool, level: int) -> Iterator[str]:
    entries = (block.entry for block in story.blocks())
    for are_notes, run in groupby(entries, lambda entry: isinstance(entry, Note)):
        if are_notes:
            notes = [as_sentence(note.text) for note in run if isinstance(note, Note) and note.kept]
            if dice and notes:
                yield f"\n*({escaped(' '.join(notes))})*\n"
            continue
        for entry in run:
            match entry:
                case Heading():
                    yield f"\n{'#' * level} {escaped(entry.text)}\n"
                case Prose():
                    yield f"\n{escaped(entry.text)}\n"
                case Debrief():
                    yield f"\n{'#' * level} {escaped(entry.text)}\n\n"
                    yield from map(_remark, entry.notes)
                case Said():
                    yield f"\n> **{escaped(entry.who)}:** {escaped(entry.text)}\n"


def _remark(note: Note) -> str:
    text = escaped(inert(note.text))
    return f"- **{escaped(note.label.capitalize())}:** {text}\n" if note.label else f"  - {text}\n"


def escaped(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;")
    text = re.sub(r"[\\`*_\[\]#|~]|^[-+=>]", r"\\\g<0>", text)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)
