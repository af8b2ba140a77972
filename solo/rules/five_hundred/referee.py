"""The rules of Five Hundred: from a move that is in turn to its consequences."""

from collections.abc import Iterator
from typing import Literal

from solo.core import events as shared
from solo.core.dice import Dice
from solo.core.errors import Refusal
from solo.core.events import Event, Move, Proposition
from solo.rules.five_hundred import events as ev
from solo.rules.five_hundred import rolls
from solo.rules.five_hundred.board import Board
from solo.rules.five_hundred.sheet import TAKEN_OUT, Sheet, Traits


def decide(board: Board, move: Move, dice: Dice) -> list[Event]:
    match move:
        case shared.Joined(hero=hero):
            return [ev.Created(sheet=Sheet(name=hero.name, **dict(hero.read(Traits))))]
        case shared.Allowed() if board.sheets[move.who].present:
            return list(_allow(board, move))
        case shared.Posed():
            return list(_pose(board.after(move)))
        case shared.BackedOut():
            return [shared.Dropped()]
        case ev.Pleaded(text="") | ev.Favoured(text="") | ev.Overruled(text=""):
            raise Refusal("That needs a reason.")
        case ev.Ruled(granted=True) if isinstance(board.plea, ev.Pleaded):
            return [ev.Advantaged(who=board.plea.who, reason=board.plea.text)]
        case ev.Favoured():
            return [ev.Advantaged(who=move.who, reason=move.text)]
        case ev.Declared():
            return [_throw(move.who, board.standing().keep, dice)]
        case ev.Stood():
            return list(_succeed(board))
        case ev.Failed():
            return list(_fail(board, move.text))
        case ev.Aided():
            return [shared.Posed(proposition=_aid(move))] if board.foes else _ease(board, move.whom)
        case shared.Attacked() if board.can_attack(move.foe):
            return list(_attack(board, move, dice))
        case ev.Smitten():
            return list(_strike(board, move.who, untold=True))
        case shared.Menaced(text=""):
            raise Refusal("Say what would befall them.")
        case ev.Consented(yes=True) if board.menace:
            if board.menace.fatal:
                died = ev.Died(who=move.who)
                was_standing = board.sheets[move.who].present
                return [died, *(_capture(board.after(died)) if was_standing else ())]
            return [ev.Maimed(who=move.who, text=board.menace.text)]
        case ev.Concluded(name=name):
            return list(
                _leave(board, (shared.Beaten if move.beaten else shared.Escaped)(name=name))
            )
        case shared.Withdrew() if not board.after(move).foes:
            return list(_calm(board))
        case shared.SceneEnded():
            return list(_end_scene(board, move.pursued and bool(board.foes)))
    return []


def _throw(actor: str, keep: rolls.Keep, dice: Dice) -> ev.Rolled:
    thrown = tuple(dice.roll(rolls.FACES) for _ in range(rolls.dice_for(keep)))
    kept = rolls.kept(keep, thrown)
    result: Literal["success", "miss"] = "success" if rolls.succeeds(kept) else "miss"
    return ev.Rolled(actor=actor, keep=keep, dice=thrown, kept=kept, result=result)


def _allow(board: Board, move: shared.Allowed) -> Iterator[Event]:
    if move.advantage:
        yield ev.Advantaged(who=move.who, reason=move.advantage)
    if move.aids != move.who:
        yield from _ease(board, move.aids)


def _pose(board: Board) -> Iterator[Event]:
    proposition = board.challenge.proposition
    sheet = board.sheets[proposition.who]
    if not sheet.present:
        raise Refusal(f"{sheet.name} is out of the scene, and cannot roll.")
    if unknown := set(proposition.fits) - set(sheet.areas):
        raise Refusal(f"{proposition.who} has no area called {min(unknown)}.")
    foe = board.target
    if proposition.retries and not foe:
        yield shared.Dropped(repeated=True)
    elif foe and foe.person.rank == "minor" and not proposition.insisted:
        yield shared.Settled(proposition=proposition, verdict="success", manner="effortless")
        yield from _leave(board, shared.Beaten(name=proposition.foe))


def _aid(move: ev.Aided) -> Proposition:
    return Proposition(
        who=move.who,
        action=f"I help {move.whom}.",
        goal=f"help {move.whom} in the thick of it",
        cost="you are driven apart",
        aids=move.whom,
    )


def _ease(board: Board, who: str) -> list[Event]:
    sheet = board.sheets.get(who)
    if sheet and sheet.present and sheet.strikes:
        return [ev.Eased(who=who, strikes=sheet.strikes - 1)]
    return []


def _succeed(board: Board) -> Iterator[Event]:
    challenge = board.challenge
    proposition = challenge.proposition
    foe = board.target
    high = challenge.roll is not None and rolls.very_high(challenge.roll.kept)
    falls = foe is not None and foe.falls_to(proposition)
    yield shared.Settled(
        proposition=proposition,
        verdict="success",
        manner="flourish" if high else "plain",
        over=falls or foe is None,
    )
    if falls:
        yield from _leave(board, shared.Beaten(name=proposition.foe))
    elif foe:
        yield ev.Hit(name=proposition.foe, hits=foe.hits + 1)
    elif proposition.aids != proposition.who:
        yield from _ease(board, proposition.aids)
    if high and (board.foes or proposition.pressing or proposition.harm):
        yield ev.Spotlit(who=proposition.who)


def _fail(board: Board, telling: str) -> Iterator[Event]:
    proposition = board.challenge.proposition
    yield shared.Settled(
        proposition=proposition, verdict="failure", telling=telling, over=board.target is None
    )
    if proposition.harm:
        yield from _strike(board, proposition.who)


def _attack(board: Board, move: shared.Attacked, dice: Dice) -> Iterator[Event]:
    roll = _throw(move.foe, board.foe_standing(move).keep, dice)
    yield roll
    if roll.result == "success":
        yield from _strike(board, move.who, untold=True)


def _strike(board: Board, who: str, untold: bool = False) -> Iterator[Event]:
    struck = ev.Struck(who=who, strikes=board.sheets[who].strikes + 1, untold=untold)
    yield struck
    yield from _capture(board.after(struck))


def _capture(board: Board) -> Iterator[Event]:
    living = [sheet for sheet in board.sheets.values() if not sheet.dead]
    if living and all(sheet.out for sheet in living):
        yield shared.Captured()


def _leave(board: Board, exit_: shared.Beaten | shared.Escaped) -> Iterator[Event]:
    yield exit_
    if not board.after(exit_).foes:
        yield from _calm(board)


def _calm(board: Board) -> Iterator[Event]:
    if any(sheet.strikes for sheet in board.sheets.values()):
        yield ev.Calmed()


def _end_scene(board: Board, conflict_goes_on: bool) -> Iterator[Event]:
    if not conflict_goes_on:
        yield from _calm(board)
    for sheet in board.sheets.values():
        if sheet.out and not sheet.dead:
            strikes = min(sheet.strikes, TAKEN_OUT - 1) if conflict_goes_on else 0
            yield ev.Returned(who=sheet.name, strikes=strikes)
