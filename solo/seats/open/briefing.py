"""The conversation that a capable model is shown: notes, the past, this scene, and the task.

It grows only at its end, so that a server can keep its cache. What does not fit goes oldest first.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from solo.core.events import Acted
from solo.core.text import listed
from solo.model.request import Request, Turn
from solo.seats import lore
from solo.seats.connection import Connection
from solo.seats.open import wording
from solo.seats.open.long_notes import bearing_on, shortened
from solo.seats.open.memory import Memory, first, size, told
from solo.seats.open.schema import schema_for
from solo.seats.oracle.phrases import pressing
from solo.table.state import State

REPLY = 2500
_LEAST_REPLY = 1200
_FIXED = 3400
"""Tokens, for the prompt's own words, the rules, the schema and the last turn."""
_BYTES = 3.5
"""To a token. Counting bytes allows for scripts that take more tokens than English does."""
_WORDS = {"short": 60, "usual": 140, "long": 300}
_AMPLE = 24000
"""Bytes for the notes and the story."""
_FOUND, _OFFERED = 5, 2
"""Earlier passages that a turn is shown, at most: if the model has searched, and if it has not.

No cache holds them, so few are offered unasked.
"""
_STEP = 6
"""Turns that leave a long scene's transcript together, so that a cache is seldom spoilt."""


@dataclass(frozen=True)
class Briefing:
    connection: Connection
    limit: int
    """The most tokens in a prompt, whatever the server could take."""
    memory: Memory = field(default_factory=Memory)

    @property
    def reply(self) -> int:
        """Tokens for a reply. A small context gives it a sixth."""
        return min(REPLY, max(_LEAST_REPLY, (self.connection.client.context() or 6 * REPLY) // 6))

    @property
    def tokens(self) -> int:
        """The most in a prompt."""
        client = self.connection.client
        context = client.context()
        most = (
            context - self.reply - min(client.quirks.allowance, context // 8)
            if context
            else self.limit
        )
        return min(self.limit, most)

    @property
    def room(self) -> int:
        """Bytes for the notes and the story."""
        return int(max(1000, self.tokens - _FIXED) * _BYTES)

    def request(self, state: State, **task: object) -> Request:
        story, room = state.story, self.room
        authors = state.setup.notes
        # In a small context this scene's own turns come first, so the notes and the past get less.
        parts = 3 if room < _AMPLE else 2
        # The storyteller's own plan keeps its room, however long the author's notes are.
        own = self.fitted_notes(
            wording.notes(state.setup), max(room // 4, room // parts - size(authors))
        )
        notes = [*self.fitted_notes(authors, room // parts - size(own)), *own]
        room -= size(notes)
        past = self.memory.past(state, room // (2 * parts - 2))
        about = " ".join(line.text for line in story.log.lines[-3:])
        constant = {entry.content for entry in state.setup.lore if entry.always}
        fired = (text for text in lore.triggered(state, about) if text not in constant)
        recalled = [
            *self.memory.recalled(story.world, about),
            *(f"From your notes: {line}" for line in bearing_on(about, authors, notes, room // 12)),
            *(f"Lore: {text}" for text in lore.fitted(fired, room // 10)),
        ]
        values = {
            "guide": state.game.guide.read_text(encoding="utf-8").strip(),
            "notes": "\n".join(notes),
            "heroes": wording.heroes(state),
            "now": "\n".join((*wording.plot(state), *wording.standing(state, numbers=False))),
            "recalled": recalled,
            "words": _WORDS[story.taste.length],
            "tone": story.taste.tone,
            "avoid": listed(story.taste.avoid),
            "wishes": list(story.wishes[-10:]),
        }
        aims = f"# The goal and the plans, as they stand now\n\n{wording.goal_and_plans(state)}"
        turns = wording.transcript(state, secrets=True)
        history = _history(past, turns, room * 7 // 8 - size([aims]), aims)
        # The player's words come last, so that a server can read all the rest while they type.
        judged = task.get("judge") and isinstance(state.happened[-1].event, Acted)
        values["action"], history = (history[-1][1], history[:-1]) if judged else ("", history)
        asked = task.get("text") if task.get("aside") else story.pending and story.pending.text
        asked = asked or (story.owed.action if story.owed else "")
        shown = "\n".join(text for _, text in history)
        searches = [str(each) for each in (task.get("searched"), asked) if each]
        most = _FOUND if task.get("searched") else _OFFERED
        found = dict.fromkeys(
            each for text in searches for each in self.connection.passages.about(story, text, most)
        )
        told_before = (f"{each.where}: {each.text}" for each in found if each.text not in shown)
        values["told_before"] = "\n".join(first(told_before, room // 8))
        return Request(
            "open/turn", values | task, self.reply, 0.8, history=history, schema=schema_for(state)
        )

    def for_a_player(self, state: State, **task: object) -> Request:
        """Only what has been told at the table: no notes, and no secrets."""
        room, facts = self.room, reversed(state.story.world.known.facts)
        known = first((f"Known: {fact.text}" for fact in facts), room // 8)
        history = _history(
            told(state.story.log, room // 4),
            wording.transcript(state, secrets=False),
            room // 2,
        )
        # A person's notes name the place and the goal, which the players may not have been told.
        plot = (
            ()
            if state.human_storyteller
            else (*wording.plot(state), wording.goal_and_plans(state, secrets=False))
        )
        values = {
            "heroes": wording.heroes(state),
            "practice": state.human_storyteller,
            "pressing": pressing(state, "told"),
            "now": "\n".join((*plot, *wording.standing(state, numbers=True), *reversed(known))),
            "avoid": listed(state.story.taste.avoid),
        }
        return Request("open/player", values | task, 400, 0.9, history=history)

    def fitted_notes(self, lines: Iterable[str], room: int) -> list[str]:
        kept, whole = shortened(tuple(lines), room)
        notice = (
            "The storyteller's notes are shortened to fit, the least needed parts first: "
            "raise prompt_limit, or the server's context, to keep them whole."
        )
        if not whole and self.connection.client.is_news(notice):
            self.connection.client.notify(notice)
        return list(kept)


def _history(past: Sequence[str], turns: list[str], room: int, *aims: str) -> tuple[Turn, ...]:
    """The scene keeps its opening and its latest turns."""
    opening, later, room = turns[:1], turns[1:], room - size(past)
    cut, most, step = 0, len(later) - 2, _STEP if room > _AMPLE // 2 else 2
    while cut < most and size((*opening, *later[cut:])) > room:
        cut = min(cut + step, most)
    gap = ["[engine] Some turns are left out here."] if cut else []
    texts = ["\n".join(("# The story so far", "", *past))] if past else []
    return tuple(("user", text) for text in (*texts, *aims, *opening, *gap, *later[cut:]))
