"""How many replies with an ordinary slip in them play cleanly, in one request."""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.engine import Row
from solo.table.questions import Unsure
from tests.seats.open.replies import Told

CASES = Path(__file__).parent / "cases/slips.jsonl"


def plays_cleanly(case: dict[str, object]) -> bool:
    told = Told("five-hundred")
    told.model.otherwise = lambda request: "{}"
    try:
        told.act("I try the door", case["reply"])
    except Unsure:
        return False
    attempt = told.state.board.proposition
    shown = (attempt.cost if attempt else "") if case["ruling"] == "roll" else told.passage
    carries = any("key" in thing.lower() for thing in told.story.carried)
    whole = str(case["shows"]).lower() in shown.lower() and carries == case["carries"]
    return whole and len(told.model.requests) == 1


def run() -> Iterator[Row]:
    cases = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
    yield "Slips that play cleanly", sum(map(plays_cleanly, cases)), len(cases), ""
