"""Prizes and forfeits: which are possible just now, and what each does to the world.

A seat names a kind and a target. One that names nothing becomes the plainest of its sort, so every
roll has a forfeit.
"""

from typing import assert_never

from solo.core.events import Event, Proposition, Settled
from solo.core.stakes import Forfeit, ForfeitKind, Prize, PrizeKind
from solo.core.text import words
from solo.story import clocks, lookup
from solo.story.entries import HEROES, AnyEntry, Edge, Fact, LooseEnd, Member, Plan, Thing
from solo.story.events import Applied
from solo.story.story import Story

_A_PRICE = Forfeit(kind="loose end", shown="a price to pay later")


def prize(story: Story, kind: PrizeKind, given: str) -> Prize:
    world, goal = story.world, story.world.goal

    def of(target: str, shown: str) -> Prize:
        return Prize(kind=kind, target=target, shown=shown)

    match kind:
        case "obstacle" if obstacle := goal.left.get(given):
            falls = "the goal" if given == goal.last else "an obstacle falls"
            return of(given, f"{falls} ({obstacle.text})")
        case "sway" if (member := _met(story, given)) and member.person.attitude != "loyal":
            return of(member.id, _becomes(member, 1))
        case "thing" if (thing := lookup.one(world, Thing, given)) and not story.is_ours(thing):
            return of(thing.id, thing.label if thing.known else "")
        case "thing" if words(given) and len(given) <= 80 and not given[1:].isdecimal():
            return Prize() if lookup.matching(world, Thing, given) else of(given, given)
        case "setback" if (plan := lookup.one(world, Plan, given)) in world.plans_under_way:
            assert plan is not None
            return of(plan.id, f"{_whose(plan)} is {'set back' if plan.ticks > 1 else 'broken'}")
        case "loose end" if (end := lookup.one(world, LooseEnd, given)) and end.state != "resolved":
            return of(end.id, f"a loose end is closed ({end.text})")
        case "hit":
            return of("", "")
    return Prize()


def forfeit(story: Story, kind: ForfeitKind, given: str = "") -> Forfeit:
    world = story.world

    def of(target: str, shown: str) -> Forfeit:
        return Forfeit(kind=kind, target=target, shown=shown)

    match kind:
        case "harm" if not story.scenario.peaceful:
            return of("", "you are hurt")
        case "time" if not story.out_of_time:
            last = story.ticks + 1 == len(story.clock.signs)
            return of("", "the last of your time" if last else "time")
        case "plan" if plans := world.plans_under_way:
            plan = next(
                (each for each in plans if each == lookup.one(world, Plan, given)), plans[0]
            )
            return of(plan.id, f"{_whose(plan)} gains a step")
        case "regard" if (member := _met(story, given)) and member.person.attitude != "hostile":
            return of(member.id, _becomes(member, -1))
        case "thing" if (thing := lookup.one(world, Thing, given)) and story.is_ours(thing):
            return of(thing.id, thing.label)
    return _A_PRICE


def leverage(story: Story, given: str) -> AnyEntry | None:
    """The entry with this id, if it is something that the heroes could bring to bear."""
    match entry := story.world.get(given):
        case Thing() if story.is_ours(entry):
            return entry
        case Fact(known=True, no_leverage=False) | LooseEnd(state="open", bought=False) | Edge():
            return entry
        case Member(known=True, fate="") if entry.person.attitude in ("friendly", "loyal"):
            return entry
    return None


def is_barred(story: Story, wanted: Prize, *brought: AnyEntry | None) -> bool:
    """Whether a roll has failed to win this, and nothing that is brought to it is newer."""
    since = story.barred.get(story.prize_key(wanted))
    return since is not None and not any(each and each.number > since for each in brought)


def spent(story: Story, attempt: Proposition) -> list[Event]:
    return [Applied(removed=(attempt.edge,))] if story.world.get(attempt.edge) else []


def won(story: Story, wanted: Prize) -> list[Event]:
    entry, goal = story.world.get(wanted.target), story.world.goal
    changed: AnyEntry | None = None
    match wanted.kind:
        case "obstacle":
            changed = goal.with_obstacle(wanted.target, cleared=True, scene=story.scene.number)
        case "sway":
            if isinstance(entry, Member):
                changed = entry.but(person=entry.person.regarding(1))
        case "thing":
            thing = entry if isinstance(entry, Thing) else Thing(name=wanted.target)
            changed = thing.but(holder=HEROES, known=True)
        case "setback":
            if isinstance(entry, Plan):
                changed = entry.but(
                    ticks=max(0, entry.ticks - 2), broken=entry.ticks <= 1, known=True
                )
        case "loose end":
            if isinstance(entry, LooseEnd):
                changed = entry.but(state="resolved")
        case "aim" | "hit":
            pass  # The telling gives the aim, and the game's own rules land a hit.
        case _:
            assert_never(wanted.kind)
    return [clocks.applied(story, changed)] if changed else []


def lost(story: Story, result: Settled) -> list[Event]:
    """If what was to be lost is gone already, the cost stands as a price to pay in its place."""
    due = result.proposition.forfeit if result.verdict == "failure" else result.price
    if due is None:
        return []
    entry = story.world.get(due.target)
    match due.kind:
        case "harm":
            return []  # The game's own rules deal it.
        case "time":
            return clocks.time_spent(story, "much")
        case "plan":
            if isinstance(entry, Plan) and entry in story.world.plans_under_way:
                return [clocks.applied(story, *clocks.stepped(story, entry))]
        case "regard":
            if isinstance(entry, Member):
                return [clocks.applied(story, entry.but(person=entry.person.regarding(-1)))]
        case "thing":
            if isinstance(entry, Thing) and story.is_ours(entry):
                return [clocks.applied(story, entry.but(holder="lost"))]
        case "loose end":
            pass
        case _:
            assert_never(due.kind)
    if result.complication:
        return []  # Every complication is recorded as a loose end already.
    return [clocks.applied(story, clocks.unpaid(story, result.proposition.cost))]


def _met(story: Story, given: str) -> Member | None:
    member = lookup.one(story.world, Member, given)
    return member if member and member.known and member.fate != "dead" else None


def _becomes(member: Member, steps: int) -> str:
    verb = "become" if member.person.rank == "mob" else "becomes"
    return f"{member.label} {verb} {member.person.regarding(steps).attitude}"


def _whose(plan: Plan) -> str:
    return f"the plan “{plan.name}”" if plan.known else "someone's plan"
