"""The entries of a lorebook that bear on what is happening, in the room that there is for them."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from solo.table.setup import Lore
from solo.table.state import State

_LEAST = 120
"""Characters. An entry that would be cut to fewer is left out."""
_APOSTROPHES = str.maketrans("’‘ʼ", "'''")
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
"""Scripts in which a word may be written hard against the next."""


def triggered(state: State, about: str) -> list[str]:
    """First those that the latest words bring up, and then by the book's own order."""
    if not state.setup.lore:
        return []
    recent = _Heard(" ".join((*(line.text for line in state.story.log.lines[-4:]), about)))
    latest = _Heard(about)
    entries = [
        entry
        for index, entry in enumerate(state.setup.lore)
        if entry.constant
        or (recent.fires(entry) and state.now.at(index).pick("lore", range(100)) < entry.chance)
    ]
    entries.sort(key=lambda entry: (entry.constant or not latest.fires(entry), -entry.order))
    return [entry.content for entry in entries]


def fitted(texts: Iterable[str], room: int) -> list[str]:
    """The first that there is room for. Long ones are cut alike, so none crowds out the rest."""
    kept: list[str] = []
    spare = room
    for text in texts:
        if (spare := spare - min(len(text), _LEAST) - 12) < 0 and kept:
            break
        kept.append(text)
    share = 0
    for left, length in zip(range(len(kept), 0, -1), sorted(map(len, kept)), strict=True):
        share = max(0, room // left - 12)
        room -= min(length, share) + 12
    return [text if len(text) <= share else f"{text[:share]}…" for text in kept if share]


class _Heard:
    def __init__(self, text: str) -> None:
        self._texts = _folded(text, False), _folded(text, True)

    def fires(self, entry: Lore) -> bool:
        if not any(self._has(key, entry.case_sensitive) for key in entry.keys):
            return False
        also = [self._has(key, entry.case_sensitive) for key in entry.also]
        met = all(also) if entry.logic.endswith("all") else any(also)
        return not also or met != entry.logic.startswith("not")

    def _has(self, key: str, case_sensitive: bool) -> bool:
        """As a whole word, or as its English plural."""
        key, text, at = _key(key, case_sensitive), self._texts[case_sensitive], -1
        while (at := text.find(key, at + 1)) >= 0:
            end = at + len(key)
            ends = (end + len(more) for more in ("", "s", "es") if text.startswith(more, end))
            if _is_edge(text, at) and any(_is_edge(text, each) for each in ends):
                return True
        return False


def _folded(text: str, case_sensitive: bool) -> str:
    text = unicodedata.normalize("NFKC", text).translate(_APOSTROPHES)
    return text if case_sensitive else text.casefold()


_key = cache(_folded)


def _is_edge(text: str, at: int) -> bool:
    return not (0 < at < len(text) and _is_letter(text[at - 1]) and _is_letter(text[at]))


@cache
def _is_letter(character: str) -> bool:
    spaced = not unicodedata.name(character, "").startswith(_UNSPACED)
    return spaced and unicodedata.category(character)[0] in "LMN"
