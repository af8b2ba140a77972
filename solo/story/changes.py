"""Building up what one passage, or one correction, changes in the record and the scene."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from solo.core.characters import Person
from solo.core.matching import folded, has_phrase
from solo.story import naming
from solo.story.entries import AnyEntry, Member, Thing
from solo.story.events import Closed, Corrected, Time
from solo.story.story import Story
from solo.story.world import World

Whereabouts = Literal["here", "away", "at peace"]
"""At peace is here, and no longer opposing the heroes."""


@dataclass
class Changes:
    story: Story
    """As it was before any of them."""
    world: World = field(init=False)
    """As those so far have left it."""
    whereabouts: dict[str, Whereabouts] = field(default_factory=dict)
    """By id."""
    seen: set[tuple[str, ...]] = field(default_factory=set)
    """The keys of things that the heroes know of, though the passage may not name them."""
    place: str = ""
    ends_danger: bool = False
    time: Time = "little"

    def __post_init__(self) -> None:
        self.world = self.story.world

    def put(self, *entries: AnyEntry) -> None:
        self.world = self.world.having(*entries)

    def remove(self, *entries: AnyEntry) -> None:
        self.world = self.world.without(entry.id for entry in entries)

    def member(self, person: Person) -> Member:
        """Their entry, which is made if they have none."""
        if person.name not in self.world.cast:
            self.put(Member(person=person))
        return self.world.cast[person.name]

    def closed(self, passage: Sequence[str]) -> Closed:
        """A person or a thing stays unknown to the heroes until it is met, carried or named."""
        before, told = self.story.world, folded(" ".join(passage))
        fresh = [each for each in self.world.since(before)[0] if not before.get(each.id)]
        for entry in (*fresh, *self.world.unknown):
            if isinstance(entry, Member | Thing):
                name = entry.name if isinstance(entry, Thing) else entry.label
                here = self.whereabouts.get(entry.id, "away") != "away"
                carried = isinstance(entry, Thing) and self.story.is_ours(entry)
                seen = isinstance(entry, Thing) and naming.thing_key(name) in self.seen
                known = here or carried or seen or has_phrase(told, " ".join(naming.key(name)))
                self.put(*([entry.but(known=known)] if known != entry.known else []))
        return Closed(**self._fields(), time=self.time)

    def corrected(self) -> Corrected:
        return Corrected(**self._fields())

    def _fields(self) -> dict[str, Any]:
        def who_are(where: Whereabouts) -> tuple[str, ...]:
            members = (self.world.get(key) for key, now in self.whereabouts.items() if now == where)
            return tuple(member.label for member in members if member)

        entries, removed = self.world.since(self.story.world)
        people = {
            "arrived": who_are("here"),
            "left": who_are("away"),
            "calmed": who_are("at peace"),
        }
        scene = {"place": self.place, "ends_danger": self.ends_danger}
        return {"entries": entries, "removed": removed, **people, **scene}
