"""Between chapters with no model: what time does to the record, and a story that grows from it."""

from collections.abc import Iterator

from solo.core.characters import Person
from solo.core.text import as_sentence, capital
from solo.seats.oracle import premise
from solo.story.carry import Interval, Prospect
from solo.story.entries import LooseEnd, Member, Plan, Site
from solo.story.scenario import Place, Scenario
from solo.story.story import Story
from solo.story.world import World

_PROSPECTS = 3
_PLACES = 5
_ONCE = "once "


def interval(story: Story, world: World) -> Interval:
    world = world.having(*(_changed(story, each) for each in world.all(Member)))
    found = {each.goal: each for each in reversed(list(_prospects(story, world.known)))}
    return Interval(world, tuple(reversed(found.values()))[:_PROSPECTS])


def _changed(story: Story, member: Member) -> Member:
    """A beaten enemy loses their place and keeps a grudge. Mere wariness wears off."""
    person = member.person
    if member.fate == "dead" or not member.known:
        return member
    if (
        person.rank == "major"
        and person.attitude == "hostile"
        and story.scenario.person(person.name)
    ):
        if member.fate == "beaten" or story.ending in ("triumph", "costly"):
            role = person.role and f"{_ONCE}{person.role.removeprefix(_ONCE)}"
            person = person.but(role=role, wants="to pay you back")
        elif story.ending == "defeat":
            person = person.but(wants="to keep what has been won")
    elif person.attitude == "wary":
        person = person.regarding(1)
    return member.but(person=person.but(says=()), fate="")


def _prospects(story: Story, known: World) -> Iterator[Prospect]:
    """The most pressing first. There are always two."""
    living = [each for each in reversed(known.all(Member)) if each.fate != "dead"]
    plans = [plan for plan in known.all(Plan) if plan.ticks < len(plan.steps)]
    loose = sorted(known.loose_ends, key=lambda each: (not _was_a_price(story, each), -each.number))
    for plan in plans[:1]:
        yield Prospect(f"put a stop to {plan.owner}", plan.steps[plan.ticks - 1], plan.id)
    for each in loose[: 2 - len(plans[:1])]:
        where = f" at {each.place}" if each.place else ""
        what = "put right what went wrong" if _was_a_price(story, each) else "finish what was begun"
        yield Prospect(f"{what}{where}", as_sentence(each.text), each.id)
    for member in living:
        person = member.person
        if person.attitude in ("friendly", "loyal") and person.wants:
            wish = person.wants if person.wants.startswith("to ") else f"to get {person.wants}"
            yield Prospect(
                f"help {person.name} {wish}", f"{capital(person.name)} has asked.", member.id
            )
        elif person.attitude == "hostile" and person.rank == "major":
            why = f"{capital(person.name)} has not forgotten you."
            yield Prospect(f"settle things with {person.name}", why, member.id)
    if story.ending not in ("triumph", "costly"):
        yield Prospect("save what can still be saved", f"You set out to {story.goal}.")
    yield Prospect("find out who has been asking about you", "A stranger knows your name.")
    yield Prospect("make a new start", "Nothing holds you here.")


def _was_a_price(story: Story, loose_end: LooseEnd) -> bool:
    was = story.world.get(loose_end.id)
    return not isinstance(was, LooseEnd) or was.bought


def scenario(story: Story, world: World, prospect: Prospect) -> Scenario:
    """In the places that the heroes know, and among the people whom they have left there."""
    living = {each.label: each.person for each in world.known.all(Member) if each.fate != "dead"}
    old, source = story.scenario, world.get(prospect.source)
    # The first place and the climax are described as they were at one moment of the old story.
    lasting = {place.name: place for place in old.places[1:]}
    been = [site.name for site in world.all(Site) if site.name not in ("meanwhile", "captivity")]
    names = list(dict.fromkeys((*reversed(been), *lasting)))
    names.sort(key=lambda name: name not in lasting)
    places = [
        Place(name=name[:80], look=was.look, people=tuple(n for n in was.people if n in living))
        if (was := lasting.get(name)) and set(was.people) <= living.keys()
        else Place(name=name[:80])
        for name in names[:_PLACES]
    ]
    owner = source.owner if isinstance(source, Plan) else source.label if source else ""
    enemy = living.get(owner) if not old.peaceful else None
    enemy = enemy if enemy and enemy.rank == "major" and enemy.warmth < 2 else None
    people: dict[str, Person] = {name: living[name] for place in places for name in place.people}
    *route, last = (
        places
        if len(places) > 1
        else (*places, Place(name="the road"), Place(name="the end of the road"))
    )
    return Scenario(
        title=premise.title(prospect.goal),
        genre=old.genre,
        goal=prospect.goal,
        opening=f"Some time has gone by. {prospect.why} You mean to {prospect.goal}, and it begins "
        f"at {route[0].name}.",
        places=tuple(route),
        climax=last.but(threats=(premise.showdown(enemy, prospect.goal),) if enemy else ()),
        people=tuple((people | ({enemy.name: enemy} if enemy else {})).values()),
        peaceful=old.peaceful,
    )
