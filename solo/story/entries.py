"""The kinds of entry in a story's record. The journal stores each as it is defined here.

An entry's id is its kind's letter and a number, such as `p3`. Only the id identifies it: its words
can all change.
"""

from abc import abstractmethod
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import BeforeValidator, Field

from solo.core.characters import Person
from solo.core.values import Name, Phrase, Text, Value
from solo.story.scenario import Clock

HEROES = ""
"""The holder of a thing that the heroes carry between them."""


class Entry(Value):
    letter: ClassVar[str]
    id: Text = ""
    """Empty until the entry is put into a `World`."""
    known: bool = True
    """Whether the heroes know of it."""

    @property
    def number(self) -> int:
        """Entries of all kinds are numbered together, in order of arrival."""
        return int(self.id.removeprefix(self.letter))

    @property
    @abstractmethod
    def label(self) -> str:
        """What a player knows it by."""

    @property
    @abstractmethod
    def description(self) -> str:
        """All that a storyteller is told of it."""

    @property
    def importance(self) -> int:
        """In a prompt that is short of room, the highest are kept longest, and 0 never goes in."""
        return 2


class Member(Entry):
    """One of the cast: anyone but a hero. The scene says whether they are here."""

    letter = "p"
    person: Person
    other_names: tuple[Name, ...] = ()
    fate: Literal["", "beaten", "dead"] = ""
    warmed_in: int = 0
    """The last scene in which their attitude rose without a roll."""

    @property
    def label(self) -> str:
        return self.person.name

    @property
    def description(self) -> str:
        also = f" Also called: {', '.join(self.other_names)}." if self.other_names else ""
        fate = {"": "", "beaten": " Has been beaten.", "dead": " Is dead."}[self.fate]
        return f"Person: {self.person.description}{also}{fate}"

    @property
    def importance(self) -> int:
        return 4 if self.fate == "dead" else 3


class Site(Entry):
    """A place that the story has been to."""

    letter = "l"
    name: Phrase

    @property
    def label(self) -> str:
        return self.name

    @property
    def description(self) -> str:
        return f"Place: {self.name}"

    @property
    def importance(self) -> int:
        return 1


class Thing(Entry):
    letter = "i"
    name: Name
    holder: Text = HEROES
    """A hero's name, the id of a person or a place, or words for somewhere not in the record."""
    count: int = Field(default=1, ge=1)

    @property
    def label(self) -> str:
        if self.count == 1:
            return self.name
        plural = any(word.endswith("s") for word in self.name.split())
        return f"{self.count:,} {self.name}" if plural else f"{self.name} ({self.count:,})"

    @property
    def description(self) -> str:
        return f"Thing: {self.label}; held by, or at: {self.holder or 'the heroes'}"

    @property
    def importance(self) -> int:
        return 3


class Fact(Entry):
    letter = "f"
    text: Phrase
    question: Text = ""
    """The question that it answers, if it was asked for."""
    rolled: bool = False
    """A die gave this answer, so nobody can change it."""
    no_leverage: bool = False
    """The die said no, or the player put the question, at odds of their own choosing."""
    pinned: bool = False
    """The player asked for it to be remembered."""

    @property
    def label(self) -> str:
        return self.text

    @property
    def description(self) -> str:
        caveat = " (It is no leverage, and wins nothing by itself.)" if self.no_leverage else ""
        return f"Fact: {self.text}{caveat}"

    @property
    def importance(self) -> int:
        return 4 if self.pinned else 2


class LooseEnd(Entry):
    """A promise, a debt or a question that the story should come back to."""

    letter = "t"
    text: Phrase
    scene: int = 0
    place: Text = ""
    state: Literal["open", "shelved", "resolved"] = "open"
    bought: bool = False
    """It is a price that a roll exacted, and counts against the ending until one resolves it."""

    @property
    def label(self) -> str:
        return self.text

    @property
    def description(self) -> str:
        kind = "An unpaid price" if self.bought else "Loose end"
        return f"{kind}, from scene {self.scene} ({self.state}): {self.text}"

    @property
    def importance(self) -> int:
        return {"open": 4, "shelved": 1, "resolved": 0}[self.state]


class Edge(Entry):
    """Groundwork that the heroes have laid. One roll that it bears on uses it up."""

    letter = "e"
    text: Phrase
    """What it is, and what it is good for."""
    against: Text = ""
    """The id of the one danger that it bears on, if the oracle gave it."""

    @property
    def label(self) -> str:
        return self.text

    @property
    def description(self) -> str:
        return f"Edge: {self.text}"

    @property
    def importance(self) -> int:
        """Those in hand are stated with every task."""
        return 0


class Plan(Entry):
    """What someone else is doing while the heroes are busy."""

    letter = "c"
    name: Name
    owner: Name
    steps: tuple[Phrase, ...] = Field(min_length=1)
    ticks: int = Field(default=0, ge=0)
    """How many of the steps have happened."""
    broken: bool = False
    goal: Text = ""
    """The id of the goal that it bears on. It lapses when the player takes up another."""

    @property
    def label(self) -> str:
        return self.name

    @property
    def description(self) -> str:
        latest = f" Latest: {self.steps[self.ticks - 1]}" if self.ticks else ""
        ahead = "".join(f" Not yet: {step}" for step in self.steps[self.ticks :][:1])
        now = "broken" if self.broken else f"at {self.ticks} of {len(self.steps)}"
        return f"Plan: {self.name} ({self.owner}), {now}.{latest}{'' if self.broken else ahead}"

    @property
    def importance(self) -> int:
        """Those under way are stated with every task."""
        return 0


class Obstacle(Value):
    text: Phrase
    cleared: bool = False
    scene: int = 0
    """The one in which it was cleared."""
    leverage: Text = ""
    """The id of what cleared it, if no roll did."""


class Goal(Entry):
    letter = "g"
    text: Phrase
    clock: Clock
    obstacles: tuple[Obstacle, ...] = ()
    """The last is the climax. They are known as `o1`, `o2` and so on."""
    unworded: bool = False
    """The obstacles are stock ones, which a capable storyteller should make particular."""
    scene: int = 0
    """The scene in which the player took it up, or 0 for the story's first goal."""

    @property
    def label(self) -> str:
        return self.text

    @property
    def description(self) -> str:
        return f"Goal: {self.text}"

    @property
    def left(self) -> dict[str, Obstacle]:
        """The obstacles that are not cleared, by id."""
        return {f"o{n}": each for n, each in enumerate(self.obstacles, 1) if not each.cleared}

    @property
    def last(self) -> str:
        """The id of the obstacle that decides the story."""
        return f"o{len(self.obstacles)}"

    @property
    def reached(self) -> bool:
        return bool(self.obstacles) and self.obstacles[-1].cleared

    def with_obstacle(self, key: str, **changes: Any) -> Self:
        numbered = enumerate(self.obstacles, 1)
        return self.but(
            obstacles=tuple(o.but(**changes) if f"o{n}" == key else o for n, o in numbered)
        )

    @property
    def importance(self) -> int:
        """The present goal is stated with every task, and past ones are over."""
        return 0


AnyEntry = Member | Site | Thing | Fact | LooseEnd | Edge | Plan | Goal
"""Add a new kind here, and the type checker names each `match` that must learn of it."""


def _of_its_kind(given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    key = str(given.get("id"))
    for kind in get_args(AnyEntry):
        if key[:1] == kind.letter and key[1:].isdecimal():
            return kind.model_validate(given)
    raise ValueError(f"no kind of entry has an id like '{key}'")


StoredEntry = Annotated[AnyEntry, BeforeValidator(_of_its_kind)]
