"""`play`, `practise` and `resume`: the commands that seat a person at the table."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solo.cli import choosing, home, settings
from solo.cli.casting import Casting, Seated, slug
from solo.cli.connecting import Models
from solo.cli.first_run import keyboard_for, storyteller
from solo.cli.settings import Settings
from solo.core.errors import BadInput
from solo.journal.lines import Header
from solo.journal.reading import Reader
from solo.rules.games import GAMES
from solo.table.setup import Seating
from solo.terminal import menus
from solo.terminal.creation import create
from solo.terminal.keyboard import Keyboard
from solo.terminal.screen import Screen

if TYPE_CHECKING:
    from solo.seats.lineup import Lineup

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
    chosen = settings.load(**options)
    keyboard = keyboard_for(chosen)
    with suppress(EOFError):
        _sit(keyboard, storyteller(keyboard, chosen, options.get("config")), journal, None)


def _begin(seating: Seating, options: dict[str, Any], drill: str | None = None) -> None:
    chosen = settings.load(**options)
    keyboard = keyboard_for(chosen)
    seed = secrets.randbelow(10**9) if options.get("seed") is None else options["seed"]
    with suppress(EOFError):
        drilled = _drill(keyboard, drill, chosen, options.get("seed")) if drill else None
        chosen = storyteller(keyboard, chosen, options.get("config"))
        given = any(options.get(name) not in (None, ()) for name in _CHOICES)
        if keyboard.interactive and not (given or drill):
            chosen, options = choosing.story(keyboard, chosen, options, seating == "play")
        if drilled:
            _sit(keyboard, chosen, options.get("journal"), partial(_same, drilled))
            return
        casting = _casting(keyboard, seating, chosen, options)
        _sit(keyboard, chosen, options.get("journal"), partial(casting.header, seed))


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


def _same(header: Header, _: Seated) -> Header:
    return header


def _sit(
    keyboard: Keyboard,
    chosen: Settings,
    path: Path | None,
    begin: Callable[[Seated], Header] | None,
) -> None:
    """One story, and then each sequel that the person asks for."""
    screen = keyboard.screen
    with Models(chosen, screen.hint) as models:

        @cache
        def lineup() -> "Lineup":
            from solo.cli import seating

            return seating.lineup(models)

        def switch(spec: str) -> "Lineup":
            models.switch(spec)
            lineup.cache_clear()
            return lineup()

        while True:
            header = begin(lambda: lineup().storyteller) if begin else None
            path = path or _unused(header)
            story = header or Reader(path).header
            screen.heading(f"{story.setup.scenario.title} · {story.game.title}")
            # The title is up while the seats load, and while a long journal is read.
            from solo.cli import one_story

            ended, desk = one_story.run(keyboard, path, header, lineup(), switch)
            path = desk.journal.path
            if not ended:
                return _tell(screen, "Saved. To go on:", "resume", path)
            screen.hint("The story has ended.")
            _tell(screen, "To read it:", "export", path, "--format", "md")
            if drill := story.setup.drill:
                again = ("--drill", drill.name, "--rules", story.rules, "--seed", story.seed)
                _tell(screen, "For the same moment again:", "practise", *again)
                if keyboard.interactive and menus.confirm(keyboard, "Try it again now?"):
                    path, begin = None, partial(_same, story.but(revision=story.game.revision))
                    continue
            if desk.state.refereed:
                return None
            _tell(screen, "For a sequel, with the same heroes:", "play", "--after", path)
            if not (keyboard.interactive and menus.confirm(keyboard, "Start the sequel now?")):
                return None
            sequel = Casting("play", chosen.but(scenario=""), after=path, notify=screen.hint)
            path, begin = None, partial(sequel.header, secrets.randbelow(10**9))


def _tell(screen: Screen, lead: str, *arguments: object) -> None:
    """On a line of its own and unwrapped, so that it can be copied."""
    screen.hint(lead)
    screen.verbatim([f"    {home.command(*arguments)}"])


def _unused(header: Header | None) -> Path:
    assert header is not None
    names = (f"{slug(header)}{f'-{n}' if n > 1 else ''}.jsonl" for n in count(1))
    return next(path for name in names if not (path := home.stories_folder() / name).exists())
