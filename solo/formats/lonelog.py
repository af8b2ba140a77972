"""A story in Lonelog 1.6, the solo community's notation."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from solo.core import events as shared
from solo.core.questions import Note
from solo.formats.transcript import Block, Transcript
from solo.story import events as ev
from solo.table.entries import THREAD, Debrief, Heading, Prose, Said

_HARMLESS = str.maketrans("[]<>|`\\#*", "()‹›/'/♯∗")


def lonelog(story: Transcript, dice: bool) -> Iterator[str]:
    front = {
        "title": story.title,
        "ruleset": story.game.title,
        "genre": story.header.setup.scenario.genre,
        "pcs": ", ".join(hero.name for hero in story.heroes),
    }
    yield "---\n"
    yield from (f"{key}: {json.dumps(_plain(v), ensure_ascii=False)}\n" for key, v in front.items())
    yield f"---\n\n# {_plain(story.title)}\n"
    blocks = (block for block in story.blocks() if not isinstance(block.entry, Debrief))
    for notation, run in groupby(blocks, lambda b: isinstance(b.entry, Said | Note)):
        if not notation:
            yield from map(_narrative, run)
        elif lines := [line for block in run if (line := _notation(block, dice))]:
            yield _fenced(lines)


def _narrative(block: Block) -> str:
    state, entry = block.moment.after, block.entry
    if isinstance(entry, Prose):
        closed = block.moment.event.thread if isinstance(block.moment.event, ev.Loomed) else ""
        tag = _fenced([f"[Thread:{_plain(closed)}|Closed]"]) if closed else ""
        return f"\n\\---\n{_plain(entry.text)}\n---\\\n{tag}"
    assert isinstance(entry, Heading)
    if not isinstance(block.moment.event, shared.SceneOpened):
        return f"\n### {_plain(entry.text)}\n"
    place = _plain(state.story.scene.place)
    heroes = (f"[PC:{_plain(n)}|{_plain(state.board.view(n).status)}]" for n in state.present)
    people = (f"[N:{_plain(name)}]" for name in state.story.scene.people)
    return f"\n### S{state.story.scene.number} *{place}*\n" + _fenced(
        [f"[L:{place}]", *heroes, *people]
    )


def _notation(block: Block, dice: bool) -> str:
    entry, event, story = block.entry, block.moment.event, block.moment.after.story
    if isinstance(entry, Said):
        who = "" if len(story.heroes) == 1 else f"({_plain(entry.who)})"
        mark = f"@{who}" if isinstance(event, shared.Acted) else "=>"
        return f"{mark} {_plain(entry.text)}"
    assert isinstance(entry, Note)
    match event:
        case ev.Divined():
            return f"? {_plain(event.question)}\n-> {event.answer} (d6={event.die})"
        case ev.Turned() | ev.Ticked():
            clock = story.clock
            return f"[Clock:{_plain(clock.name)} {story.ticks}/{len(clock.signs)}]"
        case shared.Settled() if THREAD in entry.lessons:
            return f"=> [Thread:{_plain(event.complication)}|Open]"
        case shared.Appeared(foe=foe):
            return f"[N:{_plain(foe.name)}|{foe.rank}]"
        case shared.Throw():
            roll, _, result = entry.text.rpartition(": ")
            return f"d: {_plain(roll)} -> {result.removeprefix('a ').capitalize()}" if dice else ""
    return f"=> {_plain(entry.text)}" if dice and entry.kept else ""


def _fenced(lines: list[str]) -> str:
    return "\n```\n" + "\n".join(lines) + "\n```\n"


def _plain(text: str) -> str:
    """With nothing left that a Lonelog or Markdown reader would act on."""
    text = re.sub(r"[-=]>", "→", text).translate(_HARMLESS).replace("---", "—")
    return re.sub(r"(?i)^(?=[@?~=+-]|\d+[.)]\s|(?:d|tbl|gen):)", "… ", text)
