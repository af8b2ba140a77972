"""Every way of writing a journal out, by name. A writer is imported only when it is used."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple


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
    "training": Format("training.training", ".training.jsonl"),
}


def export(journal: Path, form: str, dice: bool = True) -> bytes:
    from solo.formats.transcript import Transcript

    module, _, function = FORMATS[form].writer.partition(".")
    write = getattr(import_module(f"solo.formats.{module}"), function)
    return "".join(write(Transcript(journal), dice)).encode()
