"""The storyteller's seat, filled by a model with the oracle behind it, or by the oracle alone."""

from contextlib import closing
from typing import cast

from solo.core.events import Author, Move, Suggested
from solo.core.questions import Choose, Suggest
from solo.core.text import keywords
from solo.seats import noticing, prices, recall
from solo.seats.ahead import Ahead
from solo.seats.counsel import Counsel
from solo.seats.judging import Judgement
from solo.seats.narration import Narration
from solo.seats.outline import outline
from solo.seats.phrases import another_cost
from solo.seats.voice import Voice
from solo.story import reading
from solo.story.events import Told
from solo.story.tale import Beat
from solo.table.state import Judge, Question, State
from solo.table.table import Answers


class Storyteller:
    def __init__(self, voice: Voice | None = None) -> None:
        self.voice = voice
        self._ahead = Ahead()

    def answer(self, state: State, question: Question) -> Answers:
        if self.voice:
            self.voice.turn = state.tale.scene, state.tale.turn
        if not isinstance(question, Suggest):
            self.give_way()
        match question:
            case Judge(acted=acted):
                yield Judgement(state, acted, self.counsel(state)).ruling()
            case Beat():
                yield from self._narrate(state, question)
            case Suggest():
                yield self.suggest(state, question)
            case Choose():
                yield _rule(state, question), "oracle"

    def counsel(self, state: State) -> Counsel | None:
        return Counsel(self.voice, state) if self.voice else None

    def think_ahead(self, state: State, question: Question) -> None:
        """Call this when a person is about to take their time over the question."""
        if self.voice and self.voice.ahead:
            self._ahead.start(self.voice, state, question, draft=not prices.scripted(state))

    def give_way(self) -> None:
        self._ahead.stop()

    def suggest(self, state: State, question: Suggest) -> tuple[Suggested, Author]:
        tried, refused = question.proposition, question.refused
        counsel = self.counsel(state)
        if question.what == "cost":
            if counsel and (stakes := counsel.stakes(tried.action, refused)):
                return Suggested(text=stakes.cost), "model"
            return Suggested(text=another_cost(state, refused)), "oracle"
        by: Author = "model"
        offer = None
        if counsel and not prices.scripted(state, refused):
            offer = self._ahead.drafted(question, lambda: prices.from_the_model(counsel, question))
        if not offer or any(thread.text == offer.text for thread in state.tale.memory.threads):
            offer, by = prices.from_the_tables(state, question), "oracle"
        return offer.but(harm=offer.harm and not state.arc.gentle), by

    def _narrate(self, state: State, beat: Beat) -> Answers:
        parts, told = outline(state, beat), []
        if parts.lead:
            yield Told(text=parts.lead), "engine"
        if self.voice and not parts.final:
            with closing(Narration(self.voice, state, beat, parts).sentences()) as sentences:
                for sentence in sentences:
                    told.append(sentence)
                    yield Told(text=sentence), "model"
        by: Author = "model" if told else "oracle"
        if parts.middle and not told:
            yield Told(text=parts.middle), "oracle"
        if parts.close and not (told and self.voice and not self.voice.small):
            yield Told(text=parts.close), "oracle"
        yield noticing.closing(state, beat, told), by


def _rule(state: State, question: Choose) -> Move:
    """A claim stands unless the action points elsewhere. A plea needs an edge, or the scene."""
    first, second = (cast(Move, option.move) for option in question.options[:2])
    if question.claim is not None and (tried := state.board.proposition):
        traits = (question.claim, *state.board.view(tried.who).traits)
        claimed, *others = (reading.nearness(tried.action, trait) for trait in traits)
        return second if max(others) > claimed else first
    if plea := question.plea:
        scene = keywords(recall.spoken(line for line in state.tale.memory.lines if not line.who))
        return first if reading.edge(plea) or keywords(plea) & scene else second
    may_differ = question.options[1].habit != "rare" and not state.tale.stage.climax
    return second if may_differ and state.now.chance("ruling", 50) else first
