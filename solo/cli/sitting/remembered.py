"""The storyteller that each story had. It is kept on this computer, and never in a journal."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from solo.cli import home, settings
from solo.cli.settings import ANY_KEY, OF_A_SERVER, OWN_KEYS, Settings, same_server
from solo.core.errors import SoloError
from solo.core.paths import typed_path
from solo.core.values import Value
from solo.journal.writing import write_whole


class Remembered(Value):
    storyteller: Settings
    story: str
    """A digest of the journal's header, since another story may be put at the same path."""
    key: str
    """A short digest of the key that was sent, which tells only whether it has changed."""
    standing: tuple[str, str]
    """The model and the server that the config and the variables named at the time."""


def remember(journal: Path, chosen: Settings, standing: Settings) -> None:
    model = chosen.model or "none"
    if model.lower().endswith(".gguf") and not (chosen.base_url or model.startswith("hf:")):
        model = str(typed_path(model).absolute())
    about = chosen.model_dump(include=set(OF_A_SERVER), exclude_defaults=True)
    with suppress(SoloError, OSError):  # If this fails, resuming names the storyteller it uses.
        kept = Remembered(
            storyteller=Settings(model=model, **about),
            story=_story_digest(journal),
            key=_key_digest(chosen),
            standing=(standing.model, standing.base_url),
        )
        write_whole(_path(journal), kept.model_dump_json(exclude_unset=True).encode())


def settings_for(journal: Path, options: dict[str, Any]) -> Settings | None:
    """The settings that the story last used, overridden by the options. None if not recorded."""
    try:
        kept = Remembered.model_validate_json(_path(journal).read_bytes())
        if kept.story != _story_digest(journal):
            return None
    except (OSError, ValidationError):
        return None
    standing, had = settings.load(options.get("config")), kept.storyteller
    named = options.get("config") or os.environ.get("SOLO_MODEL") or os.environ.get("SOLO_BASE_URL")
    asked_for = named and standing.model and (standing.model, standing.base_url) != kept.standing
    if asked_for or options.get("base_url") or (options.get("model") and not had.base_url):
        chosen = settings.load(**options)
        sent_there = had.key_variable == ANY_KEY and had.base_url and _key_digest(had) == kept.key
        return chosen.with_any_key_for(had.base_url) if sent_there else chosen
    if had.base_url and same_server(had.base_url, standing.base_url):
        chosen = standing.but(model=had.model, base_url=had.base_url)
    else:
        chosen = standing.over(had)
        if chosen.key_variable not in OWN_KEYS.values():
            # The same key as before goes to the same server, and no other key does.
            same = _key_digest(had) == kept.key
            chosen = chosen.with_any_key_for(had.base_url if same else "")
            chosen = chosen if same else chosen.but(api_key_env="")
    return chosen.over(settings.from_options(options))


def _key_digest(chosen: Settings) -> str:
    key = os.environ.get(chosen.key_variable, "").strip()
    return hashlib.sha256(os.fsencode(f"{chosen.base_url} {key}")).hexdigest()[:6]


def _story_digest(journal: Path) -> str:
    with journal.open("rb") as file:
        return hashlib.sha256(file.readline().strip()).hexdigest()[:16]


def _path(journal: Path) -> Path:
    name = hashlib.sha256(bytes(journal.resolve())).hexdigest()[:16]
    return home.data_folder() / "storytellers" / f"{name}.json"
