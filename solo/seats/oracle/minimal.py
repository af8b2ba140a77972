"""The oracle behind a capable model. It does the least that keeps play going.

It draws on no scenario, so it never drags a story back to one.
"""

from dataclasses import replace

from solo.core import events as shared
from solo.core.questions import Suggest
from solo.core.stakes import Prize
from solo.core.text import as_clause, inert
from solo.seats.oracle.premise import title
from solo.seats.oracle.ruling import Ruling
from solo.seats.oracle.stock import strangers
from solo.seats.oracle.storyteller import Oracle
from solo.seats.storyteller import Idea
from solo.story import events as ev
from solo.story import stakes
from solo.story.scenario import Place, Scenario
from solo.story.story import Passage
from solo.table import admission
from solo.table.questions import Aside, Judge, Pace, Question, Record, Unsure
from solo.table.state import State
from solo.table.table import Answers


class MinimalStoryteller(Oracle):
    def answer(self, state: State, question: Question) -> Answers:
        match question:
            case Judge(acted=acted):
                raise _no_ruling(state, acted)
            case Passage() | Record():
                yield ev.Closed(), "oracle"
            case Pace():
                return  # The engine's own default is already the least that can be done.
            case Aside():
                yield ev.Chatted(text=question.text, answer="No answer came."), "oracle"
            case Suggest():
                scenario = state.story.scenario.but(complications=())
                unscripted = replace(state, story=replace(state.story, scenario=scenario))
                yield from super().answer(unscripted, question)
            case _:
                yield from super().answer(state, question)

    def suggestions(self, state: State) -> list[str]:
        return ["/continue", "/inspire", "/scene"]

    def prepare(self, idea: Idea) -> Scenario | None:
        if idea.notes or not (premise := as_clause(inert(idea.premise))):
            return super().prepare(idea)
        return Scenario(
            title=title(premise),
            goal="see what comes of it",
            opening=premise,
            places=(Place(name="the beginning"),),
            heroes=strangers(),
        )


def _no_ruling(state: State, acted: shared.Acted) -> Unsure:
    guess = Ruling(state, acted).proposition().but(judged=False, announce=True)
    proposition = admission.staked(state, guess, Prize(), stakes.forfeit(state.story, "time"))
    roll, no_roll = shared.Posed(proposition=proposition), shared.Allowed(who=acted.who)
    choices = {"Ask again": None, "It needs no roll": no_roll, "Roll for it": roll}
    return Unsure("No ruling came.", choices)
