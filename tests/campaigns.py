"""Chapters written straight into journals, and a capable model's table at the next one."""

import io
from contextlib import redirect_stdout

from solo.cli.settings import Settings
from solo.cli.sitting.casting import Casting
from solo.cli.sitting.next_chapter import NextChapter
from solo.cli.sitting.one_story import passages_for
from solo.core import events as shared
from solo.journal.writing import opened
from solo.seats.lineup import Lineup
from solo.seats.oracle.storyteller import Oracle
from solo.story import events as ev
from solo.story.changes import Changes
from solo.table.questions import Act, Unsure
from solo.table.table import Table
from solo.table.upkeep import ending
from solo.terminal.keyboard import Keyboard
from solo.terminal.screen import Screen
from tests.seats.open import replies

KEYBOARD = Keyboard(Screen(plain=True), None)
KEYBOARD.interactive = False


def header(after):
    following = NextChapter(after, KEYBOARD) if after else None
    with redirect_stdout(io.StringIO()):
        return Casting("play", Settings(scenes=99), after=following).header(1, Oracle)


def chapter(path, after=None, told=(), entries=()):
    """A finished chapter, in which these passages are told, six to a scene."""
    with opened(path, header(after)) as journal:
        table, seats = Table(journal.timeline, journal.record), Lineup()

        def wait():
            while not isinstance(asked := table.timeline.state.next(), Act | None):
                try:
                    table.advance(seats.storyteller, seats.players)
                except Unsure as unsure:
                    table.commit(unsure.guess, "human")
            return asked

        for at, text in enumerate(told):
            who = wait().who
            for move in (shared.Acted(who=who, text="I wait"), shared.Allowed(who=who)):
                table.commit(move, "human")
            for move in (ev.Told(text=text), ev.Closed()):
                table.commit(move, "model")
            if at % 6 == 5:
                table.commit(shared.SceneEnded(), "engine")
        wait()
        changes = Changes(table.timeline.state.story)
        changes.put(*entries)
        table.commit(changes.corrected(), "human")
        table.commit(ending(table.timeline.state), "human")
        wait()
    return path


def open_table(after):
    setup = header(after).setup
    table = replies.Told(**dict(setup))
    table.connection.passages = passages_for(after.with_name("next.jsonl"), setup.chapter, KEYBOARD)
    return table
