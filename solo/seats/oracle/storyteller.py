"""The storyteller with no model. It has an answer to every question."""

from typing import cast

from solo.core.characters import Hero
from solo.core.english import keywords
from solo.core.events import Move, Suggested
from solo.core.game import Game
from solo.core.questions import Choose, Suggest
from solo.seats.oracle import asides, pacing, premise, reading, record, sequel, sheets
from solo.seats.oracle.complications import from_the_tables
from solo.seats.oracle.outline import lasting_harm, outline
from solo.seats.oracle.phrases import another_cost, unsaid
from solo.seats.oracle.ruling import Ruling
from solo.seats.oracle.stock import place_here
from solo.seats.storyteller import Idea, Sketch, Storyteller
from solo.story.carry import Interval
from solo.story.events import Told
from solo.story.scenario import Scenario
from solo.story.story import Passage, Story
from solo.story.world import World
from solo.table.questions import Aside, Judge, Pace, Question, Record
from solo.table.state import State
from solo.table.table import Answers


class Oracle(Storyteller):
    def answer(self, state: State, question: Question) -> Answers:
        match question:
            case Judge(acted=acted):
                yield Ruling(state, acted).move()
            case Passage() if harm := lasting_harm(question):
                yield harm, "oracle"
            case Passage():
                parts = outline(state, question)
                if parts.lead:
                    yield Told(text=parts.lead), "engine"
                for text in filter(None, (parts.middle, parts.close, parts.sign)):
                    yield Told(text=text), "oracle"
                told = list(filter(None, (parts.lead, parts.middle, parts.close)))
                yield record.closing(state, told), "oracle"
            case Record():
                yield record.closing(state, state.story.passage), "oracle"
            case Pace():
                yield pacing.pace(state), "oracle"
            case Suggest(offered=offered) if offered:
                # The oracle cannot weigh the words, but the forfeit stays whatever they are.
                yield Suggested(text=offered), "oracle"
            case Suggest(what="cost"):
                yield Suggested(text=another_cost(state, question.refused)), "oracle"
            case Suggest():
                yield from_the_tables(state, question), "oracle"
            case Choose():
                yield _choice(state, question), "oracle"
            case Aside():
                yield from ((move, "oracle") for move in asides.answer(state.story, question.text))

    def prepare(self, idea: Idea) -> Scenario | None:
        return idea.outline or (premise.build(idea.premise) if idea.premise else None)

    def interval(self, story: Story, world: World) -> Interval:
        return sequel.interval(story, world)

    def hero(self, sketch: Sketch, game: Game) -> Hero:
        return sheets.hero(sketch, game)

    def suggestions(self, state: State) -> list[str]:
        story, scene = state.story, state.story.scene
        ways = unsaid(state, scene.threat.tries) if scene.threat else []
        if scene.threat and not (scene.pressing or scene.tempo.idle):
            ways.insert(1, "I watch for a while, and pick my moment.")
        ways += [f"I ask {name} what they want." for name in scene.people[:1]]
        ways += ["I look around."] if unsaid(state, place_here(story).details) else []
        places = () if story.world.goal.scene else story.scenario.places
        new = [place.name for place in places if place.name not in story.visited]
        ways += [f"I go to {name}." for name in state.now.shuffled("suggest", new)]
        return [*ways, "/ask Is anyone here who could help?", "/inspire", "/scene"][:3]


def _choice(state: State, question: Choose) -> Move:
    """A claim stands unless the action points elsewhere. A plea needs an edge, or the scene."""
    first, second = (cast(Move, option.move) for option in question.options[:2])
    if question.claim is not None and (attempt := state.board.proposition):
        traits = (question.claim, *state.board.view(attempt.who).traits)
        claimed, *others = (reading.nearness(attempt.action, trait) for trait in traits)
        return second if max(others) > claimed else first
    if plea := question.plea:
        scene = keywords(" ".join(line.text for line in state.story.log.lines if not line.who))
        return first if reading.edge(plea) or keywords(plea) & scene else second
    may_differ = question.options[1].habit != "rare" and not state.story.scene.climax
    return second if may_differ and state.now.chance("ruling", 50) else first
