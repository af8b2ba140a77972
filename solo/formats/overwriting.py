"""An export may take the place of an old one, and never of a file that the game reads.

It goes by how a file starts, so that one with a mistake in it, or an odd name, is safe too.
"""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from solo.core.errors import BadInput
from solo.journal.reading import Reader

_JOURNAL = r'"journal":\s*"solo"'
_EXPORT = (
    r'\{"(?:messages|rules)":|<!doctype html>|---\ntitle: ".*\nruleset: |'
    r"# .*\n\n(?:\*A game of |## Cast\n)"
)
_CARD = r".{1,4}PNG|PK\x03\x04|.{,8}JFIF|\s*(?:```\w*\s*)?\{"
_KEY = r"(?m)^[ \t]*[\"']?\w[\w -]{,30}[\"']?:(?:\s|$)"


def protect(path: Path, journals: Iterable[Path] = ()) -> None:
    start = _start(path)
    if re.search(_JOURNAL, start[:256]):
        what = "is a journal"
    elif not start.strip() or re.match(_EXPORT, start):
        return
    elif re.match(_CARD, start):
        what = "looks like a card or a lorebook"
    elif path.suffix.lower() in (".yaml", ".yml") or re.search(_KEY, start):
        what = "looks like a hero, a scenario, a config or notes"
    elif any(_holds_notes(path, journal) for journal in journals):
        what = "holds a story's notes"
    else:
        return
    raise BadInput(f"{path} {what}, and will not be written over. Give another name.")


def is_export(path: Path) -> bool:
    start = _start(path)
    return bool(re.match(_EXPORT, start)) and not re.search(_JOURNAL, start[:256])


def _holds_notes(path: Path, journal: Path) -> bool:
    from solo.formats.notes import read_notes

    with suppress(BadInput):
        return read_notes(path)[:1] == Reader(journal).header.setup.notes[:1]
    return False


def _start(path: Path) -> str:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                raw = file.read(2**14)
            return raw.decode(json.detect_encoding(raw), "replace")
    return ""
