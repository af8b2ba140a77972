"""What the world does next, if anything: the shape of scenes, and the arc of the story.

Pacing only proposes moves. They are recorded like any other, so it can change without breaking a
saved story.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from solo.core import events as shared
from solo.core.dice import Lots
from solo.core.events import Move
from solo.core.text import capital, is_question, touches
from solo.story import events as ev
from solo.story import reading
from solo.story.scenario import Place, Threat
from solo.story.stock import stock
from solo.story.tale import Tale

PATIENCE = 2
"""Turns for which a threat waits before it presses."""
LINGER = 4
"""Turns for which a scene goes on after the storyteller has proposed its end."""
LONGEST_FIGHT = 7


@dataclass(frozen=True)
class Arc:
    tale: Tale
    lots: Lots
    scenes: int
    """The climax is the first scene from this one on that has a hero in it."""
    present: tuple[str, ...]
    all_passed: bool = False
    opening: str = ""
    """The player's own."""

    @property
    def gentle(self) -> bool:
        """Harm just before the climax could keep a hero out of it."""
        return self.tale.scene == self.scenes - 1

    def next_move(self) -> Move | None:
        tale, stage = self.tale, self.tale.stage
        if not stage.open:
            return self.ending() if stage.climax else self.next_scene()
        if stage.interlude and not stage.described:
            setback = self._fresh("setback", (*tale.scenario.setbacks, *stock().setbacks))
            return ev.Turned(text=setback, fact=True)
        if move := self._answer_result():
            return move
        if stage.interlude or stage.heading or stage.captured or not self.present:
            return shared.SceneEnded()
        return self._press(stage.threat) if stage.threat else self._between_threats()

    def next_scene(self) -> shared.SceneOpened:
        tale, scenario = self.tale, self.tale.scenario
        if not tale.scene:
            if self.opening:
                return shared.SceneOpened(
                    place="the beginning", text=self.opening, own=True, climax=self.scenes == 1
                )
            place, only = scenario.places[0], self.scenes == 1
            text = f"{scenario.opening} {place.look}"
            if only and (place := scenario.climax or place) is scenario.climax:
                text = f"{scenario.opening} In the end it comes down to {place.name}. {place.look}"
            return shared.SceneOpened(place=place.name, text=text, own=True, climax=only)
        if not self.present:
            return shared.SceneOpened(place="meanwhile", interlude=True, own=True)
        climax = tale.scene + 1 >= self.scenes
        to = self._destination(climax)
        text = to.look
        if to.name in tale.visited or not text:
            arrivals = stock().returns if to.name in tale.visited else stock().arrivals
            text = self._arrival(arrivals, to.name)
        return shared.SceneOpened(place=to.name, text=text, climax=climax)

    def ending(self) -> ev.Ended:
        tale = self.tale
        ending: ev.Ending = "defeat"
        if tale.stage.climax and tale.stage.won:
            dear = tale.clock + len(tale.memory.loose_ends) >= len(tale.scenario.clock.signs)
            ending = "costly" if dear else "triumph"
        return ev.Ended(ending=ending, text=getattr(tale.scenario.endings, ending))

    def _destination(self, climax: bool) -> Place:
        tale, scenario = self.tale, self.tale.scenario
        if climax and scenario.climax:
            return scenario.climax
        if tale.stage.captured:
            return stock().captivity
        if tale.stage.heading:
            return scenario.place(tale.stage.heading)
        others = [p for p in scenario.places[1:] if p.name != tale.stage.place] or scenario.places
        order = self.lots.shuffled("places", others)
        return min(order, key=lambda place: tale.visited.count(place.name))

    def _answer_result(self) -> Move | None:
        tale, stage = self.tale, self.tale.stage
        result = stage.result
        if result and (harm := reading.grave(result.telling)):
            who = result.proposition.who
            return shared.Menaced(who=who, text=result.telling, fatal=harm == "death")
        if stage.leaving in stage.foes and not (stage.threat and stage.threat.foe == stage.leaving):
            return shared.Withdrew(name=stage.leaving)
        if not result or not result.over or stage.climax:
            return None
        if result.verdict in ("failure", "stalemate"):
            signs = tale.scenario.clock.signs
            return None if tale.out_of_time else ev.Turned(text=signs[tale.clock], tick=True)
        secrets = [secret for secret in tale.scenario.secrets if self._allowed(secret)]
        hidden = [secret for secret in secrets if secret not in tale.used]
        due = len(secrets) * tale.scene // self.scenes > len(secrets) - len(hidden)
        if hidden and due and result.proposition.aimed and not stage.threat:
            return ev.Turned(text=hidden[0], fact=True)
        return None

    def _press(self, threat: Threat) -> Move | None:
        stage = self.tale.stage
        if not stage.pressing:
            stalled = stage.idle >= PATIENCE or self.all_passed
            return ev.Loomed(threat=threat, pressing=True) if stalled else None
        if threat.foe in stage.foes:
            if stage.exchanges >= LONGEST_FIGHT:
                return shared.Withdrew(name=threat.foe)
            last = next((line.text for line in self.tale.memory.backwards() if line.who), "")
            strikes = not is_question(last) if stage.idle else self._now.chance("ambush", 30)
            if stage.provoked and strikes and threat.harm and not self.gentle:
                return shared.Attacked(foe=threat.foe, who=self._now.pick("target", self.present))
        return None

    def _between_threats(self) -> Move | None:
        stage = self.tale.stage
        if stage.climax:
            return self._climax() or shared.SceneEnded()
        if stage.lulled:
            return shared.SceneEnded() if self.all_passed or stage.idle >= LINGER else None
        if not stage.faced:
            if threat := self._pick(self.place.threats, again=False):
                return _loom(threat)
            free = stage.idle < PATIENCE + 1 and not self.all_passed
            return None if free else self._old_trouble() or self._danger()
        if stage.faced == 1 and stage.propositions < 3:
            if trouble := self._now.chance("thread", 70) and self._old_trouble():
                return trouble
            fresh = self._pick(self.tale.scenario.dangers, again=False)
            if fresh and self._now.chance("danger", 60 * self.tale.scene // self.scenes):
                return _loom(fresh)
        return ev.Lulled()

    def _climax(self) -> Move | None:
        stage = self.tale.stage
        planned = self.place.threats if self.tale.scenario.climax else ()
        threats = [t for t in planned if t.foe not in self.tale.memory.dead]
        if stage.faced < len(threats):
            return ev.Loomed(threat=threats[stage.faced], pressing=True)
        return None if stage.faced else self._danger()

    def _old_trouble(self) -> Move | None:
        tale = self.tale
        for thread in tale.memory.loose_ends:
            if thread.scene < tale.scene and self._allowed(thread.text):
                planned = [c.returns for c in tale.scenario.complications if c.text == thread.text]
                threat = self._pick([each for each in planned if each], again=False)
                if not threat:
                    threat = self._now.pick("reckoning", stock().reckonings)
                    danger = threat.danger.format(trouble=thread.text, place=thread.place)
                    threat = threat.but(danger=danger)
                return ev.Loomed(threat=threat, pressing=True, thread=thread.text)
        return None

    def _danger(self) -> Move:
        own, spare = self.tale.scenario.dangers, stock().dangers
        threat = self._pick(own, again=False) or self._pick(spare, again=False)
        return _loom(threat or self._pick((*own, *spare), again=True) or spare[0])

    def _pick(self, threats: Sequence[Threat], again: bool) -> Threat | None:
        tale = self.tale
        fit = [
            threat
            for threat in threats
            if (again or threat.danger not in tale.used) and threat.foe not in tale.memory.dead
            if self._allowed(f"{threat.setup} {threat.danger} {threat.cost}")
        ]
        return self._now.pick("threat", fit) if fit else None

    def _fresh(self, purpose: str, texts: Sequence[str]) -> str:
        unused = (text for text in texts if text not in self.tale.used and self._allowed(text))
        return next(unused, self._now.pick(purpose, texts))

    def _arrival(self, wordings: Sequence[str], place: str) -> str:
        """The wordings take turns, and none is used twice for a place while another is left."""
        said = {scene[0].text for scene in self.tale.memory.past[-40:] if scene}
        turn = self.tale.scene % len(wordings)
        texts = (capital(each.format(place=place)) for each in (*wordings[turn:], *wordings[:turn]))
        return min(texts, key=lambda text: text in said)

    def _allowed(self, text: str) -> bool:
        return not touches(text, self.tale.taste.avoid)

    @property
    def place(self) -> Place:
        name = self.tale.stage.place
        return (
            stock().captivity if name == stock().captivity.name else self.tale.scenario.place(name)
        )

    @property
    def _now(self) -> Lots:
        return self.lots.at(self.tale.scene, self.tale.turn)


def _loom(threat: Threat) -> ev.Loomed:
    return ev.Loomed(threat=threat, pressing=not threat.setup)
