"""A model's share of a passage, a checked sentence at a time."""

import re
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache

from solo.core.english import is_question, keywords
from solo.core.text import capital, listed, sentences, split_sentences
from solo.model import prompts
from solo.model.request import Request
from solo.seats import lore
from solo.seats.connection import Overflow
from solo.seats.guided import recall
from solo.seats.guided.censor import Censor, Fault
from solo.seats.guided.checks import tidy
from solo.seats.guided.model import Model
from solo.seats.guided.questions import Meaning, Questions
from solo.seats.oracle import reading
from solo.seats.oracle.outline import Outline
from solo.story.story import Passage
from solo.table.state import State

_SENTENCES = {"short": 1, "usual": 3, "long": 5}
_STORY_ROOM = 2200
"""Characters of the story in a prompt. Reading is a small model's slowest step."""
_SKIPS = 2
_STARTS = 4
"""The most attempts at one passage, for a model that takes a prefill."""
_ENOUGH = 3
"""Once this many sentences have been shown, no further attempt is made."""
_ONWARD = ("Somewhere", "Nearby,", "Behind you,", "Ahead,", "A", "The")
_ADDRESSED = (
    r"\b(?:ask|tell|greet|call|(?:say|talk|speak|whisper|turn) to)s? "
    r"((?:the|an?) [a-z]+|[A-Z][a-z]+(?: [A-Z][a-z]+)?)"
)


@dataclass(frozen=True)
class Narration:
    model: Model
    state: State
    owed: Passage
    outline: Outline

    @property
    def most(self) -> int:
        return _SENTENCES[self.state.story.taste.length]

    def sentences(self) -> Generator[str, None, None]:
        """Yield the model's sentences that pass the checks.

        After a fault, a model that takes a prefill goes on from its last good sentence. Any other
        gets one retry if nothing could be shown.
        """
        given = [text for text in (self.outline.close, self.outline.lead) if text]
        censor, connection = Censor(self.state, self.owed, given), self.model.connection
        shown: list[str] = []
        for attempt in range(_STARTS):
            skipped = 0
            with closing(self._draft(attempt, " ".join(shown))) as draft:
                for sentence in map(censor.trimmed, draft):
                    fault = censor.fault(sentence) or self._borrowed(sentence)
                    fault = fault or self._reversed(sentence)
                    if not fault:
                        censor.told.append(sentence)
                        shown.append(sentence)
                        yield sentence
                    skipped += bool(fault)
                    harmless = fault in (None, "aside", "repeat") and skipped <= _SKIPS
                    if self._worth(shown) >= self.most or not harmless or (fault and shown):
                        break
            led = connection.client.quirks.prefill
            done = self._worth(shown) >= min(self.most, _ENOUGH) if led else shown or attempt
            if done or connection.failing:
                break
        if not (shown or connection.failing):
            connection.fell_back()

    def _worth(self, shown: list[str]) -> int:
        """Count the sentences shown. One that restates the action is 0, and a long speech is 2."""
        new = (each for each in shown if not keywords(each) <= keywords(self.owed.action))
        return sum(1 + ('"' in each and len(each) > 100) for each in new)

    def request(self, attempt: int = 0, shown: str = "") -> Request:
        state, owed = self.state, self.owed
        story, tokens = state.story, 45 * self.most + 30
        room = min(self.model.connection.client.room("narrate", tokens) - 400, _STORY_ROOM)
        recent = recall.recent(state, max(200, room // 2))
        action = owed.action[: max(200, room // 6)]
        about = action or story.scene.place
        here = [story.person(n).introduction for n in (*story.scene.people, *story.scene.foes)]
        facts = recall.facts(state, about, recent)
        verdict = owed.result.verdict.replace("stalemate", "failure") if owed.result else ""
        deed = "question" if is_question(owed.action) else "safe"
        kind = verdict or {"action": deed, "more": "opening"}.get(owed.kind, owed.kind)
        values = {
            "genre": story.scenario.genre[:120],
            "tone": story.taste.tone[:120],
            "avoid": listed(story.taste.avoid)[:300],
            "sentences": self.most,
            "heroes": "; ".join(recall.hero_card(state, hero) for hero in story.heroes)[
                : room // 12
            ],
            "goal": story.goal[:300],
            "place": story.scene.place[:80],
            "story": recall.spoken(recent),
            "people": recall.fitted(dict.fromkeys(here), room // 10),
            "lore": lore.fitted(lore.triggered(state, about), room // 5),
            "facts": recall.fitted(facts, room // 5),
            "who": "Player",
            "action": action,
            "lead": self._lead,
            kind: True,
        }
        draws = state.now.at(attempt, len(story.retold))
        lead = " ".join(filter(None, (self._lead, shown, self._steer(attempt, shown))))
        heat = 0.8 if attempt or story.retold else 0.3 if owed.result else 0.6
        request = Request("narrate", values, tokens, heat, lead, one_line=True, prose=True)
        return request.but(seed=draws.model_seed)

    @property
    def _lead(self) -> str:
        """The text with which the reply is prefilled.

        Left to start a description itself, a small model repeats the last line. The price of a
        success is left out, or the model makes things worse until the success is gone.
        """
        lines, result = self.state.story.log.lines, self.owed.result
        if result and result.complication:
            return f"You manage to {result.proposition.goal}."
        if self.owed.kind == "epilogue":
            return sentences(self.outline.lead)[-1][-300:]
        if self.owed.kind == "opening" and lines:
            return sentences(lines[-1].text)[-1][-300:]
        return self.outline.lead

    def _borrowed(self, sentence: str) -> Fault | None:
        """A fault if the sentence borrows from the prompt's examples, as with their wolf."""
        strays = keywords(sentence) & _cast_of_the_examples()
        known = (line.keywords for line in self.state.story.log.backwards())
        return "repeat" if strays and strays.difference(*known) else None

    def _reversed(self, sentence: str) -> Fault | None:
        """A fault if the model reads the sentence as reversing the roll. Patterns miss some."""
        if not (result := self.owed.result) or result.verdict == "stalemate":
            return None
        meant: Meaning = "failure" if result.verdict == "failure" else "success"
        attempt = result.proposition
        goal = attempt.goal if result.over else f"land a blow on {attempt.foe}"
        wrong = Questions(self.model, self.state).contradicts(sentence, goal, meant)
        return "reversal" if wrong else None

    def _steer(self, attempt: int, shown: str) -> str:
        """The words that start the next sentence. Not `You`, which invites playing the hero."""
        draws, owed = self.state.now, self.owed
        if not self.model.connection.client.quirks.prefill:
            return ""
        if self._addressed and '"' not in shown and attempt < 2:
            return f'{capital(self._addressed)} says, "'
        if shown or attempt > 1:
            return draws.shuffled("onward", _ONWARD)[attempt]
        if owed.kind == "action" and not (attempt or self.outline.lead):
            return ""
        if owed.kind in ("opening", "more"):
            return draws.at(attempt).pick("start", ("The air", "Somewhere", "A", "Overhead,"))
        return "A" if attempt and owed.kind == "result" else "The"

    @property
    def _addressed(self) -> str:
        """Whoever the hero has just spoken to, with no roll, and so must answer."""
        action, scene = self.owed.action, self.state.story.scene
        if self.owed.kind != "action" or not reading.speaks(action):
            return ""
        here = (*scene.people, *scene.foes)
        named = re.search(_ADDRESSED, action)
        return reading.named_in(action, here) or (named[1] if named else "".join(here[:1]))

    def _draft(self, attempt: int, shown: str) -> Generator[str, None, None]:
        text, request = self._steer(attempt, shown), self.request(attempt, shown)
        try:
            with closing(self.model.connection.stream(request)) as pieces:
                for piece in pieces:
                    text = "" if piece.restart else text
                    *lines, text = (text + piece.text).split("\n")
                    for line in lines:
                        yield from _finished(line)
                    done, text = split_sentences(text)
                    yield from map(tidy, done)
        except Overflow:
            return
        yield from _finished(text)


@cache
def _cast_of_the_examples() -> frozenset[str]:
    scenes = (text.partition("\n")[0] for _, text in prompts.load()["narrate"][1:-1:2])
    return keywords(" ".join(re.findall(r"\b(?:A|[Tt]he|Old) (\w+)", " ".join(scenes))))


def _finished(text: str) -> Iterator[str]:
    return filter(None, map(tidy, sentences(text)))
