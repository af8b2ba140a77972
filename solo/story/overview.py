"""The world at a glance: what `/world`, the `world` export and the web page all show."""

from dataclasses import dataclass

from solo.story.entries import Member, Thing
from solo.story.story import Story


@dataclass(frozen=True)
class Dial:
    """A clock. The deadline is the one with no owner."""

    name: str
    owner: str | None
    ticks: int
    of: int
    broken: bool = False


def dials(story: Story, secrets: bool = False) -> list[Dial]:
    plans = (plan for plan in story.world.plans if secrets or plan.known)
    return [
        Dial(story.clock.name, None, story.ticks, len(story.clock.signs)),
        *(Dial(p.name, p.owner, p.ticks, len(p.steps), p.broken) for p in plans),
    ]


def state_of(story: Story, member: Member) -> str:
    scene, name = story.scene, member.label
    here = name in (*scene.people, *scene.foes) and name not in scene.beaten
    return "here" if here and member.fate != "dead" else member.fate or "away"


def holder_of(story: Story, thing: Thing, secrets: bool = False) -> str:
    if holder := story.world.get(thing.holder):
        return holder.label if secrets or holder.known else "someone unknown"
    return thing.holder or "the heroes"
