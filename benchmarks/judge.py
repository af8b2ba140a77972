"""How many faults the judge finds, of those planted in the stories that ship.

python -m benchmarks.judge MODEL [URL]
"""

import json
import sys
from collections import Counter
from itertools import groupby
from pathlib import Path

from solo.cli.models.reader import reader
from solo.cli.settings import Settings
from solo.judging import reading

STORIES = Path(__file__).parents[1] / "transcripts"


def main(model: str, base_url: str = "") -> None:
    marks = Counter[str]()
    cases = map(json.loads, Path(__file__).with_name("cases").joinpath("planted.jsonl").open())
    with reader(Settings(model=model, base_url=base_url, timeout=3600), 100_000) as briefing:
        assert briefing is not None
        for story, planted in groupby(cases, lambda case: case["story"]):
            lines, faults = reading.script(STORIES / f"{story}.jsonl"), {}
            for case in planted:
                (at,) = (n for n, line in enumerate(lines) if case["replaces"] in line)
                lines[at] = faults[at] = lines[at].replace(case["replaces"], case["with"])
            judged = reading.read(briefing, lines)
            quotes = [each["quote"] for each in judged["findings"]] if judged else []
            found = sum(any(quote in line for quote in quotes) for line in faults.values())
            marks.update(planted=len(faults), found=found, others=len(quotes) - found)
    print(dict(marks))


if __name__ == "__main__":
    main(*sys.argv[1:])
