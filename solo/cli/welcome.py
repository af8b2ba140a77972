"""The first screen. It imports little, so that it shows before the game has loaded."""

from pathlib import Path

from solo.cli import home, settings
from solo.cli.settings import Settings, config_file, layer
from solo.model.local.downloads import BUILTIN, BUILTIN_NEEDS
from solo.terminal.keyboard import Keyboard
from solo.terminal.menus import pick
from solo.terminal.screen import Screen


def welcome() -> None:
    chosen = settings.load()
    keyboard, latest = keyboard_for(chosen), None
    if keyboard.interactive:
        keyboard.screen.heading("solo: a model tells the story, and the dice decide it")
        try:
            storyteller(keyboard, chosen, None)
            for path in home.stories()[:1]:
                options = [("Go on with the last story", path.stem), ("Start a new story", "")]
                latest = None if pick(keyboard, "Welcome back.", options) else path
        except EOFError:
            return
    from solo.cli import sitting

    sitting.resume(latest) if latest else sitting.play()


def keyboard_for(chosen: Settings) -> Keyboard:
    return Keyboard(Screen(chosen.plain), home.data_folder() / "history")


def storyteller(keyboard: Keyboard, chosen: Settings, config: Path | None) -> Settings:
    """Asked once, and then kept in the config."""
    if chosen.model or chosen.base_url:
        return chosen
    if not keyboard.interactive:
        keyboard.screen.hint("No model is configured, so the oracle tells the story, from tables.")
        return chosen
    needs = BUILTIN_NEEDS + " (downloaded already)" * BUILTIN.path.exists()
    options = [
        ("The built-in model", f"small, private and free; {needs}"),
        ("A server", "OpenAI, OpenRouter, Ollama, LM Studio, llama.cpp, vLLM or another"),
        ("The oracle", "no model: the story comes from tables"),
    ]
    index = pick(keyboard, "Who should tell the story?", options)
    from solo.cli.configuring import save, server

    answers = server(keyboard) if index == 1 else {"model": "none" if index else "builtin"}
    save(keyboard, config_file(config), answers)
    keyboard.screen.hint(f"To change it later: {home.command('setup')}")
    return chosen.over(layer(answers, ""))
