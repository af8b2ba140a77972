"""From settings to a connected model."""

import os
import sys
import threading
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from solo.cli import home
from solo.cli.settings import Settings, is_local, layer
from solo.core.errors import BadInput, SoloError
from solo.model.local import downloads
from solo.model.local.downloads import BUILTIN, EMBEDDER, EMBEDDER_WORDS, Source, fetch
from solo.model.request import Endpoint
from solo.seats.voice import Voice

if TYPE_CHECKING:
    from concurrent.futures import Future

    from solo.model.local.server import LocalServer
    from solo.seats.precedent import Precedents

OWN_KEYS = {"api.openai.com": "OPENAI_API_KEY", "openrouter.ai": "OPENROUTER_API_KEY"}
"""A vendor's key is sent to that vendor alone."""
ANY_KEY = "SOLO_API_KEY"


class Voices:
    """Holds at most one model, and stops its server on leaving."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.server: LocalServer | None = None
        self._voice: Voice | None = None
        self._visited: dict[str, Settings] = {}
        """Each server that has been used, by its URL."""

    def __enter__(self) -> "Voices":
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def _stop(self) -> None:
        if self._voice:
            self._voice.client.close()
        if self.server:
            self.server.close()

    def connect(self, settings: Settings | None = None) -> Voice | None:
        """Returns at once. The libraries and the model load when the voice is prepared or used."""
        settings = settings or self.settings
        wanted = settings.model.lower() != "none" and (settings.model or settings.base_url)
        voice, server = self._make(settings) if wanted else (None, None)
        self._stop()
        self.settings, self._voice, self.server = settings, voice, server
        if voice and voice.small:
            voice.load = cache(_precedents)
        return voice

    def switch(self, spec: str) -> Voice | None:
        model, _, url = spec.rpartition(" ") if "://" in spec else (spec, "", "")
        wanted, known = layer({"model": model, "base_url": url or None}, ""), self.settings
        if url:
            known = self._visited.get(wanted.base_url, known)
        elif not (known.base_url or is_local(model) or model.lower().endswith(".gguf")):
            known = next(reversed(self._visited.values()), known)
        return self.connect(known.over(wanted))

    def _make(self, settings: Settings) -> "tuple[Voice, LocalServer | None]":
        from solo.model.client import Client
        from solo.model.local.server import LocalServer

        if settings.base_url:
            client = Client(self._endpoint(settings), _prompts(settings))
            self._visited[settings.base_url] = settings
            return Voice(client, bool(settings.small), ahead=bool(settings.think_ahead)), None
        log = downloads.cache() / "server.log"
        prompt_cache = downloads.prompt_cache() if settings.model.lower() == "builtin" else None
        server = LocalServer(_file(settings.model), log, settings.threads, prompt_cache)
        if "timeout" in settings.model_fields_set:
            server.endpoint = replace(server.endpoint, timeout=max(settings.timeout, 45))
        client = Client(server.endpoint, _prompts(settings), server)
        small = server.light if settings.small is None else settings.small
        return Voice(client, small, ahead=settings.think_ahead is not False), server

    def _endpoint(self, settings: Settings) -> Endpoint:
        """The variable that any server may read was set for the first one, and goes to no other."""
        found = endpoint(settings)
        first = next(iter(self._visited), settings.base_url)
        if found.key_name == ANY_KEY and urlsplit(first)[:2] != urlsplit(settings.base_url)[:2]:
            return replace(found, key="", key_name=f"{ANY_KEY} and start solo with this --base-url")
        return found


def endpoint(settings: Settings) -> Endpoint:
    if not settings.model:
        raise BadInput(
            f"Name one of that server's models with --model, or run: {home.command('setup')}"
        )
    parts = urlsplit(settings.base_url)
    vendors = OWN_KEYS.get(parts.hostname or "") if parts.scheme == "https" else None
    name = settings.api_key_env or vendors or ANY_KEY
    key = os.environ.get(name, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise BadInput(f"{name} has a character that no key has. Set it again.")
    return Endpoint(
        settings.base_url,
        settings.model,
        key,
        name,
        settings.prefill,
        settings.context,
        settings.timeout,
    )


def _file(model: str) -> Path:
    if model.lower() == "builtin":
        if not BUILTIN.path.exists():
            print(f"The built-in model needs {downloads.BUILTIN_NEEDS}.", file=sys.stderr)
        path = fetch(BUILTIN)
        try:
            fetch(EMBEDDER_WORDS)
            fetch(EMBEDDER)
        except SoloError:
            print(
                f"{EMBEDDER.repo} could not be fetched, so rulings will be less sure.",
                file=sys.stderr,
            )
        return path
    if model.startswith("hf:"):
        return fetch(Source.named(model))
    if model.lower().endswith(".gguf"):
        return Path(model).expanduser()
    raise BadInput(
        f"The model '{model}' needs a server: add --base-url URL. "
        "Without one, a model is builtin, none, a .gguf file or hf:REPO/FILE."
    )


def _prompts(settings: Settings) -> Path:
    folder = Path(settings.prompts).expanduser() if settings.prompts else None
    if folder and not folder.is_dir():
        raise BadInput(f"The prompts folder {folder} does not exist.")
    return folder or home.config_folder() / "prompts"


def _precedents() -> "Future[Precedents | None] | None":
    """Only if the embedding model is already here: it comes with the built-in one."""
    from concurrent.futures import Future

    if not (EMBEDDER.path.exists() and EMBEDDER_WORDS.path.exists()):
        return None
    loading: Future[Precedents | None] = Future()

    def load() -> None:
        try:
            from solo.model.local.embeddings import Embedder
            from solo.seats.precedent import Precedents

            loading.set_result(Precedents(Embedder(EMBEDDER.path, EMBEDDER_WORDS.path)))
        except Exception:  # Play goes on without a second opinion; `solo doctor` reports it.
            loading.set_result(None)

    threading.Thread(target=load, name="precedents", daemon=True).start()
    return loading
