"""`solo export`: write stories out in another format."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import click

from solo.cli import home
from solo.cli.journal_paths import are_several, journals_in, torn_notice, without_copies
from solo.core.errors import BadInput, SoloError
from solo.formats.book import book
from solo.formats.exports import export, format_for, warning
from solo.formats.overwriting import ExportLog, refuse_a_journal
from solo.journal import chapters
from solo.journal.reading import is_torn


def run(
    journals: Sequence[Path],
    given: str | None,
    output: Path | None,
    no_dice: bool,
    secrets: bool,
    force: bool,
    campaign: bool,
) -> None:
    paths, several = journals_in(journals), are_several(journals)
    form, log, warned = given or format_for(output), ExportLog(home.data_folder()), {""}
    if secrets and form != "world":
        raise BadInput("--secrets goes only with --format world.")
    if campaign and (several or form not in ("md", "html")):
        raise BadInput("--campaign takes one journal, the last chapter's, and makes md or html.")

    def written(path: Path) -> bytes:
        if campaign:
            return book(chapters.leading_to(path, home.stories()), form, not no_dice)
        return export(path, form, not no_dice, secrets)

    if several and form == "html":
        raise BadInput("A page holds one story. Give one journal, or open a batch's index.html.")
    if output and str(output) != "-":
        refuse_a_journal(output)
        new = bytes if several else partial(written, paths[0])
        if not (force or log.may_replace(output, new) or _agrees_to_replace(output)):
            raise BadInput(
                f"{output} is not an untouched export, and will not be written over. "
                "Give another name, or --force."
            )
    failures: list[Path] = []

    def stories() -> Iterator[bytes]:
        for path in without_copies(paths):
            try:
                content = written(path)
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
                print(torn_notice(path, several), file=sys.stderr)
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
