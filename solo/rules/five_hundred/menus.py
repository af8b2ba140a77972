"""What Five Hundred asks, and every legal answer. A move that is not listed here is refused."""

from solo.core import events as shared
from solo.core.characters import STORYTELLER
from solo.core.errors import Refusal
from solo.core.game import Command
from solo.core.questions import Blank, Choose, Note, Option, at_stake, invitation
from solo.core.text import as_sentence, capital, listed
from solo.rules.five_hundred import events as ev
from solo.rules.five_hundred import lessons, rolls
from solo.rules.five_hundred.board import PRESSURE, Board


def question(board: Board) -> Choose | None:
    if board.menace:
        return _consent(board.menace)
    if board.plea:
        return _ruling(board.plea)
    if board.tellings:
        return _telling(board)
    if board.open:
        who = board.open.proposition.who
        match board.open.phase:
            case "posed":
                return _before_the_roll(board)
            case "disputing":
                return _dispute(board)
            case "succeeded":
                take = Option("Take the success", ev.Stood(who=who))
                return Choose(who, (), (take, _choose_to_fail(who)), quiet=True)
            case "failed":
                return _failure(board)
    for name, foe in board.foes.items():
        if foe.person.rank == "major" and foe.hits >= PRESSURE:
            options = (
                Option(f"{capital(name)} is beaten", ev.Concluded(name=name, beaten=True)),
                Option(f"{capital(name)} gets away", ev.Concluded(name=name, beaten=False), "wary"),
            )
            return Choose(STORYTELLER, (Note("RULE", "Four hits. End the fight."),), options)
    return None


def _choose_to_fail(who: str) -> Option:
    return Option("Choose to fail", ev.ChoseToFail(who=who), "dramatic")


def _plead(who: str) -> Option:
    blank = Blank(ev.Pleaded(who=who), "advantage", "What gives you the edge?")
    return Option("Ask for advantage", blank, "contrary")


def _before_the_roll(board: Board) -> Choose:
    challenge, standing = board.challenge, board.standing()
    proposition = challenge.proposition
    who, foe = proposition.who, proposition.foe
    stakes = f"{as_sentence(proposition.goal)} If you fail: {proposition.cost}"
    stakes += ", and you take a strike." if proposition.harm else "."
    bearing = (
        (standing.specialty, f"this calls on your specialty, {standing.specialty} (+1)"),
        (standing.weakness, f"this falls in your weakness, {standing.weakness} (-1)"),
        (standing.advantage, f"you have advantage: {standing.advantage} (+1)"),
        (standing.foe_specialty, f"you face {foe}, good at {standing.foe_specialty} (-1)"),
        (standing.foe_weakness, f"you face {foe}, bad at {standing.foe_weakness} (+1)"),
    )
    reasons = [reason for applies, reason in bearing if applies]
    why = as_sentence("; ".join(reasons) or "this is in none of your areas")
    if board.target and not board.target.falls_to(proposition):
        why += f" A success is only one hit on {foe}."
    if proposition.harm and board.sheets[who].strikes == 3:
        why += " A strike would take you out."
    taught = {
        lessons.TARGET: True,
        lessons.HIGHER: standing.specialty and standing.keep == "higher",
        lessons.LOWER: standing.weakness and standing.keep == "lower",
        lessons.BALANCE: len(reasons) > 1 or standing.foe_specialty or standing.foe_weakness,
    }
    label = "Roll once" if standing.keep == "one" else f"Roll twice, keep the {standing.keep}"
    leave = "Meet it another way" if proposition.pressing else "Do something else"
    dispute = Option("Dispute the area", ev.Disputed(who=who), "contrary")
    options = (
        Option(label, ev.Declared(who=who), odds=rolls.odds(standing.keep)),
        *([] if challenge.disputed else [dispute]),
        *([] if challenge.pleaded or standing.advantage else [_plead(who)]),
        _choose_to_fail(who),
        Option(leave, shared.BackedOut(who=who), "rare"),
    )
    lessons_due = tuple(lesson for lesson, applies in taught.items() if applies)
    notes = Note("RISK", stakes), *at_stake(proposition), Note("", why, lessons_due)
    return Choose(who, notes, options, stakes=proposition)


def _dispute(board: Board) -> Choose:
    sheet = board.sheets[board.challenge.proposition.who]
    who = sheet.name
    options = (
        *(Option(a, ev.Claimed(who=who, area=a), price="specialty") for a in sheet.specialties),
        *(
            Option(a, ev.Claimed(who=who, area=a), "rare", price="weakness")
            for a in sheet.weaknesses
        ),
        Option("None of them", ev.Claimed(who=who, area=""), "rare"),
    )
    return Choose(who, (Note("RULE", "Which area do you say this is?"),), options)


def _ruling(plea: ev.Claimed | ev.Pleaded) -> Choose:
    options = (
        Option("Grant it", ev.Ruled(granted=True)),
        Option("Deny it", ev.Ruled(granted=False), "rare"),
    )
    claim = plea.area if isinstance(plea, ev.Claimed) else None
    reason = plea.text if isinstance(plea, ev.Pleaded) else ""
    return Choose(STORYTELLER, (Note("RULE", "Your ruling?"),), options, plea=reason, claim=claim)


def _failure(board: Board) -> Choose:
    proposition = board.challenge.proposition
    prompt = "How does it go wrong?"
    handed = ev.Failed(who=proposition.who)
    return Choose(
        proposition.who,
        (Note("RULE", f"{prompt} Write it yourself, or press Enter.", (lessons.FAILURE,)),),
        (Option("Leave it to the storyteller", handed, "wary"),),
        Blank(handed, "failure", prompt),
        stakes=proposition,
    )


def _telling(board: Board) -> Choose:
    who, topic = board.tellings[0]
    prompt = {
        "strike": f"What does the blow do to {who}?",
        "narrator": f"{who} has the story for a moment. What happens next?",
    }[topic]
    return invitation(who, topic, prompt)


def _consent(menace: shared.Menaced) -> Choose:
    who = menace.who
    fate = f"{who}'s death" if menace.fatal else f"a lasting wound for {who}"
    ask = f"This would be {fate}: {menace.text.rstrip('.')}. Do you consent?"
    options = (
        Option("No, it is not that bad", ev.Consented(who=who, yes=False)),
        Option(
            "Yes, make it so",
            ev.Consented(who=who, yes=True),
            "rare" if menace.fatal else "dramatic",
        ),
    )
    return Choose(who, (Note("RULE", ask, (lessons.CONSENT,)),), options, urgent=True)


def _advantage(board: Board, who: str) -> tuple[Option, ...]:
    if board.open and (board.open.phase != "posed" or board.open.pleaded):
        raise Refusal("Advantage is asked for once, before the roll.")
    if board.sheets[who].advantage or (board.open and board.standing().advantage):
        raise Refusal(f"{who} has advantage already, and it counts only once.")
    return (_plead(who),)


def _fail(board: Board, who: str) -> tuple[Option, ...]:
    if not board.open or board.open.phase == "failed":
        raise Refusal("You can choose to fail at a roll's menu, or straight after a success.")
    return (_choose_to_fail(board.open.proposition.who),)


def _between(board: Board) -> list[str]:
    if board.open:
        raise Refusal("Finish this roll first.")
    if not (present := [name for name, sheet in board.sheets.items() if sheet.present]):
        raise Refusal("No hero is left in this scene.")
    return present


def _aid(board: Board, who: str) -> tuple[Option, ...]:
    hurt = [name for name in _between(board) if name != who and board.sheets[name].strikes]
    if not hurt:
        raise Refusal("No other hero in the scene has a strike.")
    price = "takes a roll" if board.foes else ""
    return tuple(Option(name, ev.Aided(who=who, whom=name), price=price) for name in hurt)


def _favour(board: Board, _: str) -> tuple[Option, ...]:
    return tuple(
        Option(name, Blank(ev.Favoured(who=name), "advantage", "For what?"))
        for name in _between(board)
    )


def _targets(board: Board) -> list[str]:
    if board.landed:
        raise Refusal("One blow lands in an exchange, and one has. Let a hero act first.")
    return _between(board)


def _strike(board: Board, _: str) -> tuple[Option, ...]:
    return tuple(Option(name, ev.Smitten(who=name)) for name in _targets(board))


def _attack(board: Board, _: str) -> tuple[Option, ...]:
    foes = [name for name, foe in board.foes.items() if foe.person.rank != "minor"]
    if not foes:
        minors = f" {capital(listed(board.foes))} cannot, alone." if board.foes else ""
        raise Refusal(f"It takes a mob or a major foe to hurt a hero.{minors}")
    targets, ready = _targets(board), [foe for foe in foes if board.can_attack(foe)]
    if not ready:
        raise Refusal("A foe attacks once in an exchange. Let a hero act first.")
    return tuple(
        Option(f"{name}, by {foe}", shared.Attacked(foe=foe, who=name))
        for name in targets
        for foe in ready
    )


def _maim(board: Board, _: str) -> tuple[Option, ...]:
    if board.open:
        raise Refusal("Finish this roll first.")
    if not (living := [name for name, sheet in board.sheets.items() if not sheet.dead]):
        raise Refusal("No hero is left alive.")
    return tuple(
        Option(name, Blank(shared.Menaced(who=name), "wound", "What lasting wound?"))
        for name in living
    )


def _overrule(board: Board, _: str) -> tuple[Option, ...]:
    if not (board.open and board.open.roll) or board.open.overruled:
        raise Refusal("A roll can be overruled once, straight after it is made.")
    if board.open.roll.result == "success" and board.open.phase == "failed":
        raise Refusal("The player chose this failure, and it stands.")
    return (Option("Overrule", Blank(ev.Overruled(), "reason", "Why?")),)


COMMANDS = (
    Command("advantage", "Ask for advantage on your next roll, and say why", _advantage),
    Command("fail", "Choose to fail, before or after the roll", _fail, reopens=True),
    Command("aid", "Help another hero, to remove a strike", _aid),
    Command("advantage", "Give a hero advantage on their next roll", _favour, storyteller=True),
    Command("strike", "Deal a hero a strike", _strike, storyteller=True),
    Command("attack", "Roll a foe's attack on a hero", _attack, storyteller=True),
    Command("maim", "Ask a player to accept a lasting wound", _maim, storyteller=True),
    Command("overrule", "Reverse the last roll, with a reason", _overrule, True, reopens=True),
)
