"""A model's changes to the goal, the plans and the heroes' edges. A `Refusal` leaves one out."""

from solo.core.errors import Refusal
from solo.core.text import as_clause, as_sentence, listed
from solo.seats.open import schema
from solo.story import lookup, naming, stakes
from solo.story.changes import Changes
from solo.story.entries import Edge, LooseEnd, Member, Obstacle, Plan
from solo.story.recording import new_goal
from solo.story.scenario import Clock

MOST_PLANS = 3
MOST_EDGES = 3


def goal(changes: Changes, given: schema.Changes) -> None:
    """A new goal, or new words for the obstacles that are left, which never become fewer."""
    story, now = changes.story, changes.world.goal
    texts = list(filter(None, map(as_clause, given.obstacles)))
    if story.scene.decided:
        return
    if given.goal and naming.key(given.goal) != naming.key(story.goal):
        clock = Clock(name=given.clock[:80]) if given.clock else Clock()
        kept = [*texts[:-1][:3], texts[-1]] if len(texts) > 1 else []
        new = new_goal(story.world, given.goal, clock, story.scene)
        changes.put(new.but(obstacles=tuple(Obstacle(text=text) for text in kept)))
    elif texts:
        if len(texts) == len(now.obstacles):
            texts = [
                text for text, was in zip(texts, now.obstacles, strict=True) if not was.cleared
            ]
        if len(texts) != len(now.left):
            raise Refusal("Each obstacle that is left needs its own words.")
        for key, text in zip(now.left, texts, strict=True):
            now = now.with_obstacle(key, text=text)
        named = now.clock.but(name=given.clock[:80]) if now.unworded and given.clock else now.clock
        changes.put(now.but(unworded=False, clock=named))


def cleared(changes: Changes, given: schema.Changes) -> None:
    """With no roll, an obstacle or a price yields only to leverage from before this turn."""
    story, now, key = changes.story, changes.world.goal, given.cleared
    means = stakes.leverage(story, given.cleared_by)
    if isinstance(price := story.world.get(key), LooseEnd):
        if not means or stakes.is_barred(story, stakes.prize(story, "loose end", key), means):
            raise Refusal(f"[{key}] is unpaid: it takes a roll, or leverage in `cleared_by`.")
        changes.put(price.but(state="resolved"))
    if key not in now.left or now.id != story.world.goal.id:
        return
    if not means or any(means.id == each.leverage for each in now.obstacles):
        raise Refusal(
            "The obstacle stands: it takes leverage that the heroes had already, used once."
        )
    if stakes.is_barred(story, stakes.prize(story, "obstacle", key), means):
        raise Refusal("The obstacle stands: a roll for it has failed, and this is nothing new.")
    members = (story.world.cast[name] for name in story.scene.foes)
    if foes := [
        each.label for each in members if changes.whereabouts.get(each.id, "here") == "here"
    ]:
        raise Refusal(f"The obstacle stands, while {listed(foes)} is neither away nor at peace.")
    if key == now.last and len(now.left) > 1:
        raise Refusal("The last obstacle stands: while others are left, it takes a roll.")
    changes.put(now.with_obstacle(key, cleared=True, scene=story.scene.number, leverage=means.id))
    changes.remove(*([means] if isinstance(means, Edge) else []))


def edge(changes: Changes, text: str) -> None:
    if len(changes.world.all(Edge)) >= MOST_EDGES:
        raise Refusal("The heroes have all the edges that they can hold.")
    if not lookup.matching(changes.world, Edge, text):
        changes.put(Edge(text=as_clause(text) or text))


def plan(changes: Changes, given: schema.PlanChange) -> None:
    world = changes.world
    if old := lookup.one(world, Plan, given.id) or lookup.one(world, Plan, given.name):
        willing = _has_relented(world.cast.get(old.owner))
        changes.put(old.but(known=True, broken=old.broken or bool(given.dropped and willing)))
        if given.dropped and not willing:
            raise Refusal(f"The plan goes on, until its owner has been won over: [{old.id}].")
        return
    steps = tuple(filter(None, map(as_sentence, given.steps)))[:4]
    if not (given.name and given.owner and len(steps) >= 3):
        raise Refusal("A plan needs a name, an owner and three steps.")
    if len(world.plans_under_way) >= MOST_PLANS:
        raise Refusal("There are plans enough.")
    whose = member.label if (member := world.get(given.owner)) else given.owner
    changes.put(
        Plan(name=given.name, owner=whose[:80], steps=steps, goal=world.goal.id, known=False)
    )


def _has_relented(owner: Member | None) -> bool:
    if owner is None or owner.fate:
        return owner is not None
    attitude = owner.person.attitude
    return attitude in ("friendly", "loyal") or (attitude == "neutral" and owner.warmed_in > 0)
