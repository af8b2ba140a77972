"""Numbered menus and short questions. A command can be typed at any of them."""

from collections.abc import Sequence

from solo.core.text import words
from solo.terminal.keyboard import Keyboard

_YES_OR_NO = {"y": "yes", "n": "no"}
_SLIP = 12
"""A line of fewer bytes than this, typed at a menu, is taken for a typo and not an action."""


def is_a_slip(line: str) -> bool:
    return is_number(line) or (len(line.encode()) < _SLIP and words(line)[:1] != ["i"])


def is_number(line: str) -> bool:
    return line.lstrip("+-").rstrip(".)").isdecimal()


def meant(line: str, labels: Sequence[str]) -> int | None:
    """The index of the option that the line picks, by number or by words. None if unclear."""
    if is_number(line):
        digits = line.removeprefix("+").rstrip(".)")
        number = int(digits) if digits.isdecimal() and len(digits) < 9 else 0
        return number - 1 if 1 <= number <= len(labels) else None
    typed, named = words(_YES_OR_NO.get(line.lower(), line)), [words(label) for label in labels]
    if not typed:
        return None
    starting = [n for n, label in enumerate(named) if label[: len(typed)] == typed]
    holding = [
        n
        for n, label in enumerate(named)
        if all(
            any(word == t or (len(t) > 2 and word.startswith(t)) for word in label) for t in typed
        )
    ]
    found = starting or holding
    plainest = named[found[0]] if found else []
    return found[0] if found and all(named[n][: len(plainest)] == plainest for n in found) else None


def pick(
    keyboard: Keyboard,
    title: str,
    labels: Sequence[tuple[str, str]],
    enter: str = "",
    passable: bool = False,
    passed_to: int = 0,
) -> int | None:
    """Ask until answered. Enter takes the first option or, if `enter` says so, none.

    If it is passable, an action takes the option `passed_to`, and is kept for the next prompt.
    """
    screen = keyboard.screen
    while True:
        screen.question(f"{title} (Enter {enter or 'takes the first'})")
        screen.choices(labels)
        line = keyboard.read("choose> ")
        if not line:
            return None if enter else 0
        if not line.startswith("/") and (index := meant(line, [a for a, _ in labels])) is not None:
            return index
        if keyboard.obeyed(line, at_a_menu=True):
            continue
        if passable and not is_a_slip(line):
            keyboard.unread(line)
            return passed_to
        screen.hint(not_understood(len(labels)))


def not_understood(options: int) -> str:
    return f"That is none of the choices. Type a number from 1 to {options}."


def confirm(keyboard: Keyboard, title: str) -> bool:
    return pick(keyboard, title, [("No", ""), ("Yes", "")]) == 1


def ask(keyboard: Keyboard, question: str, draft: str = "") -> str:
    while True:
        keyboard.screen.question(question)
        if not keyboard.obeyed(line := keyboard.read("... ", draft), at_a_menu=False):
            return line
