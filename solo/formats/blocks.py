"""Notes as a list of headings, paragraphs and items, with their markup and private parts gone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import indent
from typing import TYPE_CHECKING, Literal

from solo.core.text import inert, words
from solo.formats.notes import markdown_parser

if TYPE_CHECKING:
    from markdown_it.token import Token

_PRIVATE = re.compile(
    r"(?is)%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)|<(details|style|script)\b.*?(?:</\1>|\Z)|"
    r"(?<!\|)\|\|(?=[^\s|])[^|\n]*\|\||>![^\n]*?!<|~~[^\n]*?~~|"
    r"^\{\{\w[^}\n]*\n.*?^\}\}|"
    r"^>[ \t]*(?:#|\[!(?!quote|cite|read.?aloud))[^\n]*(?:\n[ \t]*>[^\n]*)*",
    re.MULTILINE,
)
"""Comments, spoilers, deletions, and the stat blocks and side boxes of Homebrewery and Obsidian."""
_DECORATION = re.compile(
    r"!\[\[[^\]]*\]\]|\[\[[^\]|]*\||\[\[|\]\]|\[![\w-]+\][+-]?|==(?=\w)|(?<=[\w.!?])==|"
    r"^\\(?:page|column)\w*|\{\{[\w,:-]*|\}\}|(?<=[-*+] )\[[ xX]\] |(?<= )\^[\w-]+$",
    re.MULTILINE,
)
_AS_GOOD_AS_A_HEADING = 7
"""The level of a line that is a heading by its look alone: below all of Markdown's six."""


@dataclass(frozen=True)
class Block:
    kind: Literal["heading", "paragraph", "item", "quotation"]
    text: str
    level: int = 0
    """A heading's level or, for any other block, how many lists deep it is."""


def blocks(text: str) -> Iterator[Block]:
    text = re.sub(
        r"(?ms)^\{\{descriptive\n(.*?)^\}\}", lambda box: indent(box[1], "> ") + "\n", text
    )
    text = _DECORATION.sub("", re.sub(r"(?m)^([ \t]*)•", r"\1-", _PRIVATE.sub("", text)))
    tokens, open_now = markdown_parser().parse(text), list[str]()
    for at, token in enumerate(tokens):
        if token.nesting:
            open_now = [*open_now, token.tag] if token.nesting > 0 else open_now[:-1]
        if token.type != "inline" or "th" in open_now:
            continue
        lines, depth = _lines(token), open_now.count("li")
        whole = " ".join(line for line, _ in lines)
        if "blockquote" in open_now:
            yield Block("quotation", whole, depth)
        elif tokens[at - 1].type == "heading_open":
            yield Block("heading", whole, int(open_now[-1][1]))
        elif "td" in open_now:
            yield Block("item", whole, 1 if tokens[at - 2].type == "tr_open" else 2)
        elif depth and tokens[at - 2].type == "list_item_open":
            # In plain text a heading may follow a list with no blank line between them.
            end = next(
                (n for n, line in enumerate(lines) if n and _looks_like_a_heading(*line)), None
            )
            yield Block("item", " ".join(line for line, _ in lines[:end]), depth)
            yield from _paragraphs(lines[end:], 0) if end else ()
        else:
            yield from _paragraphs(lines, depth)


def _paragraphs(lines: list[tuple[str, bool]], depth: int) -> Iterator[Block]:
    """Split a Markdown paragraph into the headings and paragraphs that plain text would mean."""
    run: list[str] = []
    for line, bold in lines:
        heading = not depth and _looks_like_a_heading(line, bold)
        wrapped = run and (len(run[-1]) >= 60 or line[:1].islower())
        if run and (heading or not wrapped or re.match(r"[\w' ]{1,30}: ", line)):
            yield Block("paragraph", " ".join(run), depth)
            run = []
        if heading:
            yield Block("heading", line.rstrip(":"), _AS_GOOD_AS_A_HEADING)
        else:
            run.append(line)
    if run:
        yield Block("paragraph", " ".join(run), depth)


def _looks_like_a_heading(line: str, bold: bool) -> bool:
    return len(words(line)) <= 8 and (bold or line.endswith(":") or line.isupper())


def _lines(inline: "Token") -> list[tuple[str, bool]]:
    """The text of each line, and whether all of it is bold."""
    lines, text, unbolded, bold = [], "", "", False
    for child in [*(inline.children or ()), None]:
        if child is None or child.type in ("softbreak", "hardbreak"):
            lines.append((inert(text), not words(unbolded)))
            text = unbolded = ""
        elif child.type in ("strong_open", "strong_close"):
            bold = child.type == "strong_open"
        elif child.type in ("text", "code_inline"):
            text, unbolded = text + child.content, unbolded + ("" if bold else child.content)
    return [line for line in lines if words(line[0])]
