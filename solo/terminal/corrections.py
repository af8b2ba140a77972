"""Commands by which the player says what is true. None changes what the dice have decided."""

import re
from collections.abc import Iterator
from dataclasses import replace

from solo.core.english import keywords
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.text import as_clause, as_sentence, listed, sentences, words
from solo.seats.oracle.record import carried
from solo.story import events as ev
from solo.story import lookup, naming
from solo.story.changes import Changes
from solo.story.entries import AnyEntry, Goal, Plan, Site, Thing
from solo.story.story import Story
from solo.terminal import menus
from solo.terminal.correct import correct, refuse_if_fixed
from solo.terminal.desk import Desk, Slash


def _goal(desk: Desk, goal: str) -> Iterator[Move]:
    story = desk.state.story
    if not words(goal):
        desk.screen.hint(f"The goal: {as_sentence(story.goal)} To change it: /goal TEXT")
        return
    refuse_if_fixed(story, story.world.goal)
    yield ev.Redirected(text=as_clause(re.sub(r"(?i)^(?:i want )?to ", "", goal)))


def _items(desk: Desk, typed: str) -> Iterator[Move]:
    story = desk.state.story
    found = re.fullmatch(r"(?i)(?:(\+|add\b|take\b)|-|drop\b|remove\b|lose\b)\s*(.*\w.*)", typed)
    if not found:
        now = listed(story.carried) or "nothing"
        desk.screen.hint(f"Carrying: {now}. To correct it: /items add THING, /items drop THING")
        return
    changes = Changes(story)
    # A comma between digits is part of a number.
    for words_for_it in filter(words, re.split(r"(?<!\d),|,(?!\d{3}\b)", found[2])):
        (_add if found[1] else _drop)(changes, *naming.counted_thing(words_for_it))
    yield changes.corrected()


def _add(changes: Changes, count: int | None, name: str) -> None:
    if len(name) > 80 or count == 0:
        raise Refusal("A thing needs a count of 1 or more, and a name of at most 80 characters.")
    ours = filter(changes.story.is_ours, lookup.matching(changes.world, Thing, name))
    if had := next(ours, None):
        changes.put(had.but(count=had.count + (count or 1)))
    else:
        changes.put(Thing(name=name, count=count or 1))


def _drop(changes: Changes, count: int | None, name: str) -> None:
    """With no count, a plural drops them all and a singular drops one."""
    story = replace(changes.story, world=changes.world)
    if not (thing := carried(story, name)):
        raise Refusal(f"'{name}' is not just one of: {listed(story.carried) or 'nothing'}.")
    left = thing.count - (count or (thing.count if name.endswith("s") else 1))
    if left < 0:
        raise Refusal(f"You have only {thing.label}.")
    changes.put(thing.but(count=left)) if left else changes.remove(thing)


def _remember(desk: Desk, fact: str) -> Iterator[Move]:
    if fact := fact or menus.ask(desk.keyboard, "What should be remembered?"):
        yield ev.Noted(text=fact)


def _forget(desk: Desk, about: str) -> Iterator[Move]:
    """An entry of the record goes at once. A sentence of the story is shown first."""
    story, wanted = desk.state.story, keywords(about)
    entries = [each for each in story.world.known if not isinstance(each, Goal | Plan | Site)]
    found = list(dict.fromkeys(each.label for each in entries if wanted <= keywords(each.label)))
    sure = len(found) == 1 and bool(wanted)
    if not (found := found or _sentences_about(story, wanted)):
        raise Refusal("Nothing like that is remembered.")
    listing = [(text, "") for text in found[:30]]
    index = 0 if sure else menus.pick(desk.keyboard, "Forget which?", listing, "cancels")
    if index is not None:
        gone: list[AnyEntry] = [each for each in entries if each.label == found[index]]
        for entry in gone:
            refuse_if_fixed(story, entry)
        yield ev.Forgot(text=found[index], ids=tuple(entry.id for entry in gone))


def _sentences_about(story: Story, wanted: frozenset[str]) -> list[str]:
    told = (sentence for line in story.log.backwards() for sentence in sentences(line.text))
    shared = {sentence: len(wanted & keywords(sentence)) for sentence in told}
    most = max((1, *shared.values()))
    return [sentence for sentence in shared if shared[sentence] == most]


COMMANDS = (
    Slash("goal", "[TEXT]", "Show the goal, or make the story about something else", _goal),
    Slash("items", "[add|drop THING]", "Show or correct what is carried", _items),
    Slash(
        "correct",
        "[WORDS]",
        "Change any entry of the record; at a roll, which trait it uses",
        correct,
    ),
    Slash("remember", "FACT", "Record a fact for the storyteller", _remember),
    Slash("forget", "[WORDS]", "Strike out a fact, a thing, a thread or a person", _forget),
)
