"""The person as a player: plain text is what their hero does."""

import re
from collections.abc import Iterator

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.questions import Choose
from solo.core.text import asides, listed, pick_name, words
from solo.seats.oracle.players import newcomers
from solo.story import events as ev
from solo.table import upkeep
from solo.table.questions import Aside, Question, Recruit
from solo.table.state import State
from solo.table.table import Answers
from solo.terminal import menus, moves
from solo.terminal.addressing import acted
from solo.terminal.commands import COMMON, of_the_game
from solo.terminal.creation import create
from solo.terminal.desk import Desk
from solo.terminal.person import KeyboardSeat

_BARE = {word: word for word in ("help", "quit", "undo", "recap", "continue", "items")}
_BARE |= dict.fromkeys(("go on", "more", "keep going", "carry on", "and then"), "continue")
_BARE |= {"inventory": "items", "inv": "items", "i": "items", "exit": "quit"}
"""Lines that are no hero's action, and the commands that they mean. In quotes, they are speech."""


class Player(KeyboardSeat):
    def __init__(self, desk: Desk) -> None:
        own = of_the_game(each for each in desk.state.game.commands if not each.storyteller)
        super().__init__(desk, (*moves.COMMANDS, *own, *COMMON))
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
        command = _bare_command(rest)
        if command and not (isinstance(question, Choose) and question.blank):
            rest = f"/{command}"
        if words(rest) or not said:
            yield from super().moves(self.desk.state, question, rest)

    def is_a_command(self, line: str, at_a_menu: bool) -> bool:
        said, rest = asides(line)
        bare = at_a_menu and _bare_command(line)
        return bool(bare or (said and not words(rest))) or super().is_a_command(line, at_a_menu)

    def choose(self, menu: Choose, line: str) -> Iterator[Move]:
        """Before the dice, words can name a trait, or be another action in this one's place."""
        state, labels = self.desk.state, [option.label for option in menu.options]
        out = next((o.move for o in menu.options if isinstance(o.move, shared.BackedOut)), None)
        traits = state.board.view(menu.who).traits if out else ()
        if not out or menus.is_number(line) or menus.meant(line, labels) is not None:
            yield from super().choose(menu, line)
        elif trait := pick_name(line, traits):
            yield from _using(state, menu, trait) or super().choose(menu, line)
        elif menus.is_a_slip(line):
            yield from super().choose(menu, line)
        else:
            named = (each for each in traits if set(words(each)) <= set(words(line)))
            ways = {f"Use {each}": way for each in named if (way := _using(state, menu, each))}
            ways["Do that instead"] = [out, acted(self.desk, line)]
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
            party = (
                f" Start with a name and a colon to have {listed(others, 'or')} act."
                if others
                else ""
            )
            self.desk.screen.hint(
                f"Type what {state.lead} does, says or asks.{party} /help has more."
            )
        elif state.lead != self._lead:
            self.desk.screen.hint(f"You are playing {state.lead}.")
        self._lead = state.lead

    def hear(self, state: State, question: Question, line: str) -> Iterator[Move]:
        if words(line):
            yield acted(self.desk, line)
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
            yield ready[index] if index < len(ready) else upkeep.ending(state)


def _bare_command(line: str) -> str | None:
    return _BARE.get(" ".join(line.lower().split()).rstrip(" .…?"))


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
