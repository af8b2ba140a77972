"""The oracle's answer to `Pace`: scenes from the scenario's tables, and an arc to its climax.

Its moves are recorded like any other, so it can change without breaking a saved story.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from solo.core import events as shared
from solo.core.english import is_question
from solo.core.events import Move
from solo.core.questions import Blank
from solo.core.text import as_clause, capital
from solo.core.topics import touches
from solo.seats.oracle import reading
from solo.seats.oracle.ruling import heading, with_fighting_traits
from solo.seats.oracle.stock import gentle, off_the_map, place_here, place_named, plot, stock
from solo.seats.storyteller import Unsure
from solo.story import events as ev
from solo.story.scenario import Place, Threat
from solo.story.story import Story
from solo.story.world import name_key
from solo.table.admission import last_scene
from solo.table.state import State

PATIENCE = 2
"""Turns for which a threat waits before it presses."""
LINGER = 4
"""Turns for which a table of models plays on after the end of a scene is proposed."""
LONGEST_FIGHT = 7


def pace(state: State) -> Move:
    story, pacing = state.story, Pacing(state, last_scene(state))
    if state.refereed:
        # A person paces their own scenes. The oracle only opens them, and counts them.
        if story.scene.number >= pacing.scenes:
            return ev.Ended(ending="open")
        opened = replace(pacing, scenes=max(2, pacing.scenes)).next_scene()
        # The players know only what they are told, and notes are not for them to hear.
        read = "" if story.scene.number or state.setup.notes else opened.text
        return opened.but(own=True, text=read, people=() if state.setup.notes else opened.people)
    if story.scene.decided:
        return ending(story)
    if isinstance(story.kept, ev.DangerAppeared | ev.Climaxed) and not story.scene.tempo.result:
        return story.kept
    _ask_about_the_goal(state)
    return with_fighting_traits(state, pacing.next_move() or ev.Waited())


def ending(story: Story) -> ev.Ended:
    scene = story.scene
    grade = story.earned if scene.decided else story.grade(bool(scene.climax and scene.tempo.won))
    return ev.Ended(ending=grade, text=getattr(plot(story).endings, grade))


def _ask_about_the_goal(state: State) -> None:
    """After a turn away from the plot, or on leaving a place that is not in it. Once for each."""
    story, scene = state.story, state.story.scene
    kinds = shared.Acted | ev.Redirected | shared.Dropped | ev.Waited
    events = (each.event for each in reversed(state.happened))
    last = next((event for event in events if isinstance(event, kinds)), None)
    if state.setup.company.no_human_hero or isinstance(last, ev.Redirected) or not state.present:
        return
    failed = scene.tempo.result and scene.tempo.result.verdict in ("failure", "stalemate")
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
            return ending(story) if scene.climax and not scene.heading else self._onward()
        if scene.interlude and not scene.tempo.described:
            setback = self._fresh("setback", (*plot(story).setbacks, *stock().setbacks))
            return ev.WorldMoved(text=setback, fact=True)
        if move := self._answer_result():
            return move
        if scene.interlude or scene.heading or scene.captured or not self.state.present:
            return shared.SceneEnded()
        return self._press(scene.threat) if scene.threat else self._between_threats()

    def _onward(self) -> Move:
        """Where the tables have nowhere new, a person says where."""
        opened, scene = self.next_scene(), self.story.scene
        if opened.place != scene.place or scene.heading or self.state.setup.company.no_human_hero:
            return opened
        elsewhere = Blank(ev.Travelled(to=scene.place), "reason", "Where?", "to")
        raise Unsure("Where is the next scene?", {"Here, later on": opened, "Elsewhere": elsewhere})

    def next_scene(self) -> shared.SceneOpened:
        opened, story = self._opening(), self.story
        living = (n for n in story.scenario.place(opened.place).people if n not in story.world.dead)
        return opened if opened.interlude else opened.but(people=tuple(living))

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
        # A player who goes somewhere else puts the climax off.
        climax = due and (not story.scene.heading or to == scenario.climax)
        return shared.SceneOpened(place=to.name, text=text, climax=climax)

    def _destination(self, climax: bool) -> Place:
        story, scenario = self.story, self.story.scenario
        if story.scene.heading:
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
        return min(order, key=lambda place: story.visited.count(place.name))

    def _answer_result(self) -> Move | None:
        story, scene = self.story, self.story.scene
        result = scene.tempo.result
        if result and (harm := reading.grave(result.telling)):
            who = result.proposition.who
            return shared.Menaced(who=who, text=result.telling, fatal=harm == "death")
        leaving = scene.tempo.leaving
        if leaving in scene.foes and not (scene.threat and scene.threat.foe == leaving):
            talked = (
                result and not self.state.setup.company.no_human_hero and _talk(result.proposition)
            )
            return shared.Withdrew(name=leaving, stays=bool(talked))
        if result and result.verdict in ("success", "complication") and not scene.heading:
            to = heading(self.state, result.proposition.action)
            if to and result.proposition.goal.endswith(to):
                return ev.Travelled(to=to)
        if not result or not result.over or scene.climax:
            return None
        if result.verdict in ("failure", "stalemate"):
            if off_the_map(story) and not (story.world.goal.scene or story.out_of_time):
                return ev.Ticked()
            signs = story.clock.signs
            return None if story.out_of_time else ev.WorldMoved(text=signs[story.ticks], tick=True)
        secrets = [secret for secret in plot(story).secrets if self._allowed(secret)]
        hidden = [secret for secret in secrets if secret not in story.used]
        due = len(secrets) * story.scene.number // self.scenes > len(secrets) - len(hidden)
        if hidden and due and result.proposition.aimed and not scene.threat:
            return ev.WorldMoved(text=hidden[0], fact=True)
        return None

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
            ):
                return shared.Attacked(
                    foe=threat.foe, who=self.state.now.pick("target", self.state.present)
                )
        return None

    def _between_threats(self) -> Move | None:
        story, scene, tempo = self.story, self.story.scene, self.story.scene.tempo
        if scene.climax:
            return self._climax() or shared.SceneEnded()
        if tempo.end_offered:
            lingered = self.state.setup.company.no_human_hero and tempo.idle >= LINGER
            return shared.SceneEnded() if lingered or not self.state.waiting else None
        if not tempo.faced:
            if threat := self._pick(place_here(story).threats, again=False):
                return self._bring_on(threat)
            if tempo.idle < PATIENCE + 1 and self.state.waiting:
                return None
            calm = story.scenario.peaceful or plot(story) is not story.scenario
            return self._old_trouble() or (ev.SceneEndOffered() if calm else self._danger())
        if tempo.faced == 1 and tempo.propositions < 3:
            if trouble := self.state.now.chance("thread", 70) and self._old_trouble():
                return trouble
            fresh = self._pick(plot(story).dangers, again=False)
            if fresh and self.state.now.chance("danger", 60 * scene.number // self.scenes):
                return self._bring_on(fresh)
        return ev.SceneEndOffered()

    def _climax(self) -> Move | None:
        story, scene = self.story, self.story.scene
        if story.world.goal.scene or (scene.climax and scene.climax.question):
            decided = scene.tempo.faced and not (scene.climax and scene.climax.question)
            danger = f"It has come to this: now or never, you must {as_clause(story.goal)}."
            return None if decided else self._bring_on(Threat(danger=danger, goal=story.goal))
        planned = place_here(story).threats if story.scenario.climax else ()
        threats = [t for t in planned if self._can_oppose(t.foe)]
        if scene.tempo.faced < len(threats):
            return self._bring_on(threats[scene.tempo.faced], pressing=True)
        return None if scene.tempo.faced else self._danger()

    def _old_trouble(self) -> Move | None:
        story = self.story
        for thread in story.world.loose_ends:
            if thread.bought and thread.scene < story.scene.number and self._allowed(thread.text):
                planned = [c.returns for c in plot(story).complications if c.text == thread.text]
                threat = self._pick([each for each in planned if each], again=False)
                if not threat:
                    threat = self.state.now.pick("reckoning", stock().reckonings)
                    danger = threat.danger.format(trouble=thread.text, place=thread.place)
                    threat = threat.but(danger=danger)
                twins = tuple(each.id for each in story.world.threads if each.text == thread.text)
                return self._bring_on(threat, pressing=True).but(thread=thread.text, closes=twins)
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
        return not foe or name_key(foe) not in map(name_key, gone)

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
        scene, planned = self.story.scene, plot(self.story).climax
        faced = scene.tempo.faced + (threat != scene.threat)
        final = bool(scene.climax) and faced >= (len(planned.threats) if planned else 1)
        return ev.DangerAppeared(threat=threat, pressing=pressing or not threat.setup, final=final)


def _talk(attempt: shared.Proposition) -> bool:
    kind = reading.approach(attempt.action)
    return kind == "talk" or (not kind and reading.speaks(attempt.action))
