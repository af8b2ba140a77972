"""A story as rows of JSON, for programs to read."""

import json
from collections.abc import Iterator
from itertools import groupby

from solo.core.questions import Note
from solo.core.text import listed, unforged
from solo.formats.transcript import Transcript
from solo.journal.reading import Reader
from solo.table.display import Prose, Said


def chat(story: Transcript, dice: bool) -> Iterator[str]:
    """One conversation. The storyteller is the assistant; players and the engine are the user."""

    def turns() -> Iterator[tuple[str, str]]:
        yield "user", "Begin."
        for block in story.blocks():
            match entry := block.entry:
                case Prose():
                    yield "assistant", unforged(entry.text)
                case Said():
                    yield "user", unforged(f"{entry.who}: {entry.text}")
                case Note() if dice:
                    yield "user", f"{entry.label} {entry.text}"

    heroes = listed(hero.name for hero in story.heroes)
    system = f"You are the storyteller of {story.title}, a game of {story.game.title} for {heroes}."
    messages = [{"role": "system", "content": system}] + [
        {"role": role, "content": "\n\n".join(text for _, text in run)}
        for role, run in groupby(turns(), lambda turn: turn[0])
    ]
    yield json.dumps({"messages": messages}, ensure_ascii=False) + "\n"


def rolls(story: Transcript, dice: bool) -> Iterator[str]:
    for moment in Reader(story.path).moments():
        for row in story.game.rolls(moment.event):
            where = {"rules": story.game.name, "scene": moment.after.story.scene.number}
            yield (
                json.dumps({**where, **row, "step": moment.step.number}, ensure_ascii=False) + "\n"
            )
