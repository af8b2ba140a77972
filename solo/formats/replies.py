"""From the moves that the engine admitted, back to the parts of the replies that proposed them."""

from typing import Any

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.events import Move
from solo.core.questions import Choose
from solo.story import events as ev
from solo.story.changes import Newcomer
from solo.table.state import State

Part = dict[str, Any]


def ruling(state: State, move: Move) -> Part | None:
    """Given the state in which it was asked for."""
    due, danger = state.due(), state.story.scene.danger
    match move:
        case shared.Allowed() if move.advantage or move.aids:
            return {"kind": "groundwork", "advantage": move.advantage, "aids": move.aids}
        case shared.Allowed():
            return {"kind": "safe"}
        case shared.Menaced():
            return {"kind": "maiming", "who": move.who, "wound": move.text, "fatal": move.fatal}
        case shared.Suggested():
            return {"kind": "price", "text": move.text, "harm": move.harm}
        case shared.Posed(proposition=attempt):
            asked = state.story.pending
            foe = {
                "name": attempt.foe,
                "newcomer": _newcomer(move.newcomer),
                "traits": attempt.foe_fits,
                "attack": attempt.attack,
                "exploits": attempt.exploits,
            }
            return {
                "kind": "roll",
                "aim": attempt.goal,
                "cost": attempt.cost,
                "harm": attempt.harm,
                "who": "" if asked and asked.who == attempt.who else attempt.who,
                "traits": attempt.fits,
                "foe": foe if attempt.foe else None,
                "advantage": attempt.advantage,
                "aids": attempt.aids,
                "meets": danger.id if danger and attempt.aimed else attempt.resolves,
                "retries": attempt.goal if attempt.retries else "",
                "decides": attempt.decides,
            }
    for option in due.options if isinstance(due, Choose) else ():
        if option.move == move:
            return {"kind": "choice", "option": option.label}
    return None


def pace(state: State, move: Move) -> Part | None:
    """The opening of a scene, and an epilogue, are told afterwards."""
    match move:
        case ev.Waited():
            return {"kind": "nothing"}
        case ev.DangerAppeared(threat=threat):
            told = {"kind": "danger", "telling": threat.danger, "foe": threat.foe}
            return {**told, "newcomer": _newcomer(move.newcomer), "returns": move.returns}
        case shared.Attacked():
            who = {"kind": "attack", "foe": move.foe, "who": move.who}
            return {**who, "foe_traits": move.foe_fits, "traits": move.fits, "telling": move.text}
        case ev.Climaxed():
            return {"kind": "climax", "question": move.question, "telling": move.text}
        case ev.Ended():
            return {"kind": "end", "telling": ""}
        case shared.SceneOpened():
            left = not state.story.scene.tempo.end_offered
            about = {"kind": "scene", "summary": move.summary, "heroes_left": left}
            return {**about, "place": move.place, "telling": "", "changes": []}
    return None


def _newcomer(person: Person | None) -> Part | None:
    return person.model_dump(include=set(Newcomer.model_fields)) if person else None
