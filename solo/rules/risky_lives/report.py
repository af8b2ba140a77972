"""Risky Lives in words and rows: for the screen, the `rolls` export, the coach and `solo odds`."""

from fractions import Fraction
from typing import Any

from solo.core import events as shared
from solo.core.events import Event
from solo.core.game import Mark
from solo.core.questions import Lesson, Note
from solo.core.text import capital, counted, listed
from solo.rules.risky_lives import events as ev
from solo.rules.risky_lives import lessons
from solo.rules.risky_lives.board import Board
from solo.rules.risky_lives.rolls import HIGHEST, Attempt, contest_odds

_RESULTS = {"miss": "a miss", "success": "a success", "rousing": "a rousing success"}


def describe(event: Event, board: Board) -> list[Note]:
    match event:
        case ev.Created():
            return _created(event)
        case ev.Rolled():
            return [_rolled(event)]
        case ev.Picked(argued=True):
            text = f"{event.who} argues for {event.characteristic}."
            return [Note("RULE", text, (lessons.FITS,))]
        case ev.Swapped():
            return [Note("RULE", f"{event.who} keeps the {board.resolution.kept} instead.")]
        case ev.Objected():
            return [Note("RULE", f"{event.who} objects.")]
        case ev.Voted():
            return [Note("RULE", f"{event.who} votes {'for' if event.change else 'against'}.")]
        case ev.Reworded():
            what = "complication" if board.resolution.complication else "cost"
            lead = f"The {what} is now" if event.changed else f"The vote keeps the {what}"
            return [Note("RULE", f"{lead}: {event.text}.", (lessons.OBJECT,))]
        case shared.Settled(verdict="failure", foe_pays=False, proposition=attempt) if (
            attempt.announce and board.resists(attempt)
        ):
            return [
                Note("RULE", f"{capital(attempt.foe)} had the better roll.", (lessons.RESISTED,))
            ]
        case shared.Settled(verdict="stalemate"):
            return [Note("RULE", "A stalemate.", (lessons.STALEMATE,))]
    return [Note("SHEET", text, (lesson,)) for text, lesson in _sheet_change(event)]


def _sheet_change(event: Event) -> list[tuple[str, Lesson]]:
    match event:
        case ev.InsightGained():
            return [(f"{capital(event.who)} gains an insight.", lessons.INSIGHT)]
        case ev.BlunderTaken():
            return [(f"{capital(event.who)} takes a blunder to win it.", lessons.MISS)]
        case ev.Discarded():
            return [(f"{event.who} pays an insight to discard a blunder.", lessons.DISCARD)]
        case ev.Damaged(value=value):
            change = f"{event.characteristic} {value + 1} -> {value}"
            return [(f"{event.who} takes damage: {change}.", lessons.DAMAGE)]
        case ev.Left(absence=absence):
            how, lesson = {
                "damage": ("is out", lessons.OUT),
                "rest": ("rests", lessons.REST),
                "training": (f"pays {event.paid} insight and trains", lessons.TRAINING),
            }[absence.why]
            return [(f"{event.who} {how} until scene {absence.until}.", lesson)]
        case ev.Returned(absence=absence):
            lesson = {"damage": lessons.OUT, "rest": lessons.REST, "training": lessons.TRAINING}[
                absence.why
            ]
            return [(f"{event.who} is back, with {absence.characteristic} {event.value}.", lesson)]
        case ev.Retired():
            return [(f"{event.who} retires for good.", lessons.RETIRE)]
    return []


def _created(event: ev.Created) -> list[Note]:
    sheet = event.sheet
    numbers = ", ".join(f"{c.name} {c.value}" for c in sheet.characteristics)
    tokens = f"Insight {sheet.insight}, blunder {sheet.blunder}."
    taught = (lessons.FOE,) if event.foe and not event.dice else ()
    notes = [Note("SHEET", f"{capital(sheet.name)}: {numbers}. {tokens}", taught)]
    if event.dice:
        thrown = ", ".join(f"{die} for {name}" for name, die in event.dice.items())
        notes.insert(0, Note("MADE", f"{capital(sheet.name)} rolls {thrown}.", (lessons.CREATION,)))
    if len(sheet.names) < 3 and not event.foe:
        few = counted(len(sheet.names), "characteristic")
        notes.append(Note("RULE", f"With only {few}, {sheet.name} may soon be worn down."))
    return notes


def _rolled(roll: ev.Rolled) -> Note:
    attempt = roll.attempt
    thrown = listed(map(str, roll.dice)) + (f", kept {roll.kept}" if len(roll.dice) > 1 else "")
    needed = f"{roll.value} or {'less' if roll.going == 'with' else 'more'}"
    spent = [name for name, count in dict(roll.spent).items() if count]
    text = (
        f"{capital(roll.actor)} goes {roll.going} {roll.characteristic}: "
        f"rolled {thrown}, needed {needed}: {_RESULTS[roll.result]}"
    )
    if spent:
        text += f" (spent {listed(f'1 {name}' for name in spent)})"
    taught = {
        lessons.WITH if roll.going == "with" else lessons.AGAINST: True,
        lessons.KEEP: attempt.favoured and not attempt.blunder,
        lessons.BLUNDER: attempt.blunder and not attempt.favoured,
        lessons.CANCEL: attempt.blunder and attempt.favoured,
        lessons.ROUSING: roll.result == "rousing",
    }
    return Note("DICE", text, tuple(lesson for lesson, applies in taught.items() if applies))


def rolls(event: Event) -> list[dict[str, Any]]:
    if not isinstance(event, ev.Rolled):
        return []
    return [{**event.model_dump(mode="json", exclude_defaults=True), "sides": 6}]


def marks(event: Event, board: Board) -> list[Mark]:
    match event:
        case ev.Objected():
            return [Mark.OBJECTION]
        case ev.Left(absence=absence) if absence.why == "damage":
            others = [name for name in board.heroes if board.sheets[name].present]
            return [Mark.NEAR_WIPE_OUT] if len(others) <= 2 else []
    return []


def odds() -> list[str]:
    values = range(1, HIGHEST + 1)
    ways: dict[str, dict[str, Any]] = {
        "with": {},
        "with, two dice (insight)": {"edge": True},
        "with, under a blunder": {"blunder": True},
        "against": {"going": "against"},
        "against, under a blunder": {"going": "against", "blunder": True},
    }

    def cell(chance: Fraction) -> str:
        return f"{int(chance * 36):>4}/36{float(chance):>5.0%}"

    lines = ["Chance of any success, by the characteristic's number, and of a rousing one"]
    lines.append(" " * 25 + "".join(f"{heading:>12}" for heading in (*values, "rousing")))
    for label, way in ways.items():
        cells = [Attempt(value, **way).odds("success", "rousing") for value in values]
        cells.append(Attempt(1, **way).odds("rousing"))
        lines.append(f"{label:<25}" + "".join(map(cell, cells)))
    lines += ["", "Resisted, one die each: win-close-lose out of 36 (rows: yours; columns: theirs)"]
    lines.append("  " + "".join(f"{value:>10}" for value in values))
    for mine in values:
        splits = [contest_odds(Attempt(mine), Attempt(theirs)).values() for theirs in values]
        counts = ["-".join(str(int(chance * 36)) for chance in split) for split in splits]
        lines.append(f"{mine:<2}" + "".join(f"{count:>10}" for count in counts))
    return lines
