"""A cold read of a failure's passage, while the player reads it. The model sees no die or story."""

from contextlib import closing, suppress

from solo.core.values import Asked
from solo.model.request import ModelFailure, Request
from solo.model.structured import Answer
from solo.seats.connection import Connection
from solo.story.story import Story


class Reading(Asked):
    achieved: bool


def is_reversed(connection: Connection, story: Story) -> bool:
    """Whether the passage gives the hero what the dice denied. With no answer, it stands."""
    result = story.owed.result if story.owed else None
    if not (result and not result.won and story.passage):
        return False
    values = {"aim": result.proposition.goal, "passage": " ".join(story.passage)}
    request = Request("open/verdict", values, 30)
    with suppress(ModelFailure), closing(Answer(connection.client, request, Reading)) as answer:
        return answer.value().achieved
    return False
