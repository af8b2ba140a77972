"""A cold read of a failure's passage, while the player reads it. The model sees no die or story."""

from contextlib import closing, suppress

from solo.core.values import Asked
from solo.model.request import ModelFailure, Request
from solo.model.structured import Answer
from solo.seats.connection import Connection
from solo.seats.open.schema import Next
from solo.story.story import Story

_IN_THE_SCENE = ("danger", "attack", "climax")


class Reading(Asked):
    achieved: bool


def is_reversed(connection: Connection, story: Story, following: Next | None) -> bool:
    """Whether the passage, or what follows it in the scene, gives the hero what the dice denied.

    With no answer, it stands.
    """
    result = story.owed.result if story.owed else None
    if not (result and not result.won and story.passage):
        return False
    more = [following.telling] if following and following.kind in _IN_THE_SCENE else []
    values = {"aim": result.proposition.goal, "passage": " ".join((*story.passage, *more))}
    request = Request("open/verdict", values, 30)
    with suppress(ModelFailure), closing(Answer(connection.client, request, Reading)) as answer:
        return answer.value().achieved
    return False
