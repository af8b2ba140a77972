"""What the story has established: every line told, and the cast, things, threads and facts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.events import Event
from solo.core.text import as_sentence, keywords
from solo.story import events as ev


@dataclass(frozen=True)
class Line:
    text: str
    who: str = ""
    """The hero whose player said it. Empty for the storyteller."""

    @cached_property
    def keywords(self) -> frozenset[str]:
        return keywords(self.text)


@dataclass(frozen=True)
class Fact(Line):
    question: frozenset[str] = frozenset()
    """The keywords of the question that it answers."""
    pinned: bool = False
    """The player asked for it to be remembered."""


@dataclass(frozen=True)
class Thread:
    """A complication, waiting to come back."""

    text: str
    scene: int
    place: str
    open: bool = True


@dataclass(frozen=True)
class Member:
    person: Person
    fate: Literal["", "beaten", "dead"] = ""


@dataclass(frozen=True)
class Memory:
    lines: tuple[Line, ...] = ()
    """This scene's."""
    past: tuple[tuple[Line, ...], ...] = ()
    """Kept by scene, so that adding a line costs the same however long the story is."""
    cast: Mapping[str, Member] = field(default_factory=dict)
    things: tuple[str, ...] = ()
    threads: tuple[Thread, ...] = ()
    facts: tuple[Fact, ...] = ()

    @property
    def dead(self) -> list[str]:
        return [name for name, member in self.cast.items() if member.fate == "dead"]

    @property
    def loose_ends(self) -> list[Thread]:
        return [thread for thread in self.threads if thread.open]

    def backwards(self) -> Iterator[Line]:
        for scene in (self.lines, *reversed(self.past)):
            yield from reversed(scene)

    def answer_to(self, question: str) -> str:
        asked = keywords(question)
        return next((fact.text for fact in self.facts if asked and fact.question == asked), "")

    def hearing(self, text: str, who: str = "") -> "Memory":
        return replace(self, lines=(*self.lines, Line(text, who))) if text else self

    def knowing(self, text: str, question: str = "", pinned: bool = False) -> "Memory":
        fact = Fact(as_sentence(text), question=keywords(question), pinned=pinned)
        return replace(self, facts=(*self.facts, fact))

    def meeting(self, *people: Person) -> "Memory":
        new = {person.name: Member(person) for person in people if person.name not in self.cast}
        return replace(self, cast={**self.cast, **new}) if new else self

    def after(self, event: Event) -> "Memory":
        match event:
            case shared.SceneOpened():
                return replace(self, lines=(), past=(*self.past, self.lines)).hearing(event.text)
            case ev.Told() | ev.Ended() | ev.Turned(fact=False):
                return self.hearing(event.text)
            case ev.Turned():
                return self.hearing(event.text).knowing(event.text)
            case shared.Acted() | shared.Recounted():
                return self.hearing(event.text, event.who)
            case shared.Settled():
                return self.hearing(event.telling, event.proposition.who)
            case ev.Loomed(threat=threat):
                heard = self.hearing(threat.danger if event.pressing else threat.setup)
                return heard._closing(event.thread) if event.thread else heard
            case ev.Closed() if event.gained or event.lost:
                held = dict.fromkeys((*self.things, *event.gained))
                return replace(self, things=tuple(t for t in held if t not in event.lost))
            case shared.Appeared(foe=foe):
                return replace(self, cast={**self.cast, foe.name: Member(foe)})
            case shared.Beaten(name=name) if name in self.cast:
                return self._fated(name, "beaten")
            case ev.Slain(name=name):
                return self._fated(name, "dead").knowing(f"{name} is dead, and stays dead")
            case ev.Noted():
                return self.knowing(event.text, pinned=True)
            case ev.Divined():
                return self.knowing(f"{event.question} {event.answer}", event.question)
            case ev.Forgot():
                return self._forgetting(event.text)
        return self

    def _closing(self, text: str) -> "Memory":
        threads = (replace(t, open=False) if t.text == text else t for t in self.threads)
        return replace(self, threads=tuple(threads))

    def _fated(self, name: str, fate: Literal["beaten", "dead"]) -> "Memory":
        return replace(self, cast={**self.cast, name: replace(self.cast[name], fate=fate)})

    def _forgetting(self, text: str) -> "Memory":
        """Lines that say it go too, or they would bring it back. A death cannot be forgotten."""

        def kept(lines: tuple[Line, ...]) -> tuple[Line, ...]:
            return tuple(line for line in lines if text not in line.text and line.text not in text)

        return Memory(
            lines=kept(self.lines),
            past=tuple(map(kept, self.past)),
            cast={n: m for n, m in self.cast.items() if n != text or m.fate},
            things=tuple(thing for thing in self.things if thing != text),
            threads=tuple(thread for thread in self.threads if thread.text != text),
            facts=tuple(fact for fact in self.facts if fact.text != text),
        )
