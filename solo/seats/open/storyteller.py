"""A capable model runs the game. It proposes, and the engine admits."""

from solo.core.characters import Hero
from solo.core.events import Move
from solo.core.game import Game
from solo.core.questions import Choose, Suggest
from solo.model.structured import Redrafted
from solo.seats.open import coach, director, interval, manners, narrator, planner, player, referee
from solo.seats.open.briefing import Briefing
from solo.seats.open.conversation import Conversation
from solo.seats.open.reading_ahead import ReadingAhead
from solo.seats.storyteller import Idea, Sketch, Storyteller
from solo.story.carry import Interval
from solo.story.review import Consulting, Played, Review
from solo.story.scenario import Scenario
from solo.story.story import Passage, Story
from solo.story.world import World
from solo.table.questions import Act, Aside, Judge, Pace, Question, Record
from solo.table.state import State
from solo.table.table import Answers, Retraction


class Open(Storyteller):
    def __init__(self, briefing: Briefing, ahead: bool = False) -> None:
        self.briefing, self._talk = briefing, Conversation(briefing)
        self._reading = ReadingAhead(briefing) if ahead else None

    def answer(self, state: State, question: Question) -> Answers:
        try:
            yield from self._answer(state, question)
        except Redrafted:
            self.give_way()
            raise Retraction from None

    def _answer(self, state: State, question: Question) -> Answers:
        self.briefing.connection.enter(state)
        if self._reading:
            self._reading.finish()
        talk = self._talk
        move: Move | None = None
        match question:
            case Judge(acted=acted):
                move = referee.judge(talk, state, acted)
            case Suggest():
                move = referee.suggest(talk, state, question)
            case Choose():
                move = referee.choose(talk, state, question)
            case Aside():
                self.briefing.connection.wake()
                talk.plan = None
                move = referee.aside(talk, state, question)
            case Passage():
                yield from ((told, "model") for told in narrator.tell(talk, state, question))
            case Record():
                move = narrator.close(talk, state)
            case Pace():
                yield from director.pace(talk, state)
        if move:
            yield move, "model"

    def prepare(self, idea: Idea) -> Scenario | None:
        return planner.prepare(self.briefing, idea)

    def interval(self, story: Story, world: World) -> Interval | None:
        return interval.interval(self.briefing, story, world)

    def hero(self, sketch: Sketch, game: Game) -> Hero | None:
        return planner.hero(self.briefing, sketch, game)

    def suggestions(self, state: State) -> list[str] | None:
        return player.suggestions(self.briefing, state)

    def review(self, played: Played) -> Review | None:
        return coach.review(self.briefing, played)

    def advise(self, played: Played, wanted: Consulting) -> str | None:
        return coach.advise(self.briefing, played, wanted)

    def think_ahead(self, state: State, question: Question) -> None:
        """Prose that was drafted for an ending which the player has put off is dropped."""
        self.give_way()
        if self._reading and isinstance(question, Act):
            self._reading.start(state)

    def give_way(self) -> None:
        if draft := self._talk.draft:
            draft.reply.close()
        self._talk.draft = None

    def ill_mannered(self, state: State, passage: str) -> bool | None:
        return manners.ill_mannered(self.briefing.connection, state, passage)
