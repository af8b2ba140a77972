"""`solo list`, `export` and `verify`: the commands that only read journals."""

import json
import re
import sys
from dataclasses import asdict
from datetime import datetime
from pathlib import Path

from solo.cli import home
from solo.core.errors import BadInput
from solo.core.text import counted, listed
from solo.formats.exports import export
from solo.journal.reading import Reader, is_torn
from solo.journal.verify import verify
from solo.journal.writing import write_whole

_TORN = "solo: the last line is torn, and was left out."


def listing() -> None:
    if not (paths := home.stories()):
        print(f"No stories yet. Start one with: {home.command('play')}")
    for path in paths:
        when = datetime.fromtimestamp(path.stat().st_mtime).strftime("%Y-%m-%d %H:%M")
        try:
            state = Reader(path).fold().state
        except BadInput as error:
            print(f"{when}  damaged: {error}")
            continue
        story = state.story
        heroes = listed(hero.name for hero in state.setup.heroes)
        where = "ended" if story.ending else f"scene {story.scene.number}"
        practice = ", practice" if state.refereed else ""
        print(f"{when}  {story.scenario.title} ({state.game.title}{practice}): {heroes}, {where}")
        print(f"    {path}")


def write_out(journal: Path, form: str, output: Path | None, no_dice: bool) -> None:
    content = export(journal, form, dice=not no_dice)
    if output is None or str(output) == "-":
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    elif output.is_file() and _is_journal(output):
        raise BadInput(f"{output} is a journal, and will not be written over.")
    elif output.exists() and not output.is_file():
        output.write_bytes(content)
    else:
        write_whole(output, content)
    if is_torn(journal):
        print(_TORN, file=sys.stderr)


def check(journal: Path, as_json: bool) -> None:
    report = verify(journal)
    if as_json:
        print(
            json.dumps({key: value for key, value in asdict(report).items() if value is not None})
        )
    elif report.ok:
        sizes = (counted(getattr(report, f"{n}s"), n) for n in ("step", "scene", "roll"))
        changes = (counted(getattr(report, f"{n}s"), n) for n in ("undo", "retell", "overrule"))
        print(
            f"Verified: {listed(sizes)}. Every die and consequence is what the seed and rules give."
        )
        print(f"It has {listed(changes)}, and has {'ended' if report.ended else 'not ended'}.")
        if report.reseeds:
            print(f"It is a branch, and was reseeded {counted(report.reseeds, 'time')}.")
    else:
        print(f"Not verified. At step {report.step} (line {report.line}), {report.problem}.")
    if report.torn:
        print(_TORN, file=sys.stderr)
    sys.exit(0 if report.ok else 1)


def _is_journal(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(re.search(rb'"journal":\s*"solo"', file.read(256)))
