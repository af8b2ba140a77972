"""What the oracle proposes for `Pace`: scenes from the scenario's tables, and an arc to its climax.

Its moves are recorded like any other, so it can change without breaking a saved story.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from solo.core import events as shared
from solo.core.english import is_question
from solo.core.events import Move
from solo.core.questions import Blank
from solo.core.stakes import Prize
from solo.core.text import as_clause, capital, last_word, words
from solo.core.topics import touches
from solo.seats.oracle import journeys, reading
from solo.seats.oracle.phrases import phrase
from solo.seats.oracle.ruling import with_fighting_traits
from solo.seats.oracle.staking import places_for
from solo.seats.oracle.stock import gentle, off_the_map, place_here, place_named, plot, stock
from solo.story import events as ev
from solo.story import naming
from solo.story.scenario import Place, Threat
from solo.story.stakes import is_barred
from solo.story.story import Story
from solo.table.admission import can_attack, last_is_in_reach, last_scene
from solo.table.questions import Unsure
from solo.table.state import State

PATIENCE = 2
"""Turns for which a threat waits before it presses."""
LONGEST_FIGHT = 7


def pace(state: State) -> Move:
    story, pacing = state.story, Pacing(state, last_scene(state))
    if state.human_storyteller:
        # A person paces their own scenes, and the oracle only opens them.
        opened = replace(pacing, scenes=max(2, pacing.scenes)).next_scene()
        # The players know only what they are told, and notes are not for them to hear.
        read = "" if story.scene.number or state.setup.notes else opened.text
        return opened.but(own=True, text=read, people=() if state.setup.notes else opened.people)
    _ask_about_the_goal(state)
    return with_fighting_traits(state, pacing.next_move() or ev.Waited())


def _ask_about_the_goal(state: State) -> None:
    """After a turn away from the plot, or on leaving a place that is not in it. Once for each."""
    story, scene = state.story, state.story.scene
    kinds = shared.Acted | ev.Redirected | shared.Dropped | ev.Waited
    events = (each.event for each in reversed(state.happened))
    last = next((event for event in events if isinstance(event, kinds)), None)
    if state.setup.company.no_human_hero or isinstance(last, ev.Redirected) or not state.present:
        return
    failed = scene.tempo.result and not scene.tempo.result.won
    turned = isinstance(last, shared.Acted) and reading.turns_away(last.text) and not failed
    strayed = off_the_map(story) and not (scene.open or scene.heading or story.world.goal.scene)
    if turned or strayed:
        new = Blank(
            ev.Redirected(), "reason", "What do you want now? For example: start again here."
        )
        raise Unsure(
            "Is the story still about its goal?",
            {f"Yes: {story.goal}": ev.Redirected(), "No, I want something else now": new},
        )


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
            return self._onward()
        if scene.interlude:
            setbacks = (*plot(story).setbacks, *stock().setbacks)
            return ev.WorldMoved(text=self._fresh("setback", setbacks))
        if scene.decided:
            return None
        if move := self._after_a_success():
            return move
        return self._press(scene.threat) if scene.threat else self._between_threats()

    def _onward(self) -> Move:
        """Where the tables have nowhere new, a person says where."""
        opened, scene = self.next_scene(), self.story.scene
        if opened.place != scene.place or scene.heading:
            return opened
        elsewhere = Blank(ev.Travelled(to=scene.place), "reason", "Where?", "to")
        raise Unsure("Where is the next scene?", {"Here, later on": opened, "Elsewhere": elsewhere})

    def next_scene(self) -> shared.SceneOpened:
        opened, story = self._opening(), self.story
        living = (n for n in story.scenario.place(opened.place).people if n not in story.world.dead)
        people = tuple(dict.fromkeys((*living, *self._companions())))
        return opened if opened.interlude else opened.but(people=people)

    def _companions(self) -> list[str]:
        """Those whom the player's last words take along, if they are willing."""
        story = self.story
        last = next((line.text for line in reversed(story.log.lines) if line.who), "")
        together = story.scene.heading and re.search(r"(?i)\b(?:we|with|and i|take|bring)\b", last)
        willing = (p.name for p in map(story.person, story.scene.people) if p.warmth >= 2)
        return [name for name in willing if together and last_word(name) in words(last)]

    def _opening(self) -> shared.SceneOpened:
        story, scenario, own = self.story, self.story.scenario, self.state.setup.opening
        if not story.scene.number:
            place, only = scenario.places[0], self.scenes == 1
            if own:
                return shared.SceneOpened(place="the beginning", text=own, own=True, climax=only)
            text = f"{scenario.opening} {place.look}"
            if only and (place := scenario.climax or place) is scenario.climax:
                text = f"{scenario.opening} In the end it comes down to {place.name}. {place.look}"
            return shared.SceneOpened(place=place.name, text=text, own=True, climax=only)
        if not self.state.present:
            return shared.SceneOpened(place="meanwhile", interlude=True, own=True)
        due = story.scene.number + 1 >= self.scenes
        to = self._destination(due)
        text = to.look
        if to.name in story.visited or not text:
            arrivals = stock().returns if to.name in story.visited else stock().arrivals
            text = self._arrival(arrivals, to.name)
        if story.scene.heading not in ("", to.name) and scenario.climax:
            text = f"{phrase(self.state, 'detour', goal=story.scene.heading, place=to.name)} {text}"
        # A player who goes somewhere else puts the climax off.
        early = (
            to == scenario.climax and not story.world.goal.scene and last_is_in_reach(self.state)
        )
        climax = early or (due and (not story.scene.heading or to == scenario.climax))
        return shared.SceneOpened(place=to.name, text=text, climax=climax)

    def _destination(self, climax: bool) -> Place:
        story, scenario = self.story, self.story.scenario
        to_the_end = scenario.climax and story.scene.heading == scenario.climax.name
        # The climax's own place and words must not be spent before the story can be decided there.
        unbound = story.world.goal.scene or self.state.human_storyteller
        too_soon = to_the_end and not (unbound or last_is_in_reach(self.state))
        if story.scene.heading and not too_soon:
            return place_named(story, story.scene.heading)
        if climax and scenario.climax and not story.world.goal.scene:
            return scenario.climax
        if story.scene.captured:
            return stock().captivity
        if story.world.goal.scene:
            away = ("meanwhile", stock().captivity.name)
            free = (name for name in reversed(story.visited) if name not in away)
            return place_named(story, next(free, "the road"))
        others = [p for p in scenario.places[1:] if p.name != story.scene.place] or scenario.places
        others = [p for p in others if self._allowed(p.name)] or [scenario.place(story.scene.place)]
        order = others if self.state.setup.notes else self.state.draws.shuffled("places", others)
        needed = {name for key in story.world.goal.left for name in places_for(story, key)}
        return min(
            order, key=lambda place: (story.visited.count(place.name), place.name not in needed)
        )

    def _after_a_success(self) -> Move | None:
        """The journey that it was for, or a secret if one is due by now."""
        story, scene, result = self.story, self.story.scene, self.story.scene.tempo.result
        if not (result and result.won):
            return None
        to = journeys.heading(self.state, result.proposition.action)
        if to and result.proposition.goal.endswith(to):
            return ev.Travelled(to=to)
        secrets = [secret for secret in plot(story).secrets if self._allowed(secret)]
        hidden = [secret for secret in secrets if secret not in story.used]
        due = len(secrets) * scene.number // self.scenes > len(secrets) - len(hidden)
        met_a_threat = result.over and result.proposition.aimed and not scene.threat
        return (
            ev.WorldMoved(text=hidden[0])
            if hidden and due and met_a_threat and not scene.climax
            else None
        )

    def _press(self, threat: Threat) -> Move | None:
        scene = self.story.scene
        if not scene.pressing:
            stalled = scene.tempo.idle >= PATIENCE or not self.state.waiting
            return self._bring_on(threat, pressing=True) if stalled else None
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
                and can_attack(self.state, threat.foe)
            ):
                return shared.Attacked(
                    foe=threat.foe, who=self.state.now.pick("target", self.state.present)
                )
        return None

    def _between_threats(self) -> Move | None:
        story, scene, tempo = self.story, self.story.scene, self.story.scene.tempo
        if scene.climax:
            return self._climax()
        last = next((line.text for line in reversed(story.log.lines) if line.who), "")
        if tempo.idle and journeys.moves_on(last) and not self.state.setup.company.no_human_hero:
            return shared.SceneEnded()
        if tempo.end_offered:
            return None if self.state.waiting else shared.SceneEnded()
        if not tempo.faced:
            if threat := self._pick(place_here(story).threats, again=False):
                return self._bring_on(threat)
            if tempo.idle < PATIENCE + 1 and self.state.waiting:
                return None
            calm = story.scenario.peaceful or plot(story) is not story.scenario
            return self._old_trouble() or (ev.SceneEndOffered() if calm else self._danger())
        if tempo.faced == 1 and tempo.propositions < 3:
            if trouble := self.state.now.chance("thread", 50) and self._old_trouble():
                return trouble
            fresh = self._pick(plot(story).dangers, again=False)
            if fresh and self.state.now.chance("danger", 60 * scene.number // self.scenes):
                return self._bring_on(fresh)
        return ev.SceneEndOffered()

    def _climax(self) -> Move:
        """The scenario's last threats in order, or else the goal itself. The last one decides."""
        story, scene = self.story, self.story.scene
        own_question = story.world.goal.scene or (scene.climax and scene.climax.question)
        planned = place_here(story).threats if story.scenario.climax and not own_question else ()
        threats = [each for each in planned if self._can_oppose(each.foe)][scene.tempo.faced :]
        danger = f"It has come to this: now or never, you must {as_clause(story.goal)}."
        threat, *later = threats or [Threat(danger=danger, goal=story.goal)]
        return ev.DangerAppeared(threat=threat, pressing=True, final=not later)

    def _old_trouble(self) -> Move | None:
        story = self.story
        for thread in story.world.loose_ends:
            tried = is_barred(story, Prize(kind="loose end", target=thread.id))
            due = thread.bought and thread.scene < story.scene.number and not tried
            if due and self._allowed(thread.text):
                planned = [c.returns for c in plot(story).complications if c.text == thread.text]
                threat = self._pick([each for each in planned if each], again=False)
                if not threat:
                    hurt = reading.hurts(thread.text)
                    usual = self.state.now.pick("reckoning", stock().reckonings)
                    threat = stock().old_hurt if hurt else usual
                    danger = threat.danger.format(trouble=thread.text, place=thread.place)
                    threat = threat.but(danger=danger)
                return self._bring_on(threat, pressing=True).but(
                    thread=thread.text, returns=thread.id
                )
        return None

    def _danger(self) -> Move:
        own, spare = plot(self.story).dangers, stock().dangers
        threat = self._pick(own, again=False) or self._pick(spare, again=False)
        return self._bring_on(threat or self._pick((*own, *spare), again=True) or spare[0])

    def _pick(self, threats: Sequence[Threat], again: bool) -> Threat | None:
        story = self.story
        fit = [
            threat
            for threat in threats
            if (again or threat.danger not in story.used) and self._can_oppose(threat.foe)
            if self._allowed(f"{threat.setup} {threat.danger} {threat.goal} {threat.cost}")
        ]
        return self.state.now.pick("threat", fit) if fit else None

    def _can_oppose(self, foe: str) -> bool:
        gone = (*self.story.world.dead, *(hero.name for hero in self.story.heroes))
        return not (foe and naming.same(foe, gone))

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

    def _bring_on(self, threat: Threat, pressing: bool = False) -> ev.DangerAppeared:
        return ev.DangerAppeared(threat=threat, pressing=pressing or not threat.setup)
