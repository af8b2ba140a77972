"""From settings to a connected model."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from solo.cli import home
from solo.cli.settings import ANY_KEY, Settings, is_local, layer, same_server
from solo.core.errors import BadInput, SoloError
from solo.core.paths import typed_path
from solo.model.local import downloads
from solo.model.local.built_in import built_in
from solo.model.local.downloads import EMBEDDER, EMBEDDER_WORDS, ModelFile, fetch
from solo.model.request import Endpoint
from solo.seats.connection import Connection
from solo.seats.guided.model import fitted_precedents, load_precedents

if TYPE_CHECKING:
    from solo.model.client import Client
    from solo.model.local.server import LocalServer


_WITHHELD = (
    "a variable of its own, and start solo with that name in SOLO_API_KEY_ENV and this server in "
    f"SOLO_BASE_URL, since {ANY_KEY} is taken to be another server's"
)
"""What to set, for the message about a missing key."""


class Models:
    """Holds at most one model, and stops its server on leaving."""

    def __init__(self, settings: Settings, notify: Callable[[str], None] = lambda _: None) -> None:
        self.settings, self._notify = settings, notify
        self.connection: Connection | None = None
        self.server: LocalServer | None = None
        self._visited: dict[str, Settings] = {}
        """Each server that has been used, by its URL."""

    def __enter__(self) -> "Models":
        self._connect(self.settings)
        return self

    def __exit__(self, *_: object) -> None:
        if self.connection:
            self.connection.client.close()
        if self.server:
            self.server.close()

    def switch(self, spec: str) -> None:
        model, _, url = spec.rpartition(" ") if "://" in spec else (spec, "", "")
        wanted, known = layer({"model": model, "base_url": url or None}, ""), self.settings
        if url:
            known = self._visited.get(wanted.base_url, known)
        elif not (known.base_url or is_local(model) or model.lower().endswith(".gguf")):
            known = next(reversed(self._visited.values()), known)
        # Withhold `SOLO_API_KEY` from any server but the first one used, for which it was set.
        first = next(iter(self._visited.values()), None)
        if first and not same_server(first.base_url, wanted.base_url or known.base_url):
            known = known.with_any_key_for("")
        self._connect(known.over(wanted))

    def _connect(self, settings: Settings) -> None:
        """Replace the current model. Its libraries and server are loaded only on first use."""
        wanted = settings.model.lower() != "none" and (settings.model or settings.base_url)
        client, server = self._make(settings) if wanted else (None, None)
        self.__exit__()
        self.settings, self.connection, self.server = settings, None, server
        if client:
            client.notify = self._notify
            self.connection = Connection(client, notify=self._notify)

    def _make(self, settings: Settings) -> "tuple[Client, LocalServer | None]":
        from solo.model.client import Client
        from solo.model.local.server import LocalServer

        if settings.base_url:
            client = Client(endpoint(settings), prompts_folder(settings))
            self._visited[settings.base_url] = settings
            return client, None
        log = downloads.cache() / "server.log"
        path, threads = _file(settings.model), settings.threads
        roomy = None if settings.small is None else not settings.small
        if own := built_in(settings.model):
            roomy = not own.small if roomy is None else roomy
            server = LocalServer(path, log, threads, own.prompt_cache, roomy, own.template)
        else:
            server = LocalServer(path, log, threads, roomy=roomy)
        if "timeout" in settings.model_fields_set:
            server.endpoint = replace(server.endpoint, timeout=max(settings.timeout, 45))
        server.endpoint = _sampled(server.endpoint, settings)
        return Client(server.endpoint, prompts_folder(settings), server), server


def endpoint(settings: Settings) -> Endpoint:
    if not settings.model:
        raise BadInput(
            f"Name one of that server's models with --model, or run: {home.command('setup')}"
        )
    name = settings.key_variable
    key = os.environ.get(name, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise BadInput(f"{name} has a character that no key has. Set it again.")
    plain = Endpoint(
        settings.base_url,
        settings.model,
        key,
        name or _WITHHELD,
        settings.prefill,
        settings.context,
        settings.timeout,
    )
    return _sampled(plain, settings)


def _sampled(plain: Endpoint, settings: Settings) -> Endpoint:
    effort = settings.reasoning_effort or ""
    return replace(plain, temperature=settings.temperature, top_p=settings.top_p, effort=effort)


def _file(model: str) -> Path:
    if (is_local(model) or model.lower().endswith(".gguf")) and (lack := downloads.lacking()):
        raise SoloError(
            f"The game cannot run a model itself: {lack}. Use a server, such as Ollama "
            f"({home.command('setup')}), or play with no model: --model none"
        )
    if own := built_in(model):
        if not own.source.path.exists():
            print(f"The built-in model needs {own.needs}.", file=sys.stderr)
        # The precedents are fitted while the larger file downloads.
        fitting = _has_embedder() and not fitted_precedents().exists() and load_precedents()
        path = fetch(own.source)
        if fitting and not fitting.done():
            print("Learning to referee. This takes a minute or so, once.", file=sys.stderr)
            fitting.result()
        return path
    if model.startswith("hf:"):
        return fetch(ModelFile.named(model))
    if model.lower().endswith(".gguf"):
        return typed_path(model)
    raise BadInput(
        f"The model '{model}' needs a server: add --base-url URL. "
        "Without one, a model is builtin, builtin-12b, none, a .gguf file or hf:REPO/FILE."
    )


def _has_embedder() -> bool:
    if not (lack := downloads.lacking("onnxruntime")):
        try:
            return bool(fetch(EMBEDDER_WORDS) and fetch(EMBEDDER))
        except SoloError:
            lack = f"{EMBEDDER.repo} could not be fetched"
    print(f"Rulings will be less sure: {lack}.", file=sys.stderr)
    return False


def prompts_folder(settings: Settings) -> Path:
    folder = typed_path(settings.prompts) if settings.prompts else None
    if folder and not folder.is_dir():
        raise BadInput(f"The prompts folder {folder} does not exist.")
    return folder or home.config_folder() / "prompts"
