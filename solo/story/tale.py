"""The story's part of the state. Immutable, and only ever made by folding events."""

from dataclasses import dataclass, field, replace
from typing import Literal

from solo.core import events as shared
from solo.core.characters import Hero, Person
from solo.core.events import Acted, Event, Settled
from solo.core.text import is_question, mentions
from solo.story import events as ev
from solo.story import reading
from solo.story.memory import Memory, Thread
from solo.story.scenario import Scenario, Threat
from solo.story.stage import Stage


@dataclass(frozen=True)
class Beat:
    """A passage that the storyteller owes."""

    kind: Literal["opening", "action", "answer", "result", "epilogue"]
    who: str = ""
    action: str = ""
    result: Settled | None = None
    threat: Threat | None = None
    """The one that this result put an end to."""


@dataclass(frozen=True)
class Tale:
    scenario: Scenario
    heroes: tuple[Hero, ...] = ()
    lead: str = ""
    """The hero whose seat the player holds."""
    scene: int = 0
    turn: int = 0
    clock: int = 0
    stage: Stage = field(default_factory=Stage)
    memory: Memory = field(default_factory=Memory)
    taste: ev.Tuned = field(default_factory=ev.Tuned)
    visited: tuple[str, ...] = ()
    used: frozenset[str] = frozenset()
    """The scenario's threats, secrets and setbacks that have been told."""
    pending: Acted | None = None
    owed: Beat | None = None
    passage: tuple[str, ...] = ()
    retold: tuple[str, ...] = ()
    """Sentences of this passage that the player has sent back."""
    passed: frozenset[str] = frozenset()
    spoke: tuple[str, ...] = ()
    """Heroes who have acted, the latest last."""
    ending: ev.Ending | None = None

    @property
    def out_of_time(self) -> bool:
        return self.clock >= len(self.scenario.clock.signs)

    @property
    def last_stand(self) -> bool:
        climax = self.scenario.climax
        return self.stage.climax and self.stage.faced >= (len(climax.threats) if climax else 1)

    def hero(self, name: str) -> Hero:
        return next(hero for hero in self.heroes if hero.name == name)

    def person(self, name: str) -> Person:
        member = self.memory.cast.get(name)
        return member.person if member else self.scenario.person(name) or Person(name=name)

    def asking(self, question: str) -> str:
        """`Is the door locked?` is another question in another place, unless it names someone.

        `Is anyone watching?` is another question in each scene.
        """
        if reading.of_the_moment(question):
            return f"{question} scene{self.scene}"
        about_someone = any(mentions(question, name) for name in self.memory.cast)
        return question if about_someone else f"{question} {self.stage.place}"

    def answer_to(self, question: str) -> str:
        return self.memory.answer_to(question) or self.memory.answer_to(self.asking(question))

    def addressed(self, who: str) -> bool:
        """Whether the storyteller's last words turn to this hero."""
        last = self.memory.lines[-1] if self.memory.lines else None
        return bool(last and not last.who and mentions(last.text, who))

    def after(self, event: Event) -> "Tale":
        tale = replace(self, stage=self.stage.after(event), memory=self.memory.after(event))
        match event:
            case shared.Joined(hero=hero):
                return replace(tale, heroes=(*self.heroes, hero), lead=self.lead or hero.name)
            case ev.Switched():
                return replace(tale, lead=event.who)
            case shared.SceneOpened():
                return tale._opened(event)
            case shared.SceneEnded():
                return replace(tale, pending=None, owed=None)
            case shared.Acted(who=who):
                spoke = (*(name for name in self.spoke if name != who), who)
                return replace(tale, pending=event, spoke=spoke, turn=self.turn + 1)
            case ev.Passed():
                return replace(tale, passed=self.passed | {event.who}, turn=self.turn + 1)
            case shared.Allowed() | ev.Slain() if self.pending:
                text = self.pending.text
                beat = Beat("answer" if is_question(text) else "action", self.pending.who, text)
                return replace(tale, pending=None, owed=beat)
            case shared.Posed() | ev.Travelled():
                return replace(tale, pending=None)
            case shared.Settled():
                return tale._settled(event)
            case ev.Told():
                return replace(tale, passage=(*self.passage, event.text))
            case ev.Closed():
                return tale._closed(event)
            case ev.Loomed():
                return replace(tale, used=self.used | {event.threat.danger}, passed=frozenset())
            case ev.Lulled() | shared.Attacked():
                return replace(tale, passed=frozenset())
            case ev.Turned():
                return replace(tale, used=self.used | {event.text}, clock=self.clock + event.tick)
            case ev.Tuned():
                return replace(tale, taste=event)
            case ev.Ended():
                owed = Beat("epilogue") if event.text else None
                return replace(tale, ending=event.ending, pending=None, owed=owed)
        return tale

    def _opened(self, event: shared.SceneOpened) -> "Tale":
        known = self.scenario.place(event.place).people
        people = () if event.interlude else tuple(n for n in known if n not in self.memory.dead)
        stage = Stage(event.place, True, event.climax, event.interlude, people)
        if (was := self.stage).pursued:
            stage = replace(stage, threat=was.threat, pressing=True, foes=was.foes)
        return replace(
            self,
            scene=self.scene + 1,
            stage=stage,
            memory=self.memory.meeting(*map(self.person, people)),
            visited=(*self.visited[-99:], event.place),
            owed=None if event.own else Beat("opening"),
            passed=frozenset(),
        )

    def _settled(self, result: Settled) -> "Tale":
        """Heroes who have kept ahead of the clock get a second try at the last stand."""
        tried, was, memory = result.proposition, self.stage, self.memory
        stage = was.settled(result, self.last_stand and not was.exchanges and not self.out_of_time)
        if result.complication:
            thread = Thread(result.complication, self.scene, was.place)
            memory = replace(memory, threads=(*memory.threads, thread))
        ended = None if stage.threat else was.threat
        beat = Beat("result", tried.who, tried.action, result, ended)
        return replace(self, stage=stage, memory=memory, owed=beat, turn=self.turn + 1)

    def _closed(self, event: ev.Closed) -> "Tale":
        memory, beat = self.memory.meeting(*map(self.person, event.people)), self.owed
        if beat and beat.kind == "answer" and self.passage and not self.answer_to(beat.action):
            memory = memory.knowing(f"{beat.action} {self.passage[0]}", self.asking(beat.action))
        return replace(self, memory=memory, owed=None, passage=(), retold=(), passed=frozenset())
