"""`solo doctor`: check the config and the model, and say what to mend."""

from time import perf_counter
from typing import Any

from solo.cli import home, settings
from solo.cli.models import seating
from solo.cli.models.connecting import Models
from solo.cli.settings import Settings
from solo.core.errors import SoloError
from solo.core.text import inert, listed
from solo.formats import library
from solo.model.client import Client
from solo.model.local.built_in import built_in
from solo.model.local.downloads import ModelFile, lacking
from solo.model.request import ModelFailure, Request
from solo.seats.guided.model import load_precedents


def run(**options: Any) -> None:
    chosen, path = settings.load(**options), settings.config_file(options["config"])
    print(f"Config:  {path}{'' if path.exists() else ' (none yet, so defaults are used)'}")
    print(f"Stories: {home.stories_folder()}")
    if chosen.scenario:
        library.scenario(chosen.scenario, home.data_folder())
    if not chosen.base_url and _needs_fetching(chosen):
        cure = home.command("play", "--model", chosen.model)
        raise SoloError(f"The model has not been downloaded. It will be when you run: {cure}")
    with Models(chosen, print) as models:
        if not models.connection:
            print(f"Model:   none, so the oracle tells the story. For one: {home.command('setup')}")
            return
        where = f" at {chosen.base_url}" if chosen.base_url else ""
        print(f"Model:   {chosen.model}{where}", flush=True)
        _examine(models.connection.client)
        print(f"Plays:   {seating.choose(models, afresh=True).lineup(models.connection).about}.")
    if (
        built_in(chosen.model)
        and not lacking("onnxruntime")
        and (loading := load_precedents())
        and not loading.result()
    ):
        print("Its embedding model would not load, so rulings will be less sure. Delete the cache.")


def _needs_fetching(chosen: Settings) -> bool:
    if chosen.model.startswith("hf:"):
        return not ModelFile.named(chosen.model).path.exists()
    own = built_in(chosen.model)
    return own is not None and not (lacking() or own.source.path.exists())


def _examine(client: Client) -> None:
    client.check_prompts()
    began = perf_counter()
    values = {"scene": "The gorge is deep and the rope is frayed.", "action": "I swing across"}
    try:
        reply = client.ask(Request("risk", values, 8, one_line=True))
    except ModelFailure as failure:
        cure = "Is the server running, at that address?" if failure.trouble == "down" else ""
        if failure.unknown_model or failure.status == 200:
            try:
                cure = f"Its models are: {listed(client.models()[:20])}."
            except ModelFailure:
                cure = "The URL usually ends in /v1."
        raise SoloError(f"The model did not answer: {failure}. {cure}".strip()) from None
    print(
        f"Answer:  {inert(reply.text)[:60]!r}, after {perf_counter() - began:.1f} s. All is well."
    )
    if client.quirks.thinks:
        print("It thinks before it answers, which is slow. A model that does not will play faster.")
