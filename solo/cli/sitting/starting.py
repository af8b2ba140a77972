"""What `play`, `practise` and `resume` share: who tells the story, and what it is about."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from solo.cli import settings
from solo.cli.settings import Settings
from solo.cli.sitting import choosing, remembered
from solo.cli.sitting.casting import Casting
from solo.cli.sitting.first_run import keyboard_for, storyteller
from solo.cli.sitting.story_loop import StoryLoop, next_chapter
from solo.journal.lines import Header
from solo.journal.reading import Reader
from solo.table.setup import Seating
from solo.terminal.creation import create
from solo.terminal.keyboard import Keyboard
from solo.terminal.menus import pick

_CHOICES = (
    "rules",
    "scenario",
    "premise",
    "notes",
    "hero",
    "seed",
    "after",
    "opening",
    "companion",
)


def begin(
    seating: Seating,
    options: dict[str, Any],
    drill: Callable[[Keyboard, Settings], Header] | None = None,
) -> None:
    """Starts a new story. A drill supplies its own, in place of one cast from the options."""
    chosen = settings.load(**options)
    keyboard = keyboard_for(chosen)
    seed = secrets.randbelow(10**9) if options.get("seed") is None else options["seed"]
    with suppress(EOFError):
        drilled = drill(keyboard, chosen) if drill else None
        if after := options.get("after"):
            chosen = going_on(keyboard, after, options)
        else:
            chosen = storyteller(keyboard, chosen, options.get("config"))
        with StoryLoop(keyboard, chosen, options.get("config")) as sitting:
            if drilled:
                sitting.play(options.get("journal"), lambda _: drilled)
                return
            if keyboard.interactive and all(options.get(name) in (None, ()) for name in _CHOICES):
                sitting.warm_up()
                sitting.chosen, options = choosing.story(
                    keyboard, chosen, options, seating == "play"
                )
            casting = _casting(keyboard, seating, sitting.chosen, options)
            sitting.play(options.get("journal"), partial(casting.header, seed))


def going_on(keyboard: Keyboard, journal: Path, options: dict[str, Any]) -> Settings:
    """The settings for a resumed story or a sequel. Tells the player of an unexpected model."""
    usual, screen = settings.load(**options), keyboard.screen
    if had := remembered.settings_for(journal, options):
        if not options.get("model") and _named(had) != _named(usual):
            screen.hint(f"The story goes on with {_named(had)}, as before. /model switches.")
        return had
    told_by = [] if options.get("model") else _models_in(journal)
    if told_by and not usual.model.endswith(told_by[-1]):
        now = f" It goes on with {_named(usual)}." if usual.model else ""
        screen.hint(
            f"This story was told by {told_by[-1]}, and this computer does not know where that "
            f"is.{now} To choose, give --model and --base-url."
        )
        if usual.model and keyboard.interactive:
            choices = [("The oracle", "nothing is sent anywhere"), (_named(usual), "")]
            if not pick(keyboard, "Who should tell it now?", choices):
                return usual.over(Settings(model="none"))
    return storyteller(keyboard, usual, options.get("config"))


def _models_in(journal: Path) -> list[str]:
    return [step.credit.model for step in Reader(journal).written() if step.credit]


def _named(chosen: Settings) -> str:
    model = "the oracle" if chosen.model.lower() in ("", "none") else chosen.model
    return f"{model} at {chosen.base_url}" if chosen.base_url else model


def _casting(
    keyboard: Keyboard, seating: Seating, chosen: Settings, options: dict[str, Any]
) -> Casting:
    if options.get("after") and not options.get("scenario"):
        chosen = chosen.but(scenario="")  # The config's scenario is for a new story.
    return Casting(
        seating,
        chosen,
        premise=options.get("premise") or "",
        notes=options.get("notes"),
        companions=options.get("companion", ()),
        lore=options.get("lore", ()),
        opening=options.get("opening") or "",
        after=next_chapter(options["after"], keyboard) if options.get("after") else None,
        create=partial(create, keyboard),
        notify=keyboard.screen.hint,
    )
