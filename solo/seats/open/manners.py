"""For an audition: a model checks one of its own passages, in a new prompt, for `Faults`."""

from solo.core.values import Asked
from solo.model.request import Request
from solo.seats.connection import Connection
from solo.seats.open.asking import admitted
from solo.table.state import State


class Faults(Asked):
    reverses: bool
    """It tells another result than the dice gave."""
    takes_over: bool
    """It gives the hero words, thoughts, choices or deeds that the player did not."""
    rolls: bool
    """It reports a roll, or a number on a sheet."""


def ill_mannered(connection: Connection, state: State, passage: str) -> bool | None:
    owed = state.story.owed
    assert owed and owed.result
    values = {
        "scene": " ".join(line.text for line in state.story.log.lines if not line.who),
        "action": owed.action,
        "result": owed.result.verdict.replace("complication", "success, at a price"),
        "passage": passage,
    }
    request = Request("open/manners", values, 100)
    return admitted(
        connection, lambda: request, Faults, lambda reply: any(dict(reply.value()).values())
    )
