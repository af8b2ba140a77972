"""Which changes to the world the engine admits, and under which of the story's names."""

from collections.abc import Iterable
from dataclasses import replace

from solo.core.errors import Refusal
from solo.seats.open import names
from solo.story import changes
from solo.story.changes import Change
from solo.story.recording import changed
from solo.story.story import Story
from solo.story.world import Thing
from solo.table.state import State


def admitted(state: State, proposed: Iterable[Change]) -> tuple[Change, ...]:
    """Each is checked against the world as those before it have left it."""
    story, kept = state.story, []
    for each in proposed:
        if change := _admitted(story, each):
            story = replace(story, world=changed(story, story.world, change))
            kept.append(change)
    return tuple(kept)


def _admitted(story: Story, change: Change) -> Change | None:
    """None for one that would change nothing."""
    match change:
        case changes.Entered(who=who) if known := names.same(who.name, names.people(story)):
            return _stands(story, changes.Stands(kind="person", name=known, where="here", wants=""))
        case changes.Entered():
            names.check_newcomer(story, change.who)
        case changes.Stands():
            return _stands(story, change)
        case changes.Held():
            entry = story.world.entries.get(change.name)
            name = (
                entry.name
                if isinstance(entry, Thing)
                else names.same(change.name, story.world.things)
            )
            holder = names.meant(change.holder, names.heroes(story)) or change.holder
            return change.but(name=name or change.name, holder=holder)
        case changes.Marked() if change.id not in story.world.entries:
            # A danger that a roll has just ended is often marked as resolved too.
            if not change.id.startswith(f"d{story.scene.number}-"):
                raise Refusal(f"Nothing in the record has the id '{change.id}'.")
    return change


def _stands(story: Story, change: changes.Stands) -> Change | None:
    name = names.same(change.name, names.people(story))
    if not name and (hero := names.meant(change.name, names.heroes(story))):
        if change.where == "dead":
            raise Refusal(f"{hero} is a hero, and the record cannot kill one.")
        return None
    name = name or names.person(story, change.name) or change.name
    if name in story.world.dead and change.where in ("here", "at peace"):
        raise Refusal(f"{name} is dead, and stays dead.")
    if name in story.scene.foes and change.where == "dead":
        raise Refusal(f"{name} is still fighting, and only a roll can beat them.")
    return change.but(name=name)
