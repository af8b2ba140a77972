"""A model's share of a passage, a checked sentence at a time."""

import re
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache

from solo.core.text import keywords, listed, sentences, split_sentences
from solo.model import prompts
from solo.model.request import Request
from solo.seats import recall
from solo.seats.censor import Censor, Fault
from solo.seats.checks import tidy
from solo.seats.counsel import Counsel, Meaning
from solo.seats.outline import Outline
from solo.seats.voice import Overflow, Voice
from solo.story.tale import Beat
from solo.table.state import State

_SENTENCES = {"short": (1, 3), "usual": (2, 6), "long": (4, 10)}
"""For a small model, and for a large one."""
_SKIPS = 2


@dataclass(frozen=True)
class Narration:
    voice: Voice
    state: State
    beat: Beat
    outline: Outline

    @property
    def most(self) -> int:
        small, large = _SENTENCES[self.state.tale.taste.length]
        return (
            max(1, small - bool(self.outline.lead or self.outline.close))
            if self.voice.small
            else large
        )

    def sentences(self) -> Generator[str, None, None]:
        """If nothing can be shown there is one retry; a later fault only ends the passage early."""
        given = [text for text in (self.outline.close, self.outline.lead) if text]
        censor, shown = Censor(self.state, self.beat, self.voice.small, given), 0
        for attempt in range(2):
            skipped = spare = 0
            with closing(self._draft(attempt)) as draft:
                for sentence in map(censor.trimmed, draft):
                    fault = censor.fault(sentence) or self._borrowed(sentence)
                    fault = fault or self._reversed(sentence)
                    if not fault:
                        censor.told.append(sentence)
                        shown += 1
                        spare += keywords(sentence) <= keywords(self.beat.action)
                        yield sentence
                    skipped += bool(fault)
                    harmless = fault in (None, "aside", "repeat") and skipped <= _SKIPS
                    if (
                        shown - spare >= self.most
                        or not harmless
                        or (fault and shown and self.voice.small)
                    ):
                        break
            if shown or self.voice.failing:
                return
        self.voice.fell_back()

    def request(self, attempt: int = 0) -> Request:
        state, beat, small = self.state, self.beat, self.voice.small
        tale, tokens = state.tale, 45 * self.most + 30
        room = min(self.voice.client.room("narrate", tokens) - 400, 2200 if small else 12000)
        story = recall.story(state, max(200, room // 2), large=not small)
        action = beat.action[: max(200, room // 6)]
        about = action or tale.stage.place
        here = [recall.person_card(tale.person(n)) for n in (*tale.stage.people, *tale.stage.foes)]
        facts = recall.facts(state, about, story, 2 if small else 8)
        verdict = beat.result.verdict.replace("stalemate", "failure") if beat.result else ""
        kind = verdict or {"action": "safe", "answer": "question"}.get(beat.kind, beat.kind)
        values = {
            "genre": tale.scenario.genre[:120],
            "tone": tale.taste.tone[:120],
            "avoid": listed(tale.taste.avoid)[:300],
            "large": not small,
            "sentences": self.most,
            "heroes": "; ".join(recall.hero_card(state, hero) for hero in tale.heroes)[
                : room // 12
            ],
            "goal": tale.scenario.goal[:300],
            "place": tale.stage.place[:80],
            "story": recall.spoken(story),
            "people": recall.fitted(dict.fromkeys(here), room // 10),
            "lore": recall.fitted(recall.lore(state, about), room // 5),
            "facts": recall.fitted(facts, room // 5),
            "who": "Player" if small else beat.who,
            "action": action,
            "lead": self._lead,
            "hint": "" if small else self.outline.close,
            kind: True,
        }
        lots = state.now.at(attempt, len(tale.retold))
        lead = f"{self._lead} {self._steer(attempt)}".strip()
        heat = 0.8 if attempt or tale.retold or not small else 0.3 if beat.result else 0.6
        return Request("narrate", values, tokens, heat, lead, small, seed=lots.model_seed)

    @property
    def _lead(self) -> str:
        """Left to start a description itself, a small model says the last line over again.

        Shown the price of a success, it goes on making things worse until the success is gone.
        """
        lines, result = self.state.tale.memory.lines, self.beat.result
        if self.voice.small and result and result.complication:
            return f"You manage to {result.proposition.goal}."
        if self.voice.small and self.beat.kind in ("opening", "epilogue") and lines:
            return sentences(lines[-1].text)[-1][-300:]
        return self.outline.lead

    def _borrowed(self, sentence: str) -> Fault | None:
        """A small model sometimes lets the wolf of an example loose in the story."""
        strays = keywords(sentence) & _cast_of_the_examples() if self.voice.small else None
        known = (line.keywords for line in self.state.tale.memory.backwards())
        return "repeat" if strays and strays.difference(*known) else None

    def _reversed(self, sentence: str) -> Fault | None:
        """For a reversal that no word gives away."""
        if not (result := self.beat.result) or result.verdict == "stalemate":
            return None
        meant: Meaning = "failure" if result.verdict == "failure" else "success"
        tried = result.proposition
        goal = tried.goal if result.over else f"land a blow on {tried.foe}"
        wrong = Counsel(self.voice, self.state).contradicts(sentence, goal, meant)
        return "reversal" if wrong else None

    def _steer(self, attempt: int) -> str:
        """A first word that is not `You` keeps a small model from playing the hero."""
        if not (self.voice.small and self.voice.client.quirks.prefill):
            return ""
        if self.beat.kind in ("action", "answer") and not (attempt or self.outline.lead):
            return ""
        if self.beat.kind == "opening":
            return self.state.now.at(attempt).pick(
                "start", ("The air", "Somewhere", "A", "Overhead,")
            )
        return "A" if attempt and self.beat.kind == "result" else "The"

    def _draft(self, attempt: int) -> Generator[str, None, None]:
        text = self._steer(attempt)
        try:
            with closing(self.voice.stream(self.request(attempt))) as pieces:
                for piece in pieces:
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
