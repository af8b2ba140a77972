"""A ruling on which a small model advises. What is known of the scene still comes first."""

from dataclasses import dataclass

from solo.core.events import Author
from solo.seats.guided.questions import Questions
from solo.seats.oracle.ruling import Ranking, Ruling, Stakes
from solo.story.scenario import Threat


@dataclass(frozen=True)
class AdvisedRuling(Ruling):
    questions: Questions

    def in_doubt(self) -> tuple[bool, Author]:
        risky = self.questions.risky(self.action)
        return super().in_doubt() if risky is None else (risky, "model")

    def stakes(self, threat: Threat | None) -> Stakes:
        scripted = (
            threat
            and threat.goal
            and threat.cost
            and self.foreseen
            and not self.questions.model.room.large
        )
        if scripted or not (own := self.questions.stakes(self.action)):
            return super().stakes(threat)
        if threat and self.foreseen:
            return Stakes(threat.goal or own.goal, own.cost, threat.harm)
        return own

    def ranking(self) -> Ranking:
        traits = self.state.board.view(self.acted.who).traits
        return (self.questions.rank(self.action, traits) if traits else None) or super().ranking()
