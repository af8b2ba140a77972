"""The storyteller's small questions to a model. None means that it gave no usable answer."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from solo.core.text import as_clause, as_sentence, inert, listed, pick_name, words
from solo.model.request import Request
from solo.seats.connection import Connection
from solo.seats.guided import checks, recall
from solo.seats.guided.model import Model
from solo.seats.oracle import reading
from solo.seats.oracle.phrases import another_cost
from solo.seats.oracle.ruling import Ranking, Stakes
from solo.table.state import State

Meaning = Literal["success", "failure", "cost"]

_STAKES = r"(?i)(?:.*?You (?:hope|try) to )?(.+?)[.,;] If you (?:fail|do)\w*[,:]? (.+?)[.!](?: |$)"
# Chosen on benchmarks/cases/tuning.jsonl, for the built-in model.
_YES_BIAS, _MODEL_WEIGHT, _ARGUED = 1.0, 0.15, 0.5
_READS_AS = {"success": (-6.0, math.inf), "failure": (-math.inf, -2.0), "cost": (-math.inf, 0.0)}
_SURE = 0.5
_CLEAR_LEAD, _PICK_WEIGHT, _FITS = 0.15, 0.04, 0.3


@dataclass(frozen=True)
class Questions:
    model: Model
    state: State
    hurried: bool = False
    """Whether to skip each question whose prompt is not cached, if it can be settled otherwise."""

    @property
    def connection(self) -> Connection:
        return self.model.connection

    def _spared(self, prompt: str) -> bool:
        return self.hurried and self.connection.client.is_cold(prompt)

    def request(self, prompt: str, tokens: int, action: str = "", **more: object) -> Request:
        values = {
            "scene": recall.situation(self.state),
            "action": action[:600],
            "avoid": listed(self.state.story.taste.avoid),
        }
        return Request(prompt, values | more, tokens, one_line=True)

    def risk(self, action: str, typed: str) -> float | None:
        """About 1 for an action that plainly needs a roll, and about -1 for a harmless one.

        The model's answer takes a second or two, so it is asked only if the precedents are unsure.
        """
        lean = self._risk_by_precedent(typed)
        if self.model.precedents and (abs(lean) > _SURE or self._spared("risk")):
            return lean
        reply = self.connection.ask(self.request("risk", 1, action).but(odds=True))
        if reply is None:
            return None
        if reply.odds:
            return lean + _MODEL_WEIGHT * (_log_odds(reply.odds, "yes", "no") - _YES_BIAS)
        for word in words(reply.text)[:3]:
            if word in ("yes", "risky", "no", "safe"):
                return 1 if word in ("yes", "risky") else -1
        self.connection.fell_back()
        return None

    def _risk_by_precedent(self, typed: str) -> float:
        precedents = self.model.precedents
        lean = precedents.lean(recall.situation(self.state), typed).risky if precedents else 0
        return lean + _ARGUED * reading.argues(typed)

    def aside(self, typed: str) -> float:
        """About 1 for words that are plainly meant for the storyteller, and -1 for a hero's."""
        precedents = self.model.precedents
        return precedents.lean(recall.situation(self.state), typed).aside if precedents else -1

    def rank(self, action: str, traits: Sequence[str]) -> Ranking | None:
        pick = self.request("trait", 12, action, traits=", ".join(traits))
        if not (precedents := self.model.precedents):
            return self._choose(pick, action, traits)
        if self._spared("skill"):
            named = action
        elif skill := self.connection.ask(self.request("skill", 6, action)):
            named = inert(skill.text)
        else:
            return None
        name, both = precedents.embed([named, f"{named}: {action}"])
        meanings = (precedents.embed(traits) + precedents.embed([*map(reading.gloss, traits)])) / 2
        near = dict(zip(traits, meanings @ (0.3 * name + 0.7 * both), strict=True))
        scores = {trait: near[trait] + _kinship(trait, action, named) for trait in traits}
        best, second, *_ = sorted((*scores.values(), -1.0), reverse=True)
        close = best - second < _CLEAR_LEAD and not self._spared("trait")
        if close and (picked := self.connection.ask(pick.but(tokens=1, odds=True))):
            for trait in traits:
                scores[trait] += _PICK_WEIGHT * math.log(_share(picked.odds, trait) + 1e-3)
        ranked = tuple(sorted(traits, key=lambda trait: -scores[trait]))
        fits = near[ranked[0]] >= _FITS or reading.nearness(action, ranked[0])
        return Ranking(ranked, ranked[:1] if fits else ())

    def _choose(self, pick: Request, action: str, traits: Sequence[str]) -> Ranking | None:
        if (reply := self.connection.ask(pick)) is None:
            return None
        others = sorted(traits, key=lambda trait: -reading.nearness(action, trait))
        if name := pick_name(reply.text, traits) or reading.named_in(reply.text[:80], traits):
            return Ranking((name, *(trait for trait in others if trait != name)), (name,))
        if words(reply.text)[:1] == ["none"]:
            return Ranking(tuple(others))
        self.connection.fell_back()
        return None

    def stakes(
        self, action: str, refused: str = "", aim: str = "", whom: str = ""
    ) -> Stakes | None:
        """Ask for a roll's goal and cost. With `aim` prefilled, the model names only the cost.

        If the action is to speak, the goal is begun as persuading `whom`.
        """
        if self._spared("stakes"):
            return None
        request = self.request("stakes", 40, action, refused=refused)
        begun = f"{aim}. If you fail," if aim else whom and f"persuade {whom} to"
        led = begun and self.connection.client.quirks.prefill
        lead = f"You hope to {begun}" if led else "You hope to"
        request = request.but(lead=lead, temperature=0.8 if refused else 0.2)
        if (reply := self.connection.ask(request.but(seed=self.state.now.model_seed))) is None:
            return None
        text = checks.tidy(f"{lead} {reply.text}" if led else reply.text)
        if found := re.match(_STAKES, text):
            goal, cost = reading.second_person(as_clause(found[1])), as_clause(found[2])
            unusable = not checks.usable_clause(self.state, cost) or cost == refused
            unusable = unusable or checks.brings_in(self.state, cost)
            if unusable or self.contradicts(as_sentence(cost), goal, "cost"):
                cost = another_cost(self.state, refused)
            if checks.usable_clause(self.state, goal):
                return Stakes(goal, cost, reading.hurts(cost))
        self.connection.fell_back()
        return None

    def contradicts(self, sentence: str, goal: str, meant: Meaning) -> bool:
        """Whether the model reads the sentence as another outcome than `meant`.

        A small model reads better than it writes, so it can check its own sentences.
        """
        if self._spared("outcome") or not (
            reply := self.connection.ask(self.outcome_request(goal, sentence))
        ):
            return False
        if not reply.odds:
            return meant != "cost" and ("failed" if meant == "success" else "succeeded") in words(
                reply.text
            )
        least, most = _READS_AS[meant]
        return not least <= _log_odds(reply.odds, "succeeded", "failed") <= most

    def outcome_request(self, goal: str = "", sentence: str = "") -> Request:
        values = {"goal": goal, "sentence": sentence}
        return Request("outcome", values, 1, lead="You have", odds=True)


def _kinship(trait: str, action: str, skill: str) -> float:
    """A small bonus for word overlap, to break near-ties between embedding scores."""
    by_action, by_skill = (min(3, reading.nearness(text, trait)) for text in (action, skill))
    return 0.02 * by_action + 0.04 * by_skill


def _share(odds: Mapping[str, float], answer: str) -> float:
    """The probability that the reply starts as this answer does."""
    starts = {token: token.strip().lower() for token in odds}
    return sum(odds[t] for t, start in starts.items() if start and answer.lower().startswith(start))


def _log_odds(odds: Mapping[str, float], this: str, that: str) -> float:
    return math.log((_share(odds, this) + 1e-6) / (_share(odds, that) + 1e-6))
