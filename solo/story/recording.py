"""How events change the world. It records what happened, and guesses at no meaning."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from solo.core import events as shared
from solo.core.events import Event
from solo.core.matching import folded, has_phrase
from solo.core.text import as_clause
from solo.story import changes
from solo.story import events as ev
from solo.story.scenario import Clock
from solo.story.world import Fact, Goal, LooseEnd, Member, Thing, World, as_fact

if TYPE_CHECKING:
    from solo.story.story import Story


def recorded(story: "Story", event: Event) -> World:
    """The world after the event, given the story before it."""
    world = story.world
    match event:
        case shared.SceneOpened():
            return world.visiting(event.place).meeting(*map(story.person, event.people))
        case ev.WorldMoved(fact=True):
            return world.knowing(event.text)
        case ev.DangerAppeared():
            return world.resolving(*event.closes)
        case shared.Settled():
            return _settled(story, event)
        case ev.Closed():
            return _closed(story, event)
        case shared.Appeared(foe=foe):
            known = world.cast.get(foe.name)
            return world.having(Member(foe, id=known.id if known else ""))
        case shared.Beaten(name=name) if name in world.cast:
            return world.having(replace(world.cast[name], fate="beaten"))
        case ev.Slain(name=name):
            slain = world.having(replace(world.cast[name], fate="dead"))
            return slain.knowing(f"{name} is dead, and stays dead")
        case ev.Noted():
            return world.knowing(event.text, pinned=True)
        case ev.Divined():
            return world.knowing(
                f"{event.question} {event.answer}", f"{event.question} {event.context}".strip()
            )
        case ev.Corrected():
            return _carrying(world, event)
        case ev.Redirected() if event.text:
            return _redirected(story, event.text)
        case shared.Joined(hero=hero) if hero.name in world.cast:
            return world.without([world.cast[hero.name].id])
        case ev.Forgot():
            return world.without(event.ids)
    return world


def _settled(story: "Story", result: shared.Settled) -> World:
    world, scene, attempt = story.world, story.scene, result.proposition
    if result.over and result.verdict in ("success", "complication"):
        world = world.resolving(attempt.resolves)
    if result.over and attempt.aimed and scene.danger:
        world = world.resolving(scene.danger.returns)
    if result.complication:
        world = world.having(LooseEnd(result.complication, scene.number, scene.place, bought=True))
    return world


def _carrying(world: World, event: ev.Closed | ev.Corrected) -> World:
    for name in event.gained:
        world = world.holding(name)
        world = world.having(replace(world.things[name], known=True))
    lost = [thing.id for thing in world.things.values() if thing.name in event.lost]
    return world.without(lost) if lost else world


def _redirected(story: "Story", goal: str) -> World:
    """The old plot's threads are shelved with it."""
    world = story.world
    for thread in world.loose_ends:
        world = world.having(replace(thread, state="shelved"))
    return world.having(Goal(goal, Clock().lasting(len(story.clock.signs)), story.scene.number))


def _closed(story: "Story", event: ev.Closed) -> World:
    world = _carrying(story.world.meeting(*map(story.person, event.people)), event)
    if event.question and story.owed and story.passage:
        world = world.knowing(f"{story.owed.action} {story.passage[0]}", event.question)
    for change in event.changes:
        world = changed(story, world, change)
    return _as_far_as_seen(story, world, event)


def _as_far_as_seen(before: "Story", world: World, event: ev.Closed) -> World:
    """A person or a thing is unknown to the heroes until it is met, carried or named to them."""
    scene, told = before.scene.after(event), folded(" ".join(before.passage))
    ours = ("", *(hero.name for hero in before.heroes))

    def seen(name: str) -> bool:
        return has_phrase(told, re.sub(r"^(?:the|an?) ", "", folded(name)))

    for name, member in world.cast.items():
        if name not in before.world.known.cast:
            world = world.having(replace(member, known=name in scene.people or seen(name)))
    for name, thing in world.things.items():
        if name not in before.world.known.things:
            world = world.having(replace(thing, known=thing.holder in ours or seen(name)))
    return world


def changed(story: "Story", world: World, change: changes.Change) -> World:
    match change:
        case changes.Entered():
            return world.meeting(change.who.person)
        case changes.Stands(name=name):
            world = world if name in world.cast else world.meeting(story.person(name))
            member = world.cast[name]
            dies = change.where == "dead" and name not in story.scene.foes
            person = member.person.but(wants=as_clause(change.wants) or member.person.wants)
            now = replace(member, person=person, fate="dead" if dies else member.fate)
            return world if now == member else world.having(now)
        case changes.Held(holder=""):
            return world.without(t.id for t in world.things.values() if t.name == change.name)
        case changes.Held():
            return world.holding(change.name, change.holder)
        case changes.Learnt():
            return world.having(Fact(as_fact(change.text), known=change.known))
        case changes.Opened():
            return world.having(LooseEnd(change.text, story.scene.number, story.scene.place))
        case changes.Moved():
            return world.visiting(change.name)
        case changes.Aimed():
            # The clock keeps its length, so that a new goal buys no time.
            clock = Clock(name=change.clock, signs=change.signs).lasting(len(story.clock.signs))
            return world.having(Goal(change.text, clock, story.scene.number))
        case changes.Marked():
            return _marked(world, change)


def _marked(world: World, change: changes.Marked) -> World:
    """Only a roll resolves the price of a success. Words can shelve it, and it still counts."""
    match world.entries.get(change.id), change.kind:
        case Fact() | Member() | Thing() as entry, "revealed":
            return world.having(replace(entry, known=True))
        case Fact(pinned=False, question="") as fact, _:
            return world.without([fact.id])
        case LooseEnd(state="open" | "shelved") as thread, "resolved" | "shelved":
            resolved = change.kind == "resolved" and not thread.bought
            return world.having(replace(thread, state="resolved" if resolved else "shelved"))
    return world
