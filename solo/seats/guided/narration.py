"""A model's share of a passage, a checked sentence at a time."""

import re
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache, cached_property

from solo.core.english import keywords
from solo.core.events import Acted
from solo.core.text import as_sentence, capital, listed, open_quote, sentences, split_sentences
from solo.model import prompts
from solo.model.request import Request
from solo.seats import lore
from solo.seats.connection import Overflow
from solo.seats.guided import recall
from solo.seats.guided.censor import Censor, Fault
from solo.seats.guided.checks import tidy
from solo.seats.guided.model import Model
from solo.seats.guided.questions import Meaning, Questions
from solo.seats.oracle.aims import as_done
from solo.seats.oracle.deed import Deed
from solo.seats.oracle.phrases import phrases
from solo.seats.oracle.reading import second_person
from solo.seats.oracle.stock import off_the_map
from solo.story.story import Passage
from solo.table.state import State

_SENTENCES = {"short": 1, "usual": 2, "long": 4}
_STORY_ROOM = 2200
"""Characters of the story in a prompt. Reading is a small model's slowest step."""
_SKIPS = 2
_TRIES = 2


@dataclass(frozen=True)
class Narration:
    model: Model
    state: State
    owed: Passage
    begun: str = ""
    """The engine's first words, for any passage but a roll's."""

    @property
    def most(self) -> int:
        """Nonsense grows with each sentence, and a roll has the engine's verdict already."""
        return max(1, _SENTENCES[self.state.story.taste.length] - bool(self.owed.result))

    def sentences(self) -> Generator[str, None, None]:
        """The model's sentences, up to the first that fails a check. With none, it tries again."""
        given = [*filter(None, [self._lead]), *recall.people(self.state)]
        censor, connection = Censor(self.state, self.owed, given), self.model.connection
        shown = 0
        for attempt in range(_TRIES):
            skipped = 0
            with closing(self._draft(attempt)) as draft:
                for sentence in map(censor.trimmed, draft):
                    fault = censor.fault(sentence) or self._borrowed(sentence)
                    if not (fault := fault or self._reversed(sentence)):
                        censor.told.append(sentence)
                        shown += self.most if self._speaker and '"' in sentence else 1
                        yield sentence
                    skipped += bool(fault)
                    harmless = fault in ("aside", "repeat") and not (shown or self._steer(attempt))
                    if shown >= self.most or (fault and not (harmless and skipped <= _SKIPS)):
                        break
            if shown or connection.failing:
                return
        if not self.owed.result:  # The engine's verdict is a passage by itself.
            connection.fell_back()

    def request(self, attempt: int = 0) -> Request:
        state, owed = self.state, self.owed
        story, tokens, client = state.story, 40 * self.most + 40, self.model.connection.client
        room = min(client.room("narrate", tokens) - 200, _STORY_ROOM)
        recent = recall.recent(state, max(200, room // 2), owed.action)
        action = owed.action[: max(200, room // 6)]
        about = action or story.scene.place
        values = {
            "genre": story.scenario.genre[:120],
            "tone": story.taste.tone[:120],
            "avoid": listed(story.taste.avoid)[:300],
            "sentences": self.most,
            "heroes": "; ".join(recall.hero_card(state, h) for h in story.heroes)[: room // 12],
            "concept": story.hero(owed.who or story.lead).concept[:120] if story.heroes else "",
            "goal": story.goal[:200],
            "on_course": bool(story.world.goal.scene or not off_the_map(story)),
            "place": story.scene.place[:80],
            "story": recall.spoken(recent),
            "people": recall.fitted(recall.people(state), room // 5),
            "lore": lore.fitted(lore.triggered(state, about), room // 5),
            "facts": recall.fitted(
                recall.facts(state, self.model.connection.passages, about, recent), room // 6
            ),
            "who": "Player",
            "action": action,
            "speaker": self._speaker,
            "lead": self._lead,
            "unled": not client.quirks.prefill,
            self._kind: True,
        }
        lead = " ".join(filter(None, (self._lead, self._steer(attempt))))
        heat = 0.7 if attempt or story.retold else 0.3
        request = Request("narrate", values, tokens, heat, lead, one_line=True, prose=True)
        return request.but(seed=state.now.at(attempt, len(story.retold)).model_seed)

    @cached_property
    def _deed(self) -> Deed | None:
        owed = self.owed
        return Deed(self.state, Acted(who=owed.who, text=owed.action)) if owed.action else None

    @property
    def _kind(self) -> str:
        if result := self.owed.result:
            return "success" if result.won else "failure"
        if self.owed.kind == "action":
            return "question" if self._deed and self._deed.asks else "safe"
        return "epilogue" if self.owed.kind == "epilogue" else "opening"

    @cached_property
    def _speaker(self) -> str:
        """Whoever the hero has spoken to, and so must answer."""
        deed = self._deed
        if not (deed and deed.speech) or deed.approach not in ("", "talk", "trick"):
            return ""
        listener = deed.speech.listener
        person = listener.person
        many = person and person.rank == "mob" and listener.called == person.name
        return capital(f"one of {listener.called}" if many else listener.called)

    @property
    def _lead(self) -> str:
        """The text with which the reply is prefilled.

        A verdict is put plainly, so that a passage can be drafted before the die. The price of a
        success is left out, or the model makes things worse until the success is gone.
        """
        if result := self.owed.result:
            attempt = result.proposition
            if result.won:
                blow = f"land a blow on {attempt.foe}, but the fight goes on"
                return f"You {as_done(attempt.goal) if result.over else blow}."
            cost = attempt.cost if result.verdict == "failure" else "neither side gives way"
            return f"You fail to {attempt.goal}, and {cost}."
        lines, deed = self.state.story.log.lines, self._deed
        if deed and not (self.begun or deed.speech or deed.asks) and deed.action.startswith("I "):
            # With the deed already told, the model goes straight on to what comes of it.
            return as_sentence(second_person(deed.action))[:300]
        # Left to start a description itself, a small model repeats the last line.
        begun = lines[-1].text if self.owed.kind == "opening" and lines else self.begun
        return "".join(sentences(begun)[-1:])[-300:]

    def _borrowed(self, sentence: str) -> Fault | None:
        """A fault if it recites a person's entry, or borrows from the prompt's examples."""
        entries = (self.state.story.person(name) for name in self.state.story.world.cast)
        if any(each.wants and f"who wants {each.wants}" in sentence for each in entries):
            return "repeat"
        strays = keywords(sentence) & _cast_of_the_examples()
        known = (line.keywords for line in self.state.story.log.backwards())
        return "repeat" if strays and strays.difference(*known) else None

    def _reversed(self, sentence: str) -> Fault | None:
        if not (result := self.owed.result) or result.verdict == "stalemate":
            return None
        attempt = result.proposition
        goal = attempt.goal if result.over else f"land a blow on {attempt.foe}"
        meant: Meaning = "success" if result.won else "failure"
        wrong = Questions(self.model, self.state).contradicts(sentence, goal, meant)
        return "reversal" if wrong else None

    def _steer(self, attempt: int) -> str:
        """The words that start the first sentence. Not `You`, which invites playing the hero."""
        if not self.model.connection.client.quirks.prefill:
            return ""
        if not (speaker := self._speaker):
            return "The" if attempt else ""
        person = self._deed.speech.listener.person if self._deed and self._deed.speech else None
        sure = person and keywords(person.name) <= keywords(speaker) and not self.owed.result
        attitude = person.attitude if person and sure else "neutral"
        many = speaker == "They" or re.fullmatch(r"(?:The|Your) .*(?:[^su]s|men)", speaker)
        tags = ["say"] if many else phrases()["speaks"][attitude]
        return f'{speaker} {self.state.now.at(attempt).pick("tag", tags)}, "'

    def _draft(self, attempt: int) -> Generator[str, None, None]:
        text, request = self._steer(attempt), self.request(attempt)
        try:
            with closing(self.model.connection.stream(request)) as pieces:
                for piece in pieces:
                    text = "" if piece.restart else text
                    *lines, text = (text + piece.text).split("\n")
                    for line in lines:
                        yield from _finished(line)
                    done, text = split_sentences(text)
                    yield from map(tidy, done)
                    if speech := _cut_short(text, max(2, self.most)):
                        yield speech
                        return
        except Overflow:
            return
        yield from _finished(_cut_short(f"{text} X", 1) or text)


def _cut_short(text: str, most: int) -> str:
    """A speech that is still open after so many sentences, closed after its last whole one."""
    before, mark, said = text.rpartition('"')
    whole = split_sentences(said)[0] if open_quote(text) else []
    return tidy(f'{before}{mark}{" ".join(whole)}"') if len(whole) >= most else ""


@cache
def _cast_of_the_examples() -> frozenset[str]:
    scenes = (text.partition("\n")[0] for _, text in prompts.load()["narrate"][1:-1:2])
    return keywords(" ".join(re.findall(r"\b(?:A|[Tt]he|Old) (\w+)", " ".join(scenes))))


def _finished(text: str) -> Iterator[str]:
    return filter(None, map(tidy, sentences(text)))
