"""An answer to a person's question, from the coach's own list of skills, with no model."""

from solo.coach.skills import SKILLS
from solo.core.english import keywords


def stock_answer(question: str) -> str:
    def overlap(name: str) -> int:
        skill, asked = SKILLS[name], keywords(question)
        return 2 * len(asked & keywords(f"{name} {skill.title}")) + len(
            asked & keywords(skill.advice)
        )

    limit = "Without a capable model, the coach cannot answer about this story."
    if not overlap(best := max(SKILLS, key=overlap)):
        return f"{limit} /hint suggests a move, and /brief shows your notes."
    skill = SKILLS[best]
    return f"{limit} The nearest advice: {skill.advice} {skill.example}".strip()
