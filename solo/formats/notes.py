"""Reading the file of an adventure, which is kept line for line as its author wrote it."""

from pathlib import Path
from typing import TYPE_CHECKING

from solo.core.errors import BadInput
from solo.core.files import LARGEST_FILE, read_text, within
from solo.core.text import inert, without_images, words

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

NOTES = (".md", ".markdown", ".txt", ".text")
LARGEST_WITH_IMAGES = 32 * 2**20


def read_plain_text(path: Path) -> str:
    """Read a text file, with embedded images removed and line endings normalised."""
    text = without_images(read_text(path, LARGEST_WITH_IMAGES))
    within(text.encode(errors="replace"), LARGEST_FILE, path)
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise BadInput(f"{path} is not plain text. Save it as Markdown or plain text.")
    if not words(text):
        raise BadInput(f"{path} has nothing in it.")
    # Keep each line's indent, as plain spaces: Markdown needs it, and accepts no other kind.
    lines = (line.expandtabs(4) for line in text.splitlines())
    return "\n".join(" " * (len(line) - len(line.lstrip())) + inert(line) for line in lines)


def lines_of(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(inert, text.splitlines())))


def markdown_parser() -> "MarkdownIt":
    """A parser with indented code blocks off, since people indent notes and never mean code."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.front_matter import front_matter_plugin

    return MarkdownIt().enable(["table", "strikethrough"]).disable("code").use(front_matter_plugin)
