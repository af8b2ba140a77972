"""A new journal from the opening of one of a story's scenes. The old one is only read."""

from itertools import count, dropwhile, takewhile
from pathlib import Path

from solo.core.errors import Refusal
from solo.core.events import Acted, SceneOpened
from solo.journal.reading import standing
from solo.journal.writing import opened, write_whole
from solo.story.events import Passed, Reseeded
from solo.table.table import Table


def branch(path: Path, scene: int, seed: int) -> Path:
    """Copy the journal up to a player's first move in the scene, reseed it, and return its path."""
    moments = dropwhile(
        lambda m: not (isinstance(m.event, SceneOpened) and m.after.story.scene.number == scene),
        standing(path),
    )
    if not (first := next(moments, None)):
        raise Refusal(f"The story has no scene {scene}.")
    opening = takewhile(
        lambda m: m.step.by != "human" and not isinstance(m.event, Acted | Passed), moments
    )
    last = max(moment.step.number for moment in (first, *opening))
    names = (path.with_name(f"{path.stem}-branch-{number}.jsonl") for number in count(1))
    new = next(name for name in names if not name.exists())
    copy_up_to(path, last, new)
    with opened(new) as journal:
        Table(journal.timeline, journal.record).commit(Reseeded(seed=seed), "human")
    return new


def copy_up_to(path: Path, step: int, new: Path) -> None:
    header_and_steps = [line for line in path.read_bytes().split(b"\n") if line.strip()][: step + 1]
    write_whole(new, b"\n".join((*header_and_steps, b"")))
