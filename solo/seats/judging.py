"""From what a player typed to a ruling. A model advises; what is known of the scene comes first."""

import re
from dataclasses import dataclass

from solo.core.events import Acted, Allowed, Author, Move, Posed, Proposition
from solo.core.text import is_question, keywords
from solo.seats.counsel import Counsel, Ranking, Stakes
from solo.story import reading
from solo.story.events import Slain, Travelled
from solo.story.stock import stock
from solo.table.state import State

_WATCHING = r"(?i)^(?:i |we )?(?:look|listen|watch|check|study|examine|glance)\b[^,.]*\.?$"
_DARING = r"(?i)^\W*(?:can|could|may|how about|what about) (?:i|we)\b|\byou"
"""A question that is really an attempt, or is put to a character."""


@dataclass(frozen=True)
class Judgement:
    state: State
    acted: Acted
    counsel: Counsel | None = None

    @property
    def action(self) -> str:
        return reading.without_table_talk(self.acted.text)

    def ruling(self) -> tuple[Move, Author]:
        tale, who = self.state.tale, self.acted.who
        if (beaten := tale.stage.beaten) and reading.finishes(self.action):
            named = reading.named_in(self.action, (*beaten, *tale.stage.foes, *tale.stage.people))
            if named in beaten or not (named or tale.stage.foes):
                return Slain(who=who, name=named or beaten[-1]), "oracle"
        risky, by = self.risky()
        if risky:
            return Posed(proposition=self.proposition()), by
        places = [place.name for place in tale.scenario.all_places]
        to = reading.destination(self.action, places)
        if to and to != tale.stage.place and not (tale.stage.pressing or tale.stage.climax):
            return Travelled(to=to), by
        advantage = reading.edge(self.action) if tale.stage.threat and not self._asks else ""
        return Allowed(who=who, advantage=advantage, aids=self._aids), by

    def risky(self) -> tuple[bool, Author]:
        stage, action = self.state.tale.stage, self.action
        watching = bool(re.match(_WATCHING, action)) and not reading.approach(action)
        if self.acted.insists:
            return True, "oracle"
        if stage.pressing:
            return not (self._asks or (watching and not stage.idle)), "oracle"
        if self._asks and not re.search(_DARING, action):
            return False, "oracle"
        if not (self._asks or watching) and self._planned:
            return True, "oracle"
        if self.counsel and (risky := self.counsel.risky(action)) is not None:
            return risky, "model"
        unopposed = self.state.game.competent and not (stage.threat or self._foe(aimed=False))
        return bool(reading.approach(action)) and not (self._asks or unopposed), "oracle"

    def proposition(self, stakes: Stakes | None = None) -> Proposition:
        """With no stakes given, they are the threat's, the model's or the oracle's."""
        state, action, who = self.state, self.action, self.acted.who
        stage, aimed = state.tale.stage, self._aimed
        threat, name = stage.threat if aimed else None, self._foe(aimed)
        foe = state.tale.person(name) if name else None
        stakes, ranking = stakes or self._stakes(aimed), self.ranking()
        secret = keywords(foe.beaten_by) - keywords(name) if foe else frozenset()
        exploits = bool(secret) and len(secret & keywords(action)) >= min(2, len(secret))
        fights = reading.approach(action) == "fight" or exploits or bool(threat and threat.fight)
        traits = (*foe.good_at, *foe.bad_at) if foe else ()
        near = sorted(traits, key=lambda trait: -reading.nearness(action, trait))
        ganged = fights and stage.exchanges and len(state.present) > 1 and len(state.tale.spoke) > 1
        return Proposition(
            who=who,
            action=self.acted.text,
            goal=stakes.goal,
            cost=stakes.cost,
            harm=stakes.harm and (state.refereed or not state.arc.gentle),
            ranked=ranking.ranked,
            fits=ranking.fits,
            foe=name,
            foe_fits=tuple(trait for trait in near[:1] if reading.nearness(action, trait)),
            attack=fights and bool(name),
            exploits=exploits,
            advantage=reading.edge(action)
            or ("numbers" if ganged and self._follows_another else ""),
            aimed=aimed,
            pressing=aimed and stage.pressing,
            aids=self._aids,
            repeats=self._repeats,
            insisted=self.acted.insists,
        )

    def _stakes(self, aimed: bool) -> Stakes:
        state, threat = self.state, self.state.tale.stage.threat if aimed else None
        scripted = threat and threat.goal and threat.cost
        if self.counsel and not (scripted and self.counsel.voice.small):
            own = self.counsel.stakes(self.action)
            if own and threat:
                return Stakes(threat.goal or own.goal, own.cost, threat.harm)
            if own:
                return own
        way = stock().approaches.get(reading.approach(self.action))
        goal = reading.plain_goal(self.action) or (way.goal if way else "pull it off")
        cost = state.now.pick("cost", way.costs if way else stock().costs)
        if threat:
            return Stakes(threat.goal or goal, threat.cost or cost, threat.harm)
        return Stakes(goal, cost, bool(way and state.now.chance("harm", way.harm)))

    def ranking(self) -> Ranking:
        view, action = self.state.board.view(self.acted.who), self.action
        if self.counsel and view.traits and (ranking := self.counsel.rank(action, view.traits)):
            return ranking
        traits = dict.fromkeys((*view.strengths, *view.traits))
        near = {trait: reading.nearness(action, trait) for trait in traits}
        if not any(near.values()):
            return Ranking()
        ranked = tuple(sorted(near, key=lambda trait: -near[trait]))
        return Ranking(ranked, tuple(trait for trait in ranked if near[trait] == near[ranked[0]]))

    def _foe(self, aimed: bool) -> str:
        tale, fights = self.state.tale, reading.approach(self.action) == "fight"
        stage = tale.stage
        if aimed and stage.threat and stage.threat.foe:
            return stage.threat.foe
        named = reading.named_in(self.action, (*stage.foes, *stage.people))
        if named in stage.foes or (named and (fights or tale.person(named).rank == "major")):
            return named
        return "".join(stage.foes[-1:]) if fights else ""

    @property
    def _asks(self) -> bool:
        return is_question(self.action)

    @property
    def _planned(self) -> bool:
        """Whether it is much like a way of meeting the threat that the scenario foresaw."""
        threat, said = self.state.tale.stage.threat, keywords(self.action)
        ways = (*threat.tries, threat.goal) if threat else ()
        return any(len(said & keywords(way)) >= max(2, len(keywords(way)) / 2) for way in ways)

    @property
    def _aimed(self) -> bool:
        stage = self.state.tale.stage
        if not stage.threat or self._aids:
            return False
        if stage.pressing or self._planned:
            return True
        other = reading.named_in(self.action, (*stage.foes, *stage.people))
        if other and other != stage.threat.foe:
            return False
        related = keywords(self.action) & keywords(stage.threat.wording)
        return bool(related) or reading.approach(self.action) != "tinker"

    @property
    def _aids(self) -> str:
        others = [name for name in self.state.present if name != self.acted.who]
        return reading.named_in(self.action, others) if reading.helps(self.action) else ""

    @property
    def _follows_another(self) -> bool:
        actors = [line.who for line in self.state.tale.memory.lines if line.who]
        return len(set(actors[-2:])) > 1

    @property
    def _repeats(self) -> bool:
        said = [line for line in self.state.tale.memory.lines if line.who == self.acted.who]
        now = keywords(self.action)
        if len(said) < 2 or not self.state.tale.stage.propositions:
            return False
        again = "again" in self.action.lower() and now <= said[-2].keywords
        return again or len(now & said[-2].keywords) > 0.7 * len(now | said[-2].keywords)
