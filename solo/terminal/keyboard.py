"""Reading one line from the person: with prompt_toolkit at a terminal, and simply otherwise."""

import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from select import select
from typing import TYPE_CHECKING

from solo.core.interrupts import uninterrupted
from solo.core.text import LINE_LIMIT, inert
from solo.terminal.screen import Screen

if TYPE_CHECKING:
    from solo.terminal.editor import Editor

_ANSWER = r"\s*(?:/|\d+\s*$)"


def is_a_slash_command(line: str) -> bool:
    """Whether the line is a `/command`, and not a path, which has a dot or another slash."""
    return bool(re.match(r"/[\w?-]*(?:\s|$)", line))


class Keyboard:
    def __init__(self, screen: Screen, history: Path | None = None) -> None:
        self.screen, self._history = screen, history
        self.interactive = sys.stdin.isatty()
        self._ahead: list[str] = []
        """Lines that have been typed, and not yet used."""
        self.obey: Callable[[str, bool], bool] | None = None
        """Set in a story. `obey(line, at_a_menu)` runs a command, and says if the line was one."""
        self._has_editor = self.interactive and not screen.plain

    @cached_property
    def _editor(self) -> "Editor":
        with uninterrupted():
            from solo.terminal.editor import Editor

        return Editor(self._history, self.screen.colour)

    def offer(
        self, toolbar: Callable[[], str] | None, commands: Mapping[str, str], names: Sequence[str]
    ) -> None:
        """Set the toolbar, and the commands and names to complete."""
        if self._has_editor:
            self._editor.session.bottom_toolbar = toolbar
            self._editor.commands, self._editor.names = commands, names

    def obeyed(self, line: str, at_a_menu: bool) -> bool:
        """Run the line if it is a command. True if it was, and so is no answer to the question."""
        if self.obey:
            return self.obey(line, at_a_menu)
        if line.lower() in ("/quit", "/exit"):
            raise EOFError
        if is_a_slash_command(line):
            self.screen.hint("No story is being played, so the only command is /quit.")
        return is_a_slash_command(line)

    def unread(self, line: str) -> None:
        self._ahead.insert(0, line)

    def read(self, prompt: str = "> ", draft: str = "") -> str:
        """Read a line, or raise `EOFError`. `draft` is prefilled only in the line editor."""
        if self._ahead:
            return inert(self._ahead.pop(0))
        while True:
            if prompt == "> ":
                self.screen.gap()
            line = self._line(prompt, draft)
            self.screen.prompted()
            if len(line) <= LINE_LIMIT:
                return inert(line)
            self.screen.hint(f"A line is limited to {LINE_LIMIT} characters, so that was not used.")

    def _line(self, prompt: str, draft: str) -> str:
        if self._has_editor:
            return self._editor.session.prompt(prompt, default=draft)
        if self.interactive:
            return self._pasted(input(prompt))
        print(prompt, end="", flush=True)
        line = rest = sys.stdin.readline(LINE_LIMIT + 3)
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(2**16)
        print(inert(line)[:LINE_LIMIT], flush=True)
        if not line:
            raise EOFError
        return line.rstrip("\r\n")

    def _pasted(self, line: str) -> str:
        """Join lines that arrive together, as a paste. A number or a command stays a line apart."""
        prose = line.strip() and not re.match(_ANSWER, line)
        while prose and sys.platform != "win32" and select([sys.stdin], [], [], 0.05)[0]:
            more = sys.stdin.readline()
            if not more or re.match(_ANSWER, more):
                self._ahead += [more] if more else ["/quit"]
                break
            line += f" {more}"
        return line

    @contextmanager
    def muted(self) -> Iterator[None]:
        """Turn echo off, so that keys pressed while prose streams do not appear in it."""
        if sys.platform == "win32" or not self._has_editor:
            yield
            return
        import termios

        usual = termios.tcgetattr(sys.stdin)
        quiet = [*usual[:3], usual[3] & ~termios.ECHO, *usual[4:]]
        termios.tcsetattr(sys.stdin, termios.TCSANOW, quiet)
        try:
            yield
        finally:
            with suppress(termios.error):
                termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
