"""From a model's reference to the person whom it means."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from solo.core.characters import ATTITUDES, Person
from solo.core.errors import Refusal
from solo.seats.open.schema import Changes
from solo.story import lookup, naming
from solo.story.entries import Member
from solo.story.story import Story
from solo.story.world import World

_AS_LISTED = rf"(?:\[(?P<id>\w+)\] *)?(?P<name>.*?)(?: *\((?:{'|'.join(ATTITUDES)})\))?"
"""A line of the prompt, copied whole or in part: `[p5] the night clerk (wary)`."""


def hero(story: Story, given: str) -> str:
    return naming.same(given, (each.name for each in story.heroes))


def person(story: Story, world: World, given: str) -> Person | None:
    """By their id, or by a whole name that the record or the notes give just one person."""
    if member := world.cast.get(given) or lookup.one(world, Member, given):
        return member.person
    if listed := re.fullmatch(_AS_LISTED, given.strip()):
        given = listed["name"]
        if member := lookup.one(world, Member, listed["id"] or given):
            return member.person
    return story.scenario.person(naming.same(given, (each.name for each in story.scenario.people)))


def which_is_meant(story: Story, world: World, name: str) -> str:
    """If a new name is like any that the story has, the question to send back."""
    unmet, heroes = (p.name for p in story.scenario.people), (h.name for h in story.heroes)
    everyone = (*lookup.namesakes(world, name), *unmet, *heroes)
    if not (alike := list(dict.fromkeys(naming.overlapping(name, everyone)))[:4]):
        return ""
    names = " or ".join(f"[{world.cast[n].id}] {n}" if n in world.cast else n for n in alike)
    return (
        f"Is “{name}” the same as {names}? If so, use that id or whole name. "
        "If not, give them as a newcomer again."
    )


@dataclass
class FoeFinder:
    """Finds the foe whom a reply names. It asks once about a name that is like another."""

    story: Story
    _asked: bool = False

    def find(self, given: str, changes: Changes | None) -> Person | None:
        """A reference that names nobody is no foe."""
        story, world = self.story, self.story.world
        newcomers = {each.name: each for each in (changes.newcomers if changes else ()) if each}
        if not (foe := person(story, world, given)) and given:
            if not self._asked and (question := which_is_meant(story, world, given)):
                self._asked = True
                raise Refusal(question)
            name = "" if hero(story, given) else naming.same(given, newcomers)
            foe = newcomers[name].person if name else None
        if foe and foe.name in world.dead:
            raise Refusal(f"{foe.name} is dead, and stays dead.")
        return foe

    def if_new(self, foe: Person | None) -> Person | None:
        known = (
            foe is None or foe.name in self.story.world.cast or foe in self.story.scenario.people
        )
        return None if known else foe


def areas(given: Iterable[str], known: Iterable[str]) -> tuple[str, ...]:
    """Those of a sheet's traits that were named. Naming any other changes nothing."""
    traits = list(known)
    # A sheet's line may be copied whole, as `Bullwhip 4`.
    found = (
        naming.same(each, traits) or naming.same(each.rstrip("0123456789 ():"), traits)
        for each in given
    )
    return tuple(dict.fromkeys(filter(None, found)))
