"""Checks of form and of the record on a model's sentence. Its meaning is the model's to check."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from solo.core.english import keywords, stem
from solo.core.text import open_quote, sentences, words
from solo.core.topics import touches
from solo.seats.guided import checks
from solo.seats.guided.checks import ASIDE, DICE, FIRST_PERSON, MARKUP, NEGATION, SPEECH, any_of
from solo.story.story import Passage
from solo.table.state import State

Fault = Literal["aside", "repeat", "broken", "dice", "voice", "reversal", "absent", "harm", "topic"]

_YOU_DO = (
    r"(?i)(?:^|[,;:—]\s*|\b(?:as|and|but|when|while|then|so|before|after|until|now|that|once)\s+)"
    r"you\s+(?:(?:\w+ly|then|also|now|just|still|can|could|do|have|begin to|start to)\s+)*(\w+)"
)
_SAYING = keywords("say says said ask reply answer whisper shout mutter tell call cry explain")
_BEFALLS = """
see hear feel smell taste notice spot glimpse sense find catch make are were been can't cannot
stumble fall slip land lose stagger tumble slide hit get recognise recognize discover learn watch
know remember recall
crumple plummet finish work look approach enter wait a an the no not left in on out barely only
"""
_UNDERGOING = frozenset(map(stem, words(_BEFALLS)))
_WINNING = any_of(r"manage[sd]? to|succe(?:ed|ss)\w*|anyway|all the same|after all|just in time")
_LOSING = any_of(r"fail(?:s|ed|ure)?|too late|in vain|to no avail")
_TAKEN = any_of(
    r"you(?:'re| are) (?:\w+ly |now )?(caught|trapped|captured|arrested|dragged|taken|locked|led)"
)


@dataclass
class Censor:
    """The checks for one passage."""

    state: State
    owed: Passage
    told: list[str] = field(default_factory=list)
    """This passage so far, and anything else that it must not repeat."""

    def fault(self, sentence: str) -> Fault | None:
        return next(self._faults(sentence.replace("’", "'")), None)

    def trimmed(self, sentence: str) -> str:
        """Cut a sentence where it begins to act for the hero, if its start passes the checks."""
        start = re.match(r"([^\"“]{15,}?\w)(?:,? (?:and|but)|, as) you\b", sentence)
        cut = start and self.fault(sentence) == "voice"
        return f"{start[1]}." if start and cut and not self.fault(f"{start[1]}.") else sentence

    def _faults(self, sentence: str) -> Iterator[Fault]:
        story, narration = self.state.story, re.sub(SPEECH, ",", sentence).strip()
        if re.search(MARKUP, sentence) or re.search(ASIDE, narration) or narration.endswith("?"):
            yield "aside"
        ends = re.search(r"\w.*[.!?…。！？][\"”')」]*$", sentence)
        if not ends or open_quote(sentence) or len(sentence) > 500:
            yield "broken"
        if checks.repeats(self.state, sentence, self.told) or self._parrots(sentence):
            yield "repeat"
        if re.search(DICE, sentence):
            yield "dice"
        if self._takes_the_hero(sentence, narration):
            yield "voice"
        if self._reverses(narration):
            yield "reversal"
        if checks.brings_in(self.state, narration, self.owed):
            yield "absent"
        if any(checks.is_grave(narration, who) for who in ("you", *(h.name for h in story.heroes))):
            yield "harm"
        if touches(sentence, story.taste.avoid):
            yield "topic"

    def _parrots(self, sentence: str) -> bool:
        """Whether someone says the hero's own words back."""
        ours = " ".join(words(self.owed.action))
        theirs = (
            words(said)
            for speech in re.findall(SPEECH, sentence)
            for said in sentences(speech[1:-1])
        )
        return any(len(said) > 4 and " ".join(said) in ours for said in theirs)

    def _takes_the_hero(self, sentence: str, narration: str) -> bool:
        if not words(narration):
            return True
        names = (re.escape(hero.name) for hero in self.state.story.heroes)
        if re.search(rf"{FIRST_PERSON}|(?<!\w)(?:{'|'.join(names)})\b", narration):
            return True
        attempt = self.owed.result.proposition.goal if self.owed.result else ""
        stated = {stem(word) for word in words(f"{self.owed.action} {attempt}")}
        deeds = {stem(found.lower()) for found in re.findall(_YOU_DO, narration)}
        return bool((narration != sentence and _SAYING & deeds) or deeds - stated - _UNDERGOING)

    def _reverses(self, narration: str) -> bool:
        """Whether it plainly names the other outcome, or makes the hero pay what no die asked."""
        result, taken = self.owed.result, re.search(_TAKEN, narration)
        if taken and not (result and not result.won and taken[1] in result.proposition.cost):
            return True
        if not result:
            return False
        denied = re.search(NEGATION, narration)
        if not result.won:
            return bool(re.search(_WINNING, narration) and not denied)
        cost = keywords(result.proposition.cost)
        paid = len(cost & keywords(narration)) >= max(2, 0.75 * len(cost))
        return bool(re.search(_LOSING, narration) or (paid and not denied))
