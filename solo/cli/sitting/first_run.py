"""What any sitting starts with: a keyboard, and a storyteller chosen once."""

from pathlib import Path

from solo.cli import home
from solo.cli.models import finding
from solo.cli.settings import Settings, config_file, layer
from solo.model.local.built_in import USUAL, built_in, large_on_a_menu
from solo.model.local.downloads import lacking
from solo.terminal.keyboard import Keyboard
from solo.terminal.menus import pick
from solo.terminal.screen import Screen


def keyboard_for(chosen: Settings) -> Keyboard:
    return Keyboard(Screen(chosen.plain), home.data_folder() / "history")


def storyteller(keyboard: Keyboard, chosen: Settings, config: Path | None) -> Settings:
    """Ask who should tell the story, unless that is configured, and save the answer."""
    if chosen.model or chosen.base_url:
        return chosen
    if not keyboard.interactive:
        keyboard.screen.hint("No model is configured, so the oracle tells the story, from tables.")
        return chosen
    there = finding.found() if chosen.look_for_servers else {}
    options = [
        *((name, about, "") for name, about in there.items()),
        ("The built-in model", f"small, private and free; {USUAL.offer}", USUAL.name),
        ("A server", "OpenAI, Anthropic, Gemini, OpenRouter, Ollama, LM Studio or another", ""),
        ("The oracle", "no model: the story comes from tables", "none"),
        *large_on_a_menu(),
    ]
    if lack := lacking():
        keyboard.screen.hint(f"The built-in model is not on offer: {lack}.")
        options = [option for option in options if not built_in(option[2])]
    index = pick(keyboard, "Who should tell the story?", [option[:2] for option in options])
    from solo.cli.models.configuring import save, server

    name, _, model = options[index or 0]
    answers = {"model": model} if model else server(keyboard, chosen, name if name in there else "")
    save(keyboard, config_file(config), answers)
    keyboard.screen.hint(f"To change it later: {home.command('setup')}")
    return chosen.over(layer(answers, ""))
