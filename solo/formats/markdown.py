"""A story as Markdown. Only this module's own marks are live; everything else is escaped."""

import re
from collections.abc import Iterator
from itertools import groupby

from solo.core.questions import Note
from solo.core.text import as_sentence, inert
from solo.formats.transcript import TURN, Transcript
from solo.table.display import Debrief, Heading, Prose, Said

_ONE_LINE = 35
"""Words."""


def markdown(story: Transcript, dice: bool) -> Iterator[str]:
    yield f"# {escaped(story.title)}\n\n"
    if dice:
        yield f"*A game of {story.game.title}, seed {story.header.seed}.*\n\n"
    yield "## Cast\n\n"
    for hero in story.heroes:
        about = f", {escaped(hero.introduction)}" if hero.introduction else ""
        yield f"- **{escaped(hero.name)}**{about}\n"
    yield from scenes(story, dice, level=2)
    yield from credit(story.credit)


def credit(text: str) -> Iterator[str]:
    yield from [f"\n---\n\n*{escaped(text)}*\n"] if text else []


def scenes(story: Transcript, dice: bool, level: int) -> Iterator[str]:
    entries = (block.entry for block in story.for_readers())
    for are_notes, run in groupby(entries, lambda entry: isinstance(entry, Note)):
        if are_notes:
            yield from _notes([note for note in run if isinstance(note, Note)], dice)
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


def _notes(notes: list[Note], dice: bool) -> Iterator[str]:
    """A few words stand in one line. A contest, or anything as long, is a list."""
    texts = [escaped(as_sentence(n.text)) for n in notes if dice and n.kept and n.label != TURN]
    if len(texts) > 1 and len(" ".join(texts).split()) > _ONE_LINE:
        yield "\n" + "".join(f"- *{text}*\n" for text in texts)
    elif texts:
        yield f"\n*({' '.join(texts)})*\n"
    yield from (f"\n**{note.text}**\n" for note in notes if note.label == TURN)


def _remark(note: Note) -> str:
    text = escaped(inert(note.text))
    return f"- **{escaped(note.label.capitalize())}:** {text}\n" if note.label else f"  - {text}\n"


def escaped(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;")
    text = re.sub(r"[\\`*_\[\]#|~]|^[-+=>]", r"\\\g<0>", text)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)
