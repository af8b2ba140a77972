"""Which storyteller a model is. Nothing else asks whether a model is small."""

from dataclasses import dataclass
from functools import partial

from solo.cli.connecting import Models
from solo.seats.connection import Connection
from solo.seats.fallback import Fallback
from solo.seats.guided.intentions import WordedIntentions
from solo.seats.guided.model import LONG, SHORT, Model, Room, load_precedents
from solo.seats.guided.storyteller import Guided
from solo.seats.lineup import Lineup
from solo.seats.oracle.players import Players
from solo.seats.oracle.storyteller import Oracle


@dataclass(frozen=True)
class Guiding:
    why: str
    room: Room = SHORT
    ahead: bool = False

    def lineup(self, connection: Connection) -> Lineup:
        load = load_precedents if self.room is SHORT else lambda: None
        model = Model(connection, self.room, self.ahead, load)
        players = Players(partial(WordedIntentions, model=model))
        storyteller = Fallback(Guided(model), Oracle())
        return Lineup(storyteller, Oracle(), players, connection, f"guided, as {self.why}")


def choose(models: Models) -> Guiding:
    settings, server = models.settings, models.server
    ahead = bool(server) if settings.think_ahead is None else settings.think_ahead
    small = bool(server and server.light) if settings.small is None else settings.small
    return Guiding("it is small", SHORT, ahead) if small else Guiding("it is large", LONG, ahead)


def lineup(models: Models) -> Lineup:
    return choose(models).lineup(models.connection) if models.connection else Lineup()
