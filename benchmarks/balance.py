"""How often an idle, a careless and a careful player triumph, with the oracle as storyteller."""

import os
import random
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from multiprocessing import Pool

from benchmarks.engine import Row
from solo.core import events as shared
from solo.core.dice import SeededDice
from solo.core.english import keywords
from solo.core.events import Move
from solo.core.questions import Choose, Option
from solo.formats.library import scenario_files
from solo.rules.games import GAMES
from solo.seats.oracle.ruling import Ruling
from solo.seats.oracle.stock import stock
from solo.story.entries import Edge
from solo.story.events import Ended, Passed
from solo.table import upkeep
from solo.table.questions import Act, Unsure, for_heroes
from solo.table.state import State
from tests.playing import Sitting, scenario

STORIES = int(os.environ.get("STORIES", "1000"))
_MOST_STEPS = 1500


class Careless:
    """Tries the first thing that comes to mind, with the first trait offered, and buys any miss."""

    def __init__(self, sitting: Sitting, chance: random.Random) -> None:
        self.sitting, self.chance = sitting, chance

    def act(self, who: str) -> str:
        threat = self.sitting.state.story.scene.threat
        return self.chance.choice(threat.tries or ("I push on through.",)) if threat else ""

    def choose(self, menu: Choose) -> Option:
        return next((each for each in menu.options if "blunder and" in each.label), menu.options[0])


class Idle(Careless):
    """Passes until a danger presses, then does nothing about it and accepts what comes."""

    def act(self, who: str) -> str:
        return "I stand there." if self.sitting.state.story.scene.pressing else ""

    def choose(self, menu: Choose) -> Option:
        return menu.options[0]


class Careful(Careless):
    """Sizes a danger up, weighs each way at it, uses secrets learnt, and buys only what matters."""

    def act(self, who: str) -> str:
        state = self.sitting.state
        scene = state.story.scene
        if not (scene.threat and scene.threat.tries):
            return super().act(who)
        if not (scene.pressing or state.story.world.all(Edge)):
            return "I watch for a while."

        def promise(way: str) -> tuple[bool, Fraction]:
            acted = shared.Acted(who=who, text=way)
            posed = shared.Posed(proposition=Ruling(state.after(acted), acted).proposition())
            trial = state.after(acted)
            events = trial.consequences(posed, SeededDice(0))
            menu = reduce(State.after, (posed, *events), trial).due()
            odds = (each.odds or 0 for each in menu.options) if isinstance(menu, Choose) else ()
            learnt = any(len(keywords(way) & keywords(f.text)) > 1 for f in state.story.world.facts)
            return learnt and posed.proposition.exploits, max(odds, default=0)

        approaches = (way.verbs.split()[0] for way in stock().approaches.values())
        own = (f"I {verb} to {scene.threat.goal}." for verb in approaches)
        return max((*scene.threat.tries, *own), key=promise)

    def choose(self, menu: Choose) -> Option:
        kind = menu.stakes.prize.kind if menu.stakes else ""
        if odds := [each for each in menu.options if each.odds is not None]:
            free = [each for each in odds if "insight" not in each.price]
            return max(odds if kind == "obstacle" else free, key=lambda each: each.odds or 0)
        return super().choose(menu) if kind == "obstacle" else menu.options[0]


PLAYERS = {"idle": Idle, "careless": Careless, "careful": Careful}


def ending(rules: str, manner: str, seed: int) -> str:
    """The scenarios and their heroes take turns."""
    names = list(scenario_files())
    story = scenario(names[seed % len(names)])
    hero = story.heroes[seed // len(names) % len(story.heroes)]
    sitting = Sitting(rules, [hero], seed, scenario=story)
    player = PLAYERS[manner](sitting, random.Random(seed))
    while not sitting.state.story.ending and len(sitting.steps) < _MOST_STEPS:
        asked = sitting.state.next()
        if isinstance(asked, Act):
            text = player.act(asked.who)
            sitting.make(shared.Acted(who=asked.who, text=text) if text else Passed(who=asked.who))
        elif isinstance(asked, Choose) and for_heroes(asked):
            sitting.make(player.choose(asked).move)
        else:
            try:
                sitting.advance()
            except Unsure as unsure:
                moves = [each for each in unsure.choices.values() if isinstance(each, Move)]
                sitting.make(next((m for m in moves if isinstance(m, Ended)), unsure.guess))
    return sitting.state.story.ending or upkeep.ending(sitting.state).ending


def run() -> Iterator[Row]:
    with Pool() as pool:
        for rules in GAMES:
            for manner in PLAYERS:
                stories = [(rules, manner, seed) for seed in range(STORIES)]
                endings = Counter(pool.starmap(ending, stories))
                for grade in ("triumph", "costly", "defeat", "open"):
                    yield (
                        f"{rules}, {manner} player: {grade}",
                        100 * endings[grade] / STORIES,
                        0,
                        "%",
                    )
