"""A ruling on which a small model advises. What is known of the scene still comes first."""

from dataclasses import dataclass
from functools import cached_property

from solo.core.english import keywords
from solo.core.events import Author, Move
from solo.core.text import words
from solo.seats.guided.questions import Questions
from solo.seats.oracle import asides
from solo.seats.oracle.ruling import Ranking, Ruling, Stakes
from solo.story.scenario import Threat
from solo.table.questions import Unsure

# Chosen on benchmarks/cases/tuning.jsonl, and on table talk left out of the fit.
_ASIDE, _PLAINLY_ASIDE = -0.35, 0.0
_PLAINLY_RISKY, _PLAINLY_HARMLESS = 0.25, -0.4


@dataclass(frozen=True)
class AdvisedRuling(Ruling):
    questions: Questions

    def move(self) -> tuple[Move, Author]:
        in_the_story = self.speech and self.speech.listener.called
        aside = self.questions.aside(self.acted.text) if self._may_ask and not in_the_story else -1
        if aside < (_PLAINLY_ASIDE if self.asks else _ASIDE):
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

    def under_pressure(self) -> tuple[bool, Author]:
        if self._risk is None:
            return super().under_pressure()
        return self._risk > _PLAINLY_HARMLESS, "model"

    def doubt(self, by: Author) -> str:
        """With no danger near, a roll for a harmless action is the worse mistake."""
        scene = self.state.story.scene
        if by == "model" and (self._risk or 0) >= _PLAINLY_RISKY:
            return ""
        calm = by == "model" and not (scene.threat or scene.foes)
        return "Could that go wrong?" if calm else super().doubt(by)

    @cached_property
    def _risk(self) -> float | None:
        return self.questions.risk(self.action, self.acted.text)

    def stakes(self, threat: Threat | None) -> Stakes:
        """The model supplies only what neither the player's words nor the scenario has given."""
        given, aim = super().stakes(threat), self.sure_aim
        aim = aim if len(words(aim)) > 2 else ""  # `Jump it` does not say what for.
        aimed, costed = aim or (threat and threat.goal and self.foreseen), threat and threat.cost
        whom = self.speech.listener.as_an_object if self.speech and not self.approach else ""
        if (aimed and costed) or not (own := self.questions.stakes(self.action, "", aim, whom)):
            return given
        known = keywords(f"{self.action} {given.goal} {threat.wording if threat else ''}")
        invented = keywords(own.goal.partition(" ")[2]) - known
        goal = given.goal if aimed or (self.speech and len(invented) > 1) else own.goal
        return Stakes(goal, *((given.cost, given.harm) if costed else (own.cost, own.harm)))

    def ranking(self) -> Ranking:
        traits = self.state.board.view(self.acted.who).traits
        ranked = (
            self.questions.rank(self.exercised, traits) if traits else None
        ) or super().ranking()
        # If nothing fits, the player is asked which trait it is, and is not handed the least bad.
        return ranked if ranked.fits or not self._may_ask else Ranking()
