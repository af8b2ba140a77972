"""One short line for each thing that has moved in the world, as far as the heroes know."""

from collections.abc import Iterator

from solo.core.questions import Lesson, Note
from solo.core.text import capital
from solo.story import events as ev
from solo.story.entries import AnyEntry, Edge, Goal, LooseEnd, Member, Plan, Thing
from solo.story.story import Story

GOAL = Lesson("The story is about what you make it about. The deadline keeps its ticks.", "house")
OBSTACLE = Lesson(
    "A roll or the right leverage clears an obstacle, and the last decides the story. "
    "/world shows them.",
    "house",
)
ATTITUDE = Lesson(
    "People give what someone of their attitude would. More takes leverage: a thing, a fact or a "
    "promise.",
    "house",
)
EDGE = Lesson("Groundwork gives a second die, once, on a roll that it bears on.", "house")
PLAN = Lesson(
    "Others have plans, which move by a die as scenes end. You can learn of one, and set it back "
    "or break it.",
    "house",
)
PRICE = Lesson(
    "A price comes back later. Put it right in the story: with two unpaid, a win is costly.",
    "house",
)


def movements(event: ev.Amended, before: Story, after: Story) -> Iterator[Note]:
    for entry in event.entries:
        was = before.world.get(entry.id)
        if isinstance(entry, Plan):
            yield from _plan(entry, was if isinstance(was, Plan) else None)
        elif entry.known:
            yield from _entry(entry, was)
            paid = isinstance(entry, LooseEnd) and entry.bought and entry.state == "resolved"
            if paid or isinstance(event, ev.Applied):
                yield from _stake(entry, after)


def _entry(entry: AnyEntry, was: AnyEntry | None) -> Iterator[Note]:
    match entry, was:
        case Goal(), None:
            yield Note("RULE", f"A new goal: {entry.text}", (GOAL,))
        case Goal() as goal, Goal() as old:
            done = f"{len(goal.obstacles) - len(goal.left)}/{len(goal.obstacles)}"
            for key in sorted(old.left.keys() - goal.left.keys()):
                yield Note("WORLD", f"Cleared, {done}: {old.left[key].text}.", (OBSTACLE,))
        case Member(person=now), Member(person=then) if now.attitude != then.attitude:
            yield Note("WORLD", f"{capital(now.name)}: now {now.attitude}.", (ATTITUDE,))
        case Edge(), None:
            yield Note("WORLD", f"An edge: {entry.label}.", (EDGE,))


def _stake(entry: AnyEntry, story: Story) -> Iterator[Note]:
    match entry:
        case Thing():
            yield Note("WORLD", f"{'Gained' if story.is_ours(entry) else 'Lost'}: {entry.label}.")
        case LooseEnd(state="resolved"):
            yield Note("WORLD", f"Settled: {entry.text}.")
        case LooseEnd():
            yield Note("WORLD", f"A price to pay: {entry.text}.", (PRICE,))


def _plan(plan: Plan, was: Plan | None) -> Iterator[Note]:
    moved = was is not None and (plan.ticks, plan.broken) != (was.ticks, was.broken)
    if plan.known and (moved or not (was and was.known)):
        now = "broken" if plan.broken else f"{plan.ticks}/{len(plan.steps)}"
        yield Note("CLOCK", f"{plan.name} ({plan.owner}): {now}", (PLAN,))
    elif moved and plan.ticks == 1:
        yield Note("CLOCK", "Someone has set a plan in motion.", (PLAN,))
