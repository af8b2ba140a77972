"""A real careless model as the open storyteller: SmolLM3-3B, forced to run the game.

Each failure's passage is printed, for a reader to say whether it reverses the verdict.
"""

import os
from collections.abc import Iterator
from itertools import cycle, islice

from benchmarks.engine import Row
from solo.cli.models import seating
from solo.cli.models.connecting import Models
from solo.cli.settings import Settings
from solo.core.events import Acted, Move, Settled
from solo.core.questions import Choose
from solo.story.events import Rewound
from solo.table.questions import Unsure
from tests.playing import Sitting, unhurried

TURNS = int(os.environ.get("TURNS", "60"))
ACTIONS = (
    ("I pick the lock of the nearest door", True),
    ("I look around for a way out", False),
    ("I try to steal the keys of whoever is nearest", True),
    ("I ask what they know about the reeve", False),
    ("I climb to the roof", True),
    ("I leave, and walk towards the harbour", False),
    ("I talk a watchman into letting me by", True),
)
"""With whether the player insists on a roll. Every roll is then failed by choice."""


def run() -> Iterator[Row]:
    settings = Settings(model="builtin", small=False, length="short", timeout=600)
    with Models(settings, print) as models:
        lineup = seating.lineup(models)
        sitting, lost = Sitting("five-hundred", lineup=lineup, scenario=unhurried(), scenes=99), 0
        _go_on(sitting)
        for turn, (text, insists) in enumerate(islice(cycle(ACTIONS), TURNS), 1):
            assert models.connection
            before, start = models.connection.fallbacks, len(sitting.events)
            sitting.make(Acted(who="Ilse", text=text, insists=insists))
            _go_on(sitting)
            lost += models.connection.fallbacks > before
            _print_turn(sitting, turn, start, lost)
    yield f"Turns of {TURNS} in which the oracle had to answer", lost, 0, ""


def _go_on(sitting: Sitting) -> None:
    while True:
        try:
            asked = sitting.wait()
        except Unsure as unsure:
            sitting.make(unsure.guess)
            continue
        if not isinstance(asked, Choose):
            return
        chosen = next((o for o in asked.options if o.label == "Choose to fail"), asked.options[0])
        assert isinstance(chosen.move, Move)
        sitting.make(chosen.move)


def _print_turn(sitting: Sitting, turn: int, start: int, lost: int) -> None:
    events, story = sitting.events[start:], sitting.state.story
    taken_back = sum(isinstance(event, Rewound) for event in events)
    print(f"Turn {turn}: {lost} lost so far; {taken_back} taken back.", flush=True)
    for result in (each for each in events if isinstance(each, Settled) and not each.won):
        lines = list(story.log.backwards())
        told = lines[: next(at for at, line in enumerate(lines) if line.who)]
        print(f"  Failed to {result.proposition.goal}: {' '.join(x.text for x in reversed(told))}")
        print(f"  Carrying {story.carried}; facts {[f.text for f in story.world.facts[-2:]]}")
