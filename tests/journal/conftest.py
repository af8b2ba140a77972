import json
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from solo.journal.lines import Header, header_line, step_line
from tests.playing import Sitting


@dataclass
class Saved:
    """A journal on the disk, and ways to spoil it. Step n is `lines[n]`."""

    path: Path
    lines: list[bytes] = field(repr=False)

    def write(self, lines):
        self.path.write_bytes(content := b"".join(lines))
        return content

    def first(self, kind):
        return next(n for n, line in enumerate(self.lines) if f'"kind": "{kind}"'.encode() in line)

    def change(self, number, alter):
        data = json.loads(self.lines[number])
        alter(data)
        lines = [*self.lines[:number], json.dumps(data).encode() + b"\n", *self.lines[number + 1 :]]
        return self.write(lines)


@pytest.fixture(scope="session")
def finished():
    """The lines of a whole story of each game."""
    stories = {}
    for rules in ("risky-lives", "five-hundred"):
        sitting = Sitting(rules, seating="generate", scenes=3)
        sitting.finish()
        state = sitting.state
        header = Header(rules=rules, revision=state.game.revision, seed=1, setup=state.setup)
        stories[rules] = [header_line(header), *map(step_line, sitting.steps)]
    return stories


@pytest.fixture
def saved(finished, request):
    journal = Saved(Path("story.jsonl"), finished[getattr(request, "param", "risky-lives")])
    journal.write(journal.lines)
    return journal
