"""A player's commands: rolling, moving the story on, and changing who is in it."""

import re
from collections.abc import Iterator

from solo.core import events as shared
from solo.core.characters import STORYTELLER, Person
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.text import capital, joined, listed, pick_name, words
from solo.core.topics import touches
from solo.seats.oracle import reading
from solo.seats.oracle.players import newcomers
from solo.seats.storyteller import Sketch
from solo.story import events as ev
from solo.story import lookup, naming
from solo.story.entries import Member
from solo.table import upkeep
from solo.table.questions import Act, Aside
from solo.table.state import State
from solo.terminal import menus
from solo.terminal.addressing import acted
from solo.terminal.desk import Desk, Slash
from solo.terminal.oracles import DICE


def _free(desk: Desk) -> State:
    if not isinstance(desk.state.next(), Act):
        pending = ", or take the action back with /undo" if desk.state.story.pending else ""
        raise Refusal(f"Answer the menu first{pending}.")
    return desk.state


def _roll(desk: Desk, action: str) -> Iterator[Move]:
    """With no words, it takes back the last action that needed no roll, and rolls for it."""
    if re.fullmatch(DICE, action):
        raise Refusal(f"/roll takes an action. For dice that decide nothing: /dice {action}")
    _free(desk)
    timeline = desk.journal.timeline
    if not action and (last := timeline.last_allowed()):
        rewind, allowed = last
        yield from (rewind, allowed.but(insists=True))
    elif action := action or menus.ask(desk.keyboard, "What do you try?"):
        yield acted(desk, action, insists=True)


def _scene(desk: Desk, place: str) -> Iterator[Move]:
    scene, scenario = _free(desk).story.scene, desk.state.story.scenario
    if scene.decided or (scene.climax and not (scene.climax.question or place)):
        raise Refusal("This is the last scene. See it through, or type /end to give it up.")
    if scene.pressing and not place:
        yield shared.SceneEnded(pursued=True)
    elif place:
        known = pick_name(place, [each.name for each in scenario.places])
        yield ev.Travelled(to=known or place)
    else:
        yield shared.SceneEnded()


def _end(desk: Desk, _: str) -> Iterator[Move]:
    _free(desk)
    if menus.confirm(desk.keyboard, "End the story here?"):
        yield upkeep.ending(desk.state)


def _ooc(desk: Desk, text: str) -> Iterator[Aside]:
    if text := text or menus.ask(desk.keyboard, "What do you say to the storyteller?"):
        yield Aside(text)


def _continue(desk: Desk, _: str) -> Iterator[Move]:
    _free(desk)
    yield ev.Continued()


def _tell(desk: Desk, text: str) -> Iterator[Move]:
    _free(desk)
    if words(text := text or menus.ask(desk.keyboard, "What happens?")):
        yield from (ev.Continued(own=True), ev.Told(text=text))


def _edit(desk: Desk, text: str) -> Iterator[Move]:
    """The ruling, the verdict and whatever followed stand. What it changed is recorded afresh."""
    timeline = desk.journal.timeline
    rewind = timeline.retell().but(why="edit")
    was = joined(timeline.passage(rewind))
    if words(text := text or menus.ask(desk.keyboard, "How should it read?", was)):
        yield from (rewind, ev.Told(text=text))


def _suggest(desk: Desk, _: str) -> None:
    state = _free(desk)
    with desk.waiting():
        ideas = desk.lineup.storyteller.suggestions(state) or []
    fit = [idea for idea in ideas if not touches(idea, state.story.taste.avoid)]
    for idea in [*fit, "/inspire", "/continue", "/scene"][:3] if fit != ideas else ideas:
        desk.screen.hint(idea)


def _recruit(desk: Desk, typed: str) -> Iterator[Move]:
    """One of the scenario's heroes, someone whom the story has met, or anyone new."""
    state = _free(desk)
    story, ready = state.story, {move.hero.name: move for move in newcomers(state)}
    known = story.world.known
    met = [name for name in known.cast if name not in known.dead]
    typed, _, about = (typed or menus.ask(desk.keyboard, "Who joins you?")).partition(",")
    if not words(typed) or len(typed) > 80:
        raise Refusal(f"Give a name, such as {listed([*met[-3:], *ready][:5], 'or') or 'Tam'}.")
    member = lookup.one(known, Member, typed)
    name = member.label if member else pick_name(typed, [*known.cast, *ready]) or typed.strip()
    if name in ready:
        yield ready[name]
        return
    for other in () if name in known.cast else naming.overlapping(name, known.cast)[:1]:
        name = (
            name if menus.confirm(desk.keyboard, f"Is that someone other than {other}?") else other
        )
    if name in known.dead:
        raise Refusal(f"{capital(name)} is dead. If the record has that wrong, /correct it.")
    if name.casefold() == STORYTELLER:
        raise Refusal("The storyteller is busy.")
    person = known.cast[name].person if name in met else Person(name=name)
    described = ", ".join(filter(None, (about.strip(), person.role, *person.good_at)))
    with desk.waiting():
        hero = desk.lineup.storyteller.hero(Sketch(name, described, ""), state.game)
    assert hero is not None
    yield shared.Joined(hero=hero)


def _as(desk: Desk, name: str) -> Iterator[Move]:
    state = _free(desk)
    names = [hero.name for hero in state.story.heroes]
    others = [each for each in state.present if each != state.lead]
    if not (who := pick_name(name, names) if name else "".join(others[:1])):
        raise Refusal(f"The heroes are {listed(names)}. /recruit adds another.")
    yield ev.Switched(who=who)


def _finish(desk: Desk, name: str) -> Iterator[Move]:
    state = _free(desk)
    beaten = state.story.scene.beaten
    if not (foe := reading.named_in(name, beaten) if name else "".join(beaten[-1:])):
        raise Refusal(f"Beaten in this scene, and so at your mercy: {listed(beaten) or 'nobody'}.")
    yield ev.Slain(who=state.lead, name=foe)


COMMANDS = (
    Slash("roll", "[ACTION]", "Make this, or your last action, a risky proposition", _roll),
    Slash("scene", "[PLACE]", "End the scene, and perhaps say where to go", _scene),
    Slash(
        "retell",
        "",
        "Have the last passage told again, with the same dice",
        lambda d, _: [d.journal.timeline.retell()],
    ),
    Slash("ooc", "TEXT", "Speak to the storyteller, outside the story; no turn passes", _ooc),
    Slash("continue", "", "Have more story told, with no action of yours", _continue),
    Slash("tell", "TEXT", "Say what happens, yourself", _tell),
    Slash("edit", "[TEXT]", "Rewrite the last passage", _edit),
    Slash("suggest", "", "Three things to try", _suggest),
    Slash("recruit", "NAME[, WHO]", "Take on a companion", _recruit),
    Slash("as", "HERO", "Play another hero of the party", _as),
    Slash("finish", "[FOE]", "Make sure that a beaten foe never returns", _finish),
    Slash("end", "", "End the story now", _end),
)
