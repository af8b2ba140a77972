"""Playing the stories of a batch: each to its end, or until the batch must stop."""

import sys
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path

from solo.cli.casting import Casting, slug
from solo.cli.manifest import Manifest, Row
from solo.core.errors import BadInput
from solo.core.text import as_clause
from solo.formats.exports import export
from solo.journal.lines import Header
from solo.journal.reading import Reader
from solo.journal.verify import verify
from solo.journal.writing import DiskFailure, Journal, opened, write_whole
from solo.model.request import ModelFailure, Usage
from solo.seats.lineup import Lineup
from solo.seats.oracle.storyteller import Oracle
from solo.table.questions import Act
from solo.table.state import State
from solo.table.table import Table
from solo.table.timeline import Moment

_FAILURES_IN_A_ROW = 3
_LONGEST_PAUSE = 300


@dataclass(frozen=True)
class Order:
    """One story of the batch."""

    casting: Casting
    header: Header
    """The one that the oracle would give, which names the story's files."""

    @property
    def name(self) -> str:
        return slug(self.header)

    def matches(self, header: Header) -> bool:
        return self._outline(header) == self._outline(self.header)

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


@dataclass
class Batch:
    out: Path
    lineup: Callable[[], Lineup]
    manifest: Manifest
    settings: Mapping[str, object]
    max_tokens: int | None = None
    stop: threading.Event = field(default_factory=threading.Event)
    cause: Exception | None = None
    """What stopped the batch."""
    _in_a_row: int = 0
    _meters: list[Usage] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.earlier = sum(row["tokens"] for row in self.manifest.rows.values())
        """Tokens spent in earlier runs."""

    @property
    def spent(self) -> int:
        return self.earlier + sum(usage.read + usage.written for usage in self._meters)

    def seated(self) -> Lineup:
        """New seats, whose tokens count towards the batch."""
        lineup = self.lineup()
        self._meters += [lineup.connection.client.usage] if lineup.connection else []
        return lineup

    def attempt(self, order: Order) -> Counter[str]:
        """A failure that every story would meet stops the batch. A rate limit only slows it."""
        tally = Counter[str]()
        for pauses in count():
            try:
                self._play(order, tally)
            except (ModelFailure, DiskFailure) as error:
                if isinstance(error, ModelFailure) and (error.status, error.trouble) == (
                    429,
                    "busy",
                ):
                    self.stop.wait(min(error.wait or 2 ** min(pauses, 9), _LONGEST_PAUSE))
                    continue
                if not self.stop.is_set():
                    self._failed(error)
                    raise
            break
        if tally["stories"]:
            self._in_a_row = 0
        return tally

    def _failed(self, error: ModelFailure | DiskFailure) -> None:
        self._in_a_row += 1
        hopeless = isinstance(error, DiskFailure) or error.trouble in ("setup", "down")
        if hopeless or self._in_a_row >= _FAILURES_IN_A_ROW:
            self.cause = error
            self.stop.set()

    @property
    def _spent_out(self) -> bool:
        return self.max_tokens is not None and self.spent >= self.max_tokens

    def _play(self, order: Order, tally: Counter[str]) -> None:
        path = self.out / f"{order.name}.jsonl"
        page, begun = path.with_suffix(".md"), path.exists() and path.stat().st_size > 0
        if self.stop.is_set() or (self._spent_out and not page.exists()):
            return
        if begun and not order.matches(Reader(path).header):
            raise BadInput(f"{path} is a different story, and is left alone.")
        if page.exists() and not begun:
            raise BadInput(f"{page} is a different story, and is left alone.")
        lineup = self.seated()
        try:
            new = (
                None
                if begun
                else order.casting.header(order.header.seed, lambda: lineup.storyteller)
            )
            with opened(path, new) as journal:
                journal.notify = partial(print, file=sys.stderr)
                try:
                    self._tell(journal, lineup, tally)
                finally:
                    self.manifest.note(self._row(journal.secure(), journal.timeline.state, lineup))
        finally:
            if lineup.connection:
                tally["fallbacks"] += lineup.connection.fallbacks
                lineup.connection.client.close()

    def _tell(self, journal: Journal, lineup: Lineup, tally: Counter[str]) -> None:
        path, timeline = journal.path, journal.timeline
        page, table = path.with_suffix(".md"), Table(timeline, journal.record, credit=lineup.credit)

        def count_rolls(moment: Moment) -> None:
            tally["rolls"] += len(moment.after.game.rolls(moment.event))

        if timeline.state.next() is None and page.exists():
            tally["kept"] += 1
        elif page.exists() and not _is_draft(page, path):
            raise BadInput(f"{page} is a different story, and is left alone.")
        else:
            table.show = count_rolls
            if timeline.state.story.passage:
                table.commit(timeline.retell().but(why="reopen"), "engine")
            while table.advance(lineup.storyteller, lineup.players):
                # The cap waits for the end of a turn, so that no reply is paid for twice.
                if self.stop.is_set() or (
                    self._spent_out and isinstance(timeline.state.next(), Act)
                ):
                    return
            path = journal.secure()
            write_whole(path.with_suffix(".md"), export(path, "md"))
            tally["stories"] += 1
        if not path.with_suffix(".html").exists():
            write_whole(path.with_suffix(".html"), export(path, "html"))

    def _row(self, path: Path, state: State, lineup: Lineup) -> Row:
        """What was counted in an earlier run is added to, and its settings stand if it finished."""
        report, connection = verify(path), lineup.connection
        was = self.manifest.rows.get(path.name, {})
        if was.get("ending") and report.ended:
            return was
        used = connection.client.usage if connection else Usage()
        counts = {
            "tokens": used.read + used.written,
            "fallbacks": connection.fallbacks if connection else 0,
            "refusals": connection.refusals if connection else 0,
        }
        return {
            "journal": path.name,
            "title": state.story.scenario.title,
            "seed": Reader(path).header.seed,
            "premise": state.setup.premise,
            "game": state.game.name,
            "heroes": [hero.name for hero in state.story.heroes],
            "models": report.models,
            "settings": {**self.settings, "scenes": state.setup.scenes},
            "prompts": connection.client.fingerprint if connection else None,
            **{key: was.get(key, 0) + more for key, more in counts.items()},
            "ending": state.story.ending if report.ended else None,
            "words": report.words,
        }


def _is_draft(page: Path, journal: Path) -> bool:
    """Whether the page is only an export of this story, from before it was finished."""
    body = page.read_bytes().rstrip().rpartition(b"\n")[0]
    return bool(body) and export(journal, "md").startswith(body)
