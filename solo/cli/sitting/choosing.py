"""The questions that set up a story, at which Enter always takes a good default."""

from typing import Any

from solo.cli import home
from solo.cli.settings import Settings
from solo.formats import library
from solo.rules.games import GAMES
from solo.seats.oracle.stock import strangers
from solo.terminal.keyboard import Keyboard
from solo.terminal.menus import ask, pick


def story(
    keyboard: Keyboard, chosen: Settings, options: dict[str, Any], playing: bool
) -> tuple[Settings, dict[str, Any]]:
    """Asks for whatever the config leaves open."""
    if "rules" not in chosen.model_fields_set:
        games = list(GAMES.values())
        index = pick(keyboard, "Which game?", [(game.title, game.blurb) for game in games])
        chosen = chosen.but(rules=games[index or 0].name)
    if not chosen.scenario:
        names = list(library.scenario_files(home.data_folder()))
        found = [library.scenario(name, home.data_folder()) for name in names]
        labels = [*((each.title, each.blurb) for each in found), ("Your own idea", "in one line")]
        if (index := pick(keyboard, "Which story?", labels) or 0) < len(names):
            chosen = chosen.but(scenario=names[index])
        else:
            options = {**options, "premise": ask(keyboard, "What is it about?")}
    if playing and not chosen.hero:
        scenario = library.scenario(chosen.scenario or library.FIRST, home.data_folder())
        ready = strangers() if options.get("premise") else scenario.heroes
        ready = tuple(hero for hero in ready if GAMES[chosen.rules].fits(hero))
        labels = [*((hero.name, hero.concept) for hero in ready), ("A new hero", "of your own")]
        index = pick(keyboard, "Who are you?", labels) or 0
        chosen = chosen.but(hero=ready[index].name if index < len(ready) else "new")
    if playing:
        opening = ask(keyboard, "Press Enter to begin, or set the opening situation yourself.")
        options = {**options, "opening": opening}
    return chosen, options
