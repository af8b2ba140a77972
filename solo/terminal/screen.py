"""Everything that is printed. Text is never markup, and colour never says anything alone."""

import os
import shutil
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import TYPE_CHECKING

import click

from solo.core.interrupts import uninterrupted
from solo.core.text import inert, space_after, unforged
from solo.core.topics import masked, without_topics

if TYPE_CHECKING:
    from solo.core.questions import Note, Option

WIDEST = 96
_GUTTER = 6
_PREVIEW_LINES = 8
"""The most lines in a preview. A longer one might scroll too far up to be erased."""
_STYLES = {"DICE": "bold yellow", "RISK": "bold red", "TRY": "bold yellow"}
_STYLES |= {"WELL": "bold green", "SHEET": "green", "CLOCK": "magenta", "WORLD": "magenta"}
_FAINT = "bright_black"


class Screen:
    def __init__(self, plain: bool) -> None:
        self.plain = plain or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb"
        self.colour = not (self.plain or os.environ.get("NO_COLOR"))
        self.avoid: Sequence[str] = ()
        """The topics that the player avoids. Their words are blanked in whatever is printed."""
        self._column = 0
        self._last = "gap"
        """The kind of thing printed last. A blank line goes between kinds."""
        self._lock = threading.RLock()
        self._spinning = False
        self._spaced = True
        """Whether the next sentence of a paragraph needs a space before it."""
        self._lines = 0
        self._before: tuple[int, str] | None = None
        """The count of lines, and the last kind printed, from before a preview."""

    @property
    def width(self) -> int:
        if not (sys.stdout.isatty() or os.environ.get("COLUMNS")):
            return sys.maxsize
        return max(8, min(WIDEST, shutil.get_terminal_size().columns - 2))

    def said(self, who: str, text: str) -> None:
        self._block("said", f"{who}: {text}", style="cyan", lead="» ")

    def heading(self, text: str) -> None:
        self.gap()
        self._block("heading", f"{text} ==", style="bold", lead="== ")

    def prose(self, text: str, ends: bool = True) -> None:
        """Print a paragraph, or a piece of one. On a plain screen each piece has its own line."""
        if text := without_topics(text, self.avoid):
            self._start("prose")
            self._flow(text, 0, "", spaced=self._spaced)
            self._spaced = bool(space_after(text))
        if self.plain:
            self._end_line()
        if ends and self._last == "prose":
            self.gap()

    def note(self, note: "Note") -> None:
        lead, style = f"{note.label:<{_GUTTER}}", _STYLES.get(note.label, "cyan")
        bold = "bold" if note.label == "DICE" else ""
        self._block("note", note.text, bold, lead, style)

    def preview(self, note: "Note") -> None:
        """Show a note until the next output or the end of the wait. A plain screen skips it."""
        with self._lock:
            self._take_back()
            if not self.plain and _width(note.text) < _PREVIEW_LINES * (self.width - _GUTTER):
                self._end_line()
                before = self._lines, self._last
                self.note(note)
                self._before = before

    def _take_back(self) -> None:
        with self._lock:
            if self._before:
                (lines, self._last), self._before = self._before, None
                click.echo(f"\x1b[{self._lines - lines}A\r\x1b[J", nl=False)

    def question(self, text: str) -> None:
        self._block("note", text, "", " " * _GUTTER)

    def lesson(self, text: str) -> None:
        self._block("note", f"({text})", _FAINT, " " * _GUTTER)

    def hint(self, text: str) -> None:
        """A quiet word from the program, which is no part of the story."""
        self._block("note", text, _FAINT, "· ", _FAINT)

    def unmasked(self, hint: str) -> None:
        """Print a hint with no masking, for one that has to name the avoided topics."""
        avoid, self.avoid = self.avoid, ()
        self.hint(hint)
        self.avoid = avoid

    def rows(self, rows: Sequence[tuple[str, str]]) -> None:
        widest = min(22, max((_width(name) for name, _ in rows), default=0))
        for name, text in rows:
            lead = f"  {inert(name)}{' ' * (widest - _width(name))}  "
            self._block("note", text, "", lead, "bold")

    def menu(self, options: Sequence["Option"]) -> None:
        odds = ("" if o.odds is None else f"{float(o.odds):4.0%}   " for o in options)
        self.choices(
            [
                (o.label, (chance + o.price).rstrip())
                for o, chance in zip(options, odds, strict=True)
            ]
        )

    def choices(self, rows: Sequence[tuple[str, str]]) -> None:
        rows = [(masked(label, self.avoid), masked(more, self.avoid)) for label, more in rows]
        widest = max((_width(label) for label, more in rows if more), default=0)
        for number, (label, more) in enumerate(rows, 1):
            label = inert(label)
            lead = f"{number:>3}  "
            self._start("note")
            self._put(lead, "bold")
            if more and len(lead) + widest + 30 <= self.width:
                self._put(label + " " * (widest + 3 - _width(label)), "")
                self._flow(more, self._column, "")
            else:
                self._flow(f"{label} ({more.strip()})" if more else label, len(lead), "")
            self._end_line()

    def verbatim(self, lines: Sequence[str]) -> None:
        for line in lines:
            self._start("note")
            self._put(line or " ", "")
            self._end_line()

    def gap(self) -> None:
        self._start("gap")

    def prompted(self) -> None:
        """Note that a line was typed, so that a blank line comes before the next output."""
        self._last = "typed"

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """A spinner, wherever the next word will appear."""
        done = threading.Event()

        def spin() -> None:
            for frame in cycle("|/-\\"):
                if done.wait(0.2):
                    return
                with self._lock:
                    self._raw(f" {frame}\b\b")
                    self._spinning = True

        spinner = threading.Thread(target=spin, daemon=True)
        if not self.plain:
            spinner.start()
        try:
            yield
        finally:
            done.set()
            if spinner.is_alive():
                spinner.join()
            self._put("", "")
            self._take_back()

    def _block(self, kind: str, text: str, style: str, lead: str, lead_style: str = "") -> None:
        self._start(kind)
        self._put(lead, lead_style or style)
        indent = _width(lead) if _width(lead) < self.width // 2 else 2
        self._flow(masked(text, self.avoid), indent, style, spaced=False)
        self._end_line()

    def _start(self, kind: str) -> None:
        self._take_back()
        if kind != self._last or kind != "prose":
            self._end_line()
        if self._last not in (kind, "gap"):
            self._put("\n", "")
        self._last = kind

    def _flow(self, text: str, indent: int, style: str, spaced: bool = True) -> None:
        width, column, out = self.width, self._column, ""
        space = " " if spaced and column > indent else ""
        for word in (inert(part) for part in text.split(" ")):
            if column > indent and column + len(space) + _width(word) > width:
                out, column, space = f"{out}\n{' ' * indent}", indent, ""
            for character in unforged(word) if column <= indent else space + word:
                if column + _width(character) > width:
                    out, column = f"{out}\n{' ' * indent}", indent
                out, column = out + character, column + _width(character)
            space = " "
        self._put(out, style)

    def _end_line(self) -> None:
        if self._column:
            self._put("\n", "")

    def _put(self, text: str, style: str) -> None:
        with self._lock:
            if self._spinning:
                self._raw("  \b\b")
                self._spinning = False
            if self.colour and style:
                colour = style.removeprefix("bold").strip() or None
                click.echo(click.style(text, colour, bold="bold" in style or None), nl=False)
            else:
                self._raw(text)
            self._lines += text.count("\n")
            _, broke, tail = text.rpartition("\n")
            self._column = _width(tail) + (0 if broke else self._column)

    def _raw(self, text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()


def _width(text: str) -> int:
    """The text's width in columns. Most text is narrow, and is measured without a slow import."""
    if all(character < "\u0300" or character in "‘’“”–—…" for character in text):
        return len(text)
    with uninterrupted():
        from prompt_toolkit.utils import get_cwidth

    return get_cwidth(text)
