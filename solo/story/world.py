"""The record: every entry that the story has established, by its id. Immutable."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar, cast

from solo.story import naming
from solo.story.entries import AnyEntry, Entry, Fact, Goal, LooseEnd, Member, Plan, Thing

E = TypeVar("E", bound=Entry)
Trail = tuple[tuple[str, ...], "Trail"] | None
"""The ids that the latest change touched, and the trail before that change."""
Index = Mapping[tuple[str, ...], tuple[str, ...]]
"""Ids by the keys of `_index_keys`, so that no turn has to read through the whole record."""


@dataclass(frozen=True)
class World:
    _kinds: Mapping[str, Mapping[str, AnyEntry]] = field(default_factory=dict)
    """By each kind's letter, so that a change copies the entries of that kind alone."""
    newest: int = 0
    """The number of the latest entry. No number is used twice."""
    _trail: Trail = field(default=None, compare=False, repr=False)
    _index: Index = field(default_factory=dict, compare=False, repr=False)

    def __iter__(self) -> Iterator[AnyEntry]:
        return (entry for entries in self._kinds.values() for entry in entries.values())

    def get(self, key: str) -> AnyEntry | None:
        return self._kinds.get(key[:1], {}).get(key)

    def all(self, kind: type[E]) -> tuple[E, ...]:
        return cast(tuple[E, ...], tuple(self._kinds.get(kind.letter, {}).values()))

    @cached_property
    def known(self) -> "World":
        """What the heroes know. All that a player is shown of the record is made from this."""
        return self.without(entry.id for entry in self.unknown)

    @property
    def unknown(self) -> list[AnyEntry]:
        return self.indexed("unknown")

    def indexed(self, *key: str) -> list[AnyEntry]:
        """In order of arrival."""
        entries = (self._kinds[each[0]][each] for each in self._index.get(key, ()))
        return sorted(entries, key=lambda entry: entry.number)

    @property
    def cast(self) -> Mapping[str, Member]:
        """By name, which is how a scene and a game's board refer to them."""
        return _Cast(self)

    @property
    def things(self) -> tuple[Thing, ...]:
        return self.all(Thing)

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.all(Fact)

    @property
    def all_loose_ends(self) -> tuple[LooseEnd, ...]:
        """Every loose end that there has been, open or not."""
        return self.all(LooseEnd)

    @property
    def goal(self) -> Goal:
        """The latest. Each shelves those before it."""
        return self.all(Goal)[-1]

    @property
    def plans(self) -> list[Plan]:
        """Those that bear on the present goal, whether under way, done or broken."""
        return [plan for plan in self.all(Plan) if plan.goal == self.goal.id]

    @property
    def plans_under_way(self) -> list[Plan]:
        going = (plan for plan in self.plans if plan.ticks < len(plan.steps) and not plan.broken)
        return [plan for plan in going if plan.owner not in self.dead]

    @cached_property
    def dead(self) -> list[str]:
        return [member.label for member in self.indexed("dead")]

    @property
    def loose_ends(self) -> list[LooseEnd]:
        return [thread for thread in self.all_loose_ends if thread.state == "open"]

    @property
    def debts(self) -> list[LooseEnd]:
        return [
            thread for thread in self.all_loose_ends if thread.bought and thread.state != "resolved"
        ]

    def having(self, *entries: AnyEntry) -> "World":
        """An entry with an id takes the place of any that had it. One with none is given one."""
        if not entries:
            return self
        made, touched, index = self.newest, [], dict(self._index)
        letters = dict.fromkeys(each.letter for each in entries)
        copies = {letter: dict(self._kinds.get(letter, {})) for letter in letters}
        for given in entries:
            entry = given if given.id else given.but(id=f"{given.letter}{made + 1}")
            _reindex(index, entry.id, copies[entry.letter].get(entry.id), entry)
            copies[entry.letter][entry.id], made = entry, max(made, entry.number)
            touched.append(entry.id)
        return World({**self._kinds, **copies}, made, (tuple(touched), self._trail), index)

    def without(self, ids: Iterable[str]) -> "World":
        if not (gone := tuple(ids)):
            return self
        index = dict(self._index)
        copies = {letter: dict(self._kinds.get(letter, {})) for letter in {key[0] for key in gone}}
        for key in gone:
            _reindex(index, key, copies[key[0]].pop(key, None), None)
        # One passage may both make an entry and remove it, and its number is still used up.
        made = max(self.newest, *(int(key[1:]) for key in gone))
        return World({**self._kinds, **copies}, made, (gone, self._trail), index)

    def since(self, earlier: "World") -> tuple[tuple[AnyEntry, ...], tuple[str, ...]]:
        """The entries that are new or changed since then, and the ids of those removed."""
        touched: list[str] = []
        trail = self._trail
        while trail and trail is not earlier._trail:
            touched, trail = [*trail[0], *touched], trail[1]
        now = {key: self.get(key) for key in touched}
        changed = tuple(entry for key, entry in now.items() if entry and entry != earlier.get(key))
        return changed, tuple(key for key, entry in now.items() if not entry)


@dataclass(frozen=True, eq=False)
class _Cast(Mapping[str, Member]):
    world: World

    def __getitem__(self, name: str) -> Member:
        if not (found := self.world.indexed("cast", name)):
            raise KeyError(name)
        return cast(Member, found[-1])

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(member.label for member in self.world.all(Member)))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _reindex(
    index: dict[tuple[str, ...], tuple[str, ...]],
    its_id: str,
    old: AnyEntry | None,
    new: AnyEntry | None,
) -> None:
    before, after = (set(_index_keys(entry)) if entry else set() for entry in (old, new))
    for key in before - after:
        index[key] = tuple(each for each in index[key] if each != its_id)
    for key in after - before:
        index[key] = (*index.get(key, ()), its_id)


def _index_keys(entry: AnyEntry) -> Iterator[tuple[str, ...]]:
    if not entry.known:
        yield ("unknown",)
    if isinstance(entry, Thing):
        yield entry.letter, *naming.thing_key(entry.name)
        return
    yield entry.letter, *naming.key(entry.label)
    if isinstance(entry, Member):
        yield "cast", entry.label
        yield from ((entry.letter, *naming.key(name)) for name in entry.other_names)
        yield from (("word", word) for word in naming.key(entry.label))
        yield from [("dead",)] if entry.fate == "dead" else []
