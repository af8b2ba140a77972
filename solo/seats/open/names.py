"""From the name that a model gave to the one that the story has."""

from collections.abc import Collection, Iterable

from solo.core.characters import Person
from solo.core.errors import Refusal
from solo.core.text import listed
from solo.story.changes import Newcomer
from solo.story.story import Story
from solo.story.world import Member, name_key


def same(given: str, names: Iterable[str]) -> str:
    return next((name for name in names if name_key(name) == name_key(given)), "")


def meant(given: str, names: Collection[str]) -> str:
    """The same name, or else the only one that it is whole words of: `Hask` for `Captain Hask`."""
    fuller = [name for name in names if set() < set(name_key(given)) <= set(name_key(name))]
    return same(given, names) or (fuller[0] if len(fuller) == 1 else "")


def one_of(given: str, names: Collection[str], what: str) -> str:
    if not (name := meant(given, names)):
        raise Refusal(f"'{given}' is not one of {what}: {listed(names) or 'there are none'}.")
    return name


def heroes(story: Story) -> list[str]:
    return [hero.name for hero in story.heroes]


def people(story: Story) -> list[str]:
    """Those in the record, and those who are only in the notes."""
    return list(dict.fromkeys((*story.world.cast, *(each.name for each in story.scenario.people))))


def person(story: Story, given: str) -> str:
    entry = story.world.entries.get(given)
    return entry.person.name if isinstance(entry, Member) else meant(given, people(story))


def check_newcomer(story: Story, newcomer: Newcomer) -> None:
    if not name_key(newcomer.name) or same(newcomer.name, heroes(story)):
        raise Refusal(f"'{newcomer.name}' cannot be the name of someone new.")
    if newcomer.rank == "major" and not newcomer.beaten_by:
        raise Refusal(f"{newcomer.name} is a major, and so needs `beaten_by`.")


def foe(story: Story, given: str, newcomer: Newcomer | None) -> tuple[Person | None, bool]:
    """The foe, and whether they are new. Someone known is as they were when they came in."""
    name = same(newcomer.name, people(story)) if newcomer else person(story, given)
    if name in story.world.dead:
        raise Refusal(f"{name} is dead, and stays dead.")
    if name:
        return story.person(name), False
    if newcomer:
        check_newcomer(story, newcomer)
        return newcomer.person, True
    if given:
        raise Refusal(f"Nobody is called '{given}'. A new foe needs `newcomer`; a thing is no foe.")
    return None, False


def areas(given: Iterable[str], foe: Person | None) -> tuple[str, ...]:
    """Those of a foe's areas that were named. Naming another changes nothing, so it is let by."""
    known = (*foe.good_at, *foe.bad_at) if foe else ()
    return tuple(filter(None, (meant(each, known) for each in given)))
