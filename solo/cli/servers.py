"""`solo setup`, `doctor` and `audition`: configuring a model, and finding out how it does."""

import json
import sys
from importlib.resources import files
from pathlib import Path
from time import perf_counter
from typing import Any

import click
from pydantic import ValidationError

from solo.cli import configuring, home, seating, settings
from solo.cli.connecting import Models
from solo.cli.settings import Settings, is_local
from solo.core.errors import BadInput, SoloError
from solo.core.files import read_text
from solo.core.paths import typed_path
from solo.core.text import inert, listed
from solo.formats import library
from solo.formats.yaml_files import cause
from solo.model.client import Client
from solo.model.local.built_in import USUAL, built_in, larger_on_a_menu
from solo.model.local.downloads import ModelFile, lacking
from solo.model.request import ModelFailure, Request
from solo.seats.audition import Case, Scorecard, answer
from solo.seats.guided.model import load_precedents
from solo.terminal.keyboard import Keyboard
from solo.terminal.menus import pick
from solo.terminal.screen import Screen


def setup(server: str | None, model: str | None, base_url: str | None, config: Path | None) -> None:
    keyboard = Keyboard(Screen(plain=False))
    try:
        if not (server or base_url or model):
            options = [
                *((name, url, "") for name, url in configuring.SERVERS.items()),
                ("The built-in model", USUAL.offer, USUAL.name),
                ("The oracle", "", "none"),
                larger_on_a_menu(),
            ]
            index = pick(keyboard, "What should tell the story?", [each[:2] for each in options])
            name, _, model = options[index or 0]
            server = None if model else name
        if model and is_local(model) and not (server or base_url):
            if model.startswith("hf:"):
                ModelFile.named(model)
            elif model.lower().endswith(".gguf"):
                model = str(typed_path(model).absolute())
            answers: dict[str, Any] = {"model": model}
        else:
            answers = configuring.server(
                keyboard, _before(config), server or "", base_url or "", model or ""
            )
    except EOFError:
        raise BadInput("The questions were not all answered, so nothing was saved.") from None
    configuring.save(keyboard, settings.config_file(config), answers)
    if "base_url" in answers:
        name = answers.get("api_key_env", "SOLO_API_KEY")
        keyboard.screen.hint(f"If the server needs a key, put it in the variable {name}.")
    print(f"To try it: {home.command('doctor', *(('--config', config) if config else ()))}")


def _before(config: Path | None) -> Settings:
    """A config that is absent or broken is what `setup` is there to mend."""
    try:
        return settings.load(config)
    except BadInput:
        return Settings()


def doctor(**options: Any) -> None:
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


def audition(cases: Path | None, as_json: bool, **options: Any) -> None:
    heard = _cases(cases or Path(str(files("solo.seats").joinpath("cases/report.jsonl"))))
    chosen = settings.load(**options)
    if not (chosen.model or chosen.base_url):
        print("No model is configured, so it is the oracle that is measured.", file=sys.stderr)
    with Models(chosen, lambda notice: print(notice, file=sys.stderr)) as models:
        if models.connection:
            models.connection.unattended = True
            models.connection.notify = lambda notice: None
        storyteller = seating.lineup(models).storyteller
        if as_json:
            for case in heard:
                print(json.dumps(answer(case, storyteller), ensure_ascii=False), flush=True)
            return
        card = Scorecard()
        with click.progressbar(heard, label="Cases", file=sys.stderr) as shown:
            for case in shown:
                card.hear(case, storyteller)
        print("\n".join(card.lines()))


def _cases(path: Path) -> list[Case]:
    cases = []
    for number, line in enumerate(read_text(path, 16 * 2**20).split("\n"), 1):
        try:
            cases += [Case.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            raise BadInput(f"{path}, line {number}: {cause(error.errors()[0], Case)}.") from None
    if not cases:
        raise BadInput(f"{path} has no cases in it.")
    return cases
