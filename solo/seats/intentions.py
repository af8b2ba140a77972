"""The words of a hero whom no person plays: the model's if they pass, or else the oracle's."""

import re
from dataclasses import dataclass

from solo.core.characters import Hero
from solo.core.events import Author
from solo.core.questions import Blank, Suggest
from solo.core.text import COMMON_WORDS, listed, sentences
from solo.model.request import Request
from solo.seats import checks, prices, recall
from solo.seats.phrases import another_cost, fresh, phrase, phrases, unsaid, worded
from solo.seats.voice import Voice
from solo.story import reading
from solo.table.state import State

_THING = re.compile(
    r"\b(?:[Tt]he|[Aa]n?) ((?:[a-z-]+ )?[a-z]{3,})(?=[.,;!]| (?:is|are|has|of|in|on|at|and|with)\b)"
)


@dataclass(frozen=True)
class Intentions:
    state: State
    hero: Hero
    voice: Voice | None

    def meeting_the_threat(self) -> tuple[str, Author]:
        stage = self.state.tale.stage
        threat = stage.threat
        assert threat is not None
        plan = self._plan()
        exploits = stage.exchanges >= 2 and plan in threat.tries
        if not exploits and (own := self._ask("aim", threat.goal or "deal with it", plan)):
            return own, "model"
        return plan, "oracle"

    def at_leisure(self) -> tuple[str, Author]:
        state, stage = self.state, self.state.tale.stage
        if stage.foes and not stage.threat and state.now.chance("attack", 70):
            foe = state.now.pick("foe", stage.foes)
            own = self._ask("aim", f"attack {foe}")
            return (own, "model") if own else (phrase(state, "attack", thing=foe), "oracle")
        if own := self._ask("free", "yes"):
            return own, "model"
        if stage.people and state.now.chance("talk", 60):
            return phrase(state, "talk", thing=state.now.pick("whom", stage.people)), "oracle"
        last = next((line.text for line in state.tale.memory.backwards() if not line.who), "")
        found = [thing for thing in _THING.findall(last) if not COMMON_WORDS & set(thing.split())]
        thing = f"the {state.now.pick('thing', found)}" if found else ""
        texts = zip(phrases()[self.hero.style], worded(self.hero.style, thing=thing), strict=True)
        fitting = [text for template, text in texts if thing or "{" not in template]
        return fresh(state, "leisure", fitting), "oracle"

    def filling(self, blank: Blank) -> tuple[str, Author]:
        state, topic, tried = self.state, blank.topic, self.state.board.proposition
        if tried and topic == "cost":
            return another_cost(state, tried.cost), "oracle"
        if tried and topic == "complication":
            return prices.from_the_tables(state, Suggest(topic, tried, harm=False)).text, "oracle"
        dramatic = self.hero.style in ("reckless", "showy") and tried and tried.harm
        if topic == "failure" and dramatic and state.now.chance("grave", 12):
            return fresh(state, "grave", phrases()["tellings"]["grave"]), "oracle"
        if own := self._ask(topic, tried.goal if tried and topic == "failure" else "yes"):
            return own, "model"
        return fresh(state, topic, phrases()["tellings"][topic]), "oracle"

    def _plan(self) -> str:
        """One of the scenario's own ways, most often one that suits the hero."""
        state, threat = self.state, self.state.tale.stage.threat
        assert threat is not None
        tries = state.now.shuffled("tries", unsaid(state, threat.tries))
        hotheaded = self.hero.style == "reckless" and threat.foe and not threat.fight
        brawl = hotheaded and state.lots.at(state.tale.scene).chance("brawl", 50)
        if not tries or brawl or (state.tale.stage.exchanges and not threat.fight):
            kind = "attack" if threat.foe else "attempt"
            return phrase(state, kind, thing=threat.foe or threat.goal or "deal with it")
        strengths = state.board.view(self.hero.name).strengths[:2]
        if state.now.chance("suited", 70):
            return max(tries, key=lambda way: max(reading.nearness(way, s) for s in strengths))
        return tries[0]

    def _ask(self, kind: str, subject: str, plan: str = "") -> str:
        """A small model is started on the plan's verb, and takes it from there in its own words."""
        state, voice = self.state, self.voice
        if not voice:
            return ""
        story = recall.story(state, 2400, large=True)
        values = {
            "hero": recall.hero_card(state, self.hero),
            "story": recall.situation(state) if voice.small else recall.spoken(story),
            "avoid": listed(state.tale.taste.avoid),
            kind: subject,
        }
        lead = " ".join(plan.split()[:2]) if voice.small and plan else "I"
        seed = state.now.at(self.hero.name, kind).model_seed
        request = Request("hero", values, 40 if voice.small else 90, 0.7, lead, True, seed=seed)
        if (reply := voice.ask(request)) is None:
            return ""
        text = checks.tidy(lead * voice.client.quirks.prefill + reply.text)
        text = "".join(sentences(text)[:1])
        acting = kind in ("aim", "free", "advantage")
        if re.search(r"[.!?][\"”]?$", text) and checks.usable_intention(state, text, acting):
            return text
        voice.fell_back()
        return ""
