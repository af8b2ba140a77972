"""`solo generate`: many stories, unattended. Run again, it finishes what is unfinished."""

import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import click

from solo.cli import settings
from solo.cli.casting import Casting, slug
from solo.cli.voices import Voices
from solo.core.errors import BadInput, SoloError
from solo.core.text import counted
from solo.formats.exports import export
from solo.journal.lines import Header
from solo.journal.reading import Reader
from solo.journal.writing import DiskFailure, opened, write_whole
from solo.model.request import ModelFailure
from solo.seats.players import Players
from solo.seats.storyteller import Storyteller
from solo.seats.voice import Voice
from solo.table.story import Moment
from solo.table.table import Table

FIRST_SEED = 1
"""A fixed default, so that the same command means the same stories."""
_FAILURES_IN_A_ROW = 3


@dataclass
class Batch:
    out: Path
    voice: Voice | None
    casting: Casting
    stop: threading.Event = field(default_factory=threading.Event)
    cause: Exception | None = None
    """What stopped the batch."""
    _in_a_row: int = 0

    def attempt(self, header: Header) -> Counter[str]:
        """A failure that every story would meet stops the batch before another one starts."""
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

        voice = replace(self.voice, unattended=True, fallbacks=0) if self.voice else None
        with opened(path, None if begun else header) as journal:
            story = journal.story
            if story.state.next() is None and page.exists():
                return Counter(kept=1)
            if page.exists() and not _is_draft(page, path):
                raise BadInput(f"{page} is a different story, and is left alone.")
            table = Table(story, Storyteller(voice), Players(voice), journal.record, count)
            if story.state.tale.passage:
                table.commit(story.retell().but(why="reopen"), "engine")
            while table.advance():
                if self.stop.is_set():
                    return tally
            write_whole(page, export(path, "md"))
        return tally + Counter(stories=1, fallbacks=voice.fallbacks if voice else 0)

    def _outline(self, header: Header) -> object:
        """What the command decides. What a model made up for it may differ from run to run."""
        setup = header.setup
        if self.casting.premise:
            setup = setup.but(scenario=setup.scenario.genre)
        if self.casting.improvised:
            setup = setup.but(heroes=[(hero.name, hero.concept) for hero in setup.heroes])
        return header.rules, header.seed, setup


def _is_draft(page: Path, journal: Path) -> bool:
    """Whether the page is only an export of this story, from before it was finished."""
    body = page.read_bytes().rstrip().rpartition(b"\n")[0]
    return bool(body) and export(journal, "md").startswith(body)


def generate(count: int, out: Path, jobs: int, **options: Any) -> None:
    chosen = settings.load(**options)
    casting = Casting(
        "generate", chosen, options["premise"] or "", options["companion"], options["lore"]
    )
    first = FIRST_SEED if options["seed"] is None else options["seed"]
    if not (chosen.model or chosen.base_url):
        print(
            "No model is configured, so the oracle tells the stories, from tables.", file=sys.stderr
        )
    with Voices(chosen) as voices:
        if voice := voices.connect():
            voice.unattended, voice.client.retries = True, 4
            voice.client.notify = lambda notice: print(f"solo: {notice}", file=sys.stderr)
            voice.prepare()
        batch = Batch(out, voice, casting)
        headers = [casting.header(first + k, voice) for k in range(count)]
        tally, errors = _run(batch, headers, jobs, chosen.plain)
    usage = voice.client.usage if voice else None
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
