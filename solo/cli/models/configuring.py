"""Asking about a server, and writing the answers into the config."""

import json
import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from solo.cli.models import finding
from solo.cli.models.connecting import endpoint
from solo.cli.settings import ANY_KEY, OWN_KEYS, Settings, layer, same_server
from solo.core.errors import BadInput
from solo.core.files import read_text
from solo.journal.writing import write_whole
from solo.model.client import Client
from solo.model.request import ModelFailure
from solo.terminal.keyboard import Keyboard
from solo.terminal.menus import ask, meant, pick

SERVERS = {
    "OpenAI": "https://api.openai.com/v1",
    "OpenRouter": "https://openrouter.ai/api/v1",
    "Anthropic": "https://api.anthropic.com/v1",
    "Gemini": "https://generativelanguage.googleapis.com/v1beta/openai",
    **finding.LOCAL,
    "vLLM": "http://localhost:8000/v1",
    "Custom URL": "",
}
_LISTED = 30


def server(
    keyboard: Keyboard, before: Settings, kind: str = "", url: str = "", model: str = ""
) -> dict[str, Any]:
    names = list(SERVERS)
    if kind and (index := meant(kind, names)) is None:
        raise BadInput(f"There is no kind of server called '{kind}'.")
    if not kind:
        index = len(names) - 1 if url else pick(keyboard, "Which server?", list(SERVERS.items()))
    name = names[index or 0]
    url = url or SERVERS[name] or ask(keyboard, "Its URL, which usually ends in /v1?")
    answers: dict[str, Any] = {"base_url": layer({"base_url": url or "?"}, "").base_url}
    answers |= {"prefill": True} if name == "llama.cpp" else {}
    answers |= {"think_ahead": True} if "localhost" in SERVERS[name] else {}
    usual = finding.KEYS.get(name) if url == SERVERS[name] else None
    if key := usual or OWN_KEYS.get(urlsplit(url).hostname or ""):
        answers["api_key_env"] = key
    elif os.environ.get(ANY_KEY) and not before.over(layer(answers, "")).key_variable:
        # Give this server its own key variable, so that it is not sent the old server's key.
        host = re.sub(r"[^A-Z\d]+", "_", urlsplit(answers["base_url"]).netloc.upper())
        answers["api_key_env"] = f"{ANY_KEY}_{host}"[:64]
    elif same_server(before.base_url, answers["base_url"]) and before.api_key_env:
        answers["api_key_env"] = before.api_key_env
    return {"model": model or _model(keyboard, layer({**answers, "model": "?"}, "")), **answers}


def _model(keyboard: Keyboard, chosen: Settings) -> str:
    try:
        models = Client(endpoint(chosen)).models()
    except ModelFailure as failure:
        keyboard.screen.hint(f"Its models could not be listed: {failure}.")
        models = []
    while len(models) > _LISTED:
        part = ask(keyboard, f"It has {len(models)} models. Type part of a name, or press Enter.")
        models = (
            [m for m in models if part.lower() in m.lower()] or models if part else models[:_LISTED]
        )
    if models:
        index = pick(keyboard, "Which model?", [*((name, "") for name in models), ("Another", "")])
        if (index or 0) < len(models):
            return models[index or 0]
    while not (name := ask(keyboard, "The model's name?")):
        pass
    return name


def save(keyboard: Keyboard, path: Path, answers: dict[str, Any]) -> None:
    """The lines about the model are replaced. Every other line of the config is kept."""
    old = read_text(path) if path.exists() else ""
    about_the_model = r"(?i)(model|base.url|api.key.env|prefill|small|context|think.ahead) *:"
    kept = [line for line in old.splitlines() if not re.match(about_the_model, line)]
    new = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in answers.items()]
    write_whole(path, "\n".join((*kept, *new, "")).encode())
    keyboard.screen.hint(f"Saved in {path}")
