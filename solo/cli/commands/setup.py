"""`solo setup`: choose a model or a server, and write the config."""

from pathlib import Path
from typing import Any

from solo.cli import home, settings
from solo.cli.models import configuring, finding
from solo.cli.settings import Settings, is_local
from solo.core.errors import BadInput
from solo.core.paths import typed_path
from solo.model.local.built_in import USUAL, large_on_a_menu
from solo.model.local.downloads import ModelFile
from solo.terminal.keyboard import Keyboard
from solo.terminal.menus import pick
from solo.terminal.screen import Screen


def run(server: str | None, model: str | None, base_url: str | None, config: Path | None) -> None:
    keyboard = Keyboard(Screen(plain=False))
    try:
        if not (server or base_url or model):
            looks = keyboard.interactive and _before(config).look_for_servers
            there = finding.found() if looks else {}
            options = [
                *(
                    (name, about, "")
                    for name, about in (there | configuring.SERVERS | there).items()
                ),
                ("The built-in model", USUAL.offer, USUAL.name),
                ("The oracle", "", "none"),
                *large_on_a_menu(),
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
