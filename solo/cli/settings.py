"""Settings: options, then `SOLO_*` variables, then the config file, then defaults."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from solo.cli import home
from solo.core.errors import BadInput
from solo.core.paths import typed_path
from solo.core.text import listed
from solo.core.values import ANY_CASE, Length, Phrase, Text, Written
from solo.formats.yaml_files import Document, cause
from solo.model.local.built_in import built_in
from solo.rules.games import DEFAULT, GAMES

OWN_KEYS = {"api.openai.com": "OPENAI_API_KEY", "openrouter.ai": "OPENROUTER_API_KEY"}
"""Each vendor's key variable, by host, so that its key is sent to that vendor alone."""
ANY_KEY = "SOLO_API_KEY"
Effort = Literal["none", "minimal", "low", "medium", "high"]
OF_A_SERVER = ("base_url", "api_key_env", "prefill", "context", "small", "think_ahead")


def _url(url: str) -> str:
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0):
        raise ValueError("it should look like http://localhost:11434/v1")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ValueError("it must not hold a key or a password; put that in SOLO_API_KEY")
    return url.rstrip("/").removesuffix("/chat/completions")


def _variable(name: str) -> str:
    if name and not re.fullmatch(r"[A-Z_][A-Z0-9_]{0,63}", name):
        raise ValueError("it should be the name of a variable, in capitals, and never the key")
    return name


def _game(name: str) -> str:
    name = "-".join(name.lower().replace("_", " ").split())
    if name not in list(GAMES):
        raise ValueError(f"there is no game called '{name}'; the games are {listed(GAMES)}")
    return name


def _commas(given: Any) -> Any:
    return [part for part in given.split(",") if part.strip()] if isinstance(given, str) else given


class Settings(Written):
    """`config.example.yaml` explains each."""

    model: Text = ""
    base_url: Annotated[Text, AfterValidator(_url)] = ""
    api_key_env: Annotated[Text, AfterValidator(_variable)] = ""
    context: int | None = Field(default=None, ge=1536)
    prompt_limit: int = Field(default=24000, ge=8000)
    timeout: float = Field(default=45, gt=0, le=3600)
    temperature: float | None = Field(default=None, ge=0, le=2)
    top_p: float | None = Field(default=None, gt=0, le=1)
    reasoning_effort: Annotated[Effort | None, ANY_CASE] = None
    look_for_servers: bool = True
    prefill: bool = False
    small: bool | None = None
    think_ahead: bool | None = None
    threads: int = Field(default=0, ge=0, le=256)
    prompts: Text = ""
    rules: Annotated[Text, AfterValidator(_game)] = DEFAULT
    scenario: Text = ""
    hero: Text = ""
    scenes: int | None = Field(default=None, ge=1)
    tone: Text = ""
    length: Annotated[Length, ANY_CASE] = "usual"
    avoid: Annotated[tuple[Phrase, ...], BeforeValidator(_commas)] = ()
    plain: bool = False
    _any_key_is_for: str | None = None
    """The URL of the server that `ANY_KEY` belongs to: the first with no variable of its own."""

    @property
    def key_variable(self) -> str:
        """The variable that holds this server's key. Empty if there is none that it may be sent."""
        parts, owner = urlsplit(self.base_url), self._any_key_is_for
        vendors = OWN_KEYS.get(parts.hostname or "") if parts.scheme == "https" else None
        shared = ANY_KEY if owner is None or same_server(owner, self.base_url) else ""
        return self.api_key_env or vendors or shared

    def with_any_key_for(self, url: str) -> "Settings":
        settings = self.but()
        settings._any_key_is_for = url
        return settings

    def over(self, layer: "Settings") -> "Settings":
        """These settings, overridden by `layer`.

        If the server changes, its settings are reset, so that its key is never sent to another.
        """
        given = {name: getattr(layer, name) for name in layer.model_fields_set}
        moved = self.base_url and layer.base_url and layer.base_url != self.base_url
        if layer.base_url and not self.base_url and is_local(self.model):
            given = {"model": ""} | given
        if moved or (self.base_url and is_local(layer.model) and not layer.base_url):
            given = {name: Settings.model_fields[name].default for name in OF_A_SERVER} | given
        claims = self.base_url and self._any_key_is_for is None and self.key_variable == ANY_KEY
        return (self.with_any_key_for(self.base_url) if claims else self).but(**given)


def same_server(url: str, other: str) -> bool:
    return urlsplit(url.lower())[:2] == urlsplit(other.lower())[:2]


def is_local(model: str) -> bool:
    on_disk = model.lower().endswith(".gguf") and typed_path(model).is_file()
    return bool(built_in(model)) or model.lower() == "none" or model.startswith("hf:") or on_disk


def config_file(given: Path | None = None) -> Path:
    return given or Path(os.environ.get("SOLO_CONFIG") or home.config_folder() / "config.yaml")


def load(config: Path | None = None, **options: Any) -> Settings:
    for other in ("premise", "notes"):
        if options.get("scenario") and options.get(other):
            raise BadInput(f"Give --scenario or --{other}, not both.")
    path, settings = config_file(config), Settings()
    if config or os.environ.get("SOLO_CONFIG") or path.exists():
        settings = Document(path).read(Settings)
    names = Settings.model_fields
    variables = {name: os.environ.get(f"SOLO_{name.upper()}") or None for name in names}
    settings = settings.over(layer(variables, "SOLO_"))
    return settings.over(from_options(options))


def from_options(options: dict[str, Any]) -> Settings:
    return layer({name: options.get(name) for name in Settings.model_fields}, "--")


def layer(given: dict[str, Any], prefix: str) -> Settings:
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        key = str(first["loc"][0])
        name = key.upper() if prefix.isupper() else key.replace("_", "-")
        raise BadInput(f"{cause(first, Settings).replace(repr(key), prefix + name)}.") from None
