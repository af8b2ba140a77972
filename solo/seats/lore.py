"""The entries of a lorebook that bear on what is happening, in the room that there is for them."""

from collections.abc import Iterable
from functools import cache

from solo.core.dice import Draws
from solo.core.matching import folded, has_phrase
from solo.table.setup import Lore
from solo.table.state import State

_folded_key = cache(folded)
_LEAST = 120
"""The fewest characters that an entry may be cut to. With less room, it is left out."""


def triggered(state: State, about: str) -> list[str]:
    """The text of each triggered entry: first those that `about` triggers, then by book order."""
    if not state.setup.lore:
        return []
    recent = _Heard(" ".join((*(line.text for line in state.story.log.lines[-4:]), about)))
    latest = _Heard(about)
    entries = [
        entry
        for index, entry in enumerate(state.setup.lore)
        if state.story.turn >= entry.from_turn
        if entry.constant
        or (recent.fires(entry) and state.now.at(index).pick("lore", range(100)) < entry.chance)
    ]
    entries = _one_of_each_group(entries, state.now)
    entries.sort(key=lambda entry: (entry.constant or not latest.fires(entry), -entry.order))
    return [entry.content for entry in entries]


def _one_of_each_group(entries: list[Lore], draws: Draws) -> list[Lore]:
    groups: dict[str, list[int]] = {}
    for index, entry in enumerate(entries):
        for group in entry.groups:
            groups.setdefault(group, []).append(index)
    losers: set[int] = set()
    for group, members in groups.items():
        rivals = [index for index in members if index not in losers]
        if preferred := [index for index in rivals if entries[index].preferred]:
            losers |= {*rivals} - {max(preferred, key=lambda index: entries[index].order)}
        elif rivals:
            weights = [entries[index].weight for index in rivals]
            losers |= {*rivals} - {draws.weighted(f"group {group}", rivals, weights)}
    return [entry for index, entry in enumerate(entries) if index not in losers]


def fitted(texts: Iterable[str], room: int) -> list[str]:
    """As many of the first texts as fit. Long ones are cut alike, so none crowds out the rest."""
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
        self._texts = folded(text), folded(text, keep_case=True)

    def fires(self, entry: Lore) -> bool:
        if not any(self._has(key, entry) for key in entry.keys):
            return False
        also = [self._has(key, entry) for key in entry.also]
        met = all(also) if entry.logic.endswith("all") else any(also)
        return not also or met != entry.logic.startswith("not")

    def _has(self, key: str, entry: Lore) -> bool:
        key, text = _folded_key(key, entry.case_sensitive), self._texts[entry.case_sensitive]
        return key in text and (not entry.whole_words or has_phrase(text, key))
