"""Five Hundred in words and rows: for the screen, the `rolls` export, the coach and `solo odds`."""

from typing import Any, get_args

from solo.core import events as shared
from solo.core.events import Event
from solo.core.game import Mark
from solo.core.questions import Lesson, Note
from solo.core.text import capital, listed
from solo.rules.five_hundred import events as ev
from solo.rules.five_hundred import lessons
from solo.rules.five_hundred import rolls as dice
from solo.rules.five_hundred.board import PRESSURE, Board
from solo.rules.five_hundred.sheet import EASY_TO_TRACK, TAKEN_OUT

_STRIKES = {
    1: "strike one: a scrape or a fright",
    2: "strike two: serious, and it slows them",
    3: "strike three: dire, and they need help at once",
    4: "a fourth strike, and is out: no moving or speaking in this scene",
}


def describe(event: Event, board: Board) -> list[Note]:
    match event:
        case ev.Created(sheet=sheet):
            areas = f"good at {listed(sheet.specialties)}; bad at {listed(sheet.weaknesses)}"
            many = Note("RULE", f"More than {EASY_TO_TRACK} areas can be hard to keep track of.")
            warning = [many] if len(sheet.areas) > EASY_TO_TRACK else []
            return [Note("SHEET", f"{sheet.name}: {areas}."), *warning]
        case ev.Rolled():
            return [_rolled(event)]
        case shared.Appeared(foe=foe):
            what, lesson = {
                "minor": ("a minor foe", lessons.MINOR),
                "mob": (f"a mob of {foe.size}", lessons.MOB),
                "major": ("a major foe", lessons.MAJOR),
            }[foe.rank]
            return [Note("FOE", f"{capital(foe.name)}: {what}.", (lesson,))]
        case shared.Attacked() if board.can_attack(event.foe):
            return _attacked(event, board)
        case ev.Hit():
            return [_hit(event, board)]
        case shared.Settled(manner="effortless"):
            return [Note("RULE", "No roll is needed.", (lessons.MINOR,))]
        case shared.Settled(verdict="success", proposition=attempt) if (
            attempt.announce and attempt.attack and attempt.exploits
        ):
            return [Note("FOE", f"That was the way to beat {attempt.foe}.", (lessons.MAJOR,))]
        case ev.Claimed():
            return [Note("RULE", f"{event.who} says that the area is: {event.area or 'none'}.")]
        case ev.Pleaded():
            return [Note("RULE", f"{event.who} asks for advantage: {event.text}.")]
        case ev.Ruled(granted=False):
            return [Note("RULE", "The storyteller says no.")]
        case ev.ChoseToFail():
            return [Note("RULE", f"{event.who} chooses to fail.", (lessons.FAILURE,))]
        case ev.Overruled():
            now = "a success" if board.challenge.phase == "succeeded" else "a failure"
            text = f"The storyteller overrules the roll, to {now}: {event.text}."
            return [Note("RULE", text, (lessons.OVERRULE,))]
        case ev.Consented(yes=False):
            return [
                Note("RULE", f"{event.who}'s player says no: no lasting harm.", (lessons.CONSENT,))
            ]
        case shared.Captured():
            return [Note("RULE", "No hero is left standing.", (lessons.CAPTURE,))]
    return [Note("SHEET", text, (lesson,)) for text, lesson in _sheet_change(event)]


def _sheet_change(event: Event) -> list[tuple[str, Lesson]]:
    match event:
        case ev.Advantaged():
            return [(f"{event.who} has advantage: {event.reason}.", lessons.ADVANTAGE)]
        case ev.Struck():
            return [(f"{event.who} takes {_STRIKES[event.strikes]}.", lessons.STRIKES)]
        case ev.Eased():
            return [(f"{event.who} is helped: strikes {event.strikes}/3.", lessons.AID)]
        case ev.Calmed():
            return [("The conflict is over, and its strikes clear.", lessons.STRIKES)]
        case ev.Returned():
            return [(f"{event.who} is back: strikes {event.strikes}/3.", lessons.RETURN)]
        case ev.Maimed():
            return [(f"{event.who} will carry this for life: {event.text}.", lessons.CONSENT)]
        case ev.Died():
            return [(f"{event.who} is dead, by the player's choice.", lessons.CONSENT)]
    return []


def _rolled(roll: ev.Rolled) -> Note:
    kept = "" if roll.keep == "one" else f", kept the {roll.keep}"
    thrown = listed(map(str, roll.dice)) + kept
    high = dice.very_high(roll.kept)
    result = "a very high success" if high else f"a {roll.result}"
    due = {lessons.TARGET: True, lessons.BALANCE: roll.keep != "one", lessons.VERY_HIGH: high}
    taught = tuple(lesson for lesson, applies in due.items() if applies)
    return Note(
        "DICE", f"{capital(roll.actor)} rolled {thrown}, needed {dice.TARGET}: {result}", taught
    )


def _attacked(attack: shared.Attacked, board: Board) -> list[Note]:
    standing, foe, who = board.foe_standing(attack), attack.foe, attack.who
    bearing = (
        (standing.specialty, f"{foe}, good at {standing.specialty} (+1)"),
        (standing.weakness, f"{foe}, bad at {standing.weakness} (-1)"),
        (standing.foe_specialty, f"{who}, good at {standing.foe_specialty} (-1)"),
        (standing.foe_weakness, f"{who}, bad at {standing.foe_weakness} (+1)"),
    )
    reasons = "; ".join(reason for applies, reason in bearing if applies)
    return [Note("FOE", f"An attack on {who}: {reasons}.", (lessons.BALANCE,))] if reasons else []


def _hit(hit: ev.Hit, board: Board) -> Note:
    person = board.foes[hit.name].person
    if person.rank == "mob":
        left = f"{capital(hit.name)}: one down, {person.size - hit.hits} left."
        return Note("FOE", left, (lessons.MOB,))
    way = f" The way to win: {person.beaten_by}." if hit.hits == 1 else ""
    return Note("FOE", f"{capital(hit.name)}: hit {hit.hits} of {PRESSURE}.{way}", (lessons.MAJOR,))


def rolls(event: Event) -> list[dict[str, Any]]:
    return (
        [{**event.model_dump(mode="json"), "sides": 1000}] if isinstance(event, ev.Rolled) else []
    )


def marks(event: Event, board: Board) -> list[Mark]:
    match event:
        case shared.Posed(proposition=posed) if posed.foe in board.foes:
            standing = board.after(event).standing()
            if board.foes[posed.foe].person.rank == "minor" and posed.attack and posed.insisted:
                return [Mark.ROLL_AGAINST_A_MINOR]
            return (
                [Mark.SPECIALISTS_OPPOSED] if standing.specialty and standing.foe_specialty else []
            )
        case ev.Pleaded():
            return [Mark.ADVANTAGE_ASKED]
        case ev.Advantaged():
            return [Mark.ADVANTAGE_GRANTED]
        case ev.Ruled(granted=False) if isinstance(board.plea, ev.Pleaded):
            return [Mark.ADVANTAGE_DENIED]
        case ev.Created(sheet=sheet) if sheet.strikes == TAKEN_OUT - 1 and not board.sheets:
            return [Mark.NEAR_WIPE_OUT]
        case ev.Failed():
            return [Mark.FAILURE_BY_THE_PLAYER if event.text else Mark.FAILURE_BY_THE_STORYTELLER]
        case ev.Overruled():
            return [Mark.OVERRULE]
        case shared.Menaced():
            return [Mark.HARM_WITHOUT_CONSENT if event.told else Mark.CONSENT_ASKED]
        case ev.Struck():
            sheets = board.after(event).sheets.values()
            if all(sheet.strikes >= TAKEN_OUT - 1 or sheet.dead for sheet in sheets):
                return [Mark.NEAR_WIPE_OUT]
        case ev.Smitten() | shared.Attacked() if board.sheets[event.who].strikes == 3:
            return [Mark.BLOW_AT_A_HERO_WHO_NEEDS_HELP]
    return []


def odds() -> list[str]:
    labels = {
        "higher": "keep the higher of two",
        "one": "one roll",
        "lower": "keep the lower of two",
    }
    lines = [f"{'':<24}{f'{dice.TARGET} or more':>14}{f'{dice.VERY_HIGH} or more':>16}"]
    for keep in get_args(dice.Keep):
        success, high = dice.odds(keep), dice.odds(keep, high=True)
        cells = f"{success!s:>9}{float(success):>5.0%}{high!s:>11}{float(high):>5.0%}"
        lines.append(f"{labels[keep]:<24}{cells}")
    return lines
