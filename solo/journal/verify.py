"""Recompute a journal from its seed and its moves, and find the first step that differs."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from typing import Any

from solo.core.errors import Refusal
from solo.core.events import Event
from solo.core.game import Mark
from solo.journal import revisions
from solo.journal.reading import MISFITS, Damaged, Reader
from solo.story.events import Closed, Reseeded, Rewound, Told
from solo.table.display import Prose, entries
from solo.table.timeline import Step, Timeline


@dataclass
class Report:
    ok: bool = True
    rules: str = ""
    steps: int = 0
    scenes: int = 0
    rolls: int = 0
    ended: bool = False
    ending: str | None = None
    corrections: int = 0
    """How often the player overruled the record."""
    passages: dict[str, int] = field(default_factory=dict)
    words: dict[str, int] = field(default_factory=dict)
    """The storyteller's, by who wrote them."""
    models: list[str] = field(default_factory=list)
    """Those that wrote any of them."""
    undos: int = 0
    retells: int = 0
    overrules: int = 0
    reseeds: int = 0
    """Times that the story has branched, and taken new dice."""
    torn: bool = False
    """Whether the last line was cut off, and so left out."""
    step: int | None = None
    line: int | None = None
    problem: str | None = None


def verify(path: Path) -> Report:
    reader = Reader(path)
    timeline, report = reader.timeline, Report(rules=reader.header.rules)
    passages: list[tuple[int, str]] = []
    authors: set[str] = set()
    written: list[tuple[int, str, str, int]] = []
    try:
        for step in reader.steps():
            if problem := _difference(timeline, step):
                report.problem = problem
                break
            for moment in timeline.apply(step):
                game = moment.after.game
                report.rolls += len(game.rolls(moment.event))
                report.overrules += Mark.OVERRULE in game.marks(moment.event, moment.before.board)
                for entry in entries(moment):
                    if isinstance(entry, Prose) and entry.text:
                        model = step.credit.model if step.credit else ""
                        written.append((step.number, step.by, model, len(entry.text.split())))
            match step.move:
                case Reseeded():
                    report.reseeds += 1
                case Told():
                    authors.add(step.by)
                case Closed() if authors:
                    author = next((by for by in ("model", "human") if by in authors), "oracle")
                    passages.append((step.number, author))
                    authors = set()
                case Rewound(why=why, to=to):
                    report.undos += why == "undo"
                    report.retells += why == "retell"
                    while passages and passages[-1][0] > to:
                        passages.pop()
                    while written and written[-1][0] > to:
                        written.pop()
    except Damaged as damage:
        report.problem = damage.reason
    if report.problem:
        report.ok, report.step, report.line = False, timeline.steps + 1, reader.line
    counts, story = Counter(author for _, author in passages), timeline.state.story
    report.passages = {author: counts[author] for author in ("model", "oracle", "human")}
    report.words = dict.fromkeys(report.passages, 0)
    report.models = list(dict.fromkeys(model for _, _, model, _ in written if model))
    for _, by, _, count in written:
        report.words["oracle" if by == "engine" else by] += count
    report.steps, report.scenes, report.torn = timeline.steps, story.scene.number, bool(reader.torn)
    report.ending, report.corrections = story.ending, story.corrections
    report.ended = bool(story.ending and not story.owed)
    return report


def _difference(timeline: Timeline, step: Step) -> str:
    try:
        derived = revisions.rederived(timeline, step)
    except Refusal as refusal:
        return f"the rules refuse '{step.move.kind}' here ({refusal})"
    except MISFITS:
        return f"'{step.move.kind}' does not fit the story so far"
    for recorded, right in zip_longest(step.consequences, derived.consequences):
        if recorded != right:
            return _contrast(recorded, right)
    if step.thrown != derived.thrown:
        return f"it counts {step.thrown} dice so far, where the rules give {derived.thrown}"
    return ""


def _contrast(recorded: Event | None, right: Event | None) -> str:
    if recorded is None or right is None or type(recorded) is not type(right):
        has, should = (f"'{e.kind}'" if e else "nothing" for e in (recorded, right))
        return f"it has {has}, where the rules give {should}"
    where, has, should = _innermost(recorded.model_dump(mode="json"), right.model_dump(mode="json"))
    return f"'{right.kind}' has {'.'.join(where)} {has}, where the seed and rules give {should}"


def _innermost(ours: Any, theirs: Any) -> tuple[list[str], Any, Any]:
    """The way to the first value that differs, so that one number is named and not a sheet."""
    if isinstance(ours, list) and len(ours) == len(theirs) and isinstance(ours[0], dict):
        ours, theirs = dict(enumerate(ours)), dict(enumerate(theirs))
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        for key in ours:
            if ours[key] != theirs[key]:
                where, has, should = _innermost(ours[key], theirs[key])
                return [str(key), *where], has, should
    return [], ours, theirs
