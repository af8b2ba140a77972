"""The words of a hero whom no person plays: the scenario's own plans, and stock phrases."""

import re
from dataclasses import dataclass

from solo.core.characters import Hero
from solo.core.events import Acted, Author, Move
from solo.core.questions import Blank, Choose, Option, Suggest
from solo.core.text import COMMON_WORDS
from solo.seats.oracle import lapses, reading
from solo.seats.oracle.complications import from_the_tables
from solo.seats.oracle.phrases import another_cost, fresh, phrase, phrases, pressing, unsaid, worded
from solo.story.events import Interjected, Passed
from solo.table.state import State

_THING = re.compile(
    r"\b(?:(?:in|on|at|by|under|over|behind|beside|across|through|past|from|into|towards?) "
    r"(?:the|an?) ((?:[a-z-]+ )?[a-z]{3,})(?=[.,;!])|"
    r"(?:[Tt]he|[Aa]n?) ((?:[a-z-]+ )?[a-z]{3,})(?= (?:is|are|has|have|was|were)\b))"
)
"""Only where the words around it show that no verb has been taken for a part of it."""


@dataclass(frozen=True)
class Intentions:
    state: State
    hero: Hero

    def move(self, passes: bool) -> tuple[Move, Author]:
        """`passes` is whether a player of this manner would leave the turn to the others."""
        who = self.hero.name
        if passes:
            return Passed(who=who), "oracle"
        text, by = self.acting()
        return Acted(who=who, text=text) if text else Passed(who=who), by

    def protest(self) -> Move | None:
        lapse = lapses.latest(self.state) if self.state.human_storyteller else None
        if not (lapse and lapse.who in self.state.present):
            return None
        text = self.state.now.pick("protest", phrases()["protests"][lapse.craft])
        return Interjected(who=lapse.who, text=text, protest=True)

    def choosing(self, menu: Choose) -> Option | None:
        """Where a model plays the hero, its own choice in place of the temperament's."""
        return None

    def acting(self) -> tuple[str, Author]:
        """No words is a pass."""
        scene, draws = self.state.story.scene, self.state.now.at(self.hero.name)
        meets = scene.threat and (scene.pressing or scene.tempo.idle or draws.chance("meet", 55))
        return self.meeting_the_threat() if meets else self.at_leisure()

    @property
    def ruthless(self) -> int:
        """The chance in a hundred of finishing off a beaten foe, without a word."""
        return 40 if self.hero.style == "reckless" else 6

    def meeting_the_threat(self) -> tuple[str, Author]:
        scene = self.state.story.scene
        threat = scene.threat
        assert threat is not None
        plan = self._plan()
        exploits = scene.tempo.exchanges >= 2 and plan in threat.tries
        if not exploits and (own := self.own_words("aim", threat.goal or "deal with it", plan)):
            return own, "model"
        return plan, "oracle"

    def at_leisure(self) -> tuple[str, Author]:
        state, scene = self.state, self.state.story.scene
        if scene.foes and not scene.threat and state.now.chance("attack", 70):
            foe = state.now.pick("foe", scene.foes)
            own = self.own_words("aim", f"attack {foe}")
            return (own, "model") if own else (phrase(state, "attack", thing=foe), "oracle")
        if (
            (line := pressing(state, "line"))
            and unsaid(state, [line])
            and state.now.chance("press", 50)
        ):
            return line, "oracle"
        if own := self.own_words("free", "yes"):
            return own, "model"
        if scene.people and state.now.chance("talk", 60):
            return phrase(state, "talk", thing=state.now.pick("whom", scene.people)), "oracle"
        last = next((line.text for line in state.story.log.backwards() if not line.who), "")
        things = ("".join(found) for found in _THING.findall(last))
        found = [thing for thing in things if not COMMON_WORDS & set(thing.split())]
        thing = f"the {state.now.pick('thing', found)}" if found else ""
        texts = zip(phrases()[self.hero.style], worded(self.hero.style, thing=thing), strict=True)
        fitting = [text for template, text in texts if thing or "{" not in template]
        return fresh(state, "leisure", fitting), "oracle"

    def filling(self, blank: Blank) -> tuple[str, Author]:
        state, topic, attempt = self.state, blank.topic, self.state.board.proposition
        if attempt and topic == "cost":
            return another_cost(state, attempt.cost), "oracle"
        if attempt and topic == "complication":
            return from_the_tables(state, Suggest(topic, attempt, harm=False)).text, "oracle"
        dramatic = self.hero.style in ("reckless", "showy") and attempt and attempt.harm
        if topic == "failure" and dramatic and state.now.chance("grave", 12):
            return fresh(state, "grave", phrases()["tellings"]["grave"]), "oracle"
        if own := self.own_words(topic, attempt.goal if attempt and topic == "failure" else "yes"):
            return own, "model"
        return fresh(state, topic, phrases()["tellings"][topic]), "oracle"

    def _plan(self) -> str:
        """One of the scenario's own ways, most often one that suits the hero."""
        state, threat = self.state, self.state.story.scene.threat
        assert threat is not None
        tries = state.now.shuffled("tries", unsaid(state, threat.tries))
        hotheaded = self.hero.style == "reckless" and threat.foe and not threat.fight
        brawl = hotheaded and state.draws.at(state.story.scene.number).chance("brawl", 50)
        if not tries or brawl or (state.story.scene.tempo.exchanges and not threat.fight):
            kind = "attack" if threat.foe else "attempt"
            return phrase(state, kind, thing=threat.foe or threat.goal or "deal with it")
        strengths = state.board.view(self.hero.name).strengths[:2]
        if state.now.chance("suited", 70):
            return max(tries, key=lambda way: max(reading.nearness(way, s) for s in strengths))
        return tries[0]

    def own_words(self, kind: str, subject: str, plan: str = "") -> str:
        """Where a model plays the hero, what it says in place of the stock words."""
        return ""
