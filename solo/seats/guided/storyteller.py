"""A small model rules, narrates and names prices. Pacing and the games' menus are the oracle's."""

import re

from solo.core.characters import Hero
from solo.core.events import Author, Suggested
from solo.core.game import Ask, Game
from solo.core.questions import Suggest
from solo.core.text import words
from solo.model.request import Request
from solo.seats.guided import complications
from solo.seats.guided.checks import tidy
from solo.seats.guided.drafting import Drafting
from solo.seats.guided.model import Model
from solo.seats.guided.narration import Narration
from solo.seats.guided.questions import Questions
from solo.seats.guided.ruling import AdvisedRuling
from solo.seats.oracle import premise, record, sheets
from solo.seats.oracle.outline import lasting_harm, outline
from solo.seats.oracle.stock import gentle
from solo.seats.storyteller import Idea, Sketch, Storyteller
from solo.story.events import Told
from solo.story.scenario import Scenario
from solo.story.story import Passage
from solo.table.questions import Judge, Question
from solo.table.state import State
from solo.table.table import Answers


class Guided(Storyteller):
    def __init__(self, model: Model) -> None:
        self.model, self._drafting = model, Drafting(model)
        self._watched = self._ruled = False

    def answer(self, state: State, question: Question) -> Answers:
        self.model.connection.enter(state)
        questions = Questions(self.model, state)
        match question:
            case Judge(acted=acted):
                self.give_way()
                # A person's first action can come before the server has read every prompt.
                hurried, self._ruled = self._watched and not self._ruled, True
                yield AdvisedRuling(state, acted, Questions(self.model, state, hurried)).move()
            case Passage() if not lasting_harm(question):
                yield from self._narrate(state, question)
            case Suggest(offered=offered) if offered:
                return  # A small model cannot weigh a player's own wording, so the oracle answers.
            case Suggest(what="cost"):
                self.give_way()
                if stakes := questions.stakes(question.proposition.action, question.refused):
                    yield Suggested(text=stakes.cost), "model"
            case Suggest() if not complications.scripted(state, question):
                offer = next(self._drafting.price(state, question), None)
                if offer and all(
                    each.text != offer.text for each in state.story.world.all_loose_ends
                ):
                    spared = gentle(state) or state.story.scenario.peaceful
                    yield offer.but(harm=offer.harm and not spared), "model"

    def _narrate(self, state: State, owed: Passage) -> Answers:
        parts, told = outline(state, owed), []
        if parts.lead:
            yield Told(text=parts.lead), "engine"
        if not parts.final:
            for sentence in self._drafting.passage(Narration(self.model, state, owed, parts.lead)):
                told.append(sentence)
                yield Told(text=sentence), "model"
        self.give_way()
        by: Author = "model" if told else "oracle"
        rest = list(filter(None, ("" if told else parts.middle, parts.close, parts.sign)))
        yield from ((Told(text=text), "oracle") for text in rest)
        yield record.closing(state, list(filter(None, (parts.lead, *told, *rest))), told), by

    def prepare(self, idea: Idea) -> Scenario | None:
        def ask(kind: str, subject: str = "yes", lead: str = "") -> str:
            values = {
                "premise": idea.premise[: connection.client.room("premise", 70)],
                kind: subject,
            }
            heat, seed = (0.7, idea.draws.model_seed) if idea.draws else (0.3, 1)
            reply = connection.ask(Request("premise", values, 70, heat, lead, True, seed=seed))
            text = tidy(reply.text.strip().partition("\n")[0]) if reply else ""
            return "" if re.search(r"[<>{}\[\]]", text) else text.removeprefix(lead).strip()

        connection = self.model.connection
        return premise.build(idea.premise, ask) if idea.premise and not idea.notes else None

    def hero(self, sketch: Sketch, game: Game) -> Hero:
        def suggest(ask: Ask) -> list[str]:
            about = f"{sketch.description} {sketch.personality}".strip()
            values = {
                "description": about[:1500] or sketch.name,
                "wanted": f"{ask.usual} {ask.key}",
            }
            reply = self.model.connection.ask(Request("sheet", values, 40, one_line=True))
            parts = (tidy(p).strip(" .-") for p in re.split(r"[,;\n]", reply.text if reply else ""))
            plain = r"[^\W\d][^\d:<{]{2,40}"
            return [part for part in parts if len(words(part)) <= 3 and re.fullmatch(plain, part)]

        return sheets.hero(sketch, game, suggest)

    def warm_up(self) -> None:
        if self.model.ahead:
            self._drafting.warm_up()

    def think_ahead(self, state: State, question: Question) -> None:
        self.model.load()
        if self.model.ahead and not state.human_storyteller:
            self._watched = True
            self._drafting.start(state, question)

    def give_way(self) -> None:
        self._drafting.stop()
