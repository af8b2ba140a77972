"""Commands that either seat has, and the way from a typed line to any command."""

import secrets
import shlex
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from typing import get_args

from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.game import Command
from solo.core.paths import typed_path
from solo.core.questions import Blank, Choose, Option
from solo.core.text import listed, pick_name, words
from solo.core.topics import topics_in
from solo.core.values import Length
from solo.formats.exports import FORMATS, export, format_for, warning
from solo.formats.overwriting import refuse_a_journal
from solo.journal.branching import branch
from solo.seats.oracle.ruling import with_fighting_traits
from solo.table import legality
from solo.table.questions import Aside
from solo.terminal import corrections, helping, menus, oracles, views
from solo.terminal.desk import Desk, Slash


def dispatch(desk: Desk, commands: Sequence[Slash], line: str) -> Iterable[Move | Aside]:
    name, _, rest = line[1:].strip().partition(" ")
    known = {command.name: command for command in commands}
    if name.lower() in ("help", "?", ""):
        helping.show(desk, commands)
        return ()
    if command := known.get({"exit": "quit"}.get(name.lower(), name.lower())):
        return command.run(desk, rest.strip()) or ()
    close = get_close_matches(name.lower(), known, n=1)
    guess = f"Did you mean /{close[0]}?" if close else "/help lists them."
    raise Refusal(f"There is no command /{name[:40]}. {guess}")


def of_the_game(commands: Iterable[Command]) -> list[Slash]:
    return [Slash(each.name, "", each.summary, partial(_game_command, each)) for each in commands]


def filled(desk: Desk, option: Option, text: str = "") -> Move:
    if not isinstance(option.move, Blank):
        return option.move
    if not words(text := text or menus.ask(desk.keyboard, option.move.prompt)):
        raise Refusal("That needs a few words, so nothing was done.")
    return option.move.filled(text)


def _game_command(command: Command, desk: Desk, rest: str) -> Iterator[Move]:
    state, timeline, rewind = desk.state, desk.journal.timeline, None
    due = state.due()
    who = due.who if isinstance(due, Choose) and due.who in state.present else state.lead
    try:
        options = legality.offers(state, command, who)
    except Refusal:
        if not (command.reopens and (rewind := timeline.reopen())):
            raise
        options = legality.offers(timeline.before(rewind), command, who)
    labels = [option.label for option in options]
    first, _, after = rest.partition(" ")
    if named := pick_name(rest, labels):
        index, rest = labels.index(named), ""
    elif len(options) > 1 and (named := pick_name(first, labels)):
        index, rest = labels.index(named), after
    elif len(options) == 1 and not options[0].away:
        index = 0
    else:
        listing = [(option.label, option.price) for option in options]
        if (picked := menus.pick(desk.keyboard, f"{command.summary}.", listing, "cancels")) is None:
            return
        index = picked
    move = with_fighting_traits(state, filled(desk, options[index], rest))
    yield from (rewind, move) if rewind else (move,)


def _quit(desk: Desk, _: str) -> None:
    raise EOFError


def _avoid(desk: Desk, topics: str) -> Iterator[Move]:
    taste = desk.state.story.taste
    if topics.lower() == "nothing":
        yield taste.but(avoid=())
    elif new := topics_in(topics):
        yield taste.but(avoid=tuple(dict.fromkeys((*taste.avoid, *new))))
    else:
        desk.screen.unmasked(
            f"Kept out: {listed(taste.avoid) or 'nothing'}. "
            "Add topics in words, with commas between; '/avoid nothing' clears."
        )


def _tone(desk: Desk, tone: str) -> Iterator[Move]:
    yield desk.state.story.taste.but(tone=tone)


def _length(desk: Desk, length: str) -> Iterator[Move]:
    if not (known := pick_name(length, get_args(Length))):
        raise Refusal(f"The length is {listed(get_args(Length), 'or')}.")
    yield desk.state.story.taste.but(length=known)


def _export(desk: Desk, rest: str) -> None:
    first, _, name = rest.partition(" ")
    if first.lower() in FORMATS:
        form, name = first.lower(), name.strip()
    elif not rest or "." in rest:
        form, name = format_for(typed_path(rest)), rest
    else:
        raise Refusal(f"The formats are {listed(FORMATS)}.")
    journal = desk.journal.secure()
    target = typed_path(name) if name else journal.with_name(journal.stem + FORMATS[form].suffix)
    refuse_a_journal(target)
    content, question = export(journal, form), f"{target} is not an untouched export. Replace it?"
    if not (
        desk.exports.may_replace(target, lambda: content) or menus.confirm(desk.keyboard, question)
    ):
        raise Refusal("Nothing was written. To use another name: /export FORMAT FILE")
    desk.exports.write(target, [content])
    desk.screen.hint(f"Written to {target}")
    if said := warning(journal, form):
        desk.screen.hint(said)


def _branch(desk: Desk, scene: str) -> None:
    if scene and not (scene.isdecimal() and len(scene) < 9):
        raise Refusal("Give the number of a scene, or nothing for this one.")
    number = int(scene) if scene else desk.state.story.scene.number
    path = branch(desk.journal.secure(), number, secrets.randbelow(10**9))
    desk.remember(path)
    desk.screen.hint(
        f"A branch from scene {number}, with new dice. This story is untouched. To play it:"
    )
    desk.screen.verbatim([f"    {desk.program} resume {shlex.quote(str(path))}"])


def _model(desk: Desk, spec: str) -> None:
    if spec:
        desk.lineup.storyteller.give_way()
        desk.seat(desk.switch(spec))
        desk.remember(desk.journal.path)
    connection = desk.lineup.connection
    now = connection.client.endpoint.model if connection else "none (the oracle)"
    desk.screen.hint(f"The model is {now}." + ("" if spec else " To switch: /model NAME [URL]"))
    desk.screen.hint(f"The storyteller is {desk.lineup.about}.")


COMMON = (
    *oracles.COMMANDS,
    Slash(
        "undo",
        "",
        "Take back your last move, as far as the last roll",
        lambda d, _: [d.journal.timeline.undo()],
    ),
    *views.COMMANDS,
    *corrections.COMMANDS,
    Slash("avoid", "TOPICS", "Keep topics out of the story", _avoid),
    Slash("tone", "WORDS", "Set the tone, such as grim or playful", _tone),
    Slash("length", "LENGTH", "Make passages short, usual or long", _length),
    Slash("export", "[FORMAT] [FILE]", f"Write the story as {listed(FORMATS, 'or')}", _export),
    Slash("branch", "[SCENE]", "Start a new journal from the opening of a scene", _branch),
    Slash("model", "[NAME] [URL]", "Switch to another model", _model),
    Slash("help", "", "List the commands", lambda desk, _: None),
    Slash("quit", "", "Leave; the story is saved already", _quit),
)
