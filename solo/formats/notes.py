"""Plain text that people write: an adventure, kept line for line, and a list of premises."""

from pathlib import Path

from solo.core.errors import BadInput
from solo.core.text import inert, words
from solo.formats.plain_files import read_text

NOTES = (".md", ".markdown", ".txt", ".text")


def read_notes(path: Path) -> tuple[str, ...]:
    text = read_text(path)
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise BadInput(f"{path} is not plain text. Save it as Markdown or plain text.")
    if not words(text):
        raise BadInput(f"{path} has nothing in it.")
    return tuple(filter(None, map(inert, text.splitlines())))
