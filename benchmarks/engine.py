"""The figures that need no model: launch, long journals, concurrent stories and memory."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

import pexpect

from solo.cli.settings import Settings
from solo.cli.sitting.casting import Casting
from solo.core.events import Move
from solo.journal.lines import header_line, step_line
from solo.model.local.built_in import USUAL
from solo.seats.oracle.storyteller import Oracle
from solo.story.events import Chatted
from solo.table.questions import Unsure
from tests.playing import SOLO, Sitting
from tests.scripted import ScriptedServer

Row = tuple[str, float, float, str]
"""What was measured, the figure, its baseline or 0, and the unit."""


class Guessing(Sitting):
    """When the storyteller is unsure, its player takes the first choice that is no aside."""

    def advance(self) -> bool:
        try:
            return bool(super().advance())
        except Unsure as unsure:
            moves = (each for each in unsure.choices.values() if isinstance(each, Move))
            self.table.commit(next(m for m in moves if not isinstance(m, Chatted)), unsure.by)
            return True


def run() -> Iterator[Row]:
    home = Path(os.environ["SOLO_HOME"])
    yield from _launch()
    yield from _long_journals(home)
    yield from _many_journals(home)
    with ScriptedServer(latency=0.25) as server:

        def rate(jobs: int, count: int) -> float:
            options = ("--scenes", 8, "--count", count, "--jobs", jobs, "--out", home / str(jobs))
            return 60 * count / measure(*SOLO, "generate", *options, *server.options)[0]

        yield "Stories with 8 jobs, against 1", rate(8, 24), rate(1, 3), "/min"
        typed = "I look around\nI jump out\n1\n1\n"
        for what, small in (("a capable model", "false"), ("a small one", "true")):
            command = ("env", f"SOLO_SMALL={small}", *SOLO, "play", *server.options)
            yield f"Memory, with {what} on a server", measure(*command, typed=typed)[1], 0, "MB"
    yield "Memory, with the oracle", measure(*SOLO, "play", typed=typed)[1], 0, "MB"


def _launch() -> Iterator[Row]:
    def until(sign: str, *command: str) -> float:
        began = perf_counter()
        with pexpect.spawn(
            command[0], list(command[1:]), env={**os.environ, "TERM": "xterm"}
        ) as child:
            child.expect(sign)
            return perf_counter() - began

    imports = "import prompt_toolkit; from pydantic import BaseModel; print('done')"
    launches = {
        "baseline": ("done", sys.executable, "-c", imports),
        "--help, against the two imports": ("Usage", *SOLO, "--help"),
        "Launch to the first question": ("Who should", *SOLO),
    }
    for model in ("none", "builtin") if USUAL.source.path.exists() else ("none",):
        story = (*SOLO, "play", "--seed", "1", "--model", model)
        launches[f"Launch to a story's title, --model {model}"] = ("Salt Ledger", *story)
        launches[f"  to its first scene, --model {model}"] = ("Scene 1", *story)
        launches[f"  to its prompt, --model {model}"] = ("\x1b\\[\\?2004h", *story)
    # They take turns, so that a busy spell on the machine slows them all alike.
    rounds = [[until(*launch) for launch in launches.values()] for _ in range(15)]
    baseline, *figures = map(median, zip(*rounds, strict=True))
    for what, figure in zip(list(launches)[1:], figures, strict=True):
        yield what, figure, baseline, "s"


def _long_journals(home: Path) -> Iterator[Row]:
    header = Casting("play", Settings(scenes=10**6)).header(1, Oracle)
    sitting = Guessing(seed=1, **dict(header.setup))
    for steps in (2000, 20000):
        while len(sitting.steps) < steps:
            sitting.advance()
        lines = (header_line(header), *map(step_line, sitting.steps))
        (home / f"{steps}.jsonl").write_bytes(b"".join(lines))
    for command in ("resume", "verify", "export"):
        long, short = (measure(*SOLO, command, home / f"{steps}.jsonl") for steps in (20000, 2000))
        yield f"{command} at 20,000 steps, against 2,000", long[0], short[0], "s"
        yield "  and its memory", long[1], short[1], "MB"


def _many_journals(home: Path) -> Iterator[Row]:
    story = (Path(__file__).parents[1] / "transcripts/generated-lighthouse.jsonl").read_bytes()
    for count in (100, 1000):
        (folder := home / f"{count} journals").mkdir()
        for number in range(count):
            # Each has a title of its own, since copies would be exported once.
            titled = story.replace(b'"title": "', b'"title": "%d ' % number, 1)
            (folder / f"{number}.jsonl").write_bytes(titled)
    for command in (("verify",), ("export", "--format", "training")):
        many, few = (measure(*SOLO, *command, home / f"{n} journals") for n in (1000, 100))
        yield f"{command[0]} of 1,000 journals, against 100", many[0], few[0], "s"
        yield "  and its memory", many[1], few[1], "MB"


def measure(*command: object, typed: str = "", code: int = 0) -> tuple[float, float]:
    """Seconds and peak megabytes. A small process starts it, as a child inherits the peak."""
    starter = (
        "import resource, subprocess, sys;"
        "ran = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE);"
        f"assert ran.returncode == {code}, ran;"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    began = perf_counter()
    peak = subprocess.check_output(
        [sys.executable, "-c", starter, *map(str, command)], input=typed, text=True
    )
    return perf_counter() - began, int(peak) / (2**20 if sys.platform == "darwin" else 2**10)
