"""Checks on a model's sentences before they are shown. A false alarm is better than a miss."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from solo.core.english import keywords, stem
from solo.core.text import open_quote, words
from solo.core.topics import touches
from solo.seats.guided.checks import (
    ASIDE,
    DICE,
    FIRST_PERSON,
    MARKUP,
    NEGATION,
    SPEECH,
    any_of,
    raises_the_dead,
    repeats,
)
from solo.seats.oracle import reading
from solo.story.story import Passage
from solo.table.state import State

Fault = Literal["aside", "repeat", "broken", "dice", "voice", "reversal", "dead", "harm", "topic"]

_YOU_DO = (
    r"(?i)(?:^|[,;:—]\s*|\b(?:as|and|but|when|while|then|so|before|after|until|now|that|once)\s+)"
    r"you\s+(?:(?:\w+ly|then|also|now|just|still|can|could|do|have|begin to|start to)\s+)*(\w+)"
)
_CHOOSING = keywords(
    "say says said ask reply answer whisper shout mutter murmur yell tell call cry exclaim declare "
    "decide choose resolve agree promise vow swear refuse accept plan think wonder nod smile grin "
    "laugh thank offer explain admit"
)
_BEFALLS = """
see hear feel smell taste notice spot glimpse sense find catch make are were been can't cannot
stumble fall slip land lose stagger tumble slide hit get recognise recognize discover learn watch
crumple plummet a an the no not left in on out barely only
"""
_UNDERGOING = frozenset(map(stem, words(_BEFALLS)))
_WINNING = any_of(
    r"manage[sd]? to|succe(?:ed|ss)\w*|safe(?:ly|ty)?|relie(?:f|ved)|triumph\w*|victor\w*|at last|"
    r"anyway|all the same|"
    r"finally|just in time|unharmed|unscathed|unnoticed|luckily|fortunately|escapes?|narrowly|"
    r"lets? you (?:go|pass|in|through)|believes? you|agrees?|relents?|impressed|gives? way|"
    r"(?:swings?|clicks?|creaks?|slides?) open|(?:break|slip|wriggle|pull)s? free|after all"
)
_LOSING = any_of(
    r"fail(?:s|ed|ure)?|too late|in vain|to no avail|no use|unable to|not enough|unconvinced|"
    r"(?:won't|doesn't|does not|refuses to) (?:budge|work|open|move|believe)|refuses|"
    r"you(?:'re| are) (?:\w+ )?(?:caught|trapped|captured|arrested|stuck|surrounded|spotted)|"
    r"(?:grabs|seizes|catches|spots|sees|notices|stops|blocks|pins|tackles|hits|bites) your?|"
    r"(?:lunges|charges|leaps|springs|swings) (?:at|for|towards?) you|sounds the alarm"
)
_TAKEN = any_of(
    r"you(?:'re| are) (?:\w+ly |now )?(caught|trapped|captured|arrested|dragged|taken|locked|led)"
)
_DONE_TO_YOU = any_of(
    r"you(?:'re| are) (?:\w+ly |now )?(?!forced)(\w+ed|caught|taken|swept|thrown|shot|struck|torn)"
)
"""Something done to the hero. After a failure it is allowed only if the stated cost has it."""
_MISHAP = any_of(
    r"you(?:'re| are) (?:\w+ly )?(?:swept|thrown|knocked|pulled|struck|hit|attacked|wounded)|"
    r"you (?:fall|plummet|tumble|stumble)|"
    r"(?:grab|seize|pin|tackle|hit|bite|stab|shoot|drag|ensnare|attack)s? you"
)
"""Mishaps, which may not follow from an action that was ruled safe."""
_VIOLENCE = any_of(
    r"(?:crush|devour|swallow|engulf|impal|pierc|shatter|snap|sever|tear|rip|slic|drown|strangl|"
    r"suffocat|consum|incinerat|vapori[sz]|maul|gor|plung|bur(?:n|i|y)|sink|kill|claim)"
    r"(?:e|e?s|ed|ing)?|blood|bleed\w*|lifeless|limp|corpse|last breath|final breath|agony|"
    r"skull|throat|spine|lungs|unconscious\w*|consciousness|black(?:s|ness)? out|dea(?:d|th)|dying"
)
_OBLIVION = any_of(r"(?:everything|the world|all|vision) (?:goes|fades|turns)|game over")
"""Phrases that black the hero out or end the game. Only the engine may state harm."""
_STEERS = ("a", "the", "somewhere", "nearby", "behind", "ahead", "overhead")
_TURNING = r"(?i)^(?:but|however|yet|still|suddenly|just as|despite|unfortunately)\b"


def _fragment(sentence: str) -> bool:
    """Whether the sentence is little more than its prefilled first word. `Yes.` is not."""
    said = words(sentence)
    return not said or (len(said) < 4 and said[0] in _STEERS and not keywords(" ".join(said[2:])))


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
        start = re.match(r"([^\"“]{20,}?)(?:,? (?:and|but)|, as) you\b", sentence)
        cut = start and self.fault(sentence) == "voice"
        return f"{start[1]}." if start and cut and not self.fault(f"{start[1]}.") else sentence

    def _faults(self, sentence: str) -> Iterator[Fault]:
        story, narration = self.state.story, re.sub(SPEECH, ",", sentence).strip()
        asks = narration.endswith("?")
        if re.search(MARKUP, sentence) or re.search(ASIDE, narration) or asks:
            yield "aside"
        ends = re.search(r"[.!?…。！？][\"”')」]*$", sentence)
        if not ends or open_quote(sentence) or len(sentence) > 500 or _fragment(sentence):
            yield "broken"
        if repeats(self.state, sentence, self.told):
            yield "repeat"
        if re.search(DICE, sentence):
            yield "dice"
        if self._takes_the_hero(sentence, narration):
            yield "voice"
        if self._reverses(narration) or self._charges(narration):
            yield "reversal"
        if raises_the_dead(narration, story.world.dead):
            yield "dead"
        victims = ("you", *(hero.name for hero in story.heroes))
        violent = re.search(_VIOLENCE, narration) and re.search(r"(?i)\byour?\b", narration)
        fatal = any(reading.grave(narration, who) for who in victims)
        if violent or fatal or re.search(_OBLIVION, narration):
            yield "harm"
        if touches(sentence, story.taste.avoid):
            yield "topic"

    def _takes_the_hero(self, sentence: str, narration: str) -> bool:
        if re.search(FIRST_PERSON, narration):
            return True
        if not words(narration):
            return True
        attempt = self.owed.result.proposition.goal if self.owed.result else ""
        stated = {stem(word) for word in words(f"{self.owed.action} {attempt}")}
        deeds = [stem(found.lower()) for found in re.findall(_YOU_DO, narration)]
        for hero in self.state.story.heroes:
            named = rf"(?<!\w){re.escape(hero.name)}\b(?:'s)?\s+(\w+)"
            if re.search(named, narration):
                return True
        if narration != sentence and _CHOOSING.intersection(deeds):
            quoted = keywords(" ".join(re.findall(SPEECH, sentence)))
            return not quoted <= keywords(self.owed.action)
        return bool(set(deeds) - stated - _UNDERGOING)

    def _charges(self, narration: str) -> bool:
        """Whether the hero is made to pay what the dice did not ask."""
        result = self.owed.result
        failed = result is not None and result.verdict == "failure"
        taken = re.search(_DONE_TO_YOU if failed else _TAKEN, narration)
        if taken and not (result and taken[1] in result.proposition.cost):
            return True
        if not result or result.verdict not in ("success", "complication"):
            return False
        cost = keywords(result.proposition.cost)
        paid = len(cost & keywords(narration)) >= max(2, 0.75 * len(cost))
        return paid and not re.search(NEGATION, narration)

    def _reverses(self, narration: str) -> bool:
        if not (result := self.owed.result):
            return bool(re.search(_MISHAP, narration))
        if re.search(_TURNING, narration):
            return True
        if result.verdict in ("success", "complication"):
            found = re.search(_LOSING, narration)
            return bool(found and not keywords(found[0]) & keywords(result.complication))
        verb = stem(words(result.proposition.goal)[0]) if words(result.proposition.goal) else ""
        does_it = verb in [stem(found.lower()) for found in re.findall(_YOU_DO, narration)]
        return bool(does_it or re.search(_WINNING, narration)) and not re.search(
            NEGATION, narration
        )
