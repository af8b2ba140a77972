"""From what a player typed to a ruling, by its keywords and by what is known of the scene."""

import re
from dataclasses import dataclass
from functools import cached_property

from solo.core.english import is_question, keywords
from solo.core.events import (
    Acted,
    Allowed,
    Appeared,
    Attacked,
    Author,
    Move,
    Posed,
    Proposition,
    Settled,
)
from solo.core.stakes import Prize
from solo.seats.oracle import reading, staking
from solo.seats.oracle.stock import gentle, place_here, stock
from solo.story.events import Slain, Travelled
from solo.story.scenario import Threat
from solo.story.stakes import is_barred
from solo.table.questions import Unsure
from solo.table.state import State

_WATCHING = r"(?i)^(?:i |we )?(?:look|listen|watch|check|study|examine|glance)\b[^,.]*\.?$"
_DARING = r"(?i)^\W*(?:can|could|may|how about|what about) (?:i|we)\b|\byou"
"""A question that is really an attempt, or is put to a character."""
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


def heading(state: State, action: str) -> str:
    """Where a person's action takes the heroes. At a table of models, the scenario leads."""
    story, scene = state.story, state.story.scene
    places = [*(place.name for place in story.scenario.all_places), *story.visited]
    told = (line.text for line in story.log.lines[-6:] if not line.who and '"' not in line.text)
    in_sight = " ".join((*scene.people, *scene.foes, *place_here(story).details, *told))
    to = reading.destination(action, places, in_sight)
    return "" if to == scene.place or state.setup.company.no_human_hero else to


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
class Ruling:
    """Where the scene leaves it open, `in_doubt`, `stakes` and `ranking` decide."""

    state: State
    acted: Acted

    @cached_property
    def action(self) -> str:
        return reading.affirmed(reading.without_table_talk(self.acted.text))

    def move(self) -> tuple[Move, Author]:
        if not (drastic := self._drastic_reading()):
            return self._ordinary()
        question, deed, move = drastic
        story = self.state.story
        known = (*story.visited, *(place.name for place in story.scenario.all_places))
        journey = isinstance(move, Travelled) and move.to == self._heading
        if journey and reading.sets_out(self.acted.text, self._heading in known):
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
        if self.acted.insists or scene.decided or self._planned:
            return None
        if reading.yields(self.action) and (scene.foes or scene.pressing):
            return "Do you give yourself up?", "surrender", Travelled(to=stock().captivity.name)
        if self._heading and not (scene.pressing and scene.foes):
            return f"Do you go to {self._heading} now?", "go there", Travelled(to=self._heading)
        return None

    def _ordinary(self) -> tuple[Move, Author]:
        risky, by = self.risky()
        if risky and self._in_vain:
            return Allowed(who=self.acted.who, in_vain=True), "oracle"
        return self._posed(self.doubt(by)) if risky else self._allowed(), by

    @property
    def _in_vain(self) -> bool:
        """Asking someone hostile, or who has said no already, with nothing to back it."""
        story = self.state.story
        if self._aimed or not (member := staking.spoken_to(story, self.action)):
            return False
        leverage = staking.leverage(story, self.action)
        asked = is_barred(story, Prize(kind="sway", target=member.id), leverage)
        return asked or (member.person.attitude == "hostile" and not leverage)

    def _allowed(self) -> Allowed:
        return Allowed(who=self.acted.who, aids=self._aids)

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
        return waived and not (stated or self._planned)

    def doubt(self, by: Author) -> str:
        """What to ask a person before calling for the roll, if anything.

        While a danger presses, there is time for one action that looks like no way to meet it.
        """
        scene, action = self.state.story.scene, self.action
        meets = reading.approach(action) or reading.speaks(action) or self._planned or self._heading
        argued = reading.argues(self.acted.text)
        return _MEETS if scene.pressing and not (meets or argued or scene.tempo.idle) else ""

    @property
    def _may_ask(self) -> bool:
        return not (self.state.setup.company.no_human_hero or self.acted.insists)

    def risky(self) -> tuple[bool, Author]:
        story, scene, action = self.state.story, self.state.story.scene, self.action
        watching = bool(re.match(_WATCHING, action)) and not reading.approach(action)
        if self.acted.insists:
            return True, "oracle"
        idles = reading.spends_time(action) and not (reading.approach(action) or self._planned)
        if idles or reading.does_nothing(self.acted.text):
            return False, "oracle"
        if scene.pressing and (scene.climax or not story.scenario.peaceful):
            return not (self._asks or (watching and not scene.tempo.idle)), "oracle"
        if self._asks and not re.search(_DARING, action):
            return False, "oracle"
        if not (self._asks or watching) and self._planned:
            return True, "oracle"
        return self.in_doubt()

    def in_doubt(self) -> tuple[bool, Author]:
        opposed = self.state.story.scene.threat or self._foe(aimed=False)
        unopposed = self.state.game.competent and not opposed
        return bool(reading.approach(self.action)) and not (self._asks or unopposed), "oracle"

    def proposition(self, stakes: Stakes | None = None) -> Proposition:
        """With no stakes given, the storyteller finds them."""
        state, action, who = self.state, self.action, self.acted.who
        scene, aimed = state.story.scene, self._aimed
        threat, name = scene.threat if aimed else None, self._foe(aimed)
        foe = state.story.person(name) if name else None
        stakes, ranking = stakes or self.stakes(threat), self.ranking()
        secret = keywords(foe.beaten_by) - keywords(name) if foe else frozenset()
        exploits = bool(secret) and len(secret & keywords(action)) >= min(2, len(secret))
        fights = reading.approach(action) == "fight" or exploits or bool(threat and threat.fight)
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
            foe_fits=tuple(trait for trait in near[:1] if reading.nearness(action, trait)),
            attack=fights and bool(name),
            exploits=exploits,
            advantage=reading.edge(action)
            or ("numbers" if ganged and self._follows_another else ""),
            aimed=aimed,
            pressing=aimed and scene.pressing,
            aids=self._aids,
            repeats=self._repeats,
            retries=self._retries,
            decides=aimed and bool(scene.danger and scene.danger.final),
            insisted=self.acted.insists,
        )
        return attempt if state.human_storyteller else staking.staked(state, attempt)

    def stakes(self, threat: Threat | None) -> Stakes:
        """The aim is the player's own, unless the scenario foresaw this very attempt."""
        state, kind = self.state, reading.approach(self.action)
        way = stock().approaches.get(kind or ("talk" if reading.speaks(self.action) else ""))
        cost = state.now.pick("cost", way.costs if way else stock().costs)
        goal = self._own_aim or (way.goal if way else _NO_AIM)
        if threat:
            scripted = threat.goal if self.foreseen and not self.acted.aim else ""
            return Stakes(scripted or goal, threat.cost or cost, threat.harm)
        return Stakes(goal, cost, bool(way and state.now.chance("harm", way.harm)))

    @property
    def foreseen(self) -> bool:
        """A model's hero is given the danger's own goal to go after."""
        return self._planned or self.state.setup.seating == "generate"

    @property
    def _own_aim(self) -> str:
        scene = self.state.story.scene
        if aim := self.acted.aim or self._escape:
            return aim
        if reading.speaks(self.action) and not reading.approach(self.action):
            whom = reading.named_in(self.action, (*scene.foes, *scene.people))
            return f"win {whom or ''.join(scene.foes[-1:]) or 'them'} over"
        return reading.plain_goal(self.action)

    @property
    def _escape(self) -> str:
        return f"get away to {self._heading}" if self._heading else ""

    @cached_property
    def _heading(self) -> str:
        return heading(self.state, self.action)

    def ranking(self) -> Ranking:
        view, action = self.state.board.view(self.acted.who), self.action
        traits = dict.fromkeys((*view.strengths, *view.traits))
        near = {trait: reading.nearness(action, trait) for trait in traits}
        if not any(near.values()):
            return Ranking()
        ranked = tuple(sorted(near, key=lambda trait: -near[trait]))
        least = min(2, near[ranked[0]])
        return Ranking(ranked, tuple(trait for trait in ranked if near[trait] >= least))

    def _foe(self, aimed: bool) -> str:
        story, fights = self.state.story, reading.approach(self.action) == "fight"
        scene = story.scene
        if aimed and scene.threat and scene.threat.foe:
            return scene.threat.foe
        # In a rehearsal, someone who has been spoken of need not be here. /foe says who is.
        people = () if self.state.human_storyteller and self.state.setup.notes else scene.people
        named = reading.named_in(self.action, (*scene.foes, *people))
        if named in scene.foes or (named and (fights or story.person(named).rank == "major")):
            return named
        return "".join(scene.foes[-1:]) if fights else ""

    @property
    def _asks(self) -> bool:
        return is_question(self.action)

    @property
    def _planned(self) -> bool:
        """Whether it is much like a way of meeting the threat that the scenario foresaw."""
        threat, said = self.state.story.scene.threat, keywords(self.action)
        ways = (*threat.tries, threat.goal) if threat else ()
        return any(len(said & keywords(way)) >= max(2, len(keywords(way)) / 2) for way in ways)

    @property
    def _aimed(self) -> bool:
        scene = self.state.story.scene
        if not scene.threat or self._aids:
            return False
        if scene.pressing or self._planned:
            return True
        other = reading.named_in(self.action, (*scene.foes, *scene.people))
        if other and other != scene.threat.foe:
            return False
        related = keywords(self.action) & keywords(scene.threat.wording)
        return bool(related) or reading.approach(self.action) != "tinker"

    @property
    def _aids(self) -> str:
        others = [name for name in self.state.present if name != self.acted.who]
        return reading.named_in(self.action, others) if reading.helps(self.action) else ""

    @property
    def _follows_another(self) -> bool:
        actors = [line.who for line in self.state.story.log.lines if line.who]
        return len(set(actors[-2:])) > 1

    @property
    def _repeats(self) -> bool:
        said = [line for line in self.state.story.log.lines if line.who == self.acted.who]
        now = keywords(self.action)
        if len(said) < 2 or not self.state.story.scene.tempo.propositions:
            return False
        again = "again" in self.action.lower() and now <= said[-2].keywords
        return again or len(now & said[-2].keywords) > 0.7 * len(now | said[-2].keywords)

    @property
    def _retries(self) -> bool:
        """Whether it is much like an attempt that failed, with no success or new foe since."""
        now, kind = keywords(self.action), reading.approach(self.action)
        for event in (each.event for each in reversed(self.state.happened)):
            if isinstance(event, Appeared):
                break
            if isinstance(event, Settled):
                # A fight that goes on has not been lost yet, and a last stand is a new thing.
                danger = self.state.story.scene.danger
                if not event.over or event.won or (danger and danger.final):
                    break
                then = keywords(event.proposition.action)
                about = {word for word in now if not reading.approach(word)}
                alike = kind == reading.approach(event.proposition.action) and (
                    len(now & then) > 1 or bool(kind and (about & then or not about))
                )
                if now and (now <= then or then <= now or alike):
                    return not self.state.setup.company.no_human_hero
        return False
