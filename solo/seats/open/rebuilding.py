"""From the moves that the engine admitted, back to the parts of the replies that proposed them."""

from typing import Any, get_args

from solo.core import events as shared
from solo.core.events import Move
from solo.core.questions import Choose
from solo.core.stakes import Forfeit
from solo.seats.open import wording
from solo.seats.open.schema import Advantage, Changes
from solo.story import events as ev
from solo.table.state import State

Part = dict[str, Any]


def ruling(state: State, move: Move) -> Part:
    """Given the state in which it was asked for. Empty if the move is no ruling."""
    due, danger = state.due(), state.story.scene.danger
    match move:
        case shared.Allowed() if move.aids:
            return {"ruling": "tending", "roll": {"who": move.who, "aids": move.aids}}
        case shared.Allowed():
            return {"ruling": "no" if move.in_vain else "safe"}
        case ev.Consulted(claim=True):
            return {"ruling": "claim", "telling": move.text}
        case shared.Menaced():
            kind = "death" if move.fatal else "maiming"
            return {"ruling": kind, "roll": {"who": move.who, "cost": move.text}}
        case shared.Suggested():
            lost = _forfeit(move.forfeit, move.harm) if move.forfeit or move.harm else None
            return {"ruling": "price", "roll": lost, "telling": move.text}
        case shared.Posed(proposition=posed):
            roll = dict(posed) | {
                "aim": posed.goal,
                "prize": posed.prize.kind,
                "prize_id": posed.prize.target,
                **_forfeit(posed.forfeit, posed.harm),
                "traits": posed.fits,
                "asks": "",
                "leverage": posed.leverage,
                "foe_traits": posed.foe_fits,
                "weak_point": posed.exploits,
                "advantage": _advantage("" if posed.edge else posed.advantage),
                "meets": danger.id if danger and posed.aimed else "",
                "repeats": "".join(wording.failed_rolls(state)[-1:]) if posed.retries else "",
            }
            return {"ruling": "roll", "roll": roll, "changes": new_foe(move)}
    if isinstance(due, Choose) and due.allows(move):
        return {"ruling": "granted" if move == due.options[0].move else "denied"}
    return {}


def pace(state: State, move: Move) -> Part:
    """The opening of a scene, and an epilogue, are told afterwards."""
    match move:
        case ev.DangerAppeared(threat=threat):
            foe = [threat.foe] if threat.foe else []
            return {
                "kind": "danger",
                "people": foe,
                "returns": move.returns,
                "telling": threat.danger,
            }
        case shared.Attacked():
            who = {"people": [move.foe], "target": move.who, "traits": move.foe_fits + move.fits}
            return {"kind": "attack", **who, "telling": move.text}
        case ev.Climaxed():
            return {"kind": "climax", "telling": move.text}
        case ev.Ended():
            return {"kind": "end", "telling": ""}
        case shared.SceneOpened():
            kind = "scene" if state.story.scene.tempo.end_offered else "leave"
            return {"kind": kind, "title": move.place, "summary": move.summary, "telling": ""}
    return {}


def new_foe(move: Move) -> Changes | None:
    foe = move.newcomer if isinstance(move, shared.Posed | ev.DangerAppeared) else None
    return Changes.model_validate({"newcomers": [dict(foe)]}) if foe else None


def add_changes(reply: Part, more: Changes | None, opening: bool = False) -> None:
    """Those who are in a new scene are listed with its opening, and are not in the old one."""
    if more and opening:
        later = tuple(each.but(here=False) for each in more.newcomers if each)
        more = more.but(newcomers=later, people=())
    if more and more != Changes():
        had, blank = reply.get("changes") or Changes(), Changes()
        both = {
            k: v + getattr(more, k)
            if isinstance(v, tuple)
            else getattr(more if v == getattr(blank, k) else had, k)
            for k, v in had
        }
        reply["changes"] = had.but(**both)


def _forfeit(forfeit: Forfeit | None, harm: bool) -> Part:
    kind = forfeit.kind if forfeit else "harm" if harm else "loose end"
    return {"forfeit": kind, "forfeit_id": forfeit.target if forfeit else ""}


def _advantage(reason: str) -> str:
    """Earlier revisions took any words for one."""
    return reason if reason in get_args(Advantage) else "a good idea" if reason else "none"
