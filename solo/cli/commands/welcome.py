"""The first screen. It imports little, so that it shows before the game has loaded."""

from solo.cli import home, settings
from solo.cli.sitting.first_run import keyboard_for, storyteller
from solo.terminal.menus import pick


def run() -> None:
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
    from solo.cli.commands import play, resume

    resume.run(latest) if latest else play.run()
