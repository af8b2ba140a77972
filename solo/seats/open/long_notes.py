"""Fitting notes into a prompt. Every part keeps its start, and secrets are the last to go."""

import re
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache

from solo.core.text import sentences, without_images, words
from solo.seats.open import memory
from solo.seats.open.memory import size
from solo.seats.open.word_index import WordIndex

_SECRET = re.compile(r"(?i)\b(?:secrets?|twists?|truth|spoilers?|clues?|premise|ended so)\b|%%")
_APPARATUS = re.compile(r"(?i)\b(?:credits?|licen[cs]e|legal|contents|thanks|stat ?blocks?)\b")
_LINKS = re.compile(
    r"!\[[^\]]*\]\([^)]*\)|\(?https?://[^\s)]+\)?|</?\w+[^<>]*>|\\(?:page|column)\b"
)
_LONGEST_PIECE = 600
_HEADING, _FIRST, _TABLES = 0, 2, 9
"""Ranks of a sentence. Those of higher rank are dropped first."""


@lru_cache(maxsize=8)
def shortened(lines: tuple[str, ...], room: int) -> tuple[tuple[str, ...], bool]:
    """The notes within this many bytes, and whether all their words are still there."""
    lines = tuple(map(without_images, lines))
    if size(lines) > room:
        lines = tuple(filter(words, (_LINKS.sub("", each) for each in lines)))
    if size(lines) <= room:
        return lines, True
    pieces = list(_ranked(lines))
    kept: dict[int, dict[int, str]] = {}
    # Within a rank the order is scattered, so that no one stretch of the notes bears the loss.
    for _, line, place, text in sorted(pieces, key=lambda p: (p[0], zlib.crc32(p[3].encode()))):
        if (cost := size([text])) <= room:
            room -= cost
            kept.setdefault(line, {})[place] = text
    return tuple(" ".join(t for _, t in sorted(kept[line].items())) for line in sorted(kept)), False


def bearing_on(about: str, lines: tuple[str, ...], kept: Sequence[str], room: int) -> list[str]:
    """The dropped or shortened lines that best match `about`, as many as fit in `room`."""
    lost = {line for line in lines if len(line) <= room} - set(kept)
    return memory.first(_indexed(lines).best(about, lost), room) if lost else []


@lru_cache(maxsize=2)
def _indexed(lines: tuple[str, ...]) -> WordIndex:
    index = WordIndex()
    for line in lines:
        index.put(line, line)
    return index


def _ranked(lines: Sequence[str]) -> Iterator[tuple[int, int, int, str]]:
    """Each sentence's rank, its line, its place in that line, and its text."""
    heading, paragraph, has_headings = "", 0, any(line.startswith("#") for line in lines)
    for number, line in enumerate(lines):
        if line.startswith("#"):
            heading, paragraph = line, 0
            yield _HEADING, number, 0, line[:_LONGEST_PIECE]
            continue
        depth, paragraph = min(paragraph, 3) if has_headings else 0, paragraph + 1
        secret = _SECRET.search(heading) or _SECRET.search(line[:40])
        apparatus = line.startswith("|") or _APPARATUS.search(heading)
        for place, text in enumerate(_pieces(line)):
            rank = _TABLES if apparatus else _FIRST + depth + min(place, 3)
            yield 1 if secret or _SECRET.search(text) else rank, number, place, text


def _pieces(line: str) -> Iterator[str]:
    for sentence in sentences(line):
        for start in range(0, len(sentence), _LONGEST_PIECE):
            yield sentence[start : start + _LONGEST_PIECE]
