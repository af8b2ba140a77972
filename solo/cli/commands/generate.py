"""`solo generate`: many stories, unattended. Run again, it finishes what is unfinished."""

import json
import sys
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from datetime import timedelta
from functools import cache, partial
from pathlib import Path
from time import monotonic
from typing import Any

from solo.cli import home, settings
from solo.cli.batch.ledger import Ledger, Recipe, SpentOut
from solo.cli.batch.manifest import Manifest
from solo.cli.batch.stories import Batch, Order
from solo.cli.batch.waste import PayingForNothing
from solo.cli.models import seating
from solo.cli.models.connecting import Models, prompts_folder
from solo.cli.sitting.casting import Casting
from solo.core.errors import BadInput, SoloError
from solo.core.interrupts import uninterrupted
from solo.core.text import counted
from solo.formats.overwriting import ExportLog
from solo.formats.premises import read_premises
from solo.model import prompts
from solo.seats.connection import Connection
from solo.seats.lineup import Lineup
from solo.seats.oracle.storyteller import Oracle
from solo.table.tastes import unavoidable

FIRST_SEED = 1
"""A fixed default, so that the same command means the same stories."""
_RECORDED = ("scenes", "tone", "length", "avoid", "small", "prompt_limit")
"""The settings that shape a story. None can hold a key, a path or an address."""
_LOG_EVERY = 60
_NO_STORY = ""
"""What a try-out, and finding a card's traits, are charged to."""


def run(
    count: int | None,
    out: Path,
    jobs: int,
    premises: Path | None,
    max_tokens: int | None,
    turns: int | None,
    player_model: str | None,
    player_base_url: str | None,
    **options: Any,
) -> None:
    chosen = settings.load(**options)
    if player_base_url and not player_model:
        raise BadInput("--player-base-url needs --player-model, to name one of its models.")
    layer = {"model": player_model, "base_url": player_base_url}
    players = chosen.over(settings.layer(layer, "")) if player_model else None
    if premises and (clash := [key for key in ("premise", "scenario") if options[key]]):
        raise BadInput(f"Give --premises or --{clash[0]}, and not both.")
    lines = read_premises(premises) if premises else (options["premise"] or "",)

    @cache
    def casting(premise: str) -> Casting:
        given = (options["notes"], options["companion"], options["lore"])
        return Casting("generate", chosen, premise, *given)

    castings = [casting(lines[k % len(lines)]) for k in range(count or len(lines))]
    first, manifest = FIRST_SEED if options["seed"] is None else options["seed"], Manifest(out)
    ledger = Ledger(
        out, max_tokens, {name: row.get("tokens", 0) for name, row in manifest.rows.items()}
    )
    earlier = ledger.spent
    if not (chosen.model or chosen.base_url):
        print(
            "No model is configured, so the oracle tells the stories, from tables.", file=sys.stderr
        )
    with ExitStack() as held:
        models = held.enter_context(Models(chosen, _notify))
        theirs = held.enter_context(Models(players, _notify)) if players else None
        seats = _Seats(models, ledger, _Seats(theirs, ledger) if theirs else None)
        recipe = _recipe(models, theirs, turns)
        batch = Batch(out, seats, manifest, ledger, recipe, ExportLog(home.data_folder()), turns)
        try:
            party = castings[0].party(lambda: batch.seated(_NO_STORY).storyteller)
        except SpentOut:
            party = castings[0].party(Oracle)
        for each in castings:
            each.seat(party)
        orders = [Order(each, each.header(first + k, Oracle)) for k, each in enumerate(castings)]
        starts = ((o.header.setup.scenario, chosen.avoid, o.casting.premise) for o in orders)
        for warning in filter(None, dict.fromkeys(unavoidable(*start) for start in starts)):
            print(f"solo: {warning}", file=sys.stderr)
        tally, errors = _run(batch, orders, jobs, chosen.plain)
        with suppress(KeyboardInterrupt), uninterrupted():
            ledger.wait_for_calls()
            manifest.finish(ledger.tokens)
    print(
        f"{counted(tally['stories'], 'story', 'stories')} written to {out}, "
        f"{tally['kept']} finished already, {len(errors)} failed; "
        f"{counted(tally['rolls'], 'roll')}, {counted(ledger.spent - earlier, 'token')}, "
        f"{counted(tally['fallbacks'], 'oracle fallback')}."
    )
    if batch.stop.is_set():
        cause = f": {str(batch.cause).rstrip('.')}" if batch.cause else ""
        cure = "Run the same command again to finish it."
        if isinstance(batch.cause, PayingForNothing):
            cure = "Try another model, or have this one guided, with SOLO_SMALL=true."
        raise SoloError(f"The batch stopped{cause}. {cure}")
    if left := len(orders) - tally["stories"] - tally["kept"] - len(errors):
        print(
            f"The batch has spent {ledger.spent:,} tokens, with "
            f"{counted(left, 'story', 'stories')} to go. "
            "Run the same command with a higher --max-tokens to go on."
        )
    if errors:
        sys.exit(min(getattr(error, "exit_code", 1) for error in errors))


def _notify(notice: str) -> None:
    print(f"solo: {notice}", file=sys.stderr)


def _recipe(models: Models, players: Models | None, turns: int | None) -> Recipe:
    chosen, credit = models.settings, Lineup(connection=models.connection).credit()
    shaping = json.loads(chosen.model_dump_json(include=set(_RECORDED)))
    theirs = Lineup(connection=players.connection).credit() if players else None
    shaping |= {"turns": turns, "player_model": theirs.model if theirs else players and "none"}
    overrides = prompts.fingerprint_of_overrides(prompts_folder(chosen)) if credit else ""
    return {"model": credit.model if credit else "", "settings": shaping, "overrides": overrides}


class _Seats:
    """Each story has seats of its own, which count its tokens and keep notices off the screen."""

    def __init__(self, models: Models, ledger: Ledger, players: "_Seats | None" = None) -> None:
        self._players = players
        self._connection = connection = models.connection
        if connection:
            connection.unattended, connection.client.retries = True, 4
            connection.client.meter = partial(ledger.reserve, _NO_STORY)
            self._choice = None
            with suppress(SpentOut):
                self._choice = seating.choose(models)

    def __call__(self) -> Lineup:
        return self._own().with_players_of(self._players()) if self._players else self._own()

    def _own(self) -> Lineup:
        if not self._connection:
            return Lineup()
        if not self._choice:
            raise SpentOut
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
                    first, tally = not tally["stories"], tally + story.result()
                    cost = batch.ledger.tokens[f"{name}.jsonl"]
                    if first and tally["stories"] and waiting and cost:
                        likely = f"all {len(orders)} are likely to take {cost * len(orders):,}"
                        print(
                            f"{clear}One story took {cost:,} tokens, so {likely}.", file=sys.stderr
                        )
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
                line = (
                    f"{clear}{done} of {len(orders)} stories, {batch.ledger.spent:,} tokens{left}"
                )
                print(line, end="" if live else "\n", file=sys.stderr, flush=True)
    except KeyboardInterrupt:
        batch.stop.set()
    print(clear, end="", file=sys.stderr)
    pool.shutdown(wait=False, cancel_futures=True)
    return tally, errors
