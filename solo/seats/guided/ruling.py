"""A ruling on which a small model advises. What is known of the scene still comes first."""

from dataclasses import dataclass
from functools import cached_property

from solo.core.events import Author, Move
from solo.seats.guided.questions import Questions
from solo.seats.oracle import asides, reading
from solo.seats.oracle.ruling import Ranking, Ruling, Stakes
from solo.story.scenario import Threat
from solo.table.questions import Unsure

# Chosen on benchmarks/cases/tuning.jsonl, and on table talk left out of the fit.
_ASIDE, _PLAINLY_ASIDE = -0.35, 0.0
_PLAINLY_RISKY = 0.25


@dataclass(frozen=True)
class AdvisedRuling(Ruling):
    questions: Questions

    def move(self) -> tuple[Move, Author]:
        aside = self.questions.aside(self.acted.text) if self._may_ask else -1
        if aside < _ASIDE:
            return super().move()
        chatted = asides.reply(self.state.story, self.acted.text)
        if aside >= _PLAINLY_ASIDE:
            return chatted, "model"
        try:
            played = super().move()[0]
        except Unsure as unsure:
            played = unsure.guess
        choices = {"To the storyteller": chatted, f"For {self.acted.who} to do or say": played}
        raise Unsure("How did you mean that?", choices)

    def in_doubt(self) -> tuple[bool, Author]:
        return super().in_doubt() if self._risk is None else (self._risk > 0, "model")

    def doubt(self, by: Author) -> str:
        """With no danger near, a roll for a harmless action is the worse mistake."""
        scene = self.state.story.scene
        if by != "model" or scene.threat or scene.foes:
            return super().doubt(by)
        return "Could that go wrong?" if (self._risk or 0) < _PLAINLY_RISKY else ""

    @cached_property
    def _risk(self) -> float | None:
        return self.questions.risk(self.action, self.acted.text)

    def stakes(self, threat: Threat | None) -> Stakes:
        """Where the player's words state an aim, a small model's would only blur it."""
        scripted = threat and threat.goal and threat.cost and self.foreseen
        aim = self._escape or reading.stated_aim(self.action)
        if scripted or not (own := self.questions.stakes(self.action, aim=aim)):
            return super().stakes(threat)
        if threat and self.foreseen:
            return Stakes(threat.goal or own.goal, own.cost, threat.harm)
        return own

    def ranking(self) -> Ranking:
        traits = self.state.board.view(self.acted.who).traits
        return (self.questions.rank(self.action, traits) if traits else None) or super().ranking()
