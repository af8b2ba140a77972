"""Who sits in the seats that no person holds."""

from dataclasses import dataclass, field

from solo.seats.connection import Connection
from solo.seats.oracle.players import Players
from solo.seats.oracle.storyteller import Oracle
from solo.seats.storyteller import Storyteller
from solo.table.table import Seat


@dataclass
class Lineup:
    """With nothing given, the oracle sits in all of them."""

    storyteller: Storyteller = field(default_factory=Oracle)
    stand_in: Storyteller = field(default_factory=Oracle)
    """Answers at once, when the player will not wait for the storyteller."""
    players: Seat = field(default_factory=Players)
    connection: Connection | None = None
    about: str = "the oracle, as there is no model"
    """Which storyteller this is, and why."""
    opines: bool = False
    """Whether the model's opinion is added to a debrief. A small one's would praise anything."""
