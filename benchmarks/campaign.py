"""A long campaign: whether old details come back, and whether chapter 50 costs more than 5."""

import json
import os
import subprocess
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.engine import Row
from solo.core.characters import Person
from solo.formats.transcript import Transcript
from solo.story.entries import Fact, Member
from solo.table.display import Prose
from tests.campaigns import chapter, open_table
from tests.playing import SOLO
from tests.seats.open import replies

CASES = Path(__file__).with_name("cases") / "recall.jsonl"
PASSAGES, PEOPLE, FACTS = 50, 6, 15
"""What each chapter adds."""


def run() -> Iterator[Row]:
    cases = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
    folder, prose = Path(os.environ["SOLO_HOME"]), cycle(_real_passages())
    journals: list[Path] = []
    for number in range(1, 51):
        told = [next(prose) for _ in range(PASSAGES)]
        if number == 1:
            told = [text for case in cases for text in (case["told"], next(prose))]
        people = (Person(name=f"Rower{number}x{n}", role="a rower") for n in range(PEOPLE))
        facts = (Fact(text=f"Barge{number}x{n} is moored at quay{n}.") for n in range(FACTS))
        entries = (*(Member(person=each) for each in people), *facts)
        last = journals[-1] if journals else None
        journals.append(chapter(folder / f"{number}.jsonl", last, told, entries))
    table, at_once, searched = open_table(journals[9]), 0, 0
    for case in cases:
        table.act(case["asked"], replies.reply(case["search"], ruling="recall"), replies.safe())
        first, second = (case["detail"] in table.model.prompt(at) for at in (-2, -1))
        at_once, searched = at_once + first, searched + (first or second)
        table.make(table.timeline.undo())
        table.connection.wake()
    yield f"Details of {len(cases)} that reach the prompt ten chapters later", at_once, 0, ""
    yield "  or do after a large model's own search", searched, 0, ""
    questions = [case["asked"] for case in cases]
    early, late = (_costs(journals[number - 2], questions) for number in (5, 50))
    yield "A turn in chapter 50, against chapter 5", late[0], early[0], "ms"
    yield "Its prompt", late[1], early[1], "tokens"
    yield "Resuming", _resume(journals[49]), _resume(journals[4]), "s"


def _real_passages() -> list[str]:
    stories = sorted((Path(__file__).parents[1] / "transcripts").glob("open-*.jsonl"))
    entries = (block.entry for path in stories for block in Transcript(path).blocks())
    return [each.text for each in entries if isinstance(each, Prose)]


def _costs(after: Path, questions: Sequence[str]) -> tuple[float, float]:
    table, times, sizes = open_table(after), [], []
    for question in [*questions] * 3:
        began = perf_counter()
        table.act(question, replies.safe())
        times.append(1000 * (perf_counter() - began))
        sizes.append(len(table.model.prompt()) / 4)
        table.make(table.timeline.undo())
        table.connection.wake()
    return median(times), median(sizes)


def _resume(journal: Path) -> float:
    times = []
    for _ in range(5):
        began = perf_counter()
        command = [*SOLO, "resume", str(journal), "--model", "none"]
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
        times.append(perf_counter() - began)
    return median(times)
