"""Choosing the guided or the open storyteller. Nothing else asks whether a model is small."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from solo.cli import home
from solo.cli.models import tryouts
from solo.cli.models.connecting import Models, prompts_folder
from solo.cli.settings import Settings
from solo.core.errors import SoloError
from solo.core.text import listed
from solo.journal.writing import write_whole
from solo.model import prompts
from solo.model.client import Client
from solo.model.request import ModelFailure
from solo.seats.connection import Connection
from solo.seats.fallback import Fallback
from solo.seats.guided.intentions import WordedIntentions
from solo.seats.guided.model import Model, load_precedents
from solo.seats.guided.storyteller import Guided
from solo.seats.lineup import Lineup
from solo.seats.oracle.players import Players
from solo.seats.oracle.storyteller import Oracle

LEAST_CONTEXT = 8192
"""The least context, in tokens, that holds the open storyteller's prompt, a story and a reply."""


@dataclass(frozen=True)
class GuidedSeating:
    why: str
    ahead: bool = False

    def lineup(self, connection: Connection) -> Lineup:
        model = Model(connection, self.ahead, load_precedents)
        players = Players(partial(WordedIntentions, model=model))
        storyteller = Fallback(Guided(model), Oracle())
        return Lineup(storyteller, Oracle(), players, connection, f"guided, as {self.why}")


@dataclass(frozen=True)
class OpenSeating:
    why: str
    limit: int
    ahead: bool = False

    def lineup(self, connection: Connection) -> Lineup:
        from solo.seats.open.briefing import Briefing
        from solo.seats.open.player import OwnIntentions
        from solo.seats.open.storyteller import Open
        from solo.seats.oracle.minimal import MinimalStoryteller

        briefing = Briefing(connection, self.limit)
        players = Players(partial(OwnIntentions, briefing=briefing))
        storyteller = Fallback(Open(briefing, self.ahead), MinimalStoryteller())
        return Lineup(
            storyteller,
            MinimalStoryteller(),
            players,
            connection,
            f"open, as {self.why}",
            open=True,
        )


def lineup(models: Models) -> Lineup:
    return choose(models).lineup(models.connection) if models.connection else Lineup()


def choose(models: Models, afresh: bool = False) -> GuidedSeating | OpenSeating:
    """Choose guided or open. If a model is guided for lack of ability, the player is told why."""
    settings, server = models.settings, models.server
    assert models.connection
    client = models.connection.client
    ahead = bool(server) if settings.think_ahead is None else settings.think_ahead
    if settings.small:
        return GuidedSeating("the settings say small: true", ahead)
    if settings.small is None and server and not server.roomy:
        return GuidedSeating("it is a small model", ahead)
    choice = _by_ability(models, client, afresh)
    if isinstance(choice, OpenSeating):
        _name_unread_prompts(settings, client, afresh)
    elif not afresh:
        client.notify(f"The storyteller is guided, as {choice.why}.")
    return replace(choice, ahead=ahead)


def _name_unread_prompts(settings: Settings, client: Client, again: bool) -> None:
    """Warn of prompt overrides that the open storyteller ignores: once, and in `solo doctor`."""
    own = prompts.overridden(prompts_folder(settings))
    files = listed(f"{name}.md" for name in own if "/" not in name)
    told = home.data_folder() / "unread-prompts.txt"
    if files and (again or not told.exists() or told.read_bytes() != files.encode()):
        client.notify(
            f"The open storyteller does not read your {files}. Its own prompts are in open/. "
            "To be guided with yours, set small: true."
        )
        with suppress(SoloError):
            write_whole(told, files.encode())


def _by_ability(models: Models, client: Client, afresh: bool) -> GuidedSeating | OpenSeating:
    settings = models.settings
    if cramped := _cramped(client):
        return cramped
    if settings.small is False:
        return OpenSeating("the settings say small: false", settings.prompt_limit)
    try:
        result = (None if afresh else tryouts.remembered(settings)) or tryouts.hold(client)
    except ModelFailure as failure:
        return GuidedSeating(
            f"the try-out got no answer ({failure})" if afresh else "the try-out got no answer"
        )
    # Check the context again: LM Studio reports it only once a model is loaded.
    if result.passed and (cramped := _cramped(client)):
        return cramped
    tryouts.remember(settings, result)
    return (
        OpenSeating(result.why, settings.prompt_limit)
        if result.passed
        else GuidedSeating(result.why)
    )


def _cramped(client: Client) -> GuidedSeating | None:
    try:
        context = client.context() or LEAST_CONTEXT
    except ModelFailure:
        return None
    why = f"its context is {context:,} tokens, and running the game takes {LEAST_CONTEXT:,}"
    why += " (raise it in the server, and type /model with its name)"
    return GuidedSeating(why) if context < LEAST_CONTEXT else None
