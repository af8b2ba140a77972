"""The line editor. prompt_toolkit is slow to import, so it waits until a line is wanted."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, InMemoryHistory
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.shortcuts import CompleteStyle


class Editor(Completer):
    """The prompt and its completer: commands at the start of a line, and names anywhere."""

    def __init__(self, history: Path | None, colour: bool) -> None:
        self.commands: Mapping[str, str] = {}
        self.names: Sequence[str] = ()
        self.session: PromptSession[str] = PromptSession(
            history=FileHistory(history) if history and _writable(history) else InMemoryHistory(),
            color_depth=None if colour else ColorDepth.MONOCHROME,
            completer=self,
            complete_style=CompleteStyle.READLINE_LIKE,
        )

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


def _writable(path: Path) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    except OSError:
        return False
    return True
