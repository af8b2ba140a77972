"""When two wordings are the same name, and when they are only alike."""

import re
from collections.abc import Iterable
from functools import lru_cache

from solo.core.matching import folded
from solo.core.text import words

_ARTICLES = ("the", "a", "an", "some")
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()


@lru_cache(maxsize=2**16)
def key(name: str) -> tuple[str, ...]:
    """Two wordings with one key are the same name."""
    found = words(folded(name))
    return tuple(found[1:] if len(found) > 1 and found[0] in _ARTICLES else found)


def same(given: str, names: Iterable[str]) -> str:
    return next((name for name in names if key(name) == key(given)), "")


def overlapping(name: str, names: Iterable[str]) -> list[str]:
    """Those that may be the same person: one name is within the other, or they end alike."""
    if not (ours := key(name)):
        return []
    own = set(ours)
    return [
        each
        for each in names
        if (theirs := key(each)) and not own.isdisjoint(theirs)
        if own.issuperset(theirs) or own.issubset(theirs) or ours[-1] == theirs[-1]
    ]


def counted_thing(text: str) -> tuple[int | None, str]:
    """`1,000 gold coins` as its count and its name. The count is None if it gives none."""
    first, _, rest = text.strip().partition(" ")
    if words(rest) and re.fullmatch(r"\d{1,3}(?:[,.]\d{3}){1,3}|\d{1,12}", first):
        return int(re.sub(r"\D", "", first)), rest
    if words(rest) and first.lower() in _NUMBERS:
        return _NUMBERS.index(first.lower()) + 1, rest
    return None, text.strip()


def thing_key(name: str) -> tuple[str, ...]:
    """A thing's key ignores any count before its name, and plurals."""
    whole = key(counted_thing(name)[1])
    return tuple(re.sub(r"(?<=[sxh])es$|(?<=\w\w[^s])s$", "", word) for word in whole)
