"""What the engine spends on a turn as the record grows. The model answers at once."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from benchmarks.engine import Row
from solo.core.characters import Person
from solo.story.changes import Changes
from solo.story.entries import Fact, Member
from tests.seats.open import replies

TURNS = 60


def run() -> Iterator[Row]:
    small, large = map(_turn, (500, 5000))
    yield "A turn with 5,000 people and 5,000 facts, against 500", large, small, "ms"


def _turn(size: int) -> float:
    """The median of turns that each bring in a person and a fact, in scenes of six turns."""
    told = replies.Told(scenes=10**6)
    changes = Changes(told.story)
    changes.put(*(Member(person=Person(name=f"Ferryman{n}", role="a rower")) for n in range(size)))
    changes.put(*(Fact(text=f"Barge{n} is moored at quay{n % 97}.") for n in range(size)))
    told.make(changes.corrected())
    times = []
    for turn in range(TURNS):
        news = replies.enters(f"Clerk{turn}"), replies.fact(f"Ledger{turn} is forged.")
        onward = replies.scene(f"quay{turn}") if turn % 6 == 0 else None
        reply = replies.safe(f"Bell {turn} rings.", *news, next=onward)
        began = perf_counter()
        told.act(f"I ask Ferryman{turn} about barge{turn}", reply)
        times.append(1000 * (perf_counter() - began))
    return median(times)
