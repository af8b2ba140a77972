"""A seat filled by the person at the keyboard: read a line, and turn it into moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.questions import Choose
from solo.core.text import words
from solo.table.questions import Aside, Question
from solo.table.state import State
from solo.table.table import Answers
from solo.terminal import menus, views
from solo.terminal.commands import dispatch, filled
from solo.terminal.desk import Desk, Slash
from solo.terminal.keyboard import is_a_slash_command


class KeyboardSeat(ABC):
    def __init__(self, desk: Desk, commands: Sequence[Slash]) -> None:
        self.desk, self.commands = desk, commands
        self._posed: State | None = None

    @abstractmethod
    def pose(self, state: State, question: Question) -> None:
        """Say what is being asked, if the story has not made it plain."""

    @abstractmethod
    def hear(self, state: State, question: Question, line: str) -> Iterable[Move]:
        """The moves that plain text makes."""

    def answer(self, state: State, question: Question) -> Answers:
        desk, story = self.desk, state.story
        if state is not self._posed:
            self._posed = state
            self._menu(question) if isinstance(question, Choose) else self.pose(state, question)
        names = [*(hero.name for hero in story.heroes), *story.world.known.cast]
        names += [person.name for person in story.scenario.people if state.human_storyteller]
        summaries = {command.name: command.summary for command in self.commands}
        desk.keyboard.offer(
            lambda: views.toolbar(desk.state), summaries, list(dict.fromkeys(names))
        )
        if desk.lineup.connection:
            # Loading slows all else, so it waits for a first screen.
            desk.lineup.connection.client.connect()
        desk.lineup.storyteller.think_ahead(state, question)
        choosing = isinstance(question, Choose) and not question.blank
        line = desk.keyboard.read("choose> " if choosing else "> ")
        yield from self.heard(state, question, line)

    def is_a_command(self, line: str, at_a_menu: bool) -> bool:
        return is_a_slash_command(line)

    def heard(self, state: State, question: Question, line: str) -> Answers:
        for move in self.moves(state, question, line):
            if isinstance(move, Aside):
                yield from self._aside(move)
            else:
                yield move, "human"

    def moves(self, state: State, question: Question, line: str) -> Iterable[Move | Aside]:
        if line.startswith("/"):
            return dispatch(self.desk, self.commands, line)
        if isinstance(question, Choose):
            return self.choose(question, line)
        if menus.is_number(line):
            raise Refusal("No menu is open. Say it in words, or type /help.")
        return self.hear(state, question, line)

    def _aside(self, aside: Aside) -> Answers:
        desk = self.desk
        notes = (
            " ".join((n.text, *(each.text for each in n.lessons))) for n in desk.teacher.latest
        )
        with desk.waiting():
            yield from desk.lineup.storyteller.answer(
                desk.state, replace(aside, shown=tuple(notes))
            )

    def _menu(self, menu: Choose) -> None:
        if (
            len(self.desk.state.story.heroes) > 1
            and menu.stakes
            and not self.desk.state.human_storyteller
        ):
            self.desk.screen.hint(f"For {menu.who}:")
        for note in menu.notes:
            self.desk.note(note)
        self.desk.screen.menu(menu.options)

    def choose(self, menu: Choose, line: str) -> Iterator[Move]:
        labels = [option.label for option in menu.options]
        index = menus.meant(line, labels)
        if menu.blank and not menus.is_number(line) and words(line) not in map(words, labels):
            yield menu.blank.filled(line) if words(line) else filled(self.desk, menu.options[0])
        elif index is not None:
            yield filled(self.desk, menu.options[index])
        else:
            self.desk.screen.hint(menus.not_understood(len(labels)))
            self.desk.screen.menu(menu.options)
