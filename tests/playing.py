"""Ways for a test to play: at a table with loaded dice, or through the command line."""

import io
import sys
import threading
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache
from time import perf_counter
from unittest.mock import patch

from solo.cli.main import solo as command_line
from solo.cli.models.seating import GuidedSeating
from solo.core.characters import Hero
from solo.core.dice import SeededDice
from solo.core.errors import SoloError
from solo.core.events import Move
from solo.formats import library
from solo.rules.games import CONTEXT, GAMES
from solo.seats.connection import Connection
from solo.seats.lineup import Lineup
from solo.story.scenario import Clock
from solo.table.questions import Direct, for_heroes
from solo.table.setup import Setup
from solo.table.table import Table
from solo.table.timeline import Timeline

SOLO = (sys.executable, "-m", "solo")
"""For the few tests that need a process of its own."""


@dataclass
class Ran:
    code: int
    out: str
    err: str


def solo(*arguments, typed=()):
    """Run the command line in this process, with these lines piped in."""
    out, err = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True), io.StringIO()
    lines = io.StringIO("".join(f"{line}\n" for line in typed))
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", lines):
        try:
            command_line(list(map(str, arguments)), prog_name="solo")
        except SystemExit as done:
            code = done.code or 0
        except SoloError as error:
            code = error.exit_code
            print(error, file=err)
    return Ran(code, out.buffer.getvalue().decode(), err.getvalue())


scenario = cache(library.scenario)


def unhurried():
    """A scenario whose deadline is too far off to end a very long story."""
    return scenario("salt-ledger").but(clock=Clock(signs=("",) * 500))


def hero(name="Ilse", **keys):
    return Hero.model_validate({"name": name, **keys}, context=CONTEXT)


def guided(client, ahead=False):
    return GuidedSeating("the test says so", ahead).lineup(Connection(client))


def wait_for_drafts(seconds: float = 60) -> None:
    """Until a storyteller has done what it does while a person thinks."""
    deadline = perf_counter() + seconds
    for thread in threading.enumerate():
        if thread.name == "drafting":
            thread.join(max(0, deadline - perf_counter()))


class Sitting:
    """A table in memory. A test makes moves itself, and lets the seats do the rest."""

    def __init__(self, rules="risky-lives", heroes=None, seed=1, lineup=None, **setup):
        setup.setdefault("scenario", scenario("salt-ledger"))
        heroes = heroes or setup["scenario"].heroes[:1]
        self.timeline = Timeline(GAMES[rules], Setup(heroes=tuple(heroes), **setup), seed)
        self.steps, self.events = [], []
        self.lineup = lineup or Lineup()
        self.table = Table(
            self.timeline,
            self.steps.append,
            lambda moment: self.events.append(moment.event),
            lambda: self.lineup.credit(),
        )

    def advance(self):
        return self.table.advance(self.lineup.storyteller, self.lineup.players)

    @property
    def state(self):
        return self.timeline.state

    def make(self, move, dice=None):
        """Commit one move and return its consequences. `dice` must all be thrown."""
        if dice is None:
            self.table.commit(move, "human")
        else:
            faces = list(dice)

            def loaded(self, _):
                self.thrown += 1
                return faces.pop(0)

            with patch.object(SeededDice, "roll", loaded):
                self.table.commit(move, "human")
            assert not faces
        return self.steps[-1].consequences

    def finish(self):
        while self.advance():
            pass

    def wait(self):
        """Let the engine and the storyteller go on until a hero is asked something."""
        while (asked := self.state.next()) and (isinstance(asked, Move) or not for_heroes(asked)):
            if isinstance(asked, Direct):
                break
            self.advance()
        return asked

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
