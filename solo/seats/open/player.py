"""The words of a hero whom a capable model plays, from all that has been told at the table."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, TypeVar

from solo.core.characters import Style
from solo.core.errors import Refusal
from solo.core.events import Acted, Author, Move
from solo.core.questions import Blank, Choose, Option
from solo.core.text import as_clause, words
from solo.core.values import Asked, Phrase, Text
from solo.seats.open.asking import admitted
from solo.seats.open.briefing import Briefing
from solo.seats.open.prose import ProseFilter, plain
from solo.seats.oracle.intentions import Intentions
from solo.story.events import Interjected, Passed
from solo.table.state import State

Shape = TypeVar("Shape", bound=Asked)
T = TypeVar("T")

_STYLES: dict[Style, str] = {
    "steady": "steady: you take things as they come, and keep the party together",
    "reckless": "reckless: you act first, and like to try what nobody has foreseen",
    "cautious": "cautious: you ask about whatever was left vague, and want a way out",
    "lawyer": "that of a rules lawyer: you want exact details, and use them",
    "quiet": "quiet: you say little, and notice small things",
    "showy": "to hog the light: you perform, and wander off after whatever looks more fun",
}
_MENUS = 4
"""In one turn. After that the hero's temperament chooses, so that a model cannot go in circles."""


class Said(Asked):
    text: Text = ""


class Turn(Asked):
    kind: Literal["act", "talk", "protest", "pass"]
    text: Text = ""
    aim: Text = ""
    """If it could fail, what you are after: a short verb phrase, with no "I" or "my"."""


class Chosen(Asked):
    option: int


class Ideas(Asked):
    lines: tuple[Phrase, ...]


def suggestions(briefing: Briefing, state: State) -> list[str] | None:
    """From a player's seat, so that they give no secret away."""
    briefing.connection.wake()
    return admitted(
        briefing.connection,
        lambda: briefing.for_a_player(state, ideas=True, hero=state.lead, style="imaginative"),
        Ideas,
        lambda reply: [plain(line) for line in reply.value().lines[:3]],
    )


@dataclass(frozen=True)
class OwnIntentions(Intentions):
    briefing: Briefing

    def move(self, passes: bool) -> tuple[Move, Author]:
        """At a person's table it decides for itself whether to pass, unless it is the quiet one."""
        state, who = self.state, self.hero.name
        last_word = state.story.scene.decided and not state.story.scene.tempo.turns
        if passes and not last_word and (not state.human_storyteller or self.hero.style == "quiet"):
            return Passed(who=who), "oracle"
        turn = self._ask(Turn, lambda it: it, act=True, closing=state.story.scene.tempo.end_offered)
        text = self._told(turn.text) if turn else ""
        if not (turn and words(text)) or turn.kind == "pass":
            return Passed(who=who), "model" if turn else "oracle"
        if state.human_storyteller and turn.kind != "act":
            return Interjected(who=who, text=text, protest=turn.kind == "protest"), "model"
        return Acted(who=who, text=text, aim=as_clause(plain(turn.aim))), "model"

    def protest(self) -> Move | None:
        """A drill's players are scripted, so there the oracle's eye is all that they have."""
        return super().protest() if self.state.setup.drill else None

    @property
    def ruthless(self) -> int:
        """It kills only by saying so."""
        return 0

    def choosing(self, menu: Choose) -> Option | None:
        events = (each.event for each in reversed(self.state.happened))
        since = takewhile(lambda event: not isinstance(event, Acted), events)
        if menu.blank or len(menu.options) < 2 or sum(isinstance(e, Move) for e in since) > _MENUS:
            return None

        def option(chosen: Chosen) -> Option:
            if not 1 <= chosen.option <= len(menu.options):
                raise Refusal(f"`option` is from 1 to {len(menu.options)}.")
            return menu.options[chosen.option - 1]

        odds = ("" if o.odds is None else f" ({float(o.odds):.0%})" for o in menu.options)
        rows = enumerate(zip(menu.options, odds, strict=True), 1)
        options = (f"{n}. {o.label}{chance} {o.price}".strip() for n, (o, chance) in rows)
        return self._ask(Chosen, option, menu="\n".join((*(n.text for n in menu.notes), *options)))

    def filling(self, blank: Blank) -> tuple[str, Author]:
        clause = blank.topic in ("cost", "complication", "advantage")
        asked = f"{blank.prompt} Give one short clause." if clause else blank.prompt
        text = self._ask(Said, lambda said: self._told(said.text), asked=asked) or ""
        return (text, "model") if words(text) else super().filling(blank)

    def _told(self, text: str) -> str:
        return ProseFilter(self.state.story.taste.avoid, self.briefing.connection.notify).paragraph(
            text
        )

    def _ask(self, shape: type[Shape], use: Callable[[Shape], T], **task: object) -> T | None:
        """A player's calls are not counted against the storyteller's."""
        state, connection, hero = self.state, self.briefing.connection, self.hero
        connection.enter(state)
        about = {"hero": hero.name, "style": _STYLES[hero.style]}
        calls, connection.calls = connection.calls, 0
        try:
            return admitted(
                connection,
                lambda: self.briefing.for_a_player(state, **task, **about),
                shape,
                lambda reply: use(reply.value()),
            )
        finally:
            connection.calls = calls
