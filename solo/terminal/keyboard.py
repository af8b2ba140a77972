"""Reading one line from the person: with prompt_toolkit at a terminal, and simply otherwise."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, InMemoryHistory
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.shortcuts import CompleteStyle

from solo.core.text import LINE_LIMIT, inert
from solo.terminal.screen import Screen


class Words(Completer):
    """Commands at the start of a line, and names anywhere."""

    def __init__(self, commands: Mapping[str, str], names: Sequence[str]) -> None:
        self.commands, self.names = commands, names

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterable[Completion]:
        typed = document.text_before_cursor
        if typed.startswith("/") and " " not in typed:
            for name, summary in self.commands.items():
                if f"/{name}".startswith(typed.lower()):
                    yield Completion(f"/{name}", -len(typed), display_meta=summary)
            return
        word = typed.rpartition(" ")[2]
        for name in self.names:
            if any(part.lower().startswith(word.lower()) for part in name.split()):
                yield Completion(name, -len(word))


class Keyboard:
    def __init__(self, screen: Screen, history: Path | None = None) -> None:
        self.screen = screen
        self.interactive = sys.stdin.isatty()
        self.toolbar: Callable[[], str] | None = None
        self.words: Words | None = None
        self._session: PromptSession[str] | None = None
        if self.interactive and not screen.plain:
            self._session = PromptSession(
                history=FileHistory(history)
                if history and _writable(history)
                else InMemoryHistory(),
                color_depth=None if screen.colour else ColorDepth.MONOCHROME,
                complete_style=CompleteStyle.READLINE_LIKE,
            )

    def read(self, prompt: str = "> ") -> str:
        """Raises `EOFError` at the end of input."""
        while True:
            if prompt == "> ":
                self.screen.gap()
            line = self._line(prompt)
            self.screen.prompted()
            if len(line) <= LINE_LIMIT:
                return inert(line)
            self.screen.hint(f"A line is limited to {LINE_LIMIT} characters, so that was not used.")

    def _line(self, prompt: str) -> str:
        if self._session:
            toolbar = self.toolbar() if self.toolbar else None
            self._session.bottom_toolbar, self._session.completer = toolbar, self.words
            return self._session.prompt(prompt)
        if self.interactive:
            return input(prompt)
        print(prompt, end="", flush=True)
        line = rest = sys.stdin.readline(LINE_LIMIT + 3)
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(2**16)
        print(inert(line)[:LINE_LIMIT], flush=True)
        if not line:
            raise EOFError
        return line.rstrip("\r\n")

    @contextmanager
    def muted(self) -> Iterator[None]:
        """Keys pressed while prose streams wait for the prompt, and do not scribble on it."""
        if sys.platform == "win32" or not self._session:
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


def _writable(path: Path) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    except OSError:
        return False
    return True
