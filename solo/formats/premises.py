"""A file of premises: one to a line, or Markdown's paragraphs and lists, which may be wrapped."""

import re
from itertools import pairwise
from pathlib import Path
from typing import Literal

from solo.core.errors import BadInput
from solo.core.text import LINE_LIMIT, inert, joined, words
from solo.formats.notes import markdown_parser, read_plain_text

_ENDS = re.compile(r"[.!?…。！？][\"”’')*_」]*$")
_DANGLES = re.compile(r"(?i)(?:[,，、]|\b(?:the|an|and|or|but|whose|their|your)|(?-i:\ba))$")
_CONTINUES = re.compile(r"(?:and|but|or|is|are|was|were|has|have|of|to|that|which|who|whose)\b")
_WRAPPED_AT = 60
"""The shortest line, in characters, that an editor might have wrapped."""

Lines = list[tuple[int, str]]
"""Lines of text, each with its line number in the file."""


def read_premises(path: Path) -> tuple[str, ...]:
    blocks, premises = _blocks(read_plain_text(path)), []
    for lines, is_an_item in blocks:
        for premise in [lines] if is_an_item else _parted(lines, path, len(blocks) > 1):
            text = inert(joined(line for _, line in premise))
            if len(text) > LINE_LIMIT:
                limit = f"a premise is limited to {LINE_LIMIT} characters"
                raise BadInput(f"{path}, line {premise[0][0]}: {limit}.")
            # A line such as "Ideas for March:" is a heading in all but its marks.
            if words(text) and not (text.endswith(":") and len(words(text)) <= 6):
                premises.append(text)
    if not premises:
        raise BadInput(f"{path} has no premise in it. Give one to a line, with no # before it.")
    return tuple(premises)


def _blocks(text: str) -> list[tuple[Lines, bool]]:
    """The lines of each paragraph or item, and whether it is an item. Headings are left out."""
    text = re.sub(r"(?s)%%.*?%%", lambda comment: "\n" * comment[0].count("\n"), text)
    text = re.sub(r"(?m)^( *)•", r"\1-", text)
    # Make `---` a plain rule, or Markdown would read a premise as a heading or front matter.
    front = "".join(re.findall(r"(?s)\A---\n[\w -]+:.*?\n---\n", text))
    text = front + re.sub(r"(?m)^---$", "***", text.removeprefix(front))
    found, depth = list[tuple[Lines, bool]](), 0
    for opening, token in pairwise(markdown_parser().parse(text)):
        depth += (opening.type == "list_item_open") - (opening.type == "list_item_close")
        if opening.type == "list_item_open" and depth == 1:
            found.append(([], True))
        if opening.type == "paragraph_open" and token.map:
            content = re.sub(r"^\[[ xX]\] ", "", token.content).split("\n")
            found += [] if depth else [([], False)]
            found[-1][0].extend(enumerate(map(str.strip, content), token.map[0] + 1))
    return found


def _parted(lines: Lines, path: Path, one_of_several: bool) -> list[Lines]:
    """The premises in a paragraph: each of its lines, or the whole of it if it is only wrapped."""
    breaks = {number: _break(line, after, lines) for (number, line), (_, after) in pairwise(lines)}
    kinds = set(breaks.values())
    if kinds <= {"parts"}:
        return [[line] for line in lines]
    if kinds == {"wraps"} or (one_of_several and "wraps" in kinds):
        return [lines]
    number = next(number for number, kind in breaks.items() if kind != "parts")
    raise BadInput(
        f"{path}, line {number}: this premise may or may not run on to the next line. "
        "Put a blank line between premises, and keep each on one line or end it with a full stop."
    )


def _break(line: str, after: str, paragraph: Lines) -> Literal["parts", "wraps", "unclear"]:
    if _ENDS.search(line):
        return "parts"
    as_prose = not paragraph[0][1][:1].islower()
    punctuated, full = _ENDS.search(paragraph[-1][1]), len(line) >= _WRAPPED_AT
    if _DANGLES.search(line) or (as_prose and after[:1].islower() and (punctuated or full)):
        return "wraps"
    return "unclear" if _CONTINUES.match(after) or (full and punctuated) else "parts"
