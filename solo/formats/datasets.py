"""A story as rows of JSON, for programs to read."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby

from solo.core.questions import Note
from solo.core.text import listed, unforged
from solo.formats.transcript import Transcript
from solo.journal.reading import Reader
from solo.story import overview
from solo.story.entries import Member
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
    # A story that was left at a player's words has no answer to them to learn from.
    yield story.row(messages=messages[:-1] if messages[-1]["role"] == "user" else messages)


def rolls(story: Transcript, dice: bool) -> Iterator[str]:
    for moment in Reader(story.path).moments():
        for row in story.game.rolls(moment.event):
            where = {"rules": story.game.name, "scene": moment.after.story.scene.number}
            yield story.row(**{**where, **row, "step": moment.step.number})


def world(story: Transcript, dice: bool) -> Iterator[str]:
    """As the story now stands, and as far as the heroes know unless secrets were asked for."""
    told, secrets = Reader(story.path).fold().state.story, story.secrets
    record, goal = told.world if secrets else told.world.known, told.world.goal
    obstacles = [{"text": each.text, "cleared": each.cleared} for each in goal.obstacles]
    row = {
        "goal": {"text": goal.text, "obstacles": obstacles},
        "clocks": [asdict(dial) for dial in overview.dials(told, secrets)],
        "people": [
            {"name": m.label, "attitude": m.person.attitude, "state": overview.state_of(told, m)}
            for m in record.all(Member)
        ],
        "things": [
            {"name": t.name, "holder": overview.holder_of(told, t, secrets), "count": t.count}
            for t in record.things
        ],
        "ending": told.ending,
    }
    yield story.row(**row)
