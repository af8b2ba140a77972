"""The deadline and the plans: all that moves them, apart from a roll's stakes."""

from solo.core.dice import Draws
from solo.core.events import Event
from solo.core.text import as_clause
from solo.story import events as ev
from solo.story.entries import AnyEntry, LooseEnd, Plan
from solo.story.story import Story

PLAN_MOVES_ON = 3
"""The lowest face of a six-sided die on which a plan takes a step at the end of a scene."""


def time_spent(story: Story, time: ev.Time) -> list[Event]:
    left = 0 if story.ending or story.scene.decided else len(story.clock.signs) - story.ticks
    return [ev.Ticked()] * min(left, {"little": 0, "much": 1, "past the deadline": left}[time])


def at_the_scenes_end(story: Story, draws: Draws) -> list[Event]:
    die, plan = plans_die(story, draws)
    moved = [applied(story, *stepped(story, plan))] if plan else []
    return [ev.PlansRolled(die=die), *moved] if die else []


def plans_die(story: Story, draws: Draws) -> tuple[int, Plan | None]:
    """The die for this scene's end, and the plan that it moves. Undo cannot change the die."""
    if story.scene.decided or not (plans := story.world.plans_under_way):
        return 0, None
    stream = draws.at("plans", story.scene.number)
    die = stream.pick("die", range(1, 7))
    return die, stream.pick("plan", plans) if die >= PLAN_MOVES_ON else None


def stepped(story: Story, plan: Plan) -> list[AnyEntry]:
    """A plan that has run its course comes to light, and stands as a price to be paid."""
    if plan.ticks + 1 < len(plan.steps):
        return [plan.but(ticks=plan.ticks + 1)]
    return [plan.but(ticks=len(plan.steps), known=True), unpaid(story, as_clause(plan.steps[-1]))]


def unpaid(story: Story, text: str) -> LooseEnd:
    return LooseEnd(text=text, scene=story.scene.number, place=story.scene.place, bought=True)


def applied(story: Story, *entries: AnyEntry, removed: tuple[str, ...] = ()) -> ev.Applied:
    """Gives any new entry its id."""
    changed, _ = story.world.having(*entries).since(story.world)
    return ev.Applied(entries=changed, removed=removed)
