"""Numbered menus: which option a typed line means."""

from collections.abc import Sequence

from solo.core.text import words
from solo.terminal.keyboard import Keyboard


def is_number(line: str) -> bool:
    return line.lstrip("+-").rstrip(".)").isdecimal()


def meant(line: str, labels: Sequence[str]) -> int | None:
    """By number, or by words that name one option."""
    if is_number(line):
        digits = line.removeprefix("+").rstrip(".)")
        number = int(digits) if digits.isdecimal() and len(digits) < 9 else 0
        return number - 1 if 1 <= number <= len(labels) else None
    typed, named = words(line), [words(label) for label in labels]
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
) -> int | None:
    """Ask until answered. Enter takes the first option or, if `enter` says so, none.

    If it is passable, other words take the first option too, and are kept for the next prompt.
    """
    screen = keyboard.screen
    while True:
        screen.question(f"{title} (Enter {enter or 'takes the first'})")
        screen.choices(labels)
        line = keyboard.read("choose> ")
        if line.lower() == "/quit":
            raise EOFError
        if not line:
            return None if enter else 0
        if (index := meant(line, [label for label, _ in labels])) is not None:
            return index
        if passable and not is_number(line):
            keyboard.unread(line)
            return 0


def confirm(keyboard: Keyboard, title: str) -> bool:
    return pick(keyboard, title, [("No", ""), ("Yes", "")]) == 1


def ask(keyboard: Keyboard, question: str, draft: str = "") -> str:
    keyboard.screen.question(question)
    line = keyboard.read("... ", draft)
    if line.lower() == "/quit":
        raise EOFError
    return line
