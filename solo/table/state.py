"""The whole state of a story, and the question that follows from it. It holds no seed."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

from solo.core import events as shared
from solo.core.dice import Lots
from solo.core.events import Acted, Event, Move
from solo.core.game import Board, Game
from solo.core.questions import Choose, Suggest
from solo.story import events as ev
from solo.story import reading
from solo.story.memory import Member, Memory
from solo.story.pacing import Arc
from solo.story.tale import Beat, Tale
from solo.table.setup import Setup


@dataclass(frozen=True)
class Act:
    """What does this hero do?"""

    who: str


@dataclass(frozen=True)
class Judge:
    """Does this need a roll, and for what stakes?"""

    acted: Acted


@dataclass(frozen=True)
class Direct:
    """The players are waiting for a person who is the storyteller."""


@dataclass(frozen=True)
class Recruit:
    """No hero is left. Who carries on?"""


Question = Act | Judge | Beat | Choose | Suggest | Direct | Recruit


@dataclass(frozen=True)
class State:
    game: Game
    setup: Setup
    lots: Lots
    board: Board
    tale: Tale
    choices: int = 0
    """Moves so far, prose apart, so that a menu asked twice in a turn gets a new draw."""

    @classmethod
    def start(cls, game: Game, setup: Setup, lots: Lots) -> "State":
        dead = setup.drill.dead if setup.drill else ()
        tale = Tale(setup.scenario, taste=setup.taste)
        memory = Memory(cast={name: Member(tale.person(name), "dead") for name in dead})
        for fact in setup.history:
            memory = memory.knowing(fact)
        return cls(game, setup, lots, game.board(setup.company), replace(tale, memory=memory))

    def after(self, event: Event) -> "State":
        choices = self.choices + (isinstance(event, Move) and not isinstance(event, ev.Told))
        return replace(
            self, board=self.board.after(event), tale=self.tale.after(event), choices=choices
        )

    @cached_property
    def present(self) -> tuple[str, ...]:
        return tuple(hero.name for hero in self.tale.heroes if self.board.view(hero.name).present)

    @property
    def lead(self) -> str:
        """The player's hero, or a companion while that hero is out."""
        present = self.present
        return self.tale.lead if self.tale.lead in present or not present else present[0]

    @property
    def refereed(self) -> bool:
        return self.setup.company.refereed

    @property
    def now(self) -> Lots:
        """Draws for this turn: the same after a retry, an undo or a reload."""
        return self.lots.at(self.tale.scene, self.tale.turn)

    @property
    def waiting(self) -> list[str]:
        """Heroes who have not passed since the last description, next in turn first."""
        tale = self.tale
        if not self.setup.company.voting:
            return [] if tale.passed else [self.lead]
        last = {name: turn for turn, name in enumerate(tale.spoke, 1)}
        return sorted(
            (name for name in self.present if name not in tale.passed),
            key=lambda n: (n in tale.spoke[-1:], not tale.addressed(n), last.get(n, 0)),
        )

    @property
    def arc(self) -> Arc:
        setup = self.setup
        return Arc(
            self.tale, self.lots, setup.scenes, self.present, not self.waiting, setup.opening
        )

    def due(self) -> Beat | Choose | Suggest | Judge | None:
        """What the rules need answered before anything else may happen."""
        tale = self.tale
        if tale.ending:
            return tale.owed
        asked = self.game.question(self.board)
        urgent = isinstance(asked, Choose) and not tale.passage and self.refereed
        if tale.owed and not urgent:
            return tale.owed
        return asked or (Judge(tale.pending) if tale.pending else None)

    def next(self) -> Question | Move | None:
        """A question for a seat, a move that the engine makes itself, or None at the end."""
        tale = self.tale
        if len(tale.heroes) < len(self.setup.heroes):
            return shared.Joined(hero=self.setup.heroes[len(tale.heroes)])
        if tale.passage:
            return ev.Closed()
        due = self.due()
        if isinstance(due, Choose) and due.quiet and not self.setup.company.voting:
            return cast(Move, due.options[0].move)
        if due or tale.ending:
            return due
        gone = all(self.board.view(hero.name).gone for hero in tale.heroes)
        if gone and not tale.stage.open and not tale.stage.climax:
            return Recruit()
        if self.refereed:
            return self._refereed()
        move = self.arc.next_move()
        return self.with_fighting_traits(move) if move else Act((self.waiting or self.present)[0])

    def with_fighting_traits(self, move: Move) -> Move:
        """A foe's attack gets the traits, on both sides, that bear on a fight."""
        if not isinstance(move, shared.Attacked):
            return move
        foe = self.tale.person(move.foe)
        theirs, ours = (
            tuple(trait for trait in traits if reading.nearness("attack", trait))
            for traits in ((*foe.good_at, *foe.bad_at), self.board.view(move.who).traits)
        )
        return move.but(foe_fits=theirs, fits=ours)

    def _refereed(self) -> Question | Move:
        """A person paces the story. The engine only opens scenes and counts them."""
        tale, drill = self.tale, self.setup.drill
        if not tale.stage.open:
            if tale.scene >= self.setup.scenes:
                return ev.Ended(ending="open")
            opened = replace(self.arc, scenes=max(2, self.setup.scenes)).next_scene()
            return opened.but(own=True, text="" if tale.scene else opened.text)
        for name in drill.foes if drill else ():
            if name not in tale.memory.cast:
                return ev.Summoned(foe=tale.person(name))
        return Act(self.waiting[0]) if self.waiting and tale.stage.described else Direct()
