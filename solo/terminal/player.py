"""The person as a player: plain text is what their hero does."""

import re
from collections.abc import Iterator

from solo.core import events as shared
from solo.core.english import is_question
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.questions import Choose
from solo.core.text import asides, listed, pick_name, words
from solo.seats.oracle import reading
from solo.seats.oracle.players import newcomers
from solo.story import events as ev
from solo.table.questions import Act, Aside, Question, Recruit
from solo.table.state import State
from solo.table.table import Answers
from solo.terminal import menus
from solo.terminal.commands import COMMON, of_the_game
from solo.terminal.creation import create
from solo.terminal.desk import Desk, Slash
from solo.terminal.person import KeyboardSeat

_SLIP = 12
"""Bytes. Anything shorter, typed at a menu, is more likely a slip than an action."""


class Player(KeyboardSeat):
    def __init__(self, desk: Desk) -> None:
        own = of_the_game(each for each in desk.state.game.commands if not each.storyteller)
        super().__init__(desk, (*_COMMANDS, *own, *COMMON))
        self._lead = ""

    def answer(self, state: State, question: Question) -> Answers:
        if isinstance(question, Recruit):
            yield from ((move, "human") for move in self._recruit(state))
        else:
            yield from super().answer(state, question)

    def moves(self, state: State, question: Question, line: str) -> Iterator[Move | Aside]:
        """What is marked as an aside is said first, and the rest of the line is played."""
        said, rest = ("", line) if re.match(r"/(?!/)", line) else asides(line)
        if said:
            yield Aside(said)
        if words(rest) or not said:
            yield from super().moves(self.desk.state, question, rest)

    def choose(self, menu: Choose, line: str) -> Iterator[Move]:
        """Before the dice, words can name a trait, or be another action in this one's place."""
        state, labels = self.desk.state, [option.label for option in menu.options]
        out = next((o.move for o in menu.options if isinstance(o.move, shared.BackedOut)), None)
        traits = state.board.view(menu.who).traits if out else ()
        if not out or menus.is_number(line) or menus.meant(line, labels) is not None:
            yield from super().choose(menu, line)
        elif trait := pick_name(line, traits):
            yield from _using(state, menu, trait) or super().choose(menu, line)
        elif len(line.encode()) < _SLIP and words(line)[:1] != ["i"]:
            yield from super().choose(menu, line)
        else:
            named = (each for each in traits if set(words(each)) <= set(words(line)))
            ways = {f"Use {each}": moves for each in named if (moves := _using(state, menu, each))}
            ways["Do that instead"] = [out, _acted(state, line)]
            yield from self._one_of(ways)

    def _one_of(self, ways: dict[str, list[Move]]) -> list[Move]:
        if len(ways) == 1:
            self.desk.screen.hint("That takes the place of the roll.")
            return next(iter(ways.values()))
        index = menus.pick(self.desk.keyboard, "Which do you mean?", [(way, "") for way in ways])
        return list(ways.values())[index or 0]

    def pose(self, state: State, question: Question) -> None:
        if not self._lead:
            others = [name for name in state.present if name != state.lead]
            party = f" Start with a name to have {listed(others, 'or')} act." if others else ""
            self.desk.screen.hint(
                f"Type what {state.lead} does, says or asks.{party} /help has more."
            )
        elif state.lead != self._lead:
            self.desk.screen.hint(f"You are playing {state.lead}.")
        self._lead = state.lead

    def hear(self, state: State, question: Question, line: str) -> Iterator[Move]:
        if words(line):
            yield _acted(state, line)
        elif state.story.scene.pressing:
            raise Refusal("This will not wait. Say how you meet it.")
        else:
            yield ev.Passed(who=state.lead)

    def _recruit(self, state: State) -> Iterator[Move]:
        ready = list(newcomers(state))
        labels = [(move.hero.name, move.hero.concept) for move in ready]
        labels += [("A new hero", ""), ("End the story", "")]
        index = menus.pick(self.desk.keyboard, "Who carries the story on?", labels) or 0
        if index == len(ready):
            yield shared.Joined(hero=create(self.desk.keyboard, state.game))
        else:
            yield ready[index] if index < len(ready) else _giving_up(self.desk)


def _using(state: State, menu: Choose, trait: str, depth: int = 2) -> list[Move]:
    """The way to the plainest option that names the trait, on this menu or on one behind it."""
    options = [(o.label, o.move) for o in menu.options if isinstance(o.move, Move)]
    if found := next((move for label, move in options if trait in label), None):
        return [found]
    for move in (move for _, move in options if depth > 1):
        behind = state.after(move).due()
        if isinstance(behind, Choose) and (rest := _using(state, behind, trait, 1)):
            return [move, *rest]
    return []


def _acted(state: State, line: str, insists: bool = False) -> shared.Acted:
    """A line that starts with a companion's name is what that companion does."""
    for hero in state.story.heroes:
        name = f"{re.escape(hero.name)}|{re.escape(hero.name.split()[0])}"
        found = re.match(rf"(?i)@?(?:{name})(\s*[,:]\s*|\s+)(?!and )(.*\w.*)", line)
        if found and hero.name != state.lead and not is_question(found[2]):
            text = found[2] if found[1].strip() or line[0] == "@" else line
            return shared.Acted(who=hero.name, text=text, insists=insists)
    return shared.Acted(who=state.lead, text=line, insists=insists)


def _free(desk: Desk) -> State:
    if not isinstance(desk.state.next(), Act):
        raise Refusal("Answer the menu first.")
    return desk.state


def _roll(desk: Desk, action: str) -> Iterator[Move]:
    """With no words, it takes back the last action that needed no roll, and rolls for it."""
    state, timeline = _free(desk), desk.journal.timeline
    if not action and (last := timeline.last_allowed()):
        rewind, acted = last
        yield from (rewind, acted.but(insists=True))
    elif action := action or menus.ask(desk.keyboard, "What do you try?"):
        yield _acted(state, action, insists=True)


def _scene(desk: Desk, place: str) -> Iterator[Move]:
    scene, scenario = _free(desk).story.scene, desk.state.story.scenario
    if scene.climax and (scene.decided or not scene.climax.question):
        raise Refusal("This is the last scene. See it through, or type /end to give it up.")
    if scene.pressing:
        yield shared.SceneEnded(pursued=True)
    elif place:
        known = pick_name(place, [each.name for each in scenario.places])
        yield ev.Travelled(to=known or place[:80])
    else:
        yield shared.SceneEnded()


def _giving_up(desk: Desk) -> Move:
    return desk.lineup.storyteller.giving_up(desk.state) or ev.Ended(ending="open")


def _end(desk: Desk, _: str) -> Iterator[Move]:
    _free(desk)
    if menus.confirm(desk.keyboard, "End the story here?"):
        yield _giving_up(desk)


def _ooc(desk: Desk, text: str) -> Iterator[Aside]:
    if text := text or menus.ask(desk.keyboard, "What do you say to the storyteller?"):
        yield Aside(text)


def _as(desk: Desk, name: str) -> Iterator[Move]:
    state = _free(desk)
    names = [hero.name for hero in state.story.heroes]
    others = [each for each in state.present if each != state.lead]
    if not (who := pick_name(name, names) if name else "".join(others[:1])):
        raise Refusal(f"The heroes are {listed(names)}. --companion adds more to a new story.")
    yield ev.Switched(who=who)


def _finish(desk: Desk, name: str) -> Iterator[Move]:
    state = _free(desk)
    beaten = state.story.scene.beaten
    if not (foe := reading.named_in(name, beaten) if name else "".join(beaten[-1:])):
        raise Refusal(f"Beaten in this scene, and so at your mercy: {listed(beaten) or 'nobody'}.")
    yield ev.Slain(who=state.lead, name=foe)


_COMMANDS = (
    Slash("roll", "[ACTION]", "Make this, or your last action, a risky proposition", _roll),
    Slash("scene", "[PLACE]", "End the scene, and perhaps say where to go", _scene),
    Slash(
        "retell",
        "",
        "Have the last passage told again, with the same dice",
        lambda d, _: [d.journal.timeline.retell()],
    ),
    Slash("ooc", "TEXT", "Speak to the storyteller, outside the story; no turn passes", _ooc),
    Slash("as", "HERO", "Play another hero of the party", _as),
    Slash("finish", "[FOE]", "Make sure that a beaten foe never returns", _finish),
    Slash("end", "", "End the story now", _end),
)
