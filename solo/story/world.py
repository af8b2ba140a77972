"""What the story has established: people, places, things, facts, threads and goals.

Each has an id, given in the order of arrival, so the same events always give the same ids.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Literal, TypeVar

from solo.core.characters import Person
from solo.core.text import words
from solo.story.log import Line
from solo.story.scenario import Clock


def name_key(name: str) -> tuple[str, ...]:
    """Two names with one key are one name. To change this takes a new revision of the rules."""
    return tuple(words(name))


def as_fact(text: str) -> str:
    """The wording in which a fact is kept, and later quoted. This never changes either."""
    text = text.strip().rstrip(",;:")
    text = text[:1].upper() + text[1:]
    return text if not text or re.search(r"[.!?…。！？][\"”’')*]*$", text) else f"{text}."


@dataclass(frozen=True, kw_only=True)
class Entry:
    letter: ClassVar[str]
    id: str = ""
    known: bool = True
    """Whether the heroes know of it."""

    @property
    def number(self) -> int:
        return int(self.id.removeprefix(self.letter))


@dataclass(frozen=True)
class Member(Entry):
    letter = "p"
    person: Person
    fate: Literal["", "beaten", "dead"] = ""


@dataclass(frozen=True)
class Site(Entry):
    letter = "l"
    name: str


@dataclass(frozen=True)
class Thing(Entry):
    letter = "i"
    name: str
    holder: str = ""
    """A person or a place. Empty for the heroes, whichever of them carries it."""


@dataclass(frozen=True)
class Fact(Entry, Line):
    letter = "f"
    question: str = ""
    """The one that it answers."""
    pinned: bool = False
    """The player asked for it to be remembered."""


@dataclass(frozen=True)
class LooseEnd(Entry):
    """Something that the story should come back to."""

    letter = "t"
    text: str
    scene: int
    place: str
    state: Literal["open", "shelved", "resolved"] = "open"
    bought: bool = False
    """It was the price of a success, and counts against the ending until it is resolved."""


@dataclass(frozen=True)
class Goal(Entry):
    letter = "g"
    text: str
    clock: Clock
    scene: int = 0
    """The one in which the player took it up."""


E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class World:
    entries: Mapping[str, Entry] = field(default_factory=dict)
    made: int = 0

    def all(self, kind: type[E]) -> tuple[E, ...]:
        return tuple(entry for entry in self.entries.values() if type(entry) is kind)

    @cached_property
    def known(self) -> "World":
        """What the heroes know. All that a player is shown of the record is made from this."""
        return replace(
            self, entries={key: each for key, each in self.entries.items() if each.known}
        )

    @cached_property
    def cast(self) -> Mapping[str, Member]:
        return {member.person.name: member for member in self.all(Member)}

    @cached_property
    def things(self) -> Mapping[str, Thing]:
        return {thing.name: thing for thing in self.all(Thing)}

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        return self.all(Fact)

    @cached_property
    def threads(self) -> tuple[LooseEnd, ...]:
        return self.all(LooseEnd)

    @cached_property
    def goal(self) -> Goal:
        """The latest. Each shelves those before it."""
        return self.all(Goal)[-1]

    @property
    def dead(self) -> list[str]:
        return [name for name, member in self.cast.items() if member.fate == "dead"]

    @property
    def loose_ends(self) -> list[LooseEnd]:
        return [thread for thread in self.threads if thread.state == "open"]

    @property
    def debts(self) -> list[LooseEnd]:
        return [thread for thread in self.threads if thread.bought and thread.state != "resolved"]

    def having(self, entry: Entry) -> "World":
        """An entry with an id takes the old one's place; any other is given an id."""
        if entry.id:
            return replace(self, entries={**self.entries, entry.id: entry})
        entry = replace(entry, id=f"{entry.letter}{self.made + 1}")
        return World({**self.entries, entry.id: entry}, self.made + 1)

    def without(self, ids: Iterable[str]) -> "World":
        gone = set(ids)
        return replace(self, entries={k: v for k, v in self.entries.items() if k not in gone})

    def knowing(self, text: str, question: str = "", pinned: bool = False) -> "World":
        return self.having(Fact(as_fact(text), question=question, pinned=pinned))

    def meeting(self, *people: Person) -> "World":
        world = self
        for person in people:
            member = world.cast.get(person.name)
            if not (member and member.known):
                world = world.having(replace(member or Member(person), known=True))
        return world

    def visiting(self, place: str) -> "World":
        known = any(site.name == place for site in self.all(Site))
        return self if known else self.having(Site(place))

    def holding(self, name: str, holder: str = "") -> "World":
        return self.having(replace(self.things.get(name, Thing(name)), holder=holder))

    def hiding(self, *entries: Entry) -> "World":
        hidden = {each.id: replace(each, known=False) for each in entries}
        return replace(self, entries={**self.entries, **hidden}) if hidden else self

    def resolving(self, *ids: str) -> "World":
        world = self
        for thread in map(self.entries.get, ids):
            if isinstance(thread, LooseEnd):
                world = world.having(replace(thread, state="resolved"))
        return world
