"""The story's part of the state. Immutable, and only ever made by folding events."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from solo.core import events as shared
from solo.core.characters import Hero, Person
from solo.core.events import Acted, Author, Event, Move, Proposition, Settled
from solo.core.stakes import Prize
from solo.story import events as ev
from solo.story import naming
from solo.story.entries import HEROES, Plan, Thing
from solo.story.log import Log
from solo.story.recording import recorded
from solo.story.scenario import Clock, Scenario, Threat
from solo.story.scene import Scene
from solo.story.world import World


@dataclass(frozen=True)
class Passage:
    """A passage that the storyteller owes."""

    kind: Literal["opening", "action", "result", "more", "epilogue"]
    who: str = ""
    action: str = ""
    result: Settled | None = None
    threat: Threat | None = None
    """The one that this result put an end to."""
    menaced: bool = False
    """The player has been asked to consent to lasting harm in it."""
    in_vain: bool = False
    """The action was ruled unable to work."""

    @property
    def failed(self) -> bool:
        return self.in_vain or (self.result is not None and not self.result.won)


@dataclass(frozen=True)
class Story:
    scenario: Scenario
    world: World
    heroes: tuple[Hero, ...] = ()
    lead: str = ""
    """The hero whose seat the player holds."""
    turn: int = 0
    passages_told: int = 0
    """At a person's table, each ends one of the storyteller's numbered turns."""
    ticks: int = 0
    missed: bool = False
    """The deadline has taken an earlier goal."""
    signs: tuple[str, ...] = ()
    """How the deadline and the plans have moved, for the next passage to show."""
    barred: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """For each prize that a roll has failed to win, the number of the newest entry at the time."""
    contested: Proposition | None = None
    """The last exchange of a fight that goes on. Its prize is won when the foe falls."""
    corrections: int = 0
    """How often the player has overruled the record."""
    scene: Scene = field(default_factory=Scene)
    log: Log = field(default_factory=Log)
    taste: ev.Tuned = field(default_factory=ev.Tuned)
    wishes: tuple[str, ...] = ()
    visited: tuple[str, ...] = ()
    made: tuple[int, ...] = ()
    """How many entries the world had been given as each scene opened."""
    used: frozenset[str] = frozenset()
    """The threats, secrets and setbacks that have been told."""
    pending: Acted | None = None
    owed: Passage | None = None
    passage: tuple[str, ...] = ()
    retold: tuple[str, ...] = ()
    """Sentences of this passage that the player has sent back."""
    kept: tuple[Move, Author] | None = None
    """The move that followed a passage which was sent back, and must follow its retelling too."""
    passed: frozenset[str] = frozenset()
    spoke: tuple[str, ...] = ()
    """Heroes who have acted, the latest last."""
    ending: ev.Ending | None = None

    @property
    def goal(self) -> str:
        return self.world.goal.text

    @property
    def clock(self) -> Clock:
        return self.world.goal.clock

    @property
    def out_of_time(self) -> bool:
        return self.ticks >= len(self.clock.signs)

    @property
    def carried(self) -> tuple[str, ...]:
        return tuple(thing.label for thing in self.world.things if self.is_ours(thing))

    def is_ours(self, thing: Thing) -> bool:
        return thing.holder in (HEROES, *(hero.name for hero in self.heroes))

    def hero(self, name: str) -> Hero:
        return next(hero for hero in self.heroes if hero.name == name)

    def person(self, name: str) -> Person:
        member = self.world.cast.get(name)
        return member.person if member else self.scenario.person(name) or Person(name=name)

    def after(self, event: Event) -> "Story":
        scene, world = self.scene, recorded(self.world, event, self.scene, self.scenario)
        if isinstance(event, ev.Amended | ev.Forgot | shared.Joined):
            scene = scene.following(self.world, world)
        scene = scene.after(event)
        if isinstance(event, ev.Amended) and world.goal.reached and not scene.decided:
            scene = scene.deciding(won=True)
        story = replace(self, scene=scene, log=self.log.after(event), world=world)
        match event:
            case shared.Joined(hero=hero):
                return replace(story, heroes=(*self.heroes, hero), lead=self.lead or hero.name)
            case ev.Switched():
                return replace(story, lead=event.who)
            case shared.SceneOpened():
                owed = None if event.own else Passage("opening")
                visited = (*self.visited[-99:], event.place)
                story = replace(story, visited=visited, made=(*self.made, story.world.newest))
                return replace(story, owed=owed, passed=frozenset(), kept=None)
            case shared.SceneEnded():
                return replace(story, pending=None, owed=None, contested=None)
            case shared.Acted(who=who):
                spoke = (*(name for name in self.spoke if name != who), who)
                return replace(story, pending=event, spoke=spoke, turn=self.turn + 1)
            case ev.Passed():
                return replace(story, passed=self.passed | {event.who}, turn=self.turn + 1)
            case ev.Interjected():
                # After a protest, everyone waits for the storyteller's answer.
                silent = {hero.name for hero in self.heroes} if event.protest else {event.who}
                return replace(story, passed=self.passed | silent)
            case shared.Allowed() | ev.Slain() if self.pending:
                in_vain = isinstance(event, shared.Allowed) and event.in_vain
                owed = Passage("action", self.pending.who, self.pending.text, in_vain=in_vain)
                return replace(story, pending=None, owed=owed)
            case ev.Continued():
                return replace(
                    story, owed=Passage("more"), corrections=self.corrections + event.own
                )
            case shared.Posed() | ev.Travelled():
                return replace(story, pending=None)
            case shared.Menaced() if self.owed:
                return replace(story, owed=replace(self.owed, menaced=True))
            case shared.Settled(proposition=attempt):
                scene = scene.settled(event, in_time=not self.out_of_time)
                ended = None if scene.threat else self.scene.threat
                owed = Passage("result", attempt.who, attempt.action, event, ended)
                story = replace(story, contested=None if event.over else attempt)
                return replace(story, scene=scene, owed=owed, turn=self.turn + 1)
            case ev.Told():
                return replace(story, passage=(*self.passage, event.text))
            case ev.Closed():
                story = replace(story, signs=(), barred=self._barred_after(world))
                story = replace(story, passages_told=self.passages_told + 1)
                return replace(story, owed=None, passage=(), retold=(), passed=frozenset())
            case ev.Applied():
                return replace(story, signs=(*self.signs, *_steps_taken(self.world, event)))
            case ev.Redirected(afresh=True):
                return replace(story, ticks=0, missed=True, signs=())
            case ev.DangerAppeared():
                used = self.used | {event.threat.danger}
                return replace(story, used=used, passed=frozenset(), kept=None)
            case ev.SceneEndOffered() | ev.Climaxed() | shared.Attacked():
                return replace(story, passed=frozenset(), kept=None)
            case ev.Waited() if self.kept:
                return replace(story, kept=None)
            case ev.WorldMoved():
                return replace(story, used=self.used | {event.text})
            case ev.Ticked():
                others = (sign for sign in self.signs if sign not in self.clock.signs)
                due = () if event.text else self.clock.signs[self.ticks : self.ticks + 1]
                return replace(story, ticks=self.ticks + 1, signs=(*others, *filter(None, due)))
            case ev.Corrected() | ev.Forgot() | ev.Noted() | shared.Refitted():
                return replace(story, corrections=self.corrections + 1)
            case ev.Tuned():
                return replace(story, taste=event)
            case ev.Chatted() if event.wish:
                return replace(story, wishes=(*self.wishes, event.wish))
            case ev.Ended():
                owed = Passage("epilogue") if event.text or event.owes else None
                return replace(story, ending=event.ending, pending=None, owed=owed)
        return story

    def _barred_after(self, world: World) -> Mapping[tuple[str, str], int]:
        """A prize is barred once its failure is told, so nothing that came of it counts as new."""
        result = self.owed.result if self.owed else None
        if not (result and result.over and result.proposition.prize.target):
            return self.barred
        key = self.prize_key(result.proposition.prize)
        others = {each: number for each, number in self.barred.items() if each != key}
        return others if result.won else {**others, key: world.newest}

    def prize_key(self, prize: Prize) -> tuple[str, str]:
        """An obstacle's id means another obstacle under another goal."""
        scope = " ".join(naming.key(self.goal)) if prize.kind == "obstacle" else prize.kind
        return scope, " ".join(naming.key(prize.target))


def _steps_taken(before: World, event: ev.Applied) -> Iterator[str]:
    for plan in event.entries:
        if isinstance(plan, Plan) and isinstance(was := before.get(plan.id), Plan):
            yield from plan.steps[was.ticks : plan.ticks]
