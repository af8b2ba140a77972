"""From the moves that the engine admitted, back to the parts of the replies that proposed them."""

from typing import Any, assert_never, get_args

from solo.core import events as shared
from solo.core.characters import ATTITUDES
from solo.core.events import Move
from solo.core.questions import Choose
from solo.core.stakes import Forfeit
from solo.seats.open import wording
from solo.seats.open.schema import Advantage, Changes
from solo.story import events as ev
from solo.story.entries import AnyEntry, Edge, Fact, Goal, LooseEnd, Member, Plan, Site, Thing
from solo.story.story import Story
from solo.table.state import State

Part = dict[str, Any]
_LISTS = ("newcomers", "people", "things", "facts", "loose_ends", "plans")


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


def changes_of(closed: ev.Closed, story: Story) -> Changes | None:
    """The changes that would give this move, for a training row. Given the story before it."""
    lists: dict[str, list[Any]] = {key: [] for key in _LISTS}
    words: Part = {"place": closed.place, "time": closed.time}
    states = dict.fromkeys(closed.arrived, "here") | dict.fromkeys(closed.left, "away")
    states |= dict.fromkeys(closed.calmed, "at peace")
    unchanged = [story.world.cast[name] for name in states if name in story.world.cast]
    entries: dict[str, AnyEntry] = {each.id: each for each in (*unchanged, *closed.entries)}
    for entry in entries.values():
        old = {"id": entry.id} if story.world.get(entry.id) else {}
        match entry:
            case Member(person=person):
                here = "here" if person.name in story.scene.people else "away"
                state = "dead" if entry.fate == "dead" else states.get(person.name, here)
                was = story.world.get(entry.id)
                before = (
                    was.person if isinstance(was, Member) else story.scenario.person(person.name)
                )
                news = {k: v for k, v in person if not before or v != getattr(before, k)}
                lists["newcomers"] += [] if before else [news | {"here": state != "away"}]
                if before or state == "dead":
                    rise = ATTITUDES.index(person.attitude) - ATTITUDES.index(
                        (before or person).attitude
                    )
                    news["attitude"] = {1: "warmer", 0: "same", -1: "colder"}.get(rise, "hostile")
                    lists["people"].append({"id": person.name, **old, "state": state, **news})
            case Thing():
                lists["things"].append(
                    {
                        **dict(entry),
                        "id": "",
                        **old,
                        "carried": story.is_ours(entry),
                        "seen": entry.known,
                    }
                )
            case Fact() | LooseEnd():
                key = "facts" if isinstance(entry, Fact) else "loose_ends"
                lists[key].append({**dict(entry), "id": "", **old})
            case Goal():
                words |= _goal(entry, story.world.goal)
            case Edge():
                words["edge"] = entry.text
            case Plan():
                lists["plans"].append(
                    {**old, "dropped": entry.broken} if old else {**dict(entry), "id": ""}
                )
            case Site():
                pass  # The move's own `place` says it.
            case _:
                assert_never(entry)
    lists["things"] += [{"id": key, "count": 0} for key in closed.removed if key[0] == Thing.letter]
    if closed.ends_danger and story.scene.danger:
        lists["loose_ends"].append({"id": story.scene.danger.id, "state": "resolved"})
    changes = Changes.model_validate(lists | words)
    return changes if changes != Changes() else None


def _goal(goal: Goal, was: Goal) -> Part:
    texts = [each.text for each in goal.left.values()]
    if goal.id != was.id:
        return {"goal": goal.text, "clock": goal.clock.name, "obstacles": texts}
    for number, (now, then) in enumerate(zip(goal.obstacles, was.obstacles, strict=True), 1):
        if now.cleared and not then.cleared:
            return {"cleared": f"o{number}", "cleared_by": now.leverage}
    return {"obstacles": texts}
