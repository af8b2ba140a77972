"""A story in Lonelog 1.6, the solo community's notation."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from solo.core import events as shared
from solo.core.questions import Note
from solo.formats.markdown import escaped
from solo.formats.transcript import Block, Transcript, arrowed
from solo.story import events as ev
from solo.table.display import THREAD, Debrief, Heading, Prose, Said

_NOTATION = r"\[(?=[^\[\]:]*:)|(?<=[-=])>"
"""What starts a tag, and the head of an arrow."""


def lonelog(story: Transcript, dice: bool) -> Iterator[str]:
    front = {
        "title": story.title,
        "ruleset": story.game.title,
        "genre": story.header.setup.scenario.genre,
        "pcs": ", ".join(hero.name for hero in story.heroes),
    }
    yield "---\n"
    yield from (f"{key}: {_quoted(v)}\n" for key, v in front.items())
    yield f"---\n\n# {_prose(story.title)}\n"
    # The notation makes this optional, but its Obsidian plugin finds no scene without it.
    yield "\n## Session 1\n"
    blocks = (block for block in story.blocks() if not isinstance(block.entry, Debrief))
    for notation, run in groupby(blocks, lambda b: isinstance(b.entry, Said | Note)):
        if not notation:
            yield from map(_narrative, run)
        else:
            yield from _noted(run, dice)


def _noted(blocks: Iterable[Block], dice: bool) -> Iterator[str]:
    """Nothing can be escaped in a fence, so words that look like notation follow it, as prose."""
    lines: list[str] = []
    for block in blocks:
        entry = block.entry
        if isinstance(entry, Said) and re.search(_NOTATION, entry.text):
            yield _fenced([*lines, _notation(replace(block, entry=Said(entry.who, "…")), dice)])
            yield _told(entry.text)
            lines = []
        elif line := _notation(block, dice):
            lines.append(line)
    if lines:
        yield _fenced(lines)


def _told(text: str) -> str:
    return f"\n\\---\n{_prose(text)}\n---\\\n"


def _narrative(block: Block) -> str:
    state, entry = block.moment.after, block.entry
    if isinstance(entry, Prose):
        closed = (
            block.moment.event.thread if isinstance(block.moment.event, ev.DangerAppeared) else ""
        )
        tag = _fenced([f"[Thread:{_tag(closed)}|Closed]"]) if closed else ""
        return _told(entry.text) + tag
    assert isinstance(entry, Heading)
    if not isinstance(block.moment.event, shared.SceneOpened):
        return f"\n### {_prose(entry.text)}\n"
    place, stats = state.story.scene.place, {n: state.board.view(n).status for n in state.present}
    heroes = (f"[PC:{_tag(n)}|{_tag(each).replace(' · ', '|')}]" for n, each in stats.items())
    people = (f"[N:{_tag(name)}]" for name in state.story.scene.people)
    return f"\n### S{state.story.scene.number} *{_prose(place)}*\n" + _fenced(
        [f"[L:{_tag(place)}]", *heroes, *people]
    )


def _notation(block: Block, dice: bool) -> str:
    entry, event, story = block.entry, block.moment.event, block.moment.after.story
    if isinstance(entry, Said):
        who = "" if len(story.heroes) == 1 else f"({_line(entry.who)})"
        mark = f"@{who}" if isinstance(event, shared.Acted) else "=>"
        return f"{mark} {_line(entry.text)}"
    assert isinstance(entry, Note)
    match event:
        case ev.Divined():
            return f"? {_line(event.question)}\n-> {event.answer} (d6={event.die})"
        case ev.Ticked():
            clock = story.clock
            return f"[Clock:{_tag(clock.name)} {story.ticks}/{len(clock.signs)}]"
        case shared.Settled() if THREAD in entry.lessons:
            return f"=> [Thread:{_tag(event.complication)}|Open]"
        case shared.Appeared(foe=foe):
            return f"[N:{_tag(foe.name)}|{foe.rank}]"
        case shared.Throw():
            roll, _, result = entry.text.rpartition(": ")
            return f"d: {_line(roll)} -> {result.removeprefix('a ').capitalize()}" if dice else ""
    return f"=> {_line(arrowed(entry))}" if dice and entry.kept else ""


def _fenced(lines: list[str]) -> str:
    return "\n```\n" + "\n".join(lines) + "\n```\n"


def _prose(text: str) -> str:
    """Markdown that shows as this text, and in which a Lonelog reader finds no notation."""
    marks = r"\\[\\\[\]`]|(?<=[-=])>|(?<=--)-|^[@?]|(?<=^d):|(?<=^tbl):|(?<=^gen):"
    return re.sub(marks, _entity, escaped(text), flags=re.IGNORECASE)


def _line(text: str) -> str:
    """Inside a fence, where only Lonelog's own marks are live."""
    return re.sub(_NOTATION, _entity, text)


def _tag(text: str) -> str:
    return re.sub(r"[\[\]|]", _entity, _line(text))


def _entity(mark: re.Match[str]) -> str:
    return f"&#{ord(mark[0][-1])};"


def _quoted(text: str) -> str:
    written = json.dumps(text, ensure_ascii=False)
    return re.sub(r"[\[<>]", lambda mark: f"\\u{ord(mark[0]):04x}", written)
