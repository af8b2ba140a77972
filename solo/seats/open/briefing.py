"""The conversation that a capable model is shown: notes, the past, this scene, and the task.

It changes only at its end until a scene opens. What does not fit goes oldest first, and a fact that
has been crowded out comes back when its subject does.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest

from solo.core.text import listed, words
from solo.model.request import Request, Turn
from solo.seats import lore
from solo.seats.connection import Connection
from solo.seats.open import wording
from solo.story.world import Entry, Fact, Goal, Member, Site, Thing, Thread
from solo.table.state import State

REPLY = 2500
_FIXED = 5500
"""Tokens, for the prompt's own words, the rules, the schema and the last turn."""
_BYTES = 3.5
"""To a token. Counting bytes allows for scripts that take more tokens than English does."""
_WORDS = {"short": 60, "usual": 140, "long": 300}
_RECALLED = 6
_STEP = 6
"""Turns that leave a long scene's transcript together, so that a cache is seldom spoilt."""


@dataclass(frozen=True)
class Briefing:
    connection: Connection
    limit: int
    """The most tokens in a prompt, whatever the server could take."""

    @property
    def room(self) -> int:
        """Bytes for the notes and the story."""
        client = self.connection.client
        context = client.context()
        most = (
            context - REPLY - min(client.quirks.allowance, context // 8) if context else self.limit
        )
        return int(max(1000, min(self.limit, most) - _FIXED) * _BYTES)

    def request(self, state: State, **task: object) -> Request:
        story, room = state.story, self.room
        notes = self.fitted_notes(wording.notes(state.setup), room // 2)
        room -= _size(notes)
        record, crowded_out = _record(state, room // 3)
        past = [*_past(state, room // 6), *record]
        about = " ".join(line.text for line in story.log.lines[-3:])
        constant = {entry.content for entry in state.setup.lore if entry.constant}
        fired = (text for text in lore.triggered(state, about) if text not in constant)
        now = [
            *wording.plot(state),
            *wording.standing(state),
            *map(wording.entry, _recalled(crowded_out, about)),
            *(f"Lore: {text}" for text in lore.fitted(fired, room // 10)),
        ]
        values = {
            "guide": state.game.guide.read_text(encoding="utf-8").strip(),
            "notes": "\n".join(notes),
            "heroes": wording.heroes(state),
            "now": "\n".join(now),
            "words": _WORDS[story.taste.length],
            "tone": story.taste.tone,
            "avoid": listed(story.taste.avoid),
            "wishes": list(story.wishes[-10:]),
        }
        history = _history(past, wording.transcript(state, secrets=True), room * 7 // 8)
        return Request("open/turn", values | task, REPLY, 0.8, history=history)

    def for_a_player(self, state: State, **task: object) -> Request:
        """Only what has been told at the table: no notes, and no secrets."""
        room, facts = self.room, reversed(state.story.world.facts)
        known = first((f"Known: {fact.text}" for fact in facts if fact.known), room // 8)
        history = _history(
            _past(state, room // 4), wording.transcript(state, secrets=False), room // 2
        )
        # A person's notes name the place and the goal, which the players may not have been told.
        plot = () if state.refereed else wording.plot(state)
        values = {
            "heroes": wording.heroes(state),
            "practice": state.refereed,
            "now": "\n".join((*plot, *wording.standing(state), *reversed(known))),
            "avoid": listed(state.story.taste.avoid),
        }
        return Request("open/player", values | task, 400, 0.9, history=history)

    def fitted_notes(self, lines: Iterable[str], room: int) -> list[str]:
        kept = first(lines := list(lines), room)
        cut = "The storyteller's notes are cut to fit: raise prompt_limit, or the server's context."
        if len(kept) < len(lines) and self.connection.client.is_news(cut):
            self.connection.client.notify(cut)
        return kept


def _history(past: Sequence[str], turns: list[str], room: int) -> tuple[Turn, ...]:
    """The scene keeps its opening and its latest turns."""
    opening, later, room = turns[:1], turns[1:], room - _size(past)
    cut = 0
    while cut < len(later) - 1 and _size((*opening, *later[cut:])) > room:
        cut = min(cut + _STEP, len(later) - 1)
    gap = ["[engine] Some turns are left out here."] if cut else []
    texts = ["\n".join(("# The story so far", "", *past))] if past else []
    return tuple(("user", text) for text in (*texts, *opening, *gap, *later[cut:]))


def _past(state: State, room: int) -> list[str]:
    """A scene that another storyteller told has no summary, so its first and last lines stay."""
    log = state.story.log

    def latest_first() -> Iterator[str]:
        for number in range(len(log.past) - 1, 0, -1):
            said, summary = log.past[number], log.summaries[number]
            kept = said[-10:] if summary else (*said[:1], *said[1:][-10:])
            lines = [line for line in kept if not line.withdrawn]
            ending = " ".join(f"({ln.who}: {ln.text})" if ln.who else ln.text for ln in lines)
            if summary and number == len(log.past) - 1:
                yield f"How it ended: … {ending}"
            yield f"Scene {number}: {summary or ending}"

    return first(latest_first(), room)[::-1]


def _record(state: State, room: int) -> tuple[list[str], list[Entry]]:
    """As it stood when the scene opened, and the entries for which there was no room."""
    world = state.happened[0].world if state.story.scene.number else state.story.world
    entries = [each for each in [*world.entries.values()][::-1] if not _spent(each)]
    entries.sort(key=_weight)
    kept = {each.id for each in entries[: len(first(map(wording.entry, entries), room))]}
    lines = [wording.entry(each) for each in world.entries.values() if each.id in kept]
    now = state.story.world.entries
    rest = [now[each.id] for each in entries if each.id not in kept and each.id in now]
    return ["The record:", *lines] if lines else [], rest


def _spent(entry: Entry) -> bool:
    return isinstance(entry, Goal) or (isinstance(entry, Thread) and entry.state == "resolved")


def _weight(entry: Entry) -> int:
    """The least is kept longest."""
    match entry:
        case Fact(pinned=True) | Member(fate="dead") | Thread(state="open"):
            return 0
        case Member() | Thing():
            return 1
    return 3 if isinstance(entry, Site | Thread) else 2


def _recalled(entries: Sequence[Entry], about: str) -> list[Entry]:
    """Those that share the rarest words with what has just been said."""
    said = set(words(about))
    shared = [said.intersection(words(wording.entry(each))) for each in entries]
    counts = Counter(word for found in shared for word in found)
    scores = [sum(1 / counts[word] for word in found) for found in shared]
    best = nlargest(_RECALLED, range(len(entries)), key=scores.__getitem__)
    return [entries[index] for index in best if scores[index]]


def first(lines: Iterable[str], room: int) -> list[str]:
    kept = []
    for line in lines:
        if (room := room - _size([line])) < 0:
            break
        kept.append(line)
    return kept


def _size(lines: Iterable[str]) -> int:
    return sum(len(line.encode()) + 1 for line in lines)
