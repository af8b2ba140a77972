"""One storyteller standing behind another, so that every question has an answer."""

from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from solo.core.characters import Hero
from solo.core.game import Game
from solo.seats.storyteller import Idea, Sketch, Storyteller
from solo.story.carry import Interval
from solo.story.scenario import Scenario
from solo.story.story import Story
from solo.story.world import World
from solo.table.questions import Question
from solo.table.state import State
from solo.table.table import Answers

if TYPE_CHECKING:
    from solo.story.review import Consulting, Played, Review


@dataclass
class Fallback(Storyteller):
    first: Storyteller
    second: Storyteller

    def answer(self, state: State, question: Question) -> Answers:
        answered = False
        with closing(self.first.answer(state, question)) as answers:
            for answer in answers:
                answered = True
                yield answer
        if not answered:
            yield from self.second.answer(state, question)

    def prepare(self, idea: Idea) -> Scenario | None:
        return self.first.prepare(idea) or self.second.prepare(idea)

    def interval(self, story: Story, world: World) -> Interval | None:
        return self.first.interval(story, world) or self.second.interval(story, world)

    def hero(self, sketch: Sketch, game: Game) -> Hero | None:
        return self.first.hero(sketch, game) or self.second.hero(sketch, game)

    def suggestions(self, state: State) -> list[str] | None:
        return self.first.suggestions(state) or self.second.suggestions(state)

    def ill_mannered(self, state: State, passage: str) -> bool | None:
        return self.first.ill_mannered(state, passage)

    def review(self, played: "Played") -> "Review | None":
        return self.first.review(played)

    def advise(self, played: "Played", wanted: "Consulting") -> str | None:
        return self.first.advise(played, wanted)

    def warm_up(self) -> None:
        self.first.warm_up()

    def think_ahead(self, state: State, question: Question) -> None:
        self.first.think_ahead(state, question)

    def give_way(self) -> None:
        self.first.give_way()
