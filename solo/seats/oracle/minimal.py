"""The oracle behind a capable model. It does the least that keeps play going.

It draws on no scenario, so it never drags a story back to one.
"""

from dataclasses import replace

from solo.core import events as shared
from solo.core.events import Move
from solo.core.questions import Suggest
from solo.core.text import as_clause, inert
from solo.seats.oracle.premise import title
from solo.seats.oracle.ruling import Ruling
from solo.seats.oracle.stock import strangers
from solo.seats.oracle.storyteller import Oracle
from solo.seats.storyteller import Idea, Unsure
from solo.story import events as ev
from solo.story.scenario import Place, Scenario
from solo.story.story import Passage
from solo.table import admission
from solo.table.questions import Aside, Judge, Pace, Question, Record
from solo.table.state import State
from solo.table.table import Answers


class MinimalStoryteller(Oracle):
    def answer(self, state: State, question: Question) -> Answers:
        match question:
            case Judge(acted=acted):
                yield _ruling(state, acted), "oracle"
            case Passage() | Record():
                yield ev.Closed(), "oracle"
            case Pace():
                yield admission.owed(state) or state.story.kept or _pace(state), "oracle"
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


def _ruling(state: State, acted: shared.Acted) -> Move:
    attempt = Ruling(state, acted).proposition().but(harm=False, announce=True)
    roll, no_roll = shared.Posed(proposition=attempt), shared.Allowed(who=acted.who)
    if state.setup.company.no_human_hero:
        return no_roll
    choices = {"Ask again": None, "Roll for it": roll, "It needs no roll": no_roll}
    raise Unsure("No ruling came.", choices)


def _pace(state: State) -> Move:
    """With nobody watching, scenes and the story must still come to an end."""
    story, scene, moves = state.story, state.story.scene, admission.open_moves(state)
    watched = scene.open and not (state.setup.company.no_human_hero or admission.closing(state))
    if "nothing" in moves or watched:
        return ev.Waited()
    if "end" in moves:
        return ev.Ended(ending=story.earned, owes=True)
    if "climax" in moves:
        return ev.Climaxed(question=story.goal)
    if scene.open:
        return shared.SceneEnded()
    place = scene.heading or scene.place or story.scenario.places[0].name
    return shared.SceneOpened(place=place, interlude=not state.present, own=True)
