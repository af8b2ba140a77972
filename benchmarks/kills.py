"""1,000 kills between the parts of an open storyteller's replies."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from benchmarks.engine import Row
from tests.journal.killing import faults_after_a_kill

KILLS = 1000


def run() -> Iterator[Row]:
    with patch.dict(os.environ, SOLO_SMALL="false"):
        found = [faults_after_a_kill(seed, Path(os.environ["SOLO_HOME"])) for seed in range(KILLS)]
    yield f"Kills that left the story whole, of {KILLS}", found.count([]), 0, ""
    for fault, times in Counter(fault for faults in found for fault in faults).items():
        yield f"  {fault}", times, 0, ""
