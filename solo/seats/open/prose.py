"""A model's prose, sentence by sentence as it arrives, in any language.

It is shown as written, less markup and what is not story. Whatever else is left out is reported.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from solo.core.text import LABELS, inert, joined, words
from solo.core.topics import touches
from solo.story.events import Told

_END = re.compile(
    r"\n|[.!?…।؟۔։።။។]+[\"”’')\]*_]*(?: ?»)?[ \t]+(?=[—–]?[^\s»—–])|"
    r"[。！？]++[」』”）*]*+[ \t]*+(?=\S)"
)
_ABBREVIATION = re.compile(r"\b(\w{1,4})\.\s+$")
_PAIRS = (("“", "”"), ("«", "»"), ("(", ")"), ("[", "]"), ("「", "」"), ("『", "』"))
_ITEM = re.compile(r"\s*(?:[*+•]|\(?[a-dA-D][.)]|\(?\d+[.)])\s")
_HYPHEN = re.compile(r"\s*-\s")
_SPOKEN = re.compile(r"[.!?…:][\s\"”»)*_]*$")
_AS_THE_ENGINE = rf"{LABELS.pattern}(?:  |\t|[:*_`\]]| (?![A-Z]{{2}}|[AI] [A-Z]{{2}}|[a-z\d]))|=="
"""The start of a line that imitates the engine's: `==`, or a label such as `DICE`.

The label must have a gap, a colon or a capitalised word after it, so a sign in capitals passes.
"""
_FROM_THE_PROMPT = r"(?:Secret|Recorded):|Unknown to the heroes|.*\[(?i:engine|[a-z]\d+(?:-\d+)?)\]"
"""Markers from the engine's prompt, which a model may echo."""
_A_ROLL = (
    r"(?i:(?:dice |die )?(?:roll(?:ed)?|result|check|d\d+)(?: result)?"
    r"[*_ ]*[:=][\s*_]*(?:\d|succe|fail))"
)
"""A die or a verdict that the model has made up, such as `Roll: 17 (success)`."""
_NOT_STORY = re.compile(
    rf"[\s*_#>(\[`]*(?:{_AS_THE_ENGINE}|{_A_ROLL}|{_FROM_THE_PROMPT}|(?i:ooc\b(?!.*[)\]])))"
)
_REFRAIN = 40
"""Characters. A shorter sentence may well be meant to come again."""
_ASIDE = re.compile(r"(?i)\(\(.*?\)\)|[(\[]\s*ooc\b[^)\]]*[)\]]")
_MARKUP = re.compile(
    r"^\s*(?:#+|>+|[*+•])\s+|\*+(?=\S)|(?<=\S)\*+|(?<!\w)_+(?=\S)|(?<=\S)_+(?!\w)|`+|~~|"
    r"</?(?:b|i|u|p|em|strong|br|hr|span|div|h\d)\b[^<>]*>"
)


@dataclass(frozen=True)
class _Part:
    text: str
    starts: bool
    ends: bool
    """Whether it starts its line, and whether it ends it."""


@dataclass(frozen=True)
class ProseFilter:
    avoid: Sequence[str]
    report: Callable[[str], None]
    already: Collection[str] = ()
    """Sentences that have just been told. A long one is not told again."""

    def told(self, pieces: Iterable[str]) -> Iterator[Told]:
        for part in self._less_options(self._story(_parts(pieces))):
            if _ASIDE.search(part.text):
                self._leave_out()
            if touches(text := plain(_ASIDE.sub("", part.text)), self.avoid):
                self.report("A sentence is left out, as you asked with /avoid.")
            elif len(text) > _REFRAIN and text in self.already:
                self.report("Words that the storyteller has just told are not told again.")
            elif words(text) or text.strip("-–—*_=~ "):
                yield Told(text=text, ends=part.ends)

    def paragraph(self, text: str) -> str:
        return joined(told.text for told in self.told([text]))

    def _story(self, parts: Iterable[_Part]) -> Iterator[_Part]:
        """Drop the rest of any line that imitates the engine, echoes the prompt or is an aside."""
        posing = False
        for part in parts:
            posing = (posing and not part.starts) or bool(
                _NOT_STORY.match(part.text) or _NOT_STORY.match(inert(part.text))
            )
            if posing:
                self._leave_out()
            else:
                yield part

    def _less_options(self, parts: Iterable[_Part]) -> Iterator[_Part]:
        """Drop any question that has a list of options under it, as the player needs no menu."""
        held: list[_Part] = []
        for part in parts:
            item = part.starts and _is_an_option(part)
            if held and (item or not part.starts):
                held.append(part)
                continue
            yield from self._unless_a_menu(held)
            asks = part.ends and plain(part.text).endswith(("?", "？")) and not item
            held = [part] if asks else []
            if not asks:
                yield part
        yield from self._unless_a_menu(held)

    def _unless_a_menu(self, held: list[_Part]) -> Iterator[_Part]:
        if sum(part.starts for part in held[1:]) > 1:
            self.report("A list of choices is left out. Do whatever you like.")
        else:
            yield from held

    def _leave_out(self) -> None:
        """Report an omission without quoting it, since the words may repeat a secret."""
        self.report("Words that are not story are left out.")


def _is_an_option(part: _Part) -> bool:
    """Whether the part is a list item. A hyphen before a punctuated sentence is dialogue."""
    if _HYPHEN.match(part.text):
        return not _SPOKEN.search(part.text)
    return bool(_ITEM.match(part.text))


def without_echoes(text: str, report: Callable[[str], None]) -> str:
    """An answer outside the story, less any line of the prompt that it says back."""
    lines = [
        line for line in text.splitlines() if not re.match(rf"\W*(?:{_FROM_THE_PROMPT})", line)
    ]
    if len(lines) < len(text.splitlines()):
        report("Part of the answer is left out, as it quotes the storyteller's notes.")
    return plain("\n".join(lines))


def plain(text: str) -> str:
    return inert(_MARKUP.sub("", text))


def _parts(pieces: Iterable[str]) -> Iterator[_Part]:
    """Cut streamed text into sentences, only where `joined` can put them back together."""
    text, starts = "", True
    for piece in pieces:
        text += piece
        while end := next((end for end in _END.finditer(text) if _is_end(end)), None):
            part, text, ends = text[: end.end()], text[end.end() :], end[0] == "\n"
            if part.strip():
                yield _Part(part, starts, ends)
            starts = ends
    if text.strip():
        yield _Part(text, starts, True)


def _is_end(end: re.Match[str]) -> bool:
    """Whether this ends a sentence: not inside quotes or brackets, nor after a title like `Col.`"""
    before, following = end.string[: end.end()], end.string[end.end() :].lstrip("—–")[:1]
    short = _ABBREVIATION.search(before[-40:])
    titled = short is not None and (short[1][0].isupper() or short[1].isdigit())
    unclosed = before.count('"') % 2 or any(before.count(a) > before.count(b) for a, b in _PAIRS)
    return end[0] == "\n" or not (titled or unclosed or following.islower())
