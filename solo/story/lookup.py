"""Finding an entry from the words that a seat has for it. A part of a name finds nothing.

Only seats look things up. What they find goes into the journal by id.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from solo.core.matching import folded
from solo.core.text import words
from solo.story.entries import AnyEntry, Member, Thing
from solo.story.world import World

E = TypeVar("E", bound=AnyEntry)
_ARTICLES = ("the", "a", "an", "some")
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()


@lru_cache(maxsize=2**16)
def key(name: str) -> tuple[str, ...]:
    """Two wordings with one key are the same name."""
    found = words(folded(name))
    return tuple(found[1:] if len(found) > 1 and found[0] in _ARTICLES else found)


def same(given: str, names: Iterable[str]) -> str:
    return next((name for name in names if key(name) == key(given)), "")


def matching(world: World, kind: type[E], given: str) -> list[E]:
    """The entry with this id, or else those of this kind that have this very name or text."""
    if isinstance(entry := world.get(given.strip("[] ")), kind):
        return [entry]
    if not (wanted := key(given)):
        return []
    if kind is Thing:
        wanted = _singular(counted_thing(given)[1])
    return [each for each in world.all(kind) if _is_called(each, wanted)]


def one(world: World, kind: type[E], given: str) -> E | None:
    found = matching(world, kind, given)
    return found[0] if len(found) == 1 else None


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


def _is_called(entry: AnyEntry, wanted: tuple[str, ...]) -> bool:
    if isinstance(entry, Thing):
        return _singular(counted_thing(entry.name)[1]) == wanted
    others = entry.other_names if isinstance(entry, Member) else ()
    return key(entry.label) == wanted or any(key(name) == wanted for name in others)


def _singular(name: str) -> tuple[str, ...]:
    return tuple(re.sub(r"(?<=[sxh])es$|(?<=\w\w[^s])s$", "", word) for word in key(name))
