"""What a prompt holds of earlier scenes: their summaries and the record, in order of arrival.

A scene adds to the end of it, so that a server's cache outlasts the scene. Room is made seldom,
and for many scenes at once. An entry that has been crowded out comes back when its subject does.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence

from solo.seats.open import wording
from solo.seats.open.word_index import WordIndex
from solo.story.entries import AnyEntry
from solo.story.log import Line, Log
from solo.story.story import Story
from solo.story.world import World
from solo.table.state import State

_HANDED_ON = 8000
"""Bytes for the record of earlier chapters, so that a long campaign costs no more than a short."""
_VITAL = 4
"""The importance of what goes there first, however old it is."""


class Memory:
    """Worked out once for each scene, so that a turn costs the same however long the record is."""

    def __init__(self) -> None:
        self._index, self._indexed = WordIndex(), dict[str, AnyEntry]()
        self._for: tuple[World, Log, int] | None = None
        self._lines: list[str] = []
        self._crowded_out: set[str] = set()

    def past(self, state: State, room: int) -> list[str]:
        """As things stood when the scene opened."""
        story, was = state.story, self._for
        world = state.happened[0].story.world if story.scene.number else story.world
        if not (was and was[0] is world and was[1].past is story.log.past and was[2] == room):
            self._for = world, story.log, room
            self._fit(story, world, room, inherits=bool(state.setup.chapter))
        return self._lines

    def recalled(self, world: World, about: str) -> list[str]:
        """Those of the entries that `past` had no room for which bear on these words."""
        entries = map(world.get, self._index.best(about, self._crowded_out))
        return [wording.entry(entry) for entry in entries if entry]

    def _fit(self, story: Story, world: World, room: int, inherits: bool) -> None:
        """The latest scenes are whole, in up to two fifths of the room. The rest compete."""
        summaries, texts = ["", *_summaries(story.log)], self._index.texts
        arrivals: list[list[AnyEntry]] = [[] for _ in summaries]
        for entry in sorted((each for each in world if each.importance), key=lambda e: e.number):
            if self._indexed.get(entry.id) is not entry:
                self._indexed[entry.id] = entry
                self._index.put(entry.id, wording.entry(entry))
            arrivals[bisect_left(story.made, entry.number)].append(entry)
        handed_on = sorted(arrivals[0], key=lambda each: (each.importance < _VITAL, -each.number))
        unheld = _beyond(handed_on, texts, _HANDED_ON) if inherits else set()
        arrivals[0] = [each for each in arrivals[0] if each.id not in unheld]
        older = run = 0
        for count, (summary, entries) in enumerate(zip(summaries, arrivals, strict=True), 1):
            if (
                run := run + size((summary, *(texts[each.id] for each in entries)))
            ) > room * 2 // 5:
                older, run = count, 0
        lost = older - len(first(reversed(summaries[:older]), room // 4))
        rivals = [each for entries in arrivals[:older] for each in entries][::-1]
        rivals.sort(key=lambda each: -each.importance)
        self._crowded_out, self._lines = unheld | _beyond(rivals, texts, room // 2), []
        for number, (summary, entries) in enumerate(zip(summaries, arrivals, strict=True)):
            self._lines += [summary] if summary and number >= lost else []
            self._lines += [texts[e.id] for e in entries if e.id not in self._crowded_out]
        self._lines += first(_last_words(story.log), room // 3)


def _beyond(ranked: Sequence[AnyEntry], texts: Mapping[str, str], room: int) -> set[str]:
    """The ids of those that do not fit."""
    return {each.id for each in ranked[len(first((texts[e.id] for e in ranked), room)) :]}


def told(log: Log, room: int) -> list[str]:
    """The latest scenes, with nothing from the record."""
    return first(reversed([*_summaries(log), *_last_words(log)]), room)[::-1]


def first(lines: Iterable[str], room: int) -> list[str]:
    kept = []
    for line in lines:
        if (room := room - size([line])) < 0:
            break
        kept.append(line)
    return kept


def size(lines: Iterable[str]) -> int:
    return sum(len(line.encode()) + 1 for line in lines)


def _summaries(log: Log) -> Iterator[str]:
    """A scene that another storyteller told has no summary, so its first and last lines stay."""
    for number, said in enumerate(log.past[1:], 1):
        yield f"Scene {number}: {log.summaries[number] or _quoted((*said[:1], *said[1:][-10:]))}"


def _last_words(log: Log) -> Iterator[str]:
    if len(log.past) > 1 and log.summaries[-1]:
        yield f"How the last scene ended: … {_quoted(log.past[-1][-10:])}"


def _quoted(lines: Iterable[Line]) -> str:
    done = (line for line in lines if not line.withdrawn)
    return " ".join(f"({line.who}: {line.text})" if line.who else line.text for line in done)
