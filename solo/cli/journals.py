"""`solo list`, `export` and `verify`: the commands that only read journals."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from datetime import datetime
from functools import partial
from pathlib import Path

import click

from solo.cli import home
from solo.core.errors import BadInput, SoloError
from solo.core.text import counted, listed
from solo.formats.exports import export, format_for, warning
from solo.formats.overwriting import ExportLog, is_a_data_set, refuse_a_journal
from solo.journal.reading import Reader, is_torn
from solo.journal.verify import Report, verify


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


def write_out(
    journals: Sequence[Path], given: str | None, output: Path | None, no_dice: bool, force: bool
) -> None:
    paths, several = _found(journals), _several(journals)
    form, log, warned = given or format_for(output), ExportLog(home.data_folder()), {""}
    if several and form == "html":
        raise BadInput("A page holds one story. Give one journal, or open a batch's index.html.")
    if output and str(output) != "-":
        refuse_a_journal(output)
        new = bytes if several else partial(export, paths[0], form, not no_dice)
        if not (force or log.may_replace(output, new) or _agrees_to_replace(output)):
            raise BadInput(
                f"{output} is not an untouched export, and will not be written over. "
                "Give another name, or --force."
            )
    failures: list[Path] = []

    def stories() -> Iterator[bytes]:
        for path in paths:
            try:
                content = export(path, form, dice=not no_dice)
            except BadInput as error:
                if not several:
                    raise
                failures.append(path)
                print(f"solo: {error}", file=sys.stderr)
                continue
            yield content + b"\n" if several and form in ("md", "lonelog") else content
            if (said := warning(path, form)) not in warned:
                warned.add(said)
                print(f"solo: {said}", file=sys.stderr)
            if is_torn(path):
                print(_torn(path, several), file=sys.stderr)
        if len(failures) == len(paths):
            raise BadInput("Nothing was exported.")

    if output is None or str(output) == "-":
        sys.stdout.buffer.writelines(stories())
        sys.stdout.buffer.flush()
    elif output.exists() and not output.is_file():
        with output.open("wb") as device:
            device.writelines(stories())
    else:
        log.write(output, stories())
    if failures:
        raise SoloError(f"{len(failures)} of the {len(paths)} journals were left out.")


def _agrees_to_replace(file: Path) -> bool:
    question = f"{file} is not an untouched export. Replace it?"
    return sys.stdin.isatty() and click.confirm(question, err=True)


def check(journals: Sequence[Path], as_json: bool) -> None:
    several, sound = _several(journals), True
    for path in _found(journals):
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
            print(_torn(path, several), file=sys.stderr)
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


def _several(given: Sequence[Path]) -> bool:
    return len(given) > 1 or given[0].is_dir()


def _found(given: Sequence[Path]) -> list[Path]:
    """A folder gives every journal under it, and none of the exports that lie among them."""
    paths: list[Path] = []
    for each in given:
        within = sorted(p for p in each.rglob("*.jsonl") if not is_a_data_set(p))
        if each.is_dir() and not within:
            raise BadInput(f"{each} has no journals in it.")
        paths += within or [each]
    return list({path.resolve(): path for path in paths}.values())


def _torn(path: Path, several: bool) -> str:
    return f"solo: the last line{f' of {path}' if several else ''} is torn, and was left out."
