"""What a prompt holds of earlier scenes: their summaries and the record, in order of arrival.

A scene adds to the end of it, so that a server's cache outlasts the scene. Room is made seldom,
and for many scenes at once. An entry that has been crowded out comes back when its subject does.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import nlargest
from typing import TypeVar

from solo.core.text import words
from solo.seats.open import wording
from solo.story.log import Line, Log
from solo.story.world import Entry, Fact, Goal, LooseEnd, Member, Site, Thing
from solo.table.state import State

T = TypeVar("T")
_RECALLED = 6


def remembered(state: State, room: int) -> tuple[list[str], list[Entry]]:
    """As things stood when the scene opened, and the entries for which there was no room.

    The latest scenes are whole, in up to two fifths of the room. The others compete for the rest.
    """
    story = state.story
    world = state.happened[0].world if story.scene.number else story.world
    summaries = ["", *_summaries(story.log)]
    arrivals: list[list[tuple[Entry, str]]] = [[] for _ in summaries]
    for each in world.entries.values():
        if not _spent(each):
            arrivals[bisect_left(story.made, each.number)].append((each, wording.entry(each)))

    older = run = 0
    for count, (summary, entries) in enumerate(zip(summaries, arrivals, strict=True), 1):
        if (run := run + size((summary, *(text for _, text in entries)))) > room * 2 // 5:
            older, run = count, 0
    lost = older - len(first(reversed(summaries[:older]), room // 4))
    rivals = [pair for entries in arrivals[:older] for pair in entries][::-1]
    rivals.sort(key=lambda pair: _weight(pair[0]))
    fitting = len(first((text for _, text in rivals), room // 2))
    out = {each.id: story.world.entries.get(each.id) for each, _ in rivals[fitting:]}

    lines = []
    for number, (summary, entries) in enumerate(zip(summaries, arrivals, strict=True)):
        lines += [summary] if summary and number >= lost else []
        lines += [text for each, text in entries if each.id not in out]
    return [*lines, *first(_last_words(story.log), room // 3)], list(filter(None, out.values()))


def told(log: Log, room: int) -> list[str]:
    """The latest scenes, with nothing from the record."""
    return first(reversed([*_summaries(log), *_last_words(log)]), room)[::-1]


def recalled(items: Sequence[T], about: str, text: Callable[[T], str]) -> list[T]:
    """Those that share the rarest words with what has just been said.

    A word that is in a fifth of them points to none.
    """
    said = set(words(about))
    shared = [said.intersection(words(text(each))) for each in items]
    counts = Counter(word for found in shared for word in found)
    common = max(_RECALLED, len(items) // 5)
    scores = [sum(1 / counts[w] for w in found if counts[w] <= common) for found in shared]
    best = nlargest(_RECALLED, range(len(items)), key=scores.__getitem__)
    return [items[index] for index in best if scores[index]]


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


def _spent(entry: Entry) -> bool:
    return isinstance(entry, Goal) or (isinstance(entry, LooseEnd) and entry.state == "resolved")


def _weight(entry: Entry) -> int:
    """The least is kept longest."""
    match entry:
        case Fact(pinned=True) | Member(fate="dead") | LooseEnd(state="open"):
            return 0
        case Member() | Thing():
            return 1
    return 3 if isinstance(entry, Site | LooseEnd) else 2
