"""What Risky Lives asks, and every legal answer. A move that is not listed here is refused."""

from typing import Literal

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.core.game import Command
from solo.core.questions import Blank, Choose, Habit, Note, Option, Suggest, at_stake, invitation
from solo.core.stakes import Forfeit
from solo.core.text import as_sentence, counted
from solo.rules.risky_lives import events as ev
from solo.rules.risky_lives import lessons
from solo.rules.risky_lives.board import Board, Objection
from solo.rules.risky_lives.rolls import HIGHEST, Attempt, contest_odds
from solo.rules.risky_lives.sheet import Sheet


def question(board: Board) -> Choose | Suggest | None:
    if board.tellings:
        return _telling(board)
    now = board.open
    if now is None:
        return None
    if now.objection:
        return _objection(board, now.objection)
    if not now.rolls:
        return _ways(board, now.characteristic) if now.characteristic else _characteristics(board)
    if now.standing != "close":
        return Choose(now.proposition.who, (), _keeping(board), quiet=True)
    return _fail_or_buy(board) if now.complication else Suggest("complication", now.proposition)


def _stakes(board: Board) -> tuple[Note, ...]:
    proposition = board.resolution.proposition
    harm = ", and you take 1 damage" if proposition.harm else ""
    risk = f"{as_sentence(proposition.goal)} If you fail: {proposition.cost}{harm}."
    return Note("RISK", risk), *at_stake(proposition)


def _exits(board: Board) -> list[Option]:
    now = board.resolution
    who = now.proposition.who
    leave = "Meet it another way" if now.proposition.pressing else "Do something else"
    return [*_objecting(board, who), Option(leave, shared.BackedOut(who=who), "rare")]


def _objecting(board: Board, who: str) -> list[Option]:
    now = board.resolution
    label = f"Object to the {'complication' if now.complication else 'stakes'}"
    return [] if who in now.objectors else [Option(label, ev.Objected(who=who), "contrary")]


def _others_objecting(board: Board) -> dict[str, Option]:
    others = board.players_besides(board.resolution.proposition.who)
    return {who: option for who in others for option in _objecting(board, who)}


def _characteristics(board: Board) -> Choose:
    proposition = board.resolution.proposition
    sheet = board.sheets[proposition.who]
    listed = proposition.fits or proposition.ranked[:1]
    options = []
    for name in dict.fromkeys((*proposition.ranked, *sheet.names)):
        argued = bool(listed) and name not in listed
        pick = ev.Picked(who=sheet.name, characteristic=name, argued=argued)
        attempt = board.attempt(name)
        odds = _option(board, "", attempt).odds
        habit: Habit = "contrary" if argued else "usual"
        price = "a stretch" if argued else ""
        price = f"counts as {attempt.value}" if attempt.value < sheet[name].value else price
        options.append(Option(f"{name} {sheet[name].value}", pick, habit, odds, price))
    lesson = lessons.FITS if proposition.judged else lessons.HONOUR
    notes = (
        *_stakes(board),
        Note("", "Which characteristic do you bring to it?", (lesson,)),
    )
    return Choose(
        sheet.name,
        notes,
        (*options, *_exits(board)),
        stakes=proposition,
        interjections=_others_objecting(board),
    )


def _ways(board: Board, name: str) -> Choose:
    proposition = board.resolution.proposition
    sheet = board.sheets[proposition.who]
    trait, blunder = sheet[name], sheet.blunder > 0
    options = [_option(board, f"Go with {name}", plain := board.attempt(name))]
    if sheet.insight and not plain.prepared:
        edge = "cancel the blunder" if blunder else "two dice"
        options.append(_option(board, f"Go with {name}, {edge}", board.attempt(name, edge=True)))
    if sheet.insight:
        options.append(_option(board, f"Go against {name}", board.attempt(name, "against")))
    if len(sheet.names) > 1:
        options.append(
            Option("Use another characteristic", ev.Reconsidered(who=sheet.name), "rare")
        )
    facts = f"{name} is {trait.value}"
    facts += f" (max {trait.maximum})." if trait.value < trait.maximum else "."
    if proposition.judged and not proposition.fits:
        facts = f"None of your characteristics fits, so {name} counts as {plain.value}."
    elif plain.value < trait.value:
        facts += f" It does not fit, and counts as {plain.value}."
    if plain.prepared:
        gain = "cancels your blunder" if blunder else "gives a second die"
        facts += f" Your edge {gain}: {proposition.advantage}."
    elif blunder:
        facts += " Your blunder is spent on this roll."
    facts += _warning(sheet, name) if proposition.harm else ""
    taught = [lessons.WITH, lessons.INSIGHT, lessons.AGAINST] if sheet.insight else [lessons.WITH]
    taught += [lessons.BLUNDER] if blunder and not plain.prepared else []
    taught += [lessons.FITS] if plain.value < trait.value else []
    notes = [*_stakes(board), Note("", facts, tuple(taught))]
    if opposition := board.opposition():
        theirs, attempt = opposition
        edge = {(True, False): " and an insight", (False, True): " and a blunder"}.get(
            (attempt.edge, attempt.blunder), ""
        )
        resists = f"Resisted by {proposition.foe}, with {theirs} {attempt.value}{edge}."
        notes.append(
            Note(
                "", f"{resists} The odds shown are those of winning outright.", (lessons.RESISTED,)
            )
        )
    return Choose(
        sheet.name,
        tuple(notes),
        (*options, *_exits(board)),
        stakes=proposition,
        foresees=Suggest("complication", proposition),
        interjections=_others_objecting(board),
    )


def _warning(sheet: Sheet, name: str) -> str:
    if sheet.worn_out:
        return f" Damage would retire {sheet.name} for good."
    return " Damage would put you out for the next scene." if sheet[name].value == 1 else ""


def _option(board: Board, label: str, attempt: Attempt) -> Option:
    opposition = board.opposition()
    odds = (
        contest_odds(attempt, opposition[1])["win"]
        if opposition
        else attempt.odds("success", "rousing")
    )
    move = ev.Declared(who=board.resolution.proposition.who, going=attempt.going, edge=attempt.edge)
    habit: Habit = "bold" if attempt.going == "against" else "wary" if attempt.edge else "usual"
    return Option(label, move, habit, odds, "costs 1 insight" if attempt.insight else "")


def _keeping(board: Board) -> tuple[Option, ...]:
    return Option("Keep the result", ev.Accepted(who=board.resolution.proposition.who)), *_swap(
        board
    )


def _swap(board: Board) -> list[Option]:
    now = board.resolution
    other = None if now.swapped else now.rolls[0].other
    if not other:
        return []
    swap, result = ev.Swapped(who=now.proposition.who), now.rolls[0].attempt.result(other)
    would_be = {"rousing": "a rousing success", "success": "a success", "miss": "a miss"}[result]
    return [
        Option(f"Keep the {other} instead", swap, "dramatic", price=f"that would be {would_be}")
    ]


def _fail_or_buy(board: Board) -> Choose:
    now = board.resolution
    proposition, complication = now.proposition, now.complication
    assert complication is not None
    who = proposition.who
    fail = (
        f"Fail: {proposition.cost}.{_lost(proposition.forfeit)}{_damage(board, proposition.harm)}"
    )
    if len(now.rolls) > 1 and board.sheets[proposition.foe].blunder:
        fail = "Let it stand as a stalemate."
    buy = f"Take a blunder and succeed, but {complication.text}.{_lost(complication.forfeit)}"
    buy += _damage(board, complication.harm)
    options = [Option(fail, ev.Accepted(who=who), "wary"), Option(buy, ev.Bought(who=who), "bold")]
    options += [*_objecting(board, who), *_swap(board)]
    close = "The contest is close." if len(now.rolls) > 1 else "A miss is not yet a failure."
    note = Note("RULE", close, (lessons.MISS, lessons.BLUNDER))
    others = _others_objecting(board)
    return Choose(who, (note,), tuple(options), stakes=proposition, interjections=others)


def _lost(forfeit: Forfeit | None) -> str:
    return f" Lose: {forfeit.shown}." if forfeit and forfeit.kind != "harm" else ""


def _damage(board: Board, harm: bool) -> str:
    if not harm:
        return ""
    roll = board.resolution.rolls[0]
    if board.sheets[roll.actor].worn_out:
        return f" {roll.actor} retires for good."
    value = board.sheets[roll.actor][roll.characteristic].value
    out = f", out until scene {board.scene + 2}" if value == 1 else ""
    return f" {roll.characteristic} {value} -> {value - 1}{out}."


def _objection(board: Board, objection: Objection) -> Choose | Suggest:
    now, who = board.resolution, objection.who
    what: Literal["cost", "complication"] = "complication" if now.complication else "cost"
    if objection.wording is None:
        lead = "You succeed, but" if now.complication else "If you fail:"
        prompt = f'Finish the sentence "{lead} …" your own way, or press Enter to ask for another.'
        return Choose(
            who,
            (Note("RULE", prompt, (lessons.OBJECT,)),),
            (Option("Ask the storyteller for another", ev.Countered(who=who)),),
            Blank(ev.Countered(who=who), what, prompt),
            stakes=now.proposition,
        )
    if not objection.wording:
        harm = (now.complication or now.proposition).harm
        return Suggest(what, now.proposition, now.wording, who, harm, objection.offered)
    voter = board.players_besides(who)[len(objection.votes)]
    options = (
        Option(f"Keep: {now.wording}", ev.Voted(who=voter, change=False), "wary"),
        Option(f"Change: {objection.wording}", ev.Voted(who=voter, change=True)),
    )
    return Choose(voter, (Note("RULE", f"{who} objects. How does {voter} vote?"),), options)


def _telling(board: Board) -> Choose:
    who, topic = board.tellings[0]
    prompt = {
        "training": f"How did {who} spend the time in training?",
        "retirement": f"What safe, dull life does {who} settle into?",
    }[topic]
    return invitation(who, topic, prompt)


def _free(board: Board, who: str) -> Sheet:
    if board.open:
        raise Refusal("Finish this proposition first.")
    return board.sheets[who]


def _rest(board: Board, who: str) -> tuple[Option, ...]:
    hurt = [c for c in _free(board, who).characteristics if c.value < c.maximum]
    if not hurt:
        raise Refusal(f"{who} has no damage to heal.")
    return tuple(
        Option(
            c.name, ev.Rested(who=who, characteristic=c.name), "wary", price="miss a scene", away=1
        )
        for c in hurt
    )


def _improve(board: Board, who: str) -> tuple[Option, ...]:
    sheet = _free(board, who)
    low = [c for c in sheet.characteristics if c.maximum < HIGHEST]
    if not low:
        raise Refusal(f"No characteristic goes above {HIGHEST}.")
    if sheet.insight < (cheapest := min(c.maximum for c in low)):
        raise Refusal(
            f"Improving costs a characteristic's maximum in insight: at least {cheapest}, "
            f"and {who} has {sheet.insight}."
        )
    return tuple(
        Option(
            c.name,
            ev.Trained(who=who, characteristic=c.name),
            price=f"costs {c.maximum} insight and {counted(c.maximum, 'scene')} away",
            away=c.maximum,
        )
        for c in low
        if c.maximum <= sheet.insight
    )


def _discard(board: Board, who: str) -> tuple[Option, ...]:
    sheet = board.sheets[who]
    if board.open:
        raise Refusal("Once a proposition is posed, an insight cancels a blunder from its menu.")
    if not sheet.blunder:
        raise Refusal(f"{who} has no blunder to discard.")
    if not sheet.insight:
        raise Refusal(f"Discarding a blunder costs an insight, and {who} has none.")
    return (Option("Discard a blunder", ev.Discarded(who=who), "wary"),)


def _other_die(board: Board, who: str) -> tuple[Option, ...]:
    if not (board.open and board.open.rolls and not board.open.objection and _swap(board)):
        raise Refusal("There is another die to keep only when an insight's two differ in result.")
    return tuple(_swap(board))


def _harm(board: Board, who: str) -> tuple[Option, ...]:
    if board.open or not board.exposed or not board.sheets[board.exposed[0]].present:
        raise Refusal("Damage follows a failure or a complication, once for each.")
    hero, name = board.exposed
    return (Option(f"{hero} {name}", ev.Harmed(who=hero)),)


COMMANDS = (
    Command("rest", "Sit out the next scene to heal a characteristic by 1", _rest),
    Command("improve", "Spend insight and scenes to raise a characteristic", _improve),
    Command("discard", "Pay an insight to lose a blunder", _discard),
    Command("other", "Keep the other of an insight's two dice", _other_die, reopens=True),
    Command("damage", "Deal damage for the last failure or complication", _harm, storyteller=True),
)
