"""The record: every entry that the story has established, by its id. Immutable."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar, cast

from solo.story.entries import AnyEntry, Entry, Fact, Goal, LooseEnd, Member, Thing

E = TypeVar("E", bound=Entry)
Trail = tuple[tuple[str, ...], "Trail"] | None
"""The ids that the latest change touched, and the trail before that change."""


@dataclass(frozen=True)
class World:
    _kinds: Mapping[str, Mapping[str, AnyEntry]] = field(default_factory=dict)
    """By each kind's letter, so that a change copies the entries of that kind alone."""
    made: int = 0
    """The number of the latest entry. No number is used twice."""
    _trail: Trail = field(default=None, compare=False, repr=False)

    def __iter__(self) -> Iterator[AnyEntry]:
        return (entry for entries in self._kinds.values() for entry in entries.values())

    def get(self, key: str) -> AnyEntry | None:
        return self._kinds.get(key[:1], {}).get(key)

    def all(self, kind: type[E]) -> tuple[E, ...]:
        return cast(tuple[E, ...], tuple(self._kinds.get(kind.letter, {}).values()))

    @cached_property
    def known(self) -> "World":
        """What the heroes know. All that a player is shown of the record is made from this."""
        kinds = {
            letter: {key: entry for key, entry in entries.items() if entry.known}
            for letter, entries in self._kinds.items()
        }
        return World(kinds, self.made)

    @cached_property
    def cast(self) -> Mapping[str, Member]:
        """By name, which is how a scene and a game's board refer to them."""
        return {member.person.name: member for member in self.all(Member)}

    @property
    def things(self) -> tuple[Thing, ...]:
        return self.all(Thing)

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.all(Fact)

    @property
    def threads(self) -> tuple[LooseEnd, ...]:
        """Every loose end that there has been, open or not."""
        return self.all(LooseEnd)

    @property
    def goal(self) -> Goal:
        """The latest. Each shelves those before it."""
        return self.all(Goal)[-1]

    @cached_property
    def dead(self) -> list[str]:
        return [member.label for member in self.all(Member) if member.fate == "dead"]

    @property
    def loose_ends(self) -> list[LooseEnd]:
        return [thread for thread in self.threads if thread.state == "open"]

    @property
    def debts(self) -> list[LooseEnd]:
        return [thread for thread in self.threads if thread.bought and thread.state != "resolved"]

    def having(self, *entries: AnyEntry) -> "World":
        """An entry with an id takes the place of any that had it. One with none is given one."""
        if not entries:
            return self
        made, touched = self.made, []
        letters = dict.fromkeys(each.letter for each in entries)
        copies = {letter: dict(self._kinds.get(letter, {})) for letter in letters}
        for given in entries:
            entry = given if given.id else given.but(id=f"{given.letter}{made + 1}")
            copies[entry.letter][entry.id], made = entry, max(made, entry.number)
            touched.append(entry.id)
        return World({**self._kinds, **copies}, made, (tuple(touched), self._trail))

    def without(self, ids: Iterable[str]) -> "World":
        world = self
        for key in ids:
            rest = dict(world._kinds.get(key[:1], {}))
            rest.pop(key, None)
            # One passage may both make an entry and remove it, and its number is still used up.
            made = max(world.made, int(key[1:]))
            kinds = {**world._kinds, key[:1]: rest}
            world = replace(world, _kinds=kinds, made=made, _trail=((key,), world._trail))
        return world

    def since(self, earlier: "World") -> tuple[tuple[AnyEntry, ...], tuple[str, ...]]:
        """The entries that are new or changed since then, and the ids of those removed."""
        touched: list[str] = []
        trail = self._trail
        while trail and trail is not earlier._trail:
            touched, trail = [*trail[0], *touched], trail[1]
        now = {key: self.get(key) for key in touched}
        changed = tuple(entry for key, entry in now.items() if entry and entry != earlier.get(key))
        return changed, tuple(key for key, entry in now.items() if not entry)
