"""Commands by which the player says what is true. None changes what the dice have decided."""

import re
from collections.abc import Iterator

from solo.core.english import keywords
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.text import as_clause, as_sentence, listed, sentences, words
from solo.seats.oracle.record import carried
from solo.story import events as ev
from solo.story.consequences import ANSWERS
from solo.story.story import Story
from solo.terminal import menus
from solo.terminal.desk import Desk, Slash


def _goal(desk: Desk, goal: str) -> Iterator[Move]:
    story = desk.state.story
    if not words(goal):
        desk.screen.hint(f"The goal: {as_sentence(story.goal)} To change it: /goal TEXT")
    elif story.scene.decided or (story.scene.climax and story.scene.tempo.propositions):
        raise Refusal("The dice of the climax have been thrown, so its goal stands.")
    else:
        yield ev.Redirected(text=as_clause(re.sub(r"(?i)^(?:i want )?to ", "", goal)))


def _items(desk: Desk, typed: str) -> Iterator[Move]:
    story = desk.state.story
    found = re.fullmatch(r"(?i)(?:(\+|add\b|take\b)|-|drop\b|remove\b|lose\b)\s*(.*\w.*)", typed)
    if not found:
        now = listed(story.carried) or "nothing"
        desk.screen.hint(f"Carrying: {now}. To correct it: /items add THING, /items drop THING")
        return
    names = [name.strip() for name in found[2].split(",") if words(name)]
    if found[1]:
        if max(map(len, names)) > 80:
            raise Refusal("The name of a thing is limited to 80 characters.")
        yield ev.Corrected(gained=tuple(names))
    elif missing := [name for name in names if not carried(story, name)]:
        raise Refusal(f"'{missing[0]}' is not just one of: {listed(story.carried) or 'nothing'}.")
    else:
        yield ev.Corrected(lost=tuple(carried(story, name) for name in names))


def _remember(desk: Desk, fact: str) -> Iterator[Move]:
    if fact := fact or menus.ask(desk.keyboard, "What should be remembered?"):
        yield ev.Noted(text=fact)


def _forget(desk: Desk, about: str) -> Iterator[Move]:
    """An entry of the record goes at once. A sentence of the story is shown first."""
    story, wanted = desk.state.story, keywords(about)
    world = story.world.known
    entries = [
        *((fact.text, fact.id) for fact in world.facts),
        *((thread.text, thread.id) for thread in world.threads),
        *((name, thing.id) for name, thing in world.things.items()),
        *((name, member.id) for name, member in world.cast.items() if not member.fate),
    ]
    found = [text for text in dict(entries) if wanted <= keywords(text)]
    sure = len(found) == 1 and bool(wanted)
    if wanted and not found:
        told = (sentence for line in story.log.backwards() for sentence in sentences(line.text))
        shared = {sentence: len(wanted & keywords(sentence)) for sentence in told}
        found = [each for each in shared if shared[each] == max(1, *shared.values())]
    if not found:
        raise Refusal("Nothing like that is remembered.")
    listing = [(text, "") for text in found[:30]]
    index = 0 if sure else menus.pick(desk.keyboard, "Forget which?", listing, "cancels")
    if index is not None:
        forgot = ev.Forgot(
            text=found[index], ids=tuple(i for text, i in entries if text == found[index])
        )
        _check_forgettable(story, forgot)
        yield forgot


def _check_forgettable(story: Story, forgot: ev.Forgot) -> None:
    if any(thread.id in forgot.ids for thread in story.world.debts):
        raise Refusal("That was the price of a success, and only a later roll can put it right.")
    if any(
        fact.id in forgot.ids and fact.text.endswith(ANSWERS) and fact.question
        for fact in story.world.facts
    ):
        raise Refusal("A die gave that answer, and it stays true.")
    if forgot.text in story.scene.foes:
        raise Refusal(f"{forgot.text} is still fighting, and cannot be forgotten.")


COMMANDS = (
    Slash("goal", "[TEXT]", "Show the goal, or make the story about something else", _goal),
    Slash("items", "[add|drop THING]", "Show or correct what is carried", _items),
    Slash("remember", "FACT", "Record a fact for the storyteller", _remember),
    Slash("forget", "[WORDS]", "Strike out a fact, a thing, a thread or a person", _forget),
)
