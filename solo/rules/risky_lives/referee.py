"""The rules of Risky Lives: from a move that is in turn to its consequences."""

from collections.abc import Iterator, Mapping

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.dice import Dice
from solo.core.errors import Refusal
from solo.core.events import Event, Move, Proposition, Verdict
from solo.rules.risky_lives import events as ev
from solo.rules.risky_lives.board import Board
from solo.rules.risky_lives.rolls import D6, Attempt
from solo.rules.risky_lives.sheet import Absence, Characteristic, Sheet, Traits


def decide(board: Board, move: Move, dice: Dice) -> list[Event]:
    match move:
        case shared.Joined(hero=hero):
            traits = hero.read(Traits)
            made = _create(hero.name, traits.characteristics, dice)
            return [made.but(sheet=made.sheet.gaining(traits.insight, traits.blunder))]
        case shared.Posed(proposition=proposition):
            return _pose(board, proposition)
        case shared.BackedOut():
            return [shared.Dropped()]
        case ev.Declared():
            return _roll(board, move, dice)
        case ev.Countered() | shared.Suggested() | ev.Voted():
            return _settle_objection(board.after(move))
        case ev.Accepted():
            return list(_accept(board))
        case ev.Swapped():
            after = board.after(move)
            return [] if after.resolution.standing == "close" else list(_accept(after))
        case ev.Bought():
            return list(_buy(board))
        case ev.Harmed() if board.exposed:
            return list(_damage(board, *board.exposed))
        case ev.Rested():
            rest = Absence(why="rest", characteristic=move.characteristic, until=board.scene + 2)
            return [ev.Left(who=move.who, absence=rest)]
        case ev.Trained(characteristic=name):
            price = board.sheets[move.who][name].maximum
            training = Absence(why="training", characteristic=name, until=board.scene + 1 + price)
            return [ev.Left(who=move.who, absence=training, paid=price)]
        case shared.SceneEnded():
            return list(_returns(board))
    return []


def _create(name: str, given: Mapping[str, int | None], dice: Dice) -> ev.Created:
    """A 1 counts as 2 and brings a blunder; a 6 counts as 5 and brings an insight."""
    thrown = {trait: dice.roll(D6) for trait, value in given.items() if value is None}
    values = {trait: value or min(5, max(2, thrown[trait])) for trait, value in given.items()}
    faces = list(thrown.values())
    sheet = Sheet(
        name=name,
        characteristics=tuple(
            Characteristic(name=n, value=v, maximum=v) for n, v in values.items()
        ),
        insight=faces.count(6),
        blunder=faces.count(1),
    )
    return ev.Created(sheet=sheet, dice=thrown)


def _pose(board: Board, proposition: Proposition) -> list[Event]:
    sheet = board.sheets[proposition.who]
    if not sheet.present:
        raise Refusal(f"{sheet.name} is out of the scene, and cannot roll.")
    if unknown := set(proposition.ranked + proposition.fits) - set(sheet.names):
        raise Refusal(f"{proposition.who} has no characteristic called {min(unknown)}.")
    repeated = board.last_settled and (
        proposition.repeats or proposition.action == board.last_settled.action
    )
    if proposition.retries or (repeated and not (proposition.pressing or proposition.aimed)):
        return [shared.Dropped(repeated=True)]
    if board.resists(proposition) and proposition.foe not in board.sheets:
        return [ev.Created(sheet=_foe_sheet(board.foes[proposition.foe]), foe=True)]
    return []


def _foe_sheet(foe: Person) -> Sheet:
    """The first is what they resist with when none of the rest fits.

    Only someone with several strengths is a master of one.
    """
    values = {"Resolve": 3} | dict.fromkeys(foe.bad_at, 2) | dict.fromkeys(foe.good_at, 4)
    values |= {foe.good_at[0]: 5} if len(foe.good_at) > 1 else {}
    traits = (Characteristic(name=name, value=v, maximum=v) for name, v in values.items())
    return Sheet(name=foe.name, characteristics=tuple(traits))


def _roll(board: Board, move: ev.Declared, dice: Dice) -> list[Event]:
    now, sheet = board.resolution, board.sheets[move.who]
    assert now.characteristic is not None
    mine = board.attempt(now.characteristic, move.going, move.edge)
    rolls = [_throw(sheet, now.characteristic, mine, dice)]
    if opposition := board.opposition():
        rolls.append(_throw(board.sheets[now.proposition.foe], *opposition, dice))
    for roll in rolls:
        board = board.after(roll)
    undecided = rolls[0].other or board.resolution.standing == "close"
    return [*rolls, *([] if undecided else _accept(board))]


def _throw(sheet: Sheet, characteristic: str, attempt: Attempt, dice: Dice) -> ev.Rolled:
    thrown = tuple(dice.roll(D6) for _ in range(attempt.dice))
    kept = attempt.keep(thrown)
    return ev.Rolled(
        actor=sheet.name,
        characteristic=characteristic,
        value=attempt.value,
        going=attempt.going,
        dice=thrown,
        kept=kept,
        result=attempt.result(kept),
        before=ev.Tokens(insight=sheet.insight, blunder=sheet.blunder),
        spent=ev.Tokens(insight=attempt.insight, blunder=int(attempt.blunder)),
        prepared=attempt.prepared,
    )


def _settle_objection(board: Board) -> list[Event]:
    """The objector votes for the change, and a tie keeps the first wording."""
    now = board.resolution
    if not now.objection or not now.objection.wording:
        return []
    votes = [True, *(vote.change for vote in now.objection.votes)]
    if len(votes) <= len(board.players_besides(now.objection.who)):
        return []
    changed = votes.count(True) > votes.count(False)
    return [ev.Reworded(text=now.objection.wording if changed else now.wording, changed=changed)]


def _accept(board: Board) -> Iterator[Event]:
    now = board.resolution
    verdict: Verdict = "success" if now.standing == "win" else "failure"
    if now.standing == "close" and len(now.rolls) > 1:
        if board.sheets[now.proposition.foe].blunder:
            verdict = "stalemate"
        else:
            yield ev.BlunderTaken(who=now.proposition.foe)
    yield from _settle(board, verdict, harm=verdict == "failure" and now.proposition.harm)


def _buy(board: Board) -> Iterator[Event]:
    now = board.resolution
    assert now.complication is not None
    yield ev.BlunderTaken(who=now.proposition.who)
    yield from _settle(board, "complication", now.complication.harm)


def _settle(board: Board, verdict: Verdict, harm: bool) -> Iterator[Event]:
    now = board.resolution
    proposition, mine = now.proposition, now.rolls[0]
    rousing = mine.attempt.result(now.kept) == "rousing"
    if rousing:
        yield ev.InsightGained(who=proposition.who)
    yield from (ev.InsightGained(who=r.actor) for r in now.rolls[1:] if r.result == "rousing")
    won = verdict in ("success", "complication")
    lucky = won and mine.going == "against"
    yield shared.Settled(
        proposition=proposition,
        verdict=verdict,
        manner="flourish" if won and rousing else "luck" if lucky else "plain",
        complication=now.wording if verdict == "complication" else "",
        price=now.complication.forfeit if now.complication and verdict == "complication" else None,
        foe_pays=verdict == "failure" and now.standing == "close" and len(now.rolls) > 1,
    )
    if won and proposition.attack and proposition.foe:
        yield shared.Beaten(name=proposition.foe)
    if harm:
        yield from _damage(board, proposition.who, mine.characteristic)


def _damage(board: Board, who: str, name: str) -> Iterator[Event]:
    sheet = board.sheets[who]
    if sheet.worn_out:
        yield ev.Retired(who=who)
        return
    value = sheet[name].value - 1
    yield ev.Damaged(who=who, characteristic=name, value=value)
    if value == 0:
        out = Absence(why="damage", characteristic=name, until=board.scene + 2)
        yield ev.Left(who=who, absence=out)


def _returns(board: Board) -> Iterator[Event]:
    """Recovery, rest and training each add one point; only training also lifts the maximum."""
    for who in board.heroes:
        sheet = board.sheets[who]
        if (absence := sheet.absence) and absence.until == board.scene + 1:
            was = sheet[absence.characteristic]
            maximum = was.maximum + (absence.why == "training")
            yield ev.Returned(who=who, absence=absence, value=was.value + 1, maximum=maximum)
