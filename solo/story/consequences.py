"""The story's own few rules: entrances, the dead, questions to the dice, and stakes."""

from collections.abc import Callable
from functools import partial, reduce
from typing import get_args

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.dice import Dice, Draws
from solo.core.errors import Refusal
from solo.core.events import Event, Move
from solo.core.text import capital, words
from solo.story import clocks, stakes
from solo.story import events as ev
from solo.story.story import Story

ANSWERS = ("No, and worse.", "No.", "No, but nearly.", "Yes, but barely.", "Yes.", "Yes, and more.")


def consequences(story: Story, move: Move, dice: Dice) -> list[Event]:
    match move:
        case ev.Summoned():
            return _entrance(story, move.foe)
        case ev.DangerAppeared() if move.threat.foe:
            return _entrance(story, move.newcomer or story.person(move.threat.foe))
        case shared.Posed() if move.proposition.foe:
            if move.proposition.foe in story.world.dead:
                raise Refusal(f"{capital(move.proposition.foe)} is dead.")
            return _entrance(story, move.newcomer or story.person(move.proposition.foe))
        case ev.Slain() if move.name not in story.scene.beaten:
            raise Refusal("Only a foe who has been beaten in this scene can be finished off.")
        case shared.Attacked(foe=name) | shared.Withdrew(name=name) if name not in story.scene.foes:
            raise Refusal(f"{capital(name)} is not in this scene.")
        case ev.Consulted(known=""):
            die = dice.roll(range(1, len(ANSWERS) + 1))
            shifted = die + get_args(ev.Odds).index(move.odds) - 2
            answer = ANSWERS[min(len(ANSWERS), max(1, shifted)) - 1]
            asked = {"question": move.text, "odds": move.odds, "context": move.context}
            return [
                ev.Divined.model_validate(
                    {**asked, "claim": move.claim, "die": die, "answer": answer}
                )
            ]
        case ev.Consulted():
            return [ev.Recalled(text=move.known)]
    return []


def _entrance(story: Story, foe: Person) -> list[Event]:
    key = words(foe.name)
    if dead := [name for name in story.world.dead if words(name) == key]:
        return [ev.Withheld(name=dead[0])]
    if any(words(hero.name) == key for hero in story.heroes):
        raise Refusal(f"{foe.name} is a hero, and cannot also be a foe.")
    return [] if foe.name in story.scene.foes else [shared.Appeared(foe=foe)]


def world_moves(
    story: Story, move: Move, events: list[Event], draws: Draws, rested: bool
) -> list[Event]:
    """What the stakes, the deadline and the plans add to a move's other consequences."""
    effects: list[Callable[[Story], list[Event]]] = []
    result = next((event for event in events if isinstance(event, shared.Settled)), None)
    fallen = [e.name for e in events if isinstance(e, shared.Beaten | shared.Escaped)]
    if result and result.proposition.forfeit:
        effects.append(partial(stakes.spent, attempt=result.proposition))
        if result.won and result.over:
            effects.append(partial(stakes.won, wanted=result.proposition.prize))
        effects.append(partial(stakes.lost, result=result))
    elif story.contested and story.contested.foe in fallen:
        effects.append(partial(stakes.won, wanted=story.contested.prize))
    elif isinstance(move, ev.Closed) and move.time != "little":
        effects.append(partial(clocks.time_spent, time=move.time))
    elif isinstance(move, shared.SceneEnded):
        effects.append(partial(clocks.time_spent, time="much" if rested else "little"))
        effects.append(partial(clocks.at_the_scenes_end, draws=draws))
    moved: list[Event] = []
    for effect in effects:
        # Each sees the story as those before it have left it.
        moved += effect(reduce(Story.after, (move, *events, *moved), story))
    return moved
