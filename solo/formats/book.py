"""The chapters of a campaign as one book, in Markdown or as a web page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from solo.core.text import as_sentence, capital, counted
from solo.formats import markdown, page
from solo.formats.markdown import escaped
from solo.formats.transcript import Transcript
from solo.journal.reading import Reader
from solo.story.entries import Member
from solo.story.story import Story

_ENDINGS = {
    "triumph": "a triumph",
    "costly": "a costly victory",
    "defeat": "a defeat",
    "open": "left open",
    None: "not yet finished",
}


@dataclass(frozen=True)
class _Chapter:
    number: int
    transcript: Transcript
    story: Story

    @property
    def heading(self) -> str:
        return f"Chapter {self.number}: {self.transcript.title}"

    @property
    def ending(self) -> str:
        return f"{capital(self.story.goal)}: {_ENDINGS[self.story.ending]}."

    @property
    def between(self) -> tuple[str, ...]:
        link = self.transcript.header.setup.chapter
        return link.between if link else ()


def book(journals: Sequence[Path], form: str, dice: bool) -> bytes:
    chapters = [
        _Chapter(number, Transcript(path), Reader(path).fold().state.story)
        for number, path in enumerate(journals, 1)
    ]
    return "".join((_page if form == "html" else _markdown)(chapters, dice)).encode()


def _about(chapters: Sequence[_Chapter]) -> str:
    game = chapters[0].transcript.game.title
    return f"A campaign of {game}, in {counted(len(chapters), 'chapter')}."


def _credit(chapters: Sequence[_Chapter]) -> str:
    return " ".join(dict.fromkeys(filter(None, (each.transcript.credit for each in chapters))))


def _cast(chapters: Sequence[_Chapter]) -> Iterator[tuple[str, str]]:
    """The heroes, and then all whom they have met, each as the last chapter leaves them."""
    last = chapters[-1].story
    yield from ((hero.name, as_sentence(hero.concept)) for hero in last.heroes)
    for member in last.world.known.all(Member):
        met = next(c.number for c in chapters if (m := c.story.world.get(member.id)) and m.known)
        now = "dead" if member.fate == "dead" else member.person.attitude
        yield (
            capital(member.label),
            f"{as_sentence(member.person.role)} From chapter {met}; {now}.".strip(),
        )


def _markdown(chapters: Sequence[_Chapter], dice: bool) -> Iterator[str]:
    yield f"# {escaped(chapters[0].transcript.title)}\n\n*{_about(chapters)}*\n\n## Contents\n\n"
    for each in chapters:
        anchor = re.sub(r"[^\w -]", "", each.heading.lower()).replace(" ", "-")
        link = f"[{escaped(each.transcript.title)}](#{anchor})"
        yield f"{each.number}. {link}. {escaped(each.ending)}\n"
    yield "\n## Cast\n\n"
    yield from (f"- **{escaped(name)}.** {escaped(about)}\n" for name, about in _cast(chapters))
    for each in chapters:
        yield f"\n## {escaped(each.heading)}\n"
        if each.between:
            telling, *changes = map(escaped, each.between)
            yield f"\n### Between chapters\n\n{telling}\n" + "\n" * bool(changes)
            yield from (f"- {line}\n" for line in changes)
        yield from markdown.scenes(each.transcript, dice, level=3)
        yield f"\n*{escaped(each.ending)}*\n"
    yield from markdown.credit(_credit(chapters))


def _page(chapters: Sequence[_Chapter], dice: bool) -> Iterator[str]:
    yield page.top(chapters[0].transcript.title)
    yield f"<p class='about'>{_about(chapters)}</p>\n<h2 id='contents'>Contents</h2>\n<ol>\n"
    for each in chapters:
        link = f"<a href='#chapter-{each.number}'>{escape(each.transcript.title)}</a>"
        yield f"<li>{link}<br><small>{escape(each.ending)}</small></li>\n"
    yield "</ol>\n<h2>Cast</h2>\n<dl>\n"
    yield from (
        f"<dt>{escape(name)}</dt><dd>{escape(about)}</dd>\n" for name, about in _cast(chapters)
    )
    yield "</dl>\n"
    for each in chapters:
        yield f"<h2 class='chapter' id='chapter-{each.number}'>{escape(each.heading)}</h2>\n"
        if each.between:
            telling, *changes = map(escape, each.between)
            yield f"<h3 class='scene'>Between chapters</h3>\n<p>{telling}</p>\n"
            if items := "".join(f"<li>{line}</li>" for line in changes):
                summary = "<summary>What has changed</summary>"
                yield f"<details class='between'>{summary}<ul>{items}</ul></details>\n"
        yield from page.scenes(each.transcript, dice, level=3)
        yield f"<p class='about'>{escape(each.ending)} <a href='#contents'>Contents</a></p>\n"
    yield from page.credit(_credit(chapters))
    yield page.BOTTOM
