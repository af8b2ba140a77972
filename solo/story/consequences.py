"""The story's own few rules: who may come on stage, who stays dead, and questions to the dice."""

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.dice import Dice
from solo.core.errors import Refusal
from solo.core.events import Event, Move
from solo.core.text import capital, words
from solo.story import events as ev
from solo.story.tale import Tale

ANSWERS = ("No, and worse.", "No.", "No, but nearly.", "Yes, but barely.", "Yes.", "Yes, and more.")


def consequences(tale: Tale, move: Move, dice: Dice) -> list[Event]:
    match move:
        case ev.Summoned():
            return _entrance(tale, move.foe)
        case ev.Loomed() if move.threat.foe:
            return _entrance(tale, tale.person(move.threat.foe))
        case shared.Posed() if move.proposition.foe:
            if move.proposition.foe in tale.memory.dead:
                raise Refusal(f"{capital(move.proposition.foe)} is dead.")
            return _entrance(tale, tale.person(move.proposition.foe))
        case ev.Slain() if move.name not in tale.stage.beaten:
            raise Refusal("Only a foe who has been beaten in this scene can be finished off.")
        case shared.Attacked(foe=name) | shared.Withdrew(name=name) if name not in tale.stage.foes:
            raise Refusal(f"{capital(name)} is not in this scene.")
        case ev.Consulted():
            if known := tale.answer_to(move.text):
                return [ev.Recalled(text=known)]
            die = dice.roll(range(1, len(ANSWERS) + 1))
            return [ev.Divined(question=move.text, die=die, answer=ANSWERS[die - 1])]
    return []


def _entrance(tale: Tale, foe: Person) -> list[Event]:
    if dead := [name for name in tale.memory.dead if words(name) == words(foe.name)]:
        return [ev.Withheld(name=dead[0])]
    if any(words(hero.name) == words(foe.name) for hero in tale.heroes):
        raise Refusal(f"{foe.name} is a hero, and cannot also be a foe.")
    return [] if foe.name in tale.stage.foes else [shared.Appeared(foe=foe)]
