"""Guided hero creation. The game says what to ask; the engine rolls any numbers, later."""

import re

from pydantic import ValidationError

from solo.core.characters import Hero
from solo.core.game import Game
from solo.formats.yaml_files import cause
from solo.rules.games import CONTEXT
from solo.terminal.keyboard import Keyboard
from solo.terminal.menus import ask

_ABOUT = {
    "concept": "Who is your hero, in a phrase? For example: a retired smuggler.",
    "name": "Their name?",
    "looks": "How do they look, in a phrase?",
    "temperament": "And their temperament?",
}


def create(keyboard: Keyboard, game: Game) -> Hero:
    """A mistake costs only the answers that it could be in."""
    lists = {
        each.key: f"List their {each.key}, with commas: {each.prompt}." for each in game.creation
    }
    questions, given = _ABOUT | lists, dict[str, object]()
    while True:
        for key, question in questions.items():
            while key not in given:
                line = ask(keyboard, question)
                parts = [part.strip() for part in re.split(r"[,;]", line) if part.strip()]
                if parts:
                    given[key] = parts if key in lists else line
                else:
                    keyboard.screen.hint("That needs a word or two.")
        try:
            return Hero.model_validate(given, context=CONTEXT)
        except ValidationError as error:
            first = error.errors()[0]
            keyboard.screen.hint(f"That will not do: {cause(first, Hero)}.")
            wrong = ["name"] if "name" in first["loc"] or "called" in first["msg"] else list(lists)
            given = {key: value for key, value in given.items() if key not in wrong}
