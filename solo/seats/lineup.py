"""Who sits in the seats that no person holds."""

import re
from dataclasses import dataclass, field, replace

from solo.seats.connection import Connection
from solo.seats.oracle.players import Players
from solo.seats.oracle.storyteller import Oracle
from solo.seats.storyteller import Storyteller
from solo.table.table import Seat
from solo.table.timeline import Credit


@dataclass
class Lineup:
    """The storyteller and the computer's players. By default the oracle is all of them."""

    storyteller: Storyteller = field(default_factory=Oracle)
    stand_in: Storyteller = field(default_factory=Oracle)
    """Answers at once, when the player will not wait for the storyteller."""
    players: Seat = field(default_factory=Players)
    connection: Connection | None = None
    about: str = "the oracle, as there is no model"
    """Which storyteller this is, and why."""
    open: bool = False
    of_the_players: "Lineup | None" = None
    """The players' own model, if it is not the storyteller's."""

    def with_players_of(self, other: "Lineup") -> "Lineup":
        return replace(self, players=other.players, of_the_players=other)

    @property
    def connections(self) -> list[Connection]:
        theirs = self.of_the_players.connection if self.of_the_players else None
        return [each for each in (self.connection, theirs) if each]

    def credit(self) -> Credit | None:
        """The model's credit for the journal. A name that is a path is cut to its last part."""
        if not self.connection:
            return None
        name = self.connection.client.endpoint.model
        asking, self.connection.asking = self.connection.asking, None
        return Credit(re.sub(r"^(?:[/~.\\]|[A-Za-z]:\\).*[/\\]|^/", "", name), self.open, asking)
