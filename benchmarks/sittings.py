"""How the coach does on subtle faults, planted inside whole sittings.

python -m benchmarks.sittings MODEL [URL]
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from solo.cli.models import seating
from solo.cli.models.connecting import Models
from solo.cli.settings import Settings
from solo.coach.debrief import findings
from solo.coach.notebook import Notebook
from solo.rules.games import DEFAULT, GAMES
from solo.story.review import Played, Utterance


def lines(turns: list[dict[str, Any]]) -> Iterator[Utterance]:
    """As the notebook writes them down."""
    for number, turn in enumerate(turns, 1):
        who, price = turn["who"], turn["price"]
        result = f"success, at the price that {price}" if price else turn["result"]
        parts = (
            ("player", who, turn["action"]),
            (
                "storyteller",
                "The storyteller calls a roll, and says that failure will cost",
                turn["cost"],
            ),
            ("storyteller", "The storyteller offers, as the price", price),
            ("engine", "The dice have decided, for", result and f"{who}: {result}"),
            ("storyteller", "The storyteller", turn["told"]),
        )
        yield from (Utterance(number, *part) for part in parts if part[2])


def main(model: str, base_url: str = "") -> None:
    marks = Counter[str]()
    with Models(Settings(model=model, base_url=base_url, timeout=3600), print) as models:
        storyteller = seating.lineup(models).storyteller
        for line in Path(__file__).with_name("cases").joinpath("sittings.jsonl").open():
            case = json.loads(line)
            said = tuple(lines(case["turns"]))
            played = Played(GAMES[DEFAULT], tuple(case["heroes"]), said, tuple(case["notes"]))
            found = findings(Notebook(), storyteller.review(played))
            for number, turn in enumerate(case["turns"], 1):
                here = [each for each in found if each.turn == number and each.quote]
                faults = [each.skill for each in here if not each.good]
                if not (kind := turn["fault"].replace("secret", "secrets")):
                    marks.update(sound=1, marked_down=bool(faults))
                    continue
                marks.update(planted=1, named=bool(faults), as_its_kind=kind in faults)
                marks.update(praised=any(each.good for each in here))
                marks.update(
                    slips=kind == "secrets", slips_named=kind == "secrets" and kind in faults
                )
    print(dict(marks))


if __name__ == "__main__":
    main(*sys.argv[1:])
