"""The oracle's answer to `Pace`: scenes from the scenario's tables, and an arc to its climax.

Its moves are recorded like any other, so it can change without breaking a saved story.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from solo.core import events as shared
from solo.core.english import is_question, touches
from solo.core.events import Move
from solo.core.text import capital
from solo.seats.oracle import reading
from solo.seats.oracle.ruling import with_fighting_traits
from solo.seats.oracle.stock import gentle, place_here, stock
from solo.story import events as ev
from solo.story.scenario import Place, Threat
from solo.story.story import Story
from solo.table.state import State

PATIENCE = 2
"""Turns for which a threat waits before it presses."""
LINGER = 4
"""Turns for which a scene goes on after the storyteller has proposed its end."""
LONGEST_FIGHT = 7


def pace(state: State) -> Move:
    story, pacing = state.story, Pacing(state, state.setup.scenes)
    if not state.refereed:
        return with_fighting_traits(state, pacing.next_move() or ev.Waited())
    # A person paces their own scenes. The oracle only opens them, and counts them.
    if story.scene.number >= pacing.scenes:
        return ev.Ended(ending="open")
    opened = replace(pacing, scenes=max(2, pacing.scenes)).next_scene()
    return opened.but(own=True, text="" if story.scene.number else opened.text)


def ending(story: Story) -> ev.Ended:
    grade = story.grade(bool(story.scene.climax and story.scene.tempo.won))
    return ev.Ended(ending=grade, text=getattr(story.scenario.endings, grade))


@dataclass(frozen=True)
class Pacing:
    state: State
    scenes: int
    """The climax is the first scene from this one on that has a hero in it."""

    @property
    def story(self) -> Story:
        return self.state.story

    def next_move(self) -> Move | None:
        story, scene = self.story, self.story.scene
        if not scene.open:
            return ending(story) if scene.climax else self.next_scene()
        if scene.interlude and not scene.tempo.described:
            setback = self._fresh("setback", (*story.scenario.setbacks, *stock().setbacks))
            return ev.Turned(text=setback, fact=True)
        if move := self._answer_result():
            return move
        if scene.interlude or scene.heading or scene.captured or not self.state.present:
            return shared.SceneEnded()
        return self._press(scene.threat) if scene.threat else self._between_threats()

    def next_scene(self) -> shared.SceneOpened:
        opened, story = self._opening(), self.story
        living = (n for n in story.scenario.place(opened.place).people if n not in story.world.dead)
        return opened if opened.interlude else opened.but(people=tuple(living))

    def _opening(self) -> shared.SceneOpened:
        story, scenario = self.story, self.story.scenario
        if not story.scene.number:
            if self.state.setup.opening:
                return shared.SceneOpened(
                    place="the beginning",
                    text=self.state.setup.opening,
                    own=True,
                    climax=self.scenes == 1,
                )
            place, only = scenario.places[0], self.scenes == 1
            text = f"{scenario.opening} {place.look}"
            if only and (place := scenario.climax or place) is scenario.climax:
                text = f"{scenario.opening} In the end it comes down to {place.name}. {place.look}"
            return shared.SceneOpened(place=place.name, text=text, own=True, climax=only)
        if not self.state.present:
            return shared.SceneOpened(place="meanwhile", interlude=True, own=True)
        climax = story.scene.number + 1 >= self.scenes
        to = self._destination(climax)
        text = to.look
        if to.name in story.visited or not text:
            arrivals = stock().returns if to.name in story.visited else stock().arrivals
            text = self._arrival(arrivals, to.name)
        return shared.SceneOpened(place=to.name, text=text, climax=climax)

    def _destination(self, climax: bool) -> Place:
        story, scenario = self.story, self.story.scenario
        if climax and scenario.climax:
            return scenario.climax
        if story.scene.captured:
            return stock().captivity
        if story.scene.heading:
            return scenario.place(story.scene.heading)
        others = [p for p in scenario.places[1:] if p.name != story.scene.place] or scenario.places
        order = self.state.lots.shuffled("places", others)
        return min(order, key=lambda place: story.visited.count(place.name))

    def _answer_result(self) -> Move | None:
        story, scene = self.story, self.story.scene
        result = scene.tempo.result
        if result and (harm := reading.grave(result.telling)):
            who = result.proposition.who
            return shared.Menaced(who=who, text=result.telling, fatal=harm == "death")
        leaving = scene.tempo.leaving
        if leaving in scene.foes and not (scene.threat and scene.threat.foe == leaving):
            return shared.Withdrew(name=leaving)
        if not result or not result.over or scene.climax:
            return None
        if result.verdict in ("failure", "stalemate"):
            signs = story.clock.signs
            return None if story.out_of_time else ev.Turned(text=signs[story.ticks], tick=True)
        secrets = [secret for secret in story.scenario.secrets if self._allowed(secret)]
        hidden = [secret for secret in secrets if secret not in story.used]
        due = len(secrets) * story.scene.number // self.scenes > len(secrets) - len(hidden)
        if hidden and due and result.proposition.aimed and not scene.threat:
            return ev.Turned(text=hidden[0], fact=True)
        return None

    def _press(self, threat: Threat) -> Move | None:
        scene = self.story.scene
        if not scene.pressing:
            stalled = scene.tempo.idle >= PATIENCE or not self.state.waiting
            return self._loom(threat, pressing=True) if stalled else None
        if threat.foe in scene.foes:
            if scene.tempo.exchanges >= LONGEST_FIGHT:
                return shared.Withdrew(name=threat.foe)
            last = next((line.text for line in self.story.log.backwards() if line.who), "")
            strikes = (
                not is_question(last) if scene.tempo.idle else self.state.now.chance("ambush", 30)
            )
            if (
                scene.danger
                and scene.danger.provoked
                and strikes
                and threat.harm
                and not gentle(self.state)
            ):
                return shared.Attacked(
                    foe=threat.foe, who=self.state.now.pick("target", self.state.present)
                )
        return None

    def _between_threats(self) -> Move | None:
        story, scene = self.story, self.story.scene
        if scene.climax:
            return self._climax() or shared.SceneEnded()
        if scene.tempo.lulled:
            return (
                shared.SceneEnded()
                if not self.state.waiting or scene.tempo.idle >= LINGER
                else None
            )
        if not scene.tempo.faced:
            if threat := self._pick(place_here(story).threats, again=False):
                return self._loom(threat)
            free = scene.tempo.idle < PATIENCE + 1 and bool(self.state.waiting)
            return None if free else self._old_trouble() or self._danger()
        if scene.tempo.faced == 1 and scene.tempo.propositions < 3:
            if trouble := self.state.now.chance("thread", 70) and self._old_trouble():
                return trouble
            fresh = self._pick(self.story.scenario.dangers, again=False)
            if fresh and self.state.now.chance(
                "danger", 60 * self.story.scene.number // self.scenes
            ):
                return self._loom(fresh)
        return ev.Lulled()

    def _climax(self) -> Move | None:
        story, scene = self.story, self.story.scene
        planned = place_here(story).threats if self.story.scenario.climax else ()
        threats = [t for t in planned if t.foe not in self.story.world.dead]
        if scene.tempo.faced < len(threats):
            return self._loom(threats[scene.tempo.faced], pressing=True)
        return None if scene.tempo.faced else self._danger()

    def _old_trouble(self) -> Move | None:
        story = self.story
        for thread in story.world.loose_ends:
            if thread.bought and thread.scene < story.scene.number and self._allowed(thread.text):
                planned = [c.returns for c in story.scenario.complications if c.text == thread.text]
                threat = self._pick([each for each in planned if each], again=False)
                if not threat:
                    threat = self.state.now.pick("reckoning", stock().reckonings)
                    danger = threat.danger.format(trouble=thread.text, place=thread.place)
                    threat = threat.but(danger=danger)
                twins = tuple(each.id for each in story.world.threads if each.text == thread.text)
                return self._loom(threat, pressing=True).but(thread=thread.text, closes=twins)
        return None

    def _danger(self) -> Move:
        own, spare = self.story.scenario.dangers, stock().dangers
        threat = self._pick(own, again=False) or self._pick(spare, again=False)
        return self._loom(threat or self._pick((*own, *spare), again=True) or spare[0])

    def _pick(self, threats: Sequence[Threat], again: bool) -> Threat | None:
        story = self.story
        fit = [
            threat
            for threat in threats
            if (again or threat.danger not in story.used) and threat.foe not in story.world.dead
            if self._allowed(f"{threat.setup} {threat.danger} {threat.cost}")
        ]
        return self.state.now.pick("threat", fit) if fit else None

    def _fresh(self, purpose: str, texts: Sequence[str]) -> str:
        unused = (text for text in texts if text not in self.story.used and self._allowed(text))
        return next(unused, self.state.now.pick(purpose, texts))

    def _arrival(self, wordings: Sequence[str], place: str) -> str:
        """The wordings take turns, and none is used twice for a place while another is left."""
        said = {scene[0].text for scene in self.story.log.past[-40:] if scene}
        turn = self.story.scene.number % len(wordings)
        texts = (capital(each.format(place=place)) for each in (*wordings[turn:], *wordings[:turn]))
        return min(texts, key=lambda text: text in said)

    def _allowed(self, text: str) -> bool:
        return not touches(text, self.story.taste.avoid)

    def _loom(self, threat: Threat, pressing: bool = False) -> ev.Loomed:
        scene, planned = self.story.scene, self.story.scenario.climax
        faced = scene.tempo.faced + (threat != scene.threat)
        final = bool(scene.climax) and faced >= (len(planned.threats) if planned else 1)
        return ev.Loomed(threat=threat, pressing=pressing or not threat.setup, final=final)
