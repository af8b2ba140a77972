"""What any sitting starts with: a keyboard, and a storyteller chosen once."""

from pathlib import Path

from solo.cli import home
from solo.cli.settings import Settings, config_file, layer
from solo.model.local.downloads import BUILTIN, BUILTIN_NEEDS, lacking
from solo.terminal.keyboard import Keyboard
from solo.terminal.menus import pick
from solo.terminal.screen import Screen


def keyboard_for(chosen: Settings) -> Keyboard:
    return Keyboard(Screen(chosen.plain), home.data_folder() / "history")


def storyteller(keyboard: Keyboard, chosen: Settings, config: Path | None) -> Settings:
    """Asked once, and then kept in the config."""
    if chosen.model or chosen.base_url:
        return chosen
    if not keyboard.interactive:
        keyboard.screen.hint("No model is configured, so the oracle tells the story, from tables.")
        return chosen
    needs = f"{BUILTIN_NEEDS} (downloaded already)" if BUILTIN.path.exists() else BUILTIN_NEEDS
    options = [
        ("The built-in model", f"small, private and free; {needs}"),
        ("A server", "OpenAI, OpenRouter, Ollama, LM Studio, llama.cpp, vLLM or another"),
        ("The oracle", "no model: the story comes from tables"),
    ]
    if lack := lacking():
        keyboard.screen.hint(f"The built-in model is not on offer: {lack}.")
    skipped = bool(lack)
    index = skipped + (pick(keyboard, "Who should tell the story?", options[skipped:]) or 0)
    from solo.cli.configuring import save, server

    answers = server(keyboard) if index == 1 else {"model": "none" if index else "builtin"}
    save(keyboard, config_file(config), answers)
    keyboard.screen.hint(f"To change it later: {home.command('setup')}")
    return chosen.over(layer(answers, ""))
