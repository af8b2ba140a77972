"""Finding an entry from the words that a seat has for it. A part of a name finds nothing.

Only seats look things up. What they find goes into the journal by id.
"""

from typing import TypeVar, cast

from solo.story import naming
from solo.story.entries import AnyEntry, Thing
from solo.story.world import World

E = TypeVar("E", bound=AnyEntry)


def matching(world: World, kind: type[E], given: str) -> list[E]:
    """The entry with this id, or else those of this kind that have this very name or text."""
    if isinstance(entry := world.get(given.strip("[] ")), kind):
        return [entry]
    wanted = naming.thing_key(given) if kind is Thing else naming.key(given)
    return cast(list[E], world.indexed(kind.letter, *wanted)) if wanted else []


def one(world: World, kind: type[E], given: str) -> E | None:
    found = matching(world, kind, given)
    return found[0] if len(found) == 1 else None


def namesakes(world: World, name: str) -> list[str]:
    """The names of the people in the record who share a word with this one."""
    return [each.label for word in naming.key(name) for each in world.indexed("word", word)]
