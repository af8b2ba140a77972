"""`play`, `practise` and `resume`: the commands that seat a person at the table."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from solo.cli import choosing, home, remembered, settings
from solo.cli.casting import Casting
from solo.cli.first_run import keyboard_for, storyteller
from solo.cli.settings import Settings
from solo.cli.story_loop import StoryLoop
from solo.core.errors import BadInput
from solo.journal.lines import Header
from solo.journal.reading import Reader
from solo.rules.games import GAMES
from solo.table.setup import Seating
from solo.terminal.creation import create
from solo.terminal.keyboard import Keyboard
from solo.terminal.menus import pick
from solo.terminal.screen import Screen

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


def play(**options: Any) -> None:
    _begin("play", options)


def practise(drill: str | None, **options: Any) -> None:
    from solo.coach import drills
    from solo.coach.skills import SKILLS

    if drill and drill.lower() == "list":
        Screen(plain=True).rows([(name, SKILLS[name].title) for name in drills.names()])
    else:
        _begin("practise", options, drill)


def resume(journal: Path | None, **options: Any) -> None:
    if not journal and not (journal := next(iter(home.stories()), None)):
        raise BadInput(f"There is no story to resume. Start one with: {home.command('play')}")
    if not journal.exists():
        journal = next((p for p in home.stories() if journal.name in (p.name, p.stem)), journal)
    Reader(journal)
    keyboard = keyboard_for(settings.load(**options))
    with suppress(EOFError):
        chosen = _going_on(keyboard, journal, options)
        with StoryLoop(keyboard, chosen, options.get("config")) as sitting:
            sitting.play(journal, None)


def _going_on(keyboard: Keyboard, journal: Path, options: dict[str, Any]) -> Settings:
    """The settings for a story that is resumed or given a sequel. Any surprise is said."""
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


def _begin(seating: Seating, options: dict[str, Any], drill: str | None = None) -> None:
    chosen = settings.load(**options)
    keyboard = keyboard_for(chosen)
    seed = secrets.randbelow(10**9) if options.get("seed") is None else options["seed"]
    with suppress(EOFError):
        drilled = _drill(keyboard, drill, chosen, options.get("seed")) if drill else None
        if after := options.get("after"):
            chosen = _going_on(keyboard, after, options)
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


def _casting(
    keyboard: Keyboard, seating: Seating, chosen: Settings, options: dict[str, Any]
) -> Casting:
    return Casting(
        seating,
        chosen,
        premise=options.get("premise") or "",
        notes=options.get("notes"),
        companions=options.get("companion", ()),
        lore=options.get("lore", ()),
        opening=options.get("opening") or "",
        after=options.get("after"),
        create=partial(create, keyboard),
        notify=keyboard.screen.hint,
    )


def _drill(keyboard: Keyboard, name: str, chosen: Settings, seed: int | None) -> Header:
    """With no seed, each run takes the situation after the last one that was saved."""
    from solo.coach import drills

    name = drills.named(name)
    if seed is None:
        last = next((header.seed for header in _saved() if _is_drill(header, name)), 0)
        seed = (
            secrets.randbelow(10**6) * drills.situations(name) + last % drills.situations(name) + 1
        )
    setup, needs = drills.drill(name, seed)
    game = GAMES[needs or chosen.rules]
    if game.name != chosen.rules:
        keyboard.screen.hint(f"This drill is played with the rules of {game.title}.")
    return Header(rules=game.name, revision=game.revision, seed=seed, setup=setup)


def _saved() -> Iterator[Header]:
    for path in home.stories():
        with suppress(BadInput):
            yield Reader(path).header


def _is_drill(header: Header, name: str) -> bool:
    return header.setup.drill is not None and header.setup.drill.name == name
