"""Which storyteller a model is. Nothing else asks whether a model is small."""

from dataclasses import dataclass, replace
from functools import partial

from solo.cli import tryouts
from solo.cli.connecting import Models, prompts_folder
from solo.core.text import listed
from solo.model import prompts
from solo.model.client import Client
from solo.model.local.built_in import built_in
from solo.model.request import ModelFailure
from solo.seats.connection import Connection
from solo.seats.fallback import Fallback
from solo.seats.guided.intentions import WordedIntentions
from solo.seats.guided.model import LONG, SHORT, Model, Room, load_precedents
from solo.seats.guided.storyteller import Guided
from solo.seats.lineup import Lineup
from solo.seats.oracle.players import Players
from solo.seats.oracle.storyteller import Oracle

LEAST_CONTEXT = 12000
"""Tokens, for the open storyteller's prompt with a story in it, and a reply."""


@dataclass(frozen=True)
class Guiding:
    why: str
    room: Room = SHORT
    ahead: bool = False
    own_opinion: bool = False
    """The person has a prompt of their own for the debrief's opinion."""

    def lineup(self, connection: Connection) -> Lineup:
        load = load_precedents if self.room is SHORT else lambda: None
        model = Model(connection, self.room, self.ahead, load)
        players = Players(partial(WordedIntentions, model=model))
        storyteller = Fallback(Guided(model), Oracle())
        opines = self.room.large or self.own_opinion
        return Lineup(storyteller, Oracle(), players, connection, f"guided, as {self.why}", opines)


@dataclass(frozen=True)
class Opening:
    why: str
    limit: int
    ahead: bool = False

    def lineup(self, connection: Connection) -> Lineup:
        from solo.seats.open.briefing import Briefing
        from solo.seats.open.player import OwnIntentions
        from solo.seats.open.storyteller import Open
        from solo.seats.oracle.least import Least

        briefing = Briefing(connection, self.limit)
        players = Players(partial(OwnIntentions, briefing=briefing))
        storyteller = Fallback(Open(briefing, self.ahead), Least())
        return Lineup(storyteller, Least(), players, connection, f"open, as {self.why}", open=True)


def lineup(models: Models) -> Lineup:
    return choose(models).lineup(models.connection) if models.connection else Lineup()


def choose(models: Models, afresh: bool = False) -> Guiding | Opening:
    """Where a model that might have run the game does not, the player is told why."""
    settings, server = models.settings, models.server
    assert models.connection
    client = models.connection.client
    ahead = bool(server) if settings.think_ahead is None else settings.think_ahead
    opines = "opinion" in prompts.overridden(prompts_folder(settings))
    if settings.small:
        return Guiding("the settings say small: true", SHORT, ahead, opines)
    if settings.small is None and server and (server.light or built_in(settings.model)):
        return Guiding("it is a small model", SHORT, ahead, opines)
    choice = _by_ability(models, client, afresh)
    if isinstance(choice, Opening):
        return replace(choice, ahead=ahead)
    if not afresh:
        client.notify(f"The storyteller is guided, as {choice.why}.")
    return Guiding(choice.why, choice.room, ahead)


def _by_ability(models: Models, client: Client, afresh: bool) -> Guiding | Opening:
    settings = models.settings
    if own := [name for name in prompts.overridden(prompts_folder(settings)) if "/" not in name]:
        files = listed(f"{name}.md" for name in own)
        return Guiding(f"you have your own {files}, which only the guided storyteller reads", LONG)
    if cramped := _cramped(client):
        return cramped
    if settings.small is False:
        return Opening("the settings say small: false", settings.prompt_limit)
    try:
        result = (None if afresh else tryouts.remembered(settings)) or tryouts.hold(client)
    except ModelFailure as failure:
        return Guiding(
            f"the try-out got no answer ({failure})" if afresh else "the try-out got no answer"
        )
    # Ollama tells its context only once a model is loaded.
    if result.passed and (cramped := _cramped(client)):
        return cramped
    tryouts.remember(settings, result)
    return Opening(result.why, settings.prompt_limit) if result.passed else Guiding(result.why)


def _cramped(client: Client) -> Guiding | None:
    try:
        context = client.context() or LEAST_CONTEXT
    except ModelFailure:
        return None
    why = f"its context is {context:,} tokens, and running the game takes {LEAST_CONTEXT:,}"
    return Guiding(why, LONG) if context < LEAST_CONTEXT else None
