"""From what a player typed to a ruling, by its keywords and by what is known of the scene."""

import re
from dataclasses import dataclass

from solo.core.english import keywords
from solo.core.events import (
    Allowed,
    Attacked,
    Author,
    Move,
    Posed,
    Proposition,
)
from solo.core.text import sentences
from solo.seats.oracle import aims, hindrances, journeys, reading, staking
from solo.seats.oracle.deed import Deed
from solo.seats.oracle.stock import gentle, stock
from solo.story.events import Slain, Travelled
from solo.story.scenario import Threat
from solo.table.questions import Unsure
from solo.table.state import State

_DARING = r"(?i)^\W*(?:can|could|may|how about|what about) (?:i|we)\b|\byou"
"""A question that is really an attempt, or is put to someone whom the record lacks."""
_NO_AIM = "pull it off"
_MEETS = "Is that how you meet the danger?"


@dataclass(frozen=True)
class Ranking:
    ranked: tuple[str, ...] = ()
    fits: tuple[str, ...] = ()


@dataclass(frozen=True)
class Stakes:
    goal: str
    cost: str
    harm: bool


def with_fighting_traits(state: State, move: Move) -> Move:
    """A foe's attack gets the traits, on both sides, that bear on a fight."""
    if not isinstance(move, Attacked):
        return move
    foe = state.story.person(move.foe)
    theirs, ours = (
        tuple(trait for trait in traits if reading.nearness("attack", trait))
        for traits in ((*foe.good_at, *foe.bad_at), state.board.view(move.who).traits)
    )
    return move.but(foe_fits=theirs, fits=ours)


@dataclass(frozen=True)
class Ruling(Deed):
    """Where the scene leaves it open, `in_doubt`, `stakes` and `ranking` decide."""

    def move(self) -> tuple[Move, Author]:
        if not (drastic := self._drastic_reading()):
            return self._ordinary()
        question, deed, move = drastic
        story = self.state.story
        known = (*story.visited, *(place.name for place in story.scenario.all_places))
        journey = isinstance(move, Travelled) and move.to == self.heading
        if journey and journeys.sets_out(self.acted.text, self.heading in known):
            return move, "oracle"
        try:
            ordinary = self._ordinary()[0]
        except Unsure as unsure:
            ordinary = unsure.guess
        if journey and isinstance(ordinary, Posed):
            # Its aim would be to get to the very place that the player has just declined.
            ordinary = self._allowed()
        raise Unsure(question, {"No, play on": ordinary, f"Yes, {deed}": move})

    def _drastic_reading(self) -> tuple[str, str, Move] | None:
        """A killing, a surrender or a journey that the words may mean, and how to ask about it."""
        scene, who = self.state.story.scene, self.acted.who
        if scene.beaten and reading.finishes(self.action):
            named = reading.named_in(self.action, (*scene.beaten, *scene.foes, *scene.people))
            if named in scene.beaten or not (named or scene.foes):
                foe = named or scene.beaten[-1]
                return f"Do you kill {foe}?", "for good", Slain(who=who, name=foe)
        if self.acted.insists or scene.decided or self.planned:
            return None
        if reading.yields(self.action) and (scene.foes or scene.pressing):
            return "Do you give yourself up?", "surrender", Travelled(to=stock().captivity.name)
        if self.heading and not (scene.pressing and scene.foes):
            return f"Do you go to {self.heading} now?", "go there", Travelled(to=self.heading)
        return None

    def _ordinary(self) -> tuple[Move, Author]:
        if hindrances.out_of_reach(self):
            return Allowed(who=self.acted.who, in_vain=True), "oracle"
        risky, by = self.risky()
        if risky and hindrances.is_refused(self):
            return Allowed(who=self.acted.who, in_vain=True), "oracle"
        return self._posed(self.doubt(by)) if risky else self._allowed(), by

    def _allowed(self) -> Allowed:
        return Allowed(who=self.acted.who, aids=self.aids)

    def _posed(self, doubt: str) -> Move:
        attempt, threat = self.proposition(), self.state.story.scene.threat
        if attempt.goal == _NO_AIM and attempt.aimed and threat and threat.goal:
            attempt, doubt = attempt.but(goal=threat.goal), _MEETS
        posed = Posed(proposition=attempt)
        if self._may_ask and self._fells_on_a_guess(attempt):
            other = Posed(proposition=attempt.but(attack=False, exploits=False))
            raise Unsure(f"Do you attack {attempt.foe}?", {"No, play on": other, "Yes": posed})
        if not (doubt and self._may_ask):
            return posed
        choices = {f"Yes, I try to {attempt.goal}": posed, "No, it needs no roll": self._allowed()}
        raise Unsure(doubt, choices)

    def _fells_on_a_guess(self, attempt: Proposition) -> bool:
        """Where heroes are presumed able, a minor foe falls with no menu to back out of."""
        minor = attempt.attack and self.state.story.person(attempt.foe).rank == "minor"
        stated = reading.approach(reading.main_verb(self.acted.text)) == "fight"
        waived = minor and self.state.game.competent and not attempt.insisted
        return waived and not (stated or self.planned)

    def doubt(self, by: Author) -> str:
        """What to ask a person before calling for the roll, if anything."""
        unclear = self.state.story.scene.pressing or self._meets_it_in_passing
        return _MEETS if unclear and not self._meets_the_danger else ""

    @property
    def _meets_it_in_passing(self) -> bool:
        """A deed that sounds harmless is still a way of meeting the danger that it is done to."""
        return self.bears_on_the_danger > 0 and not self.state.story.scenario.peaceful

    @property
    def _meets_the_danger(self) -> bool:
        """Whether the words alone show that it is a way of meeting a danger that presses."""
        argued = reading.argues(self.acted.text)
        plain = self.approach or self.opposed or self.planned or self.bears_on_the_danger > 1
        return bool(plain or self.heading or argued)

    @property
    def _may_ask(self) -> bool:
        return not (self.state.setup.company.no_human_hero or self.acted.insists)

    def risky(self) -> tuple[bool, Author]:
        story, scene, action = self.state.story, self.state.story.scene, self.action
        if scene.decided and not self.acted.insists:
            return False, "oracle"
        if self.acted.insists or self.goes_for_the_goal:
            return True, "oracle"
        idles = reading.spends_time(action) and not (self.approach or self.planned)
        leaves = journeys.moves_on(action) and not scene.threat
        if idles or leaves or reading.does_nothing(self.acted.text):
            return False, "oracle"
        if (self.planned and not (self.asks or self.watches)) or self._meets_it_in_passing:
            return True, "oracle"
        if (risky := self._risky_to_say()) is not None:
            return risky, "oracle"
        if scene.pressing and (scene.climax or not story.scenario.peaceful):
            # A model's hero has one look, so that a story of models cannot stall.
            unwatched = self.state.setup.company.no_human_hero
            if self.asks or (self.watches and not (unwatched and scene.tempo.idle)):
                return False, "oracle"
            return (
                (True, "oracle") if self._meets_the_danger or unwatched else self.under_pressure()
            )
        if self.asks and not re.search(_DARING, action):
            return False, "oracle"
        return self.in_doubt()

    def _risky_to_say(self) -> bool | None:
        """What the listener's attitude settles. None if it leaves the matter open."""
        said, scene = self.speech, self.state.story.scene
        if not said or self.approach or reading.argues(self.acted.text):
            return None
        # Said to a danger that presses, what comes before a question may be a bluff.
        bluffs = scene.pressing and self.opposed and len(sentences(self.action)) > 1
        if said.kind == "question" and not bluffs:
            return scene.pressing and self.state.setup.company.no_human_hero
        if self.opposed:
            return True if said.kind == "request" or scene.pressing else None
        if not (person := said.listener.person):
            return None
        if person.attitude in ("friendly", "loyal"):
            return False
        return True if said.kind == "request" and person.attitude != "neutral" else None

    def under_pressure(self) -> tuple[bool, Author]:
        """For an action that may or may not be a way of meeting a danger that presses."""
        return not self.speech, "oracle"

    def in_doubt(self) -> tuple[bool, Author]:
        unopposed = self.state.game.competent and not (self.state.story.scene.threat or self.foe)
        return bool(self.approach) and not (self.asks or unopposed), "oracle"

    def proposition(self, stakes: Stakes | None = None) -> Proposition:
        """With no stakes given, the storyteller finds them."""
        state, action, who = self.state, self.action, self.acted.who
        scene, aimed = state.story.scene, self.aimed
        threat, name = scene.threat if aimed else None, self.foe
        foe = state.story.person(name) if name else None
        stakes, ranking = stakes or self.stakes(threat), self.ranking()
        secret = keywords(foe.beaten_by) - keywords(name) if foe else frozenset()
        exploits = bool(secret) and len(secret & keywords(action)) >= min(2, len(secret))
        fights = self.approach == "fight" or exploits or bool(threat and threat.fight)
        traits = (*foe.good_at, *foe.bad_at) if foe else ()
        near = sorted(traits, key=lambda trait: -reading.nearness(action, trait))
        ganged = (
            fights
            and scene.tempo.exchanges
            and len(state.present) > 1
            and len(state.story.spoke) > 1
        )
        peaceful = state.story.scenario.peaceful
        attempt = Proposition(
            who=who,
            action=self.acted.text,
            goal=stakes.goal,
            cost=stakes.cost,
            harm=stakes.harm and (state.human_storyteller or not gentle(state)) and not peaceful,
            ranked=ranking.ranked,
            fits=ranking.fits,
            judged=bool(ranking.fits) and not state.human_storyteller,
            foe=name,
            foe_fits=tuple(t for t in near[:1] if reading.nearness(action, t) and not exploits),
            attack=fights and bool(name),
            exploits=exploits,
            advantage=reading.edge(action)
            or ("numbers" if ganged and self.follows_another else ""),
            aimed=aimed,
            pressing=aimed and scene.pressing,
            aids=self.aids,
            repeats=self.repeats,
            retries=self.retries,
            decides=aimed and bool(scene.danger and scene.danger.final),
            insisted=self.acted.insists,
        )
        return attempt if state.human_storyteller else staking.staked(self, attempt)

    def stakes(self, threat: Threat | None) -> Stakes:
        """The aim is the player's own, unless the scenario foresaw this very attempt."""
        state, way = (
            self.state,
            stock().approaches.get(self.approach or ("talk" if self.speech else "")),
        )
        cost = state.now.pick("cost", way.costs if way else stock().costs)
        goal = self.sure_aim or self._likely_aim or (way.goal if way else _NO_AIM)
        if threat:
            # A guess such as `win him over` is too poor a thing to end a story on.
            danger = state.story.scene.danger
            guessed = danger and danger.final and not self.sure_aim
            scripted = threat.goal if (self.foreseen or guessed) and not self.acted.aim else ""
            return Stakes(scripted or goal, threat.cost or cost, threat.harm)
        return Stakes(goal, cost, bool(way and state.now.chance("harm", way.harm)))

    @property
    def sure_aim(self) -> str:
        """A try for the whole goal is cut to the next step that one deed could take."""
        goal = self.state.story.world.goal
        if self.goes_for_the_goal and (step := goal.left.get(staking.next_step(self.state))):
            return step.text
        return self.own_aim or ("" if self.speech else aims.plain_goal(self.action))

    @property
    def _likely_aim(self) -> str:
        if not self.speech or self.approach:
            return aims.plain_goal(self.action)
        return f"win {self.speech.listener.as_an_object} over"

    @property
    def foreseen(self) -> bool:
        """A model's hero is given the danger's own goal to go after."""
        return self.planned or self.state.setup.seating == "generate"

    @property
    def exercised(self) -> str:
        """What a trait has to fit. Words that are rolled for persuade, whatever they are about."""
        return f"I persuade: {self.action}" if self.speech and not self.approach else self.action

    def ranking(self) -> Ranking:
        view, action = self.state.board.view(self.acted.who), self.exercised
        traits = dict.fromkeys((*view.strengths, *view.traits))
        near = {trait: reading.nearness(action, trait) for trait in traits}
        if not any(near.values()):
            return Ranking()
        ranked = tuple(sorted(near, key=lambda trait: -near[trait]))
        least = min(2, near[ranked[0]])
        return Ranking(ranked, tuple(trait for trait in ranked if near[trait] >= least))
