"""Whether a question has been answered already, so that it keeps its answer."""

from solo.core.english import is_question, keywords, mentions
from solo.seats.oracle import reading
from solo.story.story import Story


def answer_to(story: Story, question: str) -> str:
    for asked in map(keywords, (question, _in_context(story, question))):
        for fact in story.world.facts:
            if asked and fact.question and keywords(fact.question) == asked:
                return fact.text
    return ""


def newly_answered(story: Story) -> str:
    """The question that the passage now being told answers for the first time, if any."""
    beat = story.owed
    asks = beat and beat.kind == "action" and is_question(beat.action)
    return (
        _in_context(story, beat.action)
        if beat and asks and not answer_to(story, beat.action)
        else ""
    )


def _in_context(story: Story, question: str) -> str:
    """`Is the door locked?` is another question in another place, unless it names someone.

    `Is anyone watching?` is another question in each scene.
    """
    if reading.of_the_moment(question):
        return f"{question} scene{story.scene.number}"
    about_someone = any(mentions(question, name) for name in story.world.cast)
    return question if about_someone else f"{question} {story.scene.place}"
