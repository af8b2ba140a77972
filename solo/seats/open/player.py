"""The words of a hero whom a capable model plays, from all that has been told at the table."""

from dataclasses import dataclass

from solo.core.events import Author
from solo.core.questions import Blank
from solo.core.text import words
from solo.core.values import Phrase
from solo.seats.open.asking import admitted
from solo.seats.open.briefing import Briefing
from solo.seats.open.prose import Prose, plain
from solo.seats.oracle.intentions import Intentions
from solo.story.changes import Proposal, Words
from solo.table.state import State

_STYLES = {"lawyer": "that of a rules lawyer", "showy": "to hog the light"}


class Said(Proposal):
    text: Words


class Ideas(Proposal):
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

    def acting(self) -> tuple[str, Author]:
        text = self._say(act=True, closing=self.state.story.scene.tempo.lulled)
        return ("", "oracle") if text is None else (text if words(text) else "", "model")

    @property
    def ruthless(self) -> int:
        """This hero says so, if they mean to kill."""
        return 0

    def filling(self, blank: Blank) -> tuple[str, Author]:
        clause = blank.topic in ("cost", "complication", "advantage")
        text = self._say(asked=f"{blank.prompt} Give one short clause." if clause else blank.prompt)
        return (text, "model") if text and words(text) else super().filling(blank)

    def _say(self, **task: object) -> str | None:
        state, connection, hero = self.state, self.briefing.connection, self.hero
        task |= {"hero": hero.name, "style": _STYLES.get(hero.style, hero.style)}
        prose = Prose(state.story.taste.avoid, connection.notify)
        connection.enter(state)
        return admitted(
            connection,
            lambda: self.briefing.for_a_player(state, **task),
            Said,
            lambda reply: prose.paragraph(reply.value().text).strip(),
        )
