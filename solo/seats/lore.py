"""The entries of a lorebook that bear on what is happening."""

import re
from collections.abc import Sequence

from solo.table.setup import Lore
from solo.table.state import State


def triggered(state: State, about: str) -> list[str]:
    recent = " ".join((*(line.text for line in state.story.log.lines[-4:]), about))
    entries = [entry for entry in state.setup.lore if _triggered(entry, recent)]
    entries.sort(key=lambda entry: (not _triggered(entry, about) or entry.constant, -entry.order))
    return [entry.content for entry in entries]


def _triggered(entry: Lore, text: str) -> bool:
    def found(keys: Sequence[str]) -> bool:
        flags = 0 if entry.case_sensitive else re.IGNORECASE
        bounded = (rf"(?<![A-Za-z]){re.escape(key)}(?:e?s)?(?![A-Za-z])" for key in keys)
        return any(re.search(key, text, flags) for key in bounded)

    return entry.constant or (found(entry.keys) and (not entry.also or found(entry.also)))
