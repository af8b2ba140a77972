"""Every line that has been told or said, scene by scene."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from solo.core import events as shared
from solo.core.english import keywords
from solo.core.events import Event
from solo.core.matching import folded, has_phrase
from solo.core.text import joined, sentences, words
from solo.story import events as ev


@dataclass(frozen=True)
class Line:
    text: str
    who: str = ""
    """The hero whose player said it. Empty for the storyteller."""
    withdrawn: bool = False
    """It was said, and then not done."""

    @cached_property
    def keywords(self) -> frozenset[str]:
        return keywords(self.text)


@dataclass(frozen=True)
class Log:
    lines: tuple[Line, ...] = ()
    """This scene's."""
    past: tuple[tuple[Line, ...], ...] = ()
    """Kept by scene, so that adding a line costs the same however long the story is."""
    summaries: tuple[str, ...] = ()
    """One for each of the past scenes, empty where the storyteller gave none."""

    forgotten: tuple[str, ...] = ()

    def backwards(self) -> Iterator[Line]:
        for scene in (self.lines, *reversed(self.past)):
            yield from reversed(scene)

    def after(self, event: Event) -> "Log":
        match event:
            case shared.SceneOpened():
                past, summaries = (*self.past, self.lines), (*self.summaries, event.summary)
                return replace(self, lines=(), past=past, summaries=summaries)._hearing(event.text)
            case (
                ev.Told()
                | ev.Ended()
                | ev.WorldMoved()
                | ev.Ticked()
                | ev.Climaxed()
                | shared.Attacked()
            ):
                return self._hearing(event.text)
            case shared.Acted() | shared.Recounted():
                return self._hearing(event.text, event.who)
            case ev.Interjected(protest=False):
                return self._hearing(event.text, event.who)
            case shared.Settled():
                return self._hearing(event.telling, event.proposition.who)
            case ev.DangerAppeared(threat=threat):
                return self._hearing(threat.danger if event.pressing else threat.setup)
            case shared.Dropped() if self.lines and self.lines[-1].who:
                last = replace(self.lines[-1], withdrawn=True)
                return replace(self, lines=(*self.lines[:-1], last))
            case ev.Forgot():
                return self._forgetting(event.text)
        return self

    def _hearing(self, text: str, who: str = "") -> "Log":
        return replace(self, lines=(*self.lines, Line(text, who))) if text else self

    def _forgetting(self, text: str) -> "Log":
        """Each sentence that has these very words goes, or it would bring them back."""
        forgotten = folded(text)

        def less(line: Line) -> Line:
            if has_phrase(forgotten, whole := folded(line.text)) and len(words(whole)) > 2:
                return replace(line, text="")
            if not has_phrase(whole, forgotten):
                return line
            rest = (s for s in sentences(line.text) if not has_phrase(folded(s), forgotten))
            return replace(line, text=joined(rest))

        def kept(lines: tuple[Line, ...]) -> tuple[Line, ...]:
            return tuple(line for line in map(less, lines) if line.text)

        lines, past = kept(self.lines), tuple(map(kept, self.past))
        return replace(self, lines=lines, past=past, forgotten=(*self.forgotten, text))
