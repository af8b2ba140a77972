"""`solo generate`: many stories, unattended. Run again, it finishes what is unfinished."""

import sys
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from solo.cli import seating, settings
from solo.cli.casting import Casting, slug
from solo.cli.connecting import Models
from solo.core.errors import BadInput, SoloError
from solo.core.text import as_clause, counted
from solo.formats.exports import export
from solo.journal.lines import Header
from solo.journal.reading import Reader
from solo.journal.writing import DiskFailure, opened, write_whole
from solo.model.request import ModelFailure
from solo.seats.connection import Connection
from solo.seats.lineup import Lineup
from solo.seats.oracle.storyteller import Oracle
from solo.table.table import Table
from solo.table.timeline import Moment

FIRST_SEED = 1
"""A fixed default, so that the same command means the same stories."""
_FAILURES_IN_A_ROW = 3


@dataclass
class Batch:
    out: Path
    lineup: Callable[[], Lineup]
    """New seats, for one story."""
    casting: Casting
    stop: threading.Event = field(default_factory=threading.Event)
    cause: Exception | None = None
    """What stopped the batch."""
    _in_a_row: int = 0

    def attempt(self, header: Header) -> Counter[str]:
        """The header is the one that the oracle would give, which names the story's files.

        A failure that every story would meet stops the batch before another one starts.
        """
        try:
            tally = self._play(header)
        except (ModelFailure, DiskFailure) as error:
            if self.stop.is_set():
                return Counter()
            self._in_a_row += 1
            hopeless = isinstance(error, DiskFailure) or error.trouble in ("setup", "down")
            if hopeless or self._in_a_row >= _FAILURES_IN_A_ROW:
                self.cause = error
                self.stop.set()
            raise
        if tally["stories"]:
            self._in_a_row = 0
        return tally

    def _play(self, header: Header) -> Counter[str]:
        path = self.out / f"{slug(header)}.jsonl"
        page, tally = path.with_suffix(".md"), Counter[str]()
        if self.stop.is_set():
            return tally
        begun = path.exists() and path.stat().st_size > 0
        if begun and self._outline(Reader(path).header) != self._outline(header):
            raise BadInput(f"{path} is a different story, and is left alone.")
        if page.exists() and not begun:
            raise BadInput(f"{page} is a different story, and is left alone.")

        def count(moment: Moment) -> None:
            tally["rolls"] += len(header.game.rolls(moment.event))

        lineup = self.lineup()
        if not begun:
            header = self.casting.header(header.seed, lambda: lineup.storyteller)
        with opened(path, None if begun else header) as journal:
            timeline = journal.timeline
            if timeline.state.next() is None and page.exists():
                return Counter(kept=1)
            if page.exists() and not _is_draft(page, path):
                raise BadInput(f"{page} is a different story, and is left alone.")
            table = Table(timeline, journal.record, count)
            if timeline.state.story.passage:
                table.commit(timeline.retell().but(why="reopen"), "engine")
            while table.advance(lineup.storyteller, lineup.players):
                if self.stop.is_set():
                    return tally
            write_whole(page, export(path, "md"))
        fallbacks = lineup.connection.fallbacks if lineup.connection else 0
        return tally + Counter(stories=1, fallbacks=fallbacks)

    def _outline(self, header: Header) -> object:
        """What the command decides. What a model made up for it may differ from run to run."""
        setup, named = header.setup, [hero.name for hero in self.casting.party(Oracle)]
        heroes = [hero.name if hero.name in self.casting.carded else hero for hero in setup.heroes]
        if self.casting.invented:
            # The first release kept only the start of a premise, as the genre.
            about = setup.notes or as_clause((setup.premise or setup.scenario.genre)[:300])
            setup = setup.but(scenario=about, premise="", prepared=False)
            heroes = [
                each for each, hero in zip(heroes, setup.heroes, strict=True) if hero.name in named
            ]
        return header.rules, header.seed, setup.but(heroes=heroes)


def _is_draft(page: Path, journal: Path) -> bool:
    """Whether the page is only an export of this story, from before it was finished."""
    body = page.read_bytes().rstrip().rpartition(b"\n")[0]
    return bool(body) and export(journal, "md").startswith(body)


def generate(count: int, out: Path, jobs: int, **options: Any) -> None:
    chosen = settings.load(**options)
    premise, notes = options["premise"] or "", options["notes"]
    casting = Casting("generate", chosen, premise, notes, options["companion"], options["lore"])
    first = FIRST_SEED if options["seed"] is None else options["seed"]
    if not (chosen.model or chosen.base_url):
        print(
            "No model is configured, so the oracle tells the stories, from tables.", file=sys.stderr
        )
    with Models(chosen, lambda notice: print(f"solo: {notice}", file=sys.stderr)) as models:
        batch = Batch(out, _lineups(models), casting)
        casting.party(lambda: batch.lineup().storyteller)
        headers = [casting.header(first + k, Oracle) for k in range(count)]
        tally, errors = _run(batch, headers, jobs, chosen.plain)
    usage = models.connection.client.usage if models.connection else None
    print(
        f"{counted(tally['stories'], 'story', 'stories')} written to {out}, "
        f"{tally['kept']} finished already, {len(errors)} failed; "
        f"{counted(tally['rolls'], 'roll')}, "
        f"{counted(usage.read + usage.written if usage else 0, 'token')}, "
        f"{counted(tally['fallbacks'], 'oracle fallback')}."
    )
    if batch.stop.is_set():
        cause = f": {str(batch.cause).rstrip('.')}" if batch.cause else ""
        raise SoloError(f"The batch stopped{cause}. Run the same command again to finish it.")
    if errors:
        sys.exit(min(getattr(error, "exit_code", 1) for error in errors))


def _lineups(models: Models) -> Callable[[], Lineup]:
    """Each story has seats of its own, which count its fallbacks and keep them off the screen."""
    if not (connection := models.connection):
        return Lineup
    connection.unattended, connection.client.retries = True, 4
    choice = seating.choose(models)
    return lambda: choice.lineup(Connection(connection.client, unattended=True))


def _run(
    batch: Batch, headers: list[Header], jobs: int, plain: bool
) -> tuple[Counter[str], list[Exception]]:
    tally, errors = Counter[str](), list[Exception]()
    pool = ThreadPoolExecutor(jobs)
    stories = {pool.submit(batch.attempt, header): header for header in headers}
    try:
        with click.progressbar(
            as_completed(stories),
            len(stories),
            "Stories",
            hidden=plain or not sys.stderr.isatty(),
            show_pos=True,
            file=sys.stderr,
        ) as finished:
            for story in finished:
                try:
                    tally += story.result()
                except Exception as error:  # Whatever went wrong with one story, the rest go on.
                    errors.append(error)
                    cause = error if isinstance(error, SoloError | OSError) else repr(error)
                    print(f"solo: {slug(stories[story])} failed: {cause}", file=sys.stderr)
    except KeyboardInterrupt:
        batch.stop.set()
    pool.shutdown(wait=False, cancel_futures=True)
    return tally, errors
