"""Every way of writing a journal out, by name. A writer is imported only when it is used."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from solo.core.errors import BadInput


class Format(NamedTuple):
    writer: str
    """A function of this package, from a transcript and whether to show dice, to pieces of text."""
    suffix: str


FORMATS = {
    "md": Format("markdown.markdown", ".md"),
    "html": Format("page.page", ".html"),
    "lonelog": Format("lonelog.lonelog", ".lonelog.md"),
    "chat": Format("datasets.chat", ".chat.jsonl"),
    "rolls": Format("datasets.rolls", ".rolls.jsonl"),
    "world": Format("datasets.world", ".world.jsonl"),
    "training": Format("training.training", ".training.jsonl"),
    "turns": Format("training.turns", ".turns.jsonl"),
    "pairs": Format("training.pairs", ".pairs.jsonl"),
}


def export(journal: Path, form: str, dice: bool = True, secrets: bool = False) -> bytes:
    from solo.formats.transcript import Transcript

    module, _, function = FORMATS[form].writer.partition(".")
    write = getattr(import_module(f"solo.formats.{module}"), function)
    return "".join(write(Transcript(journal, secrets), dice)).encode()


def format_for(file: Path | None) -> str:
    """The format that a file's name calls for, where none was asked for."""
    name = file.name.lower() if file else ""
    for form, each in sorted(FORMATS.items(), key=lambda pair: -len(pair[1].suffix)):
        if name.endswith((each.suffix, f".{form}")):
            return form
    if name.endswith((".json", ".jsonl", ".csv", ".pdf", ".docx", ".epub")):
        raise BadInput(f"No format is known by the name {name}. Name one: {', '.join(FORMATS)}.")
    return "html" if name.endswith(".htm") else "md"


def warning(journal: Path, form: str) -> str:
    """What to tell whoever writes this export, if it holds what the heroes do not know."""
    from solo.journal.reading import Reader

    setup = Reader(journal).header.setup
    if form in ("training", "turns", "pairs"):
        return "Training rows hold the storyteller's notes and secrets."
    if form in ("md", "html") and setup.notes and setup.company.human_storyteller:
        return "A rehearsal's debrief quotes its notes, so this export may hold their secrets."
    return ""
