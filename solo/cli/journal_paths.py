"""The journals that a command line names, one by one or by their folder."""

import hashlib
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from solo.core.errors import BadInput
from solo.formats.overwriting import is_a_data_set


def are_several(given: Sequence[Path]) -> bool:
    return len(given) > 1 or given[0].is_dir()


def journals_in(given: Sequence[Path]) -> list[Path]:
    """A folder gives every journal under it, and none of the exports that lie among them."""
    paths: list[Path] = []
    for each in given:
        within = sorted(p for p in each.rglob("*.jsonl") if not is_a_data_set(p))
        if each.is_dir() and not within:
            raise BadInput(f"{each} has no journals in it.")
        paths += within or [each]
    return list({path.resolve(): path for path in paths}.values())


def without_copies(paths: Sequence[Path]) -> Iterator[Path]:
    """A journal that is there twice would count twice in a data set."""
    seen: dict[bytes, Path] = {}
    for path in paths:
        content = path.read_bytes() if path.is_file() else bytes(path)
        if (first := seen.setdefault(hashlib.sha256(content).digest(), path)) == path:
            yield path
        else:
            print(f"solo: {path} is a copy of {first}, and is left out.", file=sys.stderr)


def torn_notice(path: Path, several: bool) -> str:
    return f"solo: the last line{f' of {path}' if several else ''} is torn, and was left out."
