"""What the record of one chapter hands on to the next."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import assert_never

from solo.core.characters import Person
from solo.core.text import as_clause, as_sentence
from solo.story.entries import (
    HEROES,
    AnyEntry,
    Edge,
    Fact,
    Goal,
    LooseEnd,
    Member,
    Plan,
    Site,
    Thing,
)
from solo.story.story import Story
from solo.story.world import World

_ENDINGS = {"triumph": ", and did", "costly": ", and did, at a price", "defeat": ", in vain"}
_FIRST_GOAL = "g1"
_LAST_LINES = 20


@dataclass(frozen=True)
class Prospect:
    """What the next chapter might be about."""

    goal: str
    why: str = ""
    source: str = ""
    """The id of the entry that it grows from."""


@dataclass(frozen=True)
class Interval:
    """What the time between two chapters has done, as a storyteller proposes it."""

    world: World
    prospects: tuple[Prospect, ...]
    telling: str = ""
    concepts: Mapping[str, str] = field(default_factory=dict)
    """Who each hero now is, by name, where that has changed."""
    looks: Mapping[str, str] = field(default_factory=dict)


def handed_on(story: Story, source: str = "") -> World:
    """The record as the next chapter finds it, under the same ids. Only this decides what goes.

    `source` is the id of the entry that the chapter's goal grew from, which a win puts right.
    """
    won = story.ending in ("triumph", "costly")
    settled = source if won and not story.world.goal.scene else ""
    kept = {entry.id: _outlasting(story, entry, settled) for entry in story.world}
    world = story.world.having(*filter(None, kept.values()))
    world = world.without(key for key, entry in kept.items() if entry is None)
    outcome = _ENDINGS.get(story.ending or "", "")
    summed_up = Fact(text=as_sentence(f"You once set out to {story.goal}{outcome}"))
    return world.having(summed_up, *_plans_fulfilled(story, world))


def _outlasting(story: Story, entry: AnyEntry, settled: str) -> AnyEntry | None:
    match entry:
        case Goal() | Edge():
            return None
        case Plan():
            owner = story.world.cast.get(entry.owner)
            stopped = entry.id == settled or (owner and owner.fate) or _has_lost(story, entry.owner)
            if stopped or entry not in story.world.plans_under_way:
                return None
            return entry.but(ticks=entry.ticks + 1, goal=_FIRST_GOAL)
        case LooseEnd():
            # A price counts against the ending of its own chapter only.
            over = entry.state == "resolved" or entry.id == settled
            return None if over else entry.but(scene=0, bought=False)
        case Member():
            return entry.but(warmed_in=0)
        case Fact():
            # The answer to "Is anyone watching?" held only for the scene that ends its question.
            return None if entry.question.rpartition(" scene")[2].isdecimal() else entry
        case Site() | Thing():
            return entry
    assert_never(entry)


def _has_lost(story: Story, name: str) -> bool:
    """Whether the scenario's last stand was theirs, and the heroes won it."""
    last = story.scenario.climax.threats[-1:] if story.scenario.climax else ()
    won = story.ending in ("triumph", "costly") and not story.world.goal.scene
    return won and any(threat.foe == name for threat in last)


def _plans_fulfilled(story: Story, world: World) -> Iterator[AnyEntry]:
    """A plan whose last step came between the chapters comes to light."""
    for plan in world.all(Plan):
        if plan.ticks == len(plan.steps):
            yield plan.but(known=True)
            yield LooseEnd(text=as_clause(plan.steps[-1]), place=story.scene.place)


def established(
    world: World, party: Collection[str], departed: Sequence[Member], plans_go_on: bool
) -> tuple[AnyEntry, ...]:
    """The record for this party. Heroes who have left it are among the people from now on.

    In a story that does not grow from the last, a plan is kept but does not move.
    """
    recruited = {member.id: name for name, member in world.cast.items() if name in party}
    gone = {each.label for each in departed}
    holders = recruited | dict.fromkeys(gone, HEROES)
    things = (
        each.but(holder=holders[each.holder]) for each in world.things if each.holder in holders
    )
    idle = () if plans_go_on else (plan.but(goal="") for plan in world.all(Plan))
    return tuple(world.having(*things, *idle, *departed).without(recruited))


def former_hero(name: str, concept: str, dead: bool) -> Member:
    role = concept if dead else ", ".join(filter(None, (concept, "now retired")))
    return Member(
        person=Person(name=name, role=role, attitude="loyal"), fate="dead" if dead else ""
    )


def how_it_ended(story: Story) -> tuple[str, ...]:
    """For a storyteller who is to say what happens next."""
    last_words = " ".join(line.text for line in story.log.lines[-_LAST_LINES:] if not line.who)
    outcome = _ENDINGS.get(story.ending or "", "")
    return (
        f"In the last chapter, {story.scenario.title}, they set out to {story.goal}{outcome}.",
        *filter(None, story.log.summaries[-12:]),
        f"It ended so: {last_words}",
    )


def most_needed_first(world: World) -> list[AnyEntry]:
    """The plans and loose ends, and then the rest, the latest first."""
    entries = (each for each in world if not isinstance(each, Site))
    return sorted(entries, key=lambda each: (not isinstance(each, Plan | LooseEnd), -each.number))
