"""How each event changes the record. It writes down what happened, and guesses at no meaning."""

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.events import Event
from solo.core.text import as_sentence
from solo.story import events as ev
from solo.story.entries import Fact, Goal, LooseEnd, Member, Site
from solo.story.scenario import Clock, Scenario
from solo.story.scene import Scene
from solo.story.world import World


def recorded(world: World, event: Event, scene: Scene, scenario: Scenario) -> World:
    """The record after the event, given the record and the scene before it."""
    match event:
        case ev.Amended():
            return world.having(*event.entries).without(event.removed)
        case ev.Forgot():
            return world.without(event.ids)
        case shared.SceneOpened():
            world = visited(world, event.place)
            for name in event.people:
                world = met(world, scenario.person(name) or Person(name=name))
        case ev.WorldMoved():
            return world.having(Fact(text=as_sentence(event.text)))
        case ev.Noted():
            return world.having(Fact(text=as_sentence(event.text), pinned=True))
        case ev.Divined():
            text, question = f"{event.question} {event.answer}", f"{event.question} {event.context}"
            fact = Fact(text=as_sentence(text), question=question, rolled=True)
            granted = event.claim and event.answer.startswith("Yes")
            return world.having(fact.but(no_leverage=not granted))
        case ev.DangerAppeared():
            return _resolved(world, *event.closes)
        case shared.Settled():
            return _settled(world, event, scene)
        case shared.Appeared(foe=foe):
            member = world.cast.get(foe.name, Member(person=foe))
            return world.having(member.but(person=foe, fate="", known=True))
        case shared.Beaten(name=name) if name in world.cast:
            return world.having(world.cast[name].but(fate="beaten"))
        case ev.Slain(name=name):
            return world.having(world.cast[name].but(fate="dead"), death_of(name))
        case ev.Redirected() if event.text or event.afresh:
            shelved = (each.but(state="shelved") for each in world.loose_ends)
            return world.having(*shelved, new_goal(world, event.text or "go on", Clock(), scene))
        case shared.Joined(hero=hero) if hero.name in world.cast:
            member = world.cast[hero.name]
            theirs = (
                each.but(holder=hero.name) for each in world.things if each.holder == member.id
            )
            return world.having(*theirs).without([member.id])
    return world


def met(world: World, person: Person) -> World:
    member = world.cast.get(person.name, Member(person=person))
    return world if member.id and member.known else world.having(member.but(known=True))


def visited(world: World, place: str) -> World:
    before = any(site.name == place for site in world.all(Site))
    return world if before else world.having(Site(name=place))


def new_goal(world: World, text: str, clock: Clock, scene: Scene) -> Goal:
    """Its clock is as long as the old one, so that a new goal buys no time."""
    return Goal(text=text, clock=clock.lasting(len(world.goal.clock.signs)), scene=scene.number)


def death_of(name: str) -> Fact:
    return Fact(text=as_sentence(f"{name} is dead, and stays dead"))


def _settled(world: World, result: shared.Settled, scene: Scene) -> World:
    if result.over and result.won:
        world = _resolved(world, result.proposition.resolves)
    # With stakes, a loose end that has come back is closed only as a prize.
    if result.over and result.proposition.aimed and scene.danger and not result.proposition.forfeit:
        world = _resolved(world, scene.danger.returns)
    if not result.complication:
        return world
    price = LooseEnd(text=result.complication, scene=scene.number, place=scene.place, bought=True)
    return world.having(price)


def _resolved(world: World, *ids: str) -> World:
    threads = (each for each in map(world.get, ids) if isinstance(each, LooseEnd))
    return world.having(*(thread.but(state="resolved") for thread in threads))
