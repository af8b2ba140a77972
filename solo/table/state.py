"""The whole state of a story, and the question that follows from it. It holds no seed."""

from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import takewhile
from typing import NamedTuple, cast

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.dice import Dice, Draws
from solo.core.english import mentions
from solo.core.events import Event, Move
from solo.core.game import Board, Game
from solo.core.questions import Choose, Suggest
from solo.story import events as ev
from solo.story.consequences import consequences, world_moves
from solo.story.entries import Goal, Member
from solo.story.log import Log
from solo.story.story import Passage, Story
from solo.story.world import World
from solo.table.questions import Act, Direct, Judge, Pace, Question, Record, Recruit
from solo.table.setup import Setup


class Happening(NamedTuple):
    """An event, and how things stood after it."""

    event: Event
    story: Story
    board: Board


@dataclass(frozen=True)
class State:
    game: Game
    setup: Setup
    draws: Draws
    board: Board
    story: Story
    choices: int = 0
    """Moves that chose something, so that a menu asked twice in a turn gets a new draw."""
    happened: tuple[Happening, ...] = ()
    """This scene, from its opening."""

    @classmethod
    def start(cls, game: Game, setup: Setup, draws: Draws) -> "State":
        scenario = setup.scenario
        world = World().having(Goal(text=scenario.goal, clock=scenario.clock), *setup.established)
        for name in setup.drill.dead if setup.drill else ():
            world = world.having(
                Member(person=scenario.person(name) or Person(name=name), fate="dead")
            )
        log = Log(forgotten=setup.chapter.forgotten if setup.chapter else ())
        story = Story(scenario, world, log=log, taste=setup.taste, wishes=setup.wishes)
        return cls(game, setup, draws, game.board(setup.company), story)

    def consequences(self, move: Move, dice: Dice) -> list[Event]:
        """What the story's rules and then the game's derive from a move, or a `Refusal`."""
        events, board = consequences(self.story, move, dice), self.board
        for event in events:
            board = board.after(event)
        events += self.game.decide(board, move, dice)
        resting = (
            not self.human_storyteller and isinstance(move, shared.SceneEnded) and self._rested
        )
        events += world_moves(self.story, move, events, self.draws, resting)
        if any(isinstance(event, shared.Dropped) for event in events):
            events += reduce(State.after, (move, *events), self)._unmet_foe()
        return events

    @property
    def _rested(self) -> bool:
        """Whether a hero has spent this whole scene resting or training."""
        _, story, board = self.happened[0]
        return any(board.view(hero.name).resting for hero in story.heroes)

    def _unmet_foe(self) -> list[Event]:
        """A foe who came on only for a roll that is now off goes back to where they were."""
        posed = max(
            at for at, now in enumerate(self.happened) if isinstance(now.event, shared.Posed)
        )
        before, then = self.happened[posed].story, self.happened[posed + 1].event
        if not isinstance(then, shared.Appeared):
            return []
        name = then.foe.name
        events: list[Event] = [shared.Withdrew(name=name, stays=name in before.scene.people)]
        if was := before.world.cast.get(name):
            return [*events, ev.Restored(entries=(was,))]
        return [*events, ev.Restored(removed=(self.story.world.cast[name].id,))]

    def after(self, event: Event) -> "State":
        chose = isinstance(event, Move) and not isinstance(event, ev.Told | ev.Waited | ev.Applied)
        board, story = self.board.after(event), self.story.after(event)
        earlier = () if isinstance(event, shared.SceneOpened) else self.happened
        happened = (*earlier, Happening(event, story, board))
        return State(
            self.game, self.setup, self.draws, board, story, self.choices + chose, happened
        )

    @cached_property
    def present(self) -> tuple[str, ...]:
        return tuple(hero.name for hero in self.story.heroes if self.board.view(hero.name).present)

    @property
    def all_gone(self) -> bool:
        return all(self.board.view(hero.name).gone for hero in self.story.heroes)

    @property
    def lead(self) -> str:
        """The player's hero, or a companion while that hero is out."""
        present = self.present
        return self.story.lead if self.story.lead in present or not present else present[0]

    @property
    def human_storyteller(self) -> bool:
        return self.setup.company.human_storyteller

    @property
    def now(self) -> Draws:
        """Draws for this turn: the same after a retry, an undo or a reload."""
        return self.draws.at(self.story.scene.number, self.story.turn)

    @property
    def waiting(self) -> list[str]:
        """Heroes who have not passed since the last description, next in turn first."""
        story = self.story
        if not self.setup.company.no_human_hero:
            return [] if story.passed else [self.lead]
        last = {name: turn for turn, name in enumerate(story.spoke, 1)}
        return sorted(
            (name for name in self.present if name not in story.passed),
            key=lambda n: (n in story.spoke[-1:], not self.addressed(n), last.get(n, 0)),
        )

    def addressed(self, who: str) -> bool:
        """Whether the storyteller's last words turn to this hero, or another hero's still wait."""
        lines = self.story.log.lines
        since = takewhile(lambda line: line.who != who, reversed(lines[-4:]))
        return any(mentions(line.text, who) for line in since if line.who or line is lines[-1])

    def due(self) -> Passage | Choose | Suggest | Judge | None:
        """What the rules need answered before anything else may happen."""
        story = self.story
        if story.ending:
            return story.owed
        asked = self.game.question(self.board)
        urgent = (
            isinstance(asked, Choose)
            and (asked.urgent or self.human_storyteller)
            and not story.passage
        )
        if story.owed and not urgent:
            return story.owed
        return asked or (Judge(story.pending) if story.pending else None)

    def next(self) -> Question | Move | None:
        """A question for a seat, a move that the engine makes itself, or None at the end."""
        story, scene = self.story, self.story.scene
        if len(story.heroes) < len(self.setup.heroes):
            return shared.Joined(hero=self.setup.heroes[len(story.heroes)])
        if story.passage:
            return ev.Closed() if self.human_storyteller else Record()
        due = self.due()
        if isinstance(due, Choose) and due.quiet and not self.setup.company.no_human_hero:
            return cast(Move, due.options[0].move)
        if due or story.ending:
            return due
        if not scene.open:
            return Recruit() if self.all_gone and not scene.climax else Pace()
        if self.human_storyteller:
            return self._for_a_human_storyteller()
        return Act((self.waiting or self.present)[0]) if scene.tempo.paced else Pace()

    def _for_a_human_storyteller(self) -> Question | Move:
        """A person paces the scene as they go, so they are not asked to."""
        story, drill = self.story, self.setup.drill
        for name in drill.foes if drill else ():
            if name not in story.world.cast:
                return ev.Summoned(foe=story.person(name))
        return Act(self.waiting[0]) if self.waiting and story.scene.tempo.described else Direct()
