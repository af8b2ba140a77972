"""The journals that a command line names, one by one or by their folder."""

from collections.abc import Sequence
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


def torn_notice(path: Path, several: bool) -> str:
    return f"solo: the last line{f' of {path}' if several else ''} is torn, and was left out."
