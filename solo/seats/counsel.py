"""The storyteller's small questions to a model. None means that it gave no usable answer."""

import math
import re
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from solo.core.events import Proposition, Suggested
from solo.core.text import as_clause, inert, listed, pick_name, sentences, words
from solo.model.request import Request
from solo.seats import checks, recall
from solo.seats.phrases import phrases
from solo.seats.voice import Voice
from solo.story import reading
from solo.story.stock import stock
from solo.table.state import State

_INJURY = (
    r"(?i)\b(?:hurt|wound|injur|bite|cut|burn|stab|shoot|shot|bleed|crush|fall|hit|strike|slash)"
)
# Chosen on benchmarks/cases/tuning.jsonl, for the built-in model.
_YES_BIAS, _MODEL_WEIGHT = 0.5, 0.6
_CLEAR_LEAD, _PICK_WEIGHT, _FITS = 0.12, 0.05, 0.3


@dataclass(frozen=True)
class Ranking:
    ranked: tuple[str, ...] = ()
    fits: tuple[str, ...] = ()


@dataclass(frozen=True)
class Stakes:
    goal: str
    cost: str
    harm: bool


@dataclass(frozen=True)
class Counsel:
    voice: Voice
    state: State

    def request(self, prompt: str, tokens: int, action: str = "", **more: object) -> Request:
        values = {
            "scene": recall.situation(self.state),
            "action": action[:600],
            "large": not self.voice.small,
            "avoid": listed(self.state.tale.taste.avoid),
        }
        return Request(prompt, values | more, tokens, one_line=True)

    def risky(self, action: str) -> bool | None:
        small = self.voice.small
        reply = self.voice.ask(self.request("risk", 1 if small else 8, action).but(odds=small))
        if reply is None:
            return None
        if reply.odds:
            lean = _MODEL_WEIGHT * (_log_odds(reply.odds, "yes", "no") - _YES_BIAS)
            if precedents := self.voice.precedents:
                lean += precedents.lean(recall.situation(self.state), action)
            return lean > 0
        for word in words(reply.text)[:3]:
            if word in ("yes", "risky", "no", "safe"):
                return word in ("yes", "risky")
        self.voice.fell_back()
        return None

    def rank(self, action: str, traits: Sequence[str]) -> Ranking | None:
        pick = self.request("trait", 12, action, traits=", ".join(traits))
        if not (self.voice.small and (precedents := self.voice.precedents)):
            return self._choose(pick, action, traits)
        if (skill := self.voice.ask(self.request("skill", 6, action))) is None:
            return None
        name, both = precedents.embed([skill.text, f"{skill.text}: {action}"])
        near = dict(zip(traits, precedents.embed(traits) @ (name + both) / 2, strict=True))
        scores, (best, second, *_) = dict(near), sorted((*near.values(), -1.0), reverse=True)
        if best - second < _CLEAR_LEAD and (
            picked := self.voice.ask(pick.but(tokens=1, odds=True))
        ):
            for trait in traits:
                scores[trait] += _PICK_WEIGHT * math.log(_share(picked.odds, trait) + 1e-3)
        ranked = tuple(sorted(traits, key=lambda trait: -scores[trait]))
        fits = near[ranked[0]] >= _FITS or reading.nearness(action, ranked[0])
        return Ranking(ranked, ranked[:1] if fits else ())

    def _choose(self, pick: Request, action: str, traits: Sequence[str]) -> Ranking | None:
        if (reply := self.voice.ask(pick)) is None:
            return None
        others = sorted(traits, key=lambda trait: -reading.nearness(action, trait))
        if name := pick_name(reply.text, traits) or reading.named_in(reply.text[:80], traits):
            return Ranking((name, *(trait for trait in others if trait != name)), (name,))
        if words(reply.text)[:1] == ["none"]:
            return Ranking(tuple(others))
        self.voice.fell_back()
        return None

    def stakes(self, action: str, refused: str = "") -> Stakes | None:
        request = self.request("stakes", 40 if self.voice.small else 80, action, refused=refused)
        request = request.but(lead="You try to", temperature=0.8 if refused else 0.2)
        if (reply := self.voice.ask(request.but(seed=self.state.now.key % 2**31))) is None:
            return None
        text = checks.tidy(reply.text)
        form = r"(?i)(?:.*?You try to )?(.+?)[.,;] If you (?:fail|do)\w*[,:]? (.+?)[.!](?: |$)"
        if found := re.match(form, text):
            goal, cost = reading.second_person(as_clause(found[1])), as_clause(found[2])
            if not checks.usable_clause(self.state, cost) or cost == refused:
                cost = self.state.now.at(refused).pick("cost", stock().costs)
            if checks.usable_clause(self.state, goal):
                return Stakes(goal, cost, bool(re.search(_INJURY, cost) and "you" in cost))
        self.voice.fell_back()
        return None

    def complication(
        self, tried: Proposition, refused: str = "", cancel: threading.Event | None = None
    ) -> Suggested | None:
        lots, small = self.state.now.at(refused), self.voice.small
        harm = lots.chance("harm", 20)
        opening = lots.pick("price", phrases()["harmful_prices" if harm else "prices"])
        lead = f"You {tried.goal}, but {opening}"
        request = self.request(
            "complication", 20 if small else 80, goal=tried.goal, opening=opening, refused=refused
        ).but(lead=lead, temperature=0.4, seed=lots.key % 2**31)
        if (reply := self.voice.ask(request, cancel)) is None:
            return None
        said = checks.tidy(reply.text)
        whole = said if re.match(r"You\b.*, but ", said) else inert(f"{lead} {said}")
        text = as_clause(sentences(whole)[0].partition(", but ")[2])
        led = self.voice.client.quirks.prefill or whole == said
        if small:
            text = re.split(r",| and (?:you|he|she|it|they)\b| as ", text)[0]
        ended = re.search(r"[.!,]", said) and text != opening and said
        if (
            led
            and ended
            and checks.usable_clause(self.state, text)
            and not checks.cancels(text, tried.goal)
        ):
            return Suggested(text=text, harm=harm)
        if not cancel:
            self.voice.fell_back()
        return None


def _share(odds: Mapping[str, float], answer: str) -> float:
    """The probability that the reply starts as this answer does."""
    starts = {token: token.strip().lower() for token in odds}
    return sum(odds[t] for t, start in starts.items() if start and answer.lower().startswith(start))


def _log_odds(odds: Mapping[str, float], this: str, that: str) -> float:
    return math.log((_share(odds, this) + 1e-6) / (_share(odds, that) + 1e-6))
