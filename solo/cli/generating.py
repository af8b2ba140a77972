"""`solo generate`: many stories, unattended. Run again, it finishes what is unfinished."""

import sys
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor, wait
from datetime import timedelta
from functools import cache
from pathlib import Path
from time import monotonic
from typing import Any

from solo.cli import seating, settings
from solo.cli.batch import Batch, Order
from solo.cli.casting import Casting
from solo.cli.connecting import Models
from solo.cli.manifest import Manifest
from solo.core.errors import BadInput, SoloError
from solo.core.text import counted
from solo.formats.notes import read_notes
from solo.seats.connection import Connection
from solo.seats.lineup import Lineup
from solo.seats.oracle.storyteller import Oracle

FIRST_SEED = 1
"""A fixed default, so that the same command means the same stories."""
_RECORDED = ("scenes", "tone", "length", "avoid", "small", "prompt_limit")
"""The settings that shape a story. None can hold a key, a path or an address."""
_LOG_EVERY = 60


def generate(
    count: int | None,
    out: Path,
    jobs: int,
    premises: Path | None,
    max_tokens: int | None,
    **options: Any,
) -> None:
    chosen = settings.load(**options)
    if premises and (clash := [key for key in ("premise", "scenario") if options[key]]):
        raise BadInput(f"Give --premises or --{clash[0]}, and not both.")
    lines = read_notes(premises) if premises else (options["premise"] or "",)

    @cache
    def casting(premise: str) -> Casting:
        given = (options["notes"], options["companion"], options["lore"])
        return Casting("generate", chosen, premise, *given)

    castings = [casting(lines[k % len(lines)]) for k in range(count or len(lines))]
    first, manifest = FIRST_SEED if options["seed"] is None else options["seed"], Manifest(out)
    if not (chosen.model or chosen.base_url):
        print(
            "No model is configured, so the oracle tells the stories, from tables.", file=sys.stderr
        )
    with Models(chosen, lambda notice: print(f"solo: {notice}", file=sys.stderr)) as models:
        about = {key: getattr(chosen, key) for key in _RECORDED}
        batch = Batch(out, _Seats(models), manifest, about, max_tokens)
        party = castings[0].party(lambda: batch.seated().storyteller)
        for each in castings:
            each.seat(party)
        orders = [Order(each, each.header(first + k, Oracle)) for k, each in enumerate(castings)]
        tally, errors = _run(batch, orders, jobs, chosen.plain)
        manifest.finish()
    print(
        f"{counted(tally['stories'], 'story', 'stories')} written to {out}, "
        f"{tally['kept']} finished already, {len(errors)} failed; "
        f"{counted(tally['rolls'], 'roll')}, {counted(batch.spent - batch.earlier, 'token')}, "
        f"{counted(tally['fallbacks'], 'oracle fallback')}."
    )
    if batch.stop.is_set():
        cause = f": {str(batch.cause).rstrip('.')}" if batch.cause else ""
        raise SoloError(f"The batch stopped{cause}. Run the same command again to finish it.")
    if left := len(orders) - tally["stories"] - tally["kept"] - len(errors):
        print(
            f"The batch has spent {batch.spent:,} tokens, with {counted(left, 'story', 'stories')} "
            "to go. Run the same command with a higher --max-tokens to go on."
        )
    if errors:
        sys.exit(min(getattr(error, "exit_code", 1) for error in errors))


class _Seats:
    """Each story has seats of its own, which count its tokens and keep notices off the screen."""

    def __init__(self, models: Models) -> None:
        self._connection = connection = models.connection
        if connection:
            connection.unattended, connection.client.retries = True, 4
            self._choice = seating.choose(models)

    def __call__(self) -> Lineup:
        if not self._connection:
            return Lineup()
        return self._choice.lineup(Connection(self._connection.client.metered(), unattended=True))


def _run(
    batch: Batch, orders: list[Order], jobs: int, plain: bool
) -> tuple[Counter[str], list[Exception]]:
    tally, errors, began = Counter[str](), list[Exception](), monotonic()
    pool, live, logged = ThreadPoolExecutor(jobs), sys.stderr.isatty() and not plain, began
    waiting: dict[Future[Counter[str]], Order] = {pool.submit(batch.attempt, o): o for o in orders}
    clear = "\r\x1b[K" if live else ""
    try:
        while waiting:
            for story in wait(waiting, 1).done:
                name = waiting.pop(story).name
                try:
                    tally += story.result()
                except Exception as error:  # Whatever went wrong with one story, the rest go on.
                    errors.append(error)
                    cause = error if isinstance(error, SoloError | OSError) else repr(error)
                    print(f"{clear}solo: {name} failed: {cause}", file=sys.stderr)
            if live or monotonic() - logged > _LOG_EVERY:
                logged, done = monotonic(), len(orders) - len(waiting)
                seconds = (logged - began) * len(waiting) / max(1, tally["stories"])
                left = (
                    f", about {timedelta(seconds=round(seconds))} left" if tally["stories"] else ""
                )
                line = f"{clear}{done} of {len(orders)} stories, {batch.spent:,} tokens{left}"
                print(line, end="" if live else "\n", file=sys.stderr, flush=True)
    except KeyboardInterrupt:
        batch.stop.set()
    print(clear, end="", file=sys.stderr)
    pool.shutdown(wait=False, cancel_futures=True)
    return tally, errors
