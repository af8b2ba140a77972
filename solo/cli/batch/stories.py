"""Playing the stories of a batch: each to its end, or until the batch must stop."""

import json
import sys
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path
from time import monotonic

from solo.cli.batch.ledger import Ledger, Recipe, SpentOut
from solo.cli.batch.manifest import Manifest, Row, described
from solo.cli.batch.waste import PayingForNothing, Waste
from solo.cli.sitting.casting import Casting, slug
from solo.core.errors import BadInput, SoloError
from solo.core.events import Acted
from solo.formats.exports import export
from solo.formats.overwriting import ExportLog
from solo.journal.lines import Header
from solo.journal.reading import Reader
from solo.journal.writing import DiskFailure, Journal, opened, write_whole
from solo.model.request import ModelFailure
from solo.seats.lineup import Lineup
from solo.seats.oracle.storyteller import Oracle
from solo.story.events import Closed
from solo.table.questions import Act
from solo.table.table import Table
from solo.table.timeline import Moment, Step
from solo.table.upkeep import ending

_FAILURES_IN_A_ROW = 3
_LONGEST_PAUSE = 300


@dataclass(frozen=True)
class Order:
    """One story of the batch."""

    casting: Casting
    header: Header
    """The header that the story would have with no model. The story's files are named from it."""

    @property
    def name(self) -> str:
        return slug(self.header)

    def matches(self, header: Header) -> bool:
        return self._outline(header) == self._outline(self.header)

    def _outline(self, header: Header) -> object:
        """The parts of a header that the command fixes. What a model invents may vary by run."""
        setup, named = header.setup, [hero.name for hero in self.casting.party(Oracle)]
        heroes = [hero.name if hero.name in self.casting.carded else hero for hero in setup.heroes]
        if self.casting.invented:
            setup = setup.but(scenario=None, prepared=False)
            heroes = [
                each for each, hero in zip(heroes, setup.heroes, strict=True) if hero.name in named
            ]
        return header.rules, header.seed, setup.but(heroes=heroes)


@dataclass
class Batch:
    out: Path
    lineup: Callable[[], Lineup]
    manifest: Manifest
    ledger: Ledger
    recipe: Recipe
    exports: ExportLog
    turns: int | None = None
    """The heroes' actions after which a story is ended."""
    stop: threading.Event = field(default_factory=threading.Event)
    cause: Exception | None = None
    """What stopped the batch."""
    _in_a_row: int = 0
    _waste: Waste = field(default_factory=Waste)

    def seated(self, journal: str) -> Lineup:
        """New seats, whose tokens are charged to this story."""
        lineup = self.lineup()
        for connection in lineup.connections:
            connection.client.meter = partial(self.ledger.reserve, journal)
        return lineup

    def attempt(self, order: Order) -> Counter[str]:
        """Play one story, waiting out rate limits.

        A failure that every story would meet stops the batch.
        """
        tally = Counter[str]()
        for pauses in count():
            try:
                with suppress(SpentOut):
                    self._play(order, tally)
            except (ModelFailure, DiskFailure, PayingForNothing) as error:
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

    def _failed(self, error: SoloError) -> None:
        self._in_a_row += 1
        hopeless = not isinstance(error, ModelFailure) or error.trouble in ("setup", "down")
        if hopeless or self._in_a_row >= _FAILURES_IN_A_ROW:
            self.cause = error
            self.stop.set()

    def _play(self, order: Order, tally: Counter[str]) -> None:
        path = self.out / f"{order.name}.jsonl"
        page, begun = path.with_suffix(".md"), path.exists() and path.stat().st_size > 0
        if self.stop.is_set() or (self.ledger.spent_out and not begun):
            return
        if begun and not order.matches(Reader(path).header):
            raise BadInput(f"{path} is a different story, and is left alone.")
        if page.exists() and not begun:
            raise BadInput(f"{page} is a different story, and is left alone.")
        lineup, began = self.seated(path.name), monotonic()
        try:
            if begun and (other := self._made_otherwise(path, lineup)):
                raise BadInput(f"{path} was made {other}, and is left alone. Give another --out.")
            if lineup.connections:
                self.ledger.begin(path.name, self.recipe)
            storyteller = lineup.storyteller
            new = None if begun else order.casting.header(order.header.seed, lambda: storyteller)
            with opened(path, new) as journal:
                journal.notify = partial(print, file=sys.stderr)
                if path.name not in self.manifest.rows:
                    self.manifest.note(self._row(path, lineup))
                try:
                    self._tell(journal, lineup, tally)
                finally:
                    self.manifest.note(self._row(journal.secure(), lineup, monotonic() - began))
        finally:
            for connection in lineup.connections:
                tally["fallbacks"] += connection.fallbacks
                connection.client.close()

    def _made_otherwise(self, path: Path, lineup: Lineup) -> str:
        """How an existing story's model, settings or prompts differ from this run's, if they do."""
        steps, now = list(Reader(path).written()), lineup.credit()
        credits = {step.credit for step in steps if step.credit}
        for credit in credits - {now, (lineup.of_the_players or lineup).credit()}:
            same = now and now.model == credit.model
            role = f", as the {'open' if credit.open else 'guided'} storyteller" if same else ""
            return f"by the model {credit.model}{role}"
        was = self.ledger.recipes.get(path.name)
        if not any(step.events[0].get("kind") == Closed.kind for step in steps) and not credits:
            return ""
        if now and not (credits or was):
            return "with no model"
        if was and was["model"] != self.recipe["model"]:
            return f"by the model {was['model']}"
        earlier = (was or self.manifest.rows.get(path.name, {})).get("settings", {})
        for name, value in self.recipe["settings"].items() if lineup.connections else ():
            if name != "scenes" and earlier.get(name, value) != value:
                return f"with {name}: {json.dumps(earlier[name], ensure_ascii=False)}"
        return "with other prompts" if was and was["overrides"] != self.recipe["overrides"] else ""

    def _tell(self, journal: Journal, lineup: Lineup, tally: Counter[str]) -> None:
        path, timeline = journal.path, journal.timeline
        page = path.with_suffix(".md")
        if timeline.state.next() is None and page.exists():
            tally["kept"] += 1
        elif not self.exports.may_replace(page, lambda: export(path, "md")):
            raise BadInput(f"{page} is a different story, and is left alone.")
        elif self._play_to_the_end(journal, lineup, tally):
            path = journal.secure()
            write_whole(path.with_suffix(".md"), export(path, "md"))
            tally["stories"] += 1
        else:
            return
        if not path.with_suffix(".html").exists():
            write_whole(path.with_suffix(".html"), export(path, "html"))

    def _play_to_the_end(self, journal: Journal, lineup: Lineup, tally: Counter[str]) -> bool:
        """False if the batch has to stop first."""
        timeline, connection, answered = journal.timeline, lineup.connection, list[Step]()

        def watch(moment: Moment) -> None:
            tally["rolls"] += len(moment.after.game.rolls(moment.event))
            answered.append(moment.step)

        if self.ledger.spent_out and timeline.state.next():
            return False
        theirs = lineup.of_the_players
        table = Table(
            timeline, journal.record, watch, lineup.credit, theirs.credit if theirs else None
        )
        turns = sum(
            step.events[0].get("kind") == Acted.kind for step in Reader(journal.path).written()
        )
        if timeline.state.story.passage:
            table.commit(timeline.retell().but(why="reopen"), "engine")
        while question := timeline.state.next():
            if self.stop.is_set():
                return False
            if self.turns and turns >= self.turns and isinstance(question, Act):
                table.commit(ending(timeline.state), "engine")
                continue
            fallbacks = connection.fallbacks if connection else 0
            answered.clear()
            table.advance(lineup.storyteller, lineup.players)
            turns += any(isinstance(step.move, Acted) for step in answered)
            if connection:
                self._waste.note(lineup, question, answered, connection.fallbacks > fallbacks)
        return True

    def _row(self, path: Path, lineup: Lineup, seconds: float = 0) -> Row:
        """The story's manifest row, added to earlier runs' counts. A finished row is unchanged."""
        now, was, connections = (
            described(path),
            self.manifest.rows.get(path.name, {}),
            lineup.connections,
        )
        if was.get("ending") and now["ending"]:
            return was
        counts = {
            "fallbacks": sum(each.fallbacks for each in connections),
            "refusals": lineup.connection.refusals if lineup.connection else 0,
            # With no model the time is left out, so that the same command gives the same bytes.
            "seconds": round(seconds) if connections else 0,
        }
        return {
            **now,
            "settings": {**self.recipe["settings"], "scenes": Reader(path).header.setup.scenes},
            "prompts": connections[0].client.fingerprint if connections else None,
            "tokens": self.ledger.tokens[path.name],
            **{key: was.get(key, 0) + more for key, more in counts.items()},
        }
