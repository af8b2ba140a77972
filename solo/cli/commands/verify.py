"""`solo verify`: recompute journals, and report on each."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from solo.cli.journal_paths import are_several, journals_in, torn_notice
from solo.core.errors import BadInput
from solo.core.text import counted, listed
from solo.journal.verify import Report, verify


def run(journals: Sequence[Path], as_json: bool) -> None:
    several, sound = are_several(journals), True
    for path in journals_in(journals):
        try:
            report = verify(path)
        except BadInput as error:
            if not several:
                raise
            report = Report(ok=False, problem=str(error))
        sound &= report.ok
        if as_json:
            fields = {key: value for key, value in asdict(report).items() if value is not None}
            print(json.dumps({"journal": str(path), **fields} if several else fields), flush=True)
        elif several:
            print(f"{path}: {' '.join(_verdict(report))}", flush=True)
        else:
            print(*_verdict(report), sep="\n")
        if report.torn:
            print(torn_notice(path, several), file=sys.stderr)
    sys.exit(0 if sound else 1)


def _verdict(report: Report) -> Iterator[str]:
    if not report.ok:
        where = f"At step {report.step} (line {report.line}), " if report.step else ""
        yield f"Not verified. {where}{str(report.problem).rstrip('.')}."
        return
    sizes = (counted(getattr(report, f"{n}s"), n) for n in ("step", "scene", "roll"))
    changes = (counted(getattr(report, f"{n}s"), n) for n in ("undo", "retell", "overrule"))
    yield f"Verified: {listed(sizes)}. Every die and consequence is what the seed and rules give."
    yield f"It has {listed(changes)}, and has {'ended' if report.ended else 'not ended'}."
    if report.reseeds:
        yield f"It is a branch, and was reseeded {counted(report.reseeds, 'time')}."
