"""Commands that ask chance, and not the storyteller. Only `/ask` uses the story's dice."""

import random
import re
from collections.abc import Iterator

from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.text import words
from solo.seats.oracle.questions import consulted, is_open
from solo.seats.oracle.stock import stock
from solo.terminal import menus
from solo.terminal.desk import Desk, Slash

DICE = r"(?i)(\d{0,4})\s*d\s*(\d{1,6}|%)\s*(?:([+-])\s*(\d{1,6}))?"
_MOST_DICE = 100


def _ask(desk: Desk, question: str) -> Iterator[Move]:
    question = question or menus.ask(desk.keyboard, "What is the question?")
    move = consulted(desk.state.story, question)
    if is_open(move.text):
        desk.screen.hint("Yes or no cannot answer that. Make up an answer, and /remember it.")
        _inspire(desk, "")
    elif words(move.text):
        yield move


def _inspire(desk: Desk, _: str) -> None:
    sparks = (random.choice(each.split()) for each in stock().sparks.values())
    desk.screen.hint(f"Some words to go on: {', '.join(sparks)}.")


def _dice(desk: Desk, typed: str) -> None:
    found = re.fullmatch(DICE, typed or "d6")
    count, sides = (int(found[1] or 1), int(found[2].replace("%", "100"))) if found else (0, 0)
    if not (found and 1 <= count <= _MOST_DICE and sides):
        raise Refusal(f"Give up to {_MOST_DICE} dice of one kind, such as 2d6 or d20+3.")
    thrown = [random.randint(1, sides) for _ in range(count)]
    total = sum(thrown) + int(f"{found[3] or ''}{found[4] or 0}")
    desk.screen.hint(f"{found[0]}: {total} ({', '.join(map(str, thrown))}). It decides nothing.")


COMMANDS = (
    Slash("ask", "[(ODDS)] QUESTION", "Put a yes-or-no question to the dice", _ask),
    Slash("inspire", "", "Three words to spark an idea", _inspire),
    Slash("dice", "[2d6]", "Throw dice that decide nothing", _dice),
)
