"""What a refereed turn costs beside one message of a plain chat, on the same scripted server."""

import json
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median
from time import perf_counter
from unittest.mock import patch

import openai

from benchmarks.engine import Row
from benchmarks.metered import Bill, Messages, Meter, Speed
from solo.cli.models import seating
from solo.cli.models.connecting import Models
from solo.cli.settings import Settings
from solo.core.events import Acted, Move, Posed, SceneOpened, Throw
from solo.core.questions import Choose
from solo.core.text import split_sentences
from solo.model.local.downloads import fetch
from solo.model.local.server import LocalServer
from solo.model.request import VENDORS
from solo.seats.lineup import Lineup
from solo.story.events import Noted, Told
from solo.table.questions import Act
from solo.table.setup import Lore
from solo.table.timeline import Moment
from tests import stand_in
from tests.model.test_built_in import TINY
from tests.playing import Sitting, unhurried, wait_for_drafts
from tests.scripted import ScriptedServer

SPEEDS = (Speed("hosted", 0.6, 10000, 80, strict=True), Speed("graphics card", 0.05, 2000, 50))
TIMED, AROUND = 10, 50
"""Turns that are timed at each speed, and turns over which tokens are averaged."""
LORE = tuple(
    Lore(keys=(word,), content=f"Of the {word} it is said that {'it was ever thus, ' * 12}.")
    for word in ("lighthouse", "pockets", "inspector")
)


@dataclass
class Turn:
    bills: list[Bill] = field(default_factory=list)
    rolled: bool = False
    new_scene: bool = False


class Player:
    """Acts at once, buys every complication, and corrects the record every tenth turn."""

    def __init__(self, lineup: Lineup, meter: Meter) -> None:
        self.sitting, self.meter = (
            Sitting(seed=5, lineup=lineup, scenes=10**6, lore=LORE, scenario=unhurried()),
            meter,
        )
        self.sitting.table.show = self._show
        self.turns, self._actions = [Turn()], cycle(stand_in.ACTIONS)
        self.waits: dict[str, list[float]] = defaultdict(list)
        self._began = 0.0
        self._awaited: tuple[type, ...] = ()
        assert lineup.connection
        lineup.connection.preview = self._preview
        self.sitting.wait()
        self.turns[0].bills = meter.bills[:]

    def play(self, until: int) -> None:
        while len(self.turns) <= until:
            self.turns.append(turn := Turn())
            paid = len(self.meter.bills)
            if len(self.turns) % 10 == 0:
                self.sitting.make(Noted(text=f"The tide was out on day {len(self.turns)}."))
            self.sitting.lineup.storyteller.think_ahead(self.sitting.state, Act("Ilse"))
            wait_for_drafts()
            asked = self._make(Acted(who="Ilse", text=next(self._actions)), Told, Posed)
            while isinstance(asked, Choose):
                move = asked.options[asked.options[0].label.startswith("Fail")].move
                assert isinstance(move, Move)
                asked = self._make(move, Throw)
            assert isinstance(asked, Act)
            turn.bills = self.meter.bills[paid:]

    def timed(self, speed: Speed) -> dict[str, float]:
        self.waits.clear()
        self.meter.speed = speed
        self.play(len(self.turns) - 1 + TIMED)
        self.meter.speed = None
        return {kind: median(waits) for kind, waits in self.waits.items()}

    def _make(self, move: Move, *awaited: type) -> object:
        self._began, self._awaited = perf_counter(), awaited
        self.sitting.make(move)
        return self.sitting.wait()

    def _preview(self, stakes: str) -> None:
        self.waits["cost" if "If you fail" in stakes else "aim"].append(
            perf_counter() - self._began
        )

    def _show(self, moment: Moment) -> None:
        event, turn = moment.event, self.turns[-1]
        turn.rolled |= isinstance(event, Posed)
        turn.new_scene |= isinstance(event, SceneOpened)
        if kind := next((each for each in self._awaited if isinstance(event, each)), None):
            self.waits[kind.__name__].append(perf_counter() - self._began)
            self._awaited = ()


def run() -> Iterator[Row]:
    with ScriptedServer() as server:
        baselines, chat = _plain_chat(server)
        server.answers["other"] = meter = Meter(stand_in.answer)
        settings = Settings(model="scripted", base_url=server.url, small=False)
        with Models(settings.model_copy(update={"think_ahead": True})) as models:
            player = Player(seating.lineup(models), meter)
            player.play(100 - TIMED)
            ahead = player.timed(SPEEDS[-1])
        server.answers["other"] = meter = Meter(stand_in.answer)
        with Models(settings) as models:
            player, waits = Player(seating.lineup(models), meter), []
            for turn in (100, 1000):
                player.play(turn - TIMED * len(SPEEDS))
                waits.append([player.timed(speed) for speed in SPEEDS])
            assert models.connection and not models.connection.fallbacks
        marked = _at_marks(server, settings)
    turns = player.turns
    safe = [len(turn.bills) for turn in turns[1:] if not (turn.rolled or turn.new_scene)]
    yield f"Requests for a safe turn, mean of {len(safe)}", mean(safe), 0, ""
    bills = [bill for turn in turns[:101] for bill in turn.bills]
    yield "Prompt tokens read before, over 100 turns", _share(bills), _share(chat), "%"
    yield "  on a server that matches only at marks", _share(marked), 0, "%"
    yield "Tokens not from the cache, over 100 turns", _uncached(bills), _uncached(chat), ""
    yield "  of which written", sum(b.written for b in bills), sum(b.written for b in chat), ""
    costs = [_uncached(turn.bills) for turn in turns]
    early, *later = (mean(costs[end - AROUND : end]) for end in range(101, 1002))
    yield "The same for a turn, at turn 1,000 against 100", later[-1], early, ""
    yield "  and in the dearest stretch between them", max(later), early, ""
    for speed, baseline, first, last in zip(SPEEDS, baselines, *waits, strict=True):
        yield from _waits(speed.name, first, baseline)
        yield "  first sentence at turn 1,000, against 100", last["Told"], first["Told"], "s"
    yield from _waits(f"{SPEEDS[-1].name}, think_ahead", ahead, baselines[-1])
    yield from _against_a_real_cache(bills[1:13])


def _at_marks(server: ScriptedServer, settings: Settings) -> list[Bill]:
    """The scripted server poses as OpenAI, so that it is sent the marks."""
    server.answers["other"] = meter = Meter(stand_in.answer, at_marks=True)
    with patch.dict(VENDORS, {"127.0.0.1": "openai"}), Models(settings) as models:
        Player(seating.lineup(models), meter).play(100)
    return meter.bills


def _waits(name: str, waits: dict[str, float], baseline: float) -> Iterator[Row]:
    yield f"Enter to the first sentence, {name}", waits["Told"], baseline, "s"
    yield "  to the stakes' first sentence, the aim", waits["aim"], baseline, "s"
    yield "  to their cost", waits["cost"], baseline, "s"
    yield "  to the odds", waits["Posed"], baseline, "s"
    yield "  a choice to its dice", waits["Throw"], 0, "s"


def _share(bills: Sequence[Bill]) -> float:
    return 100 * sum(bill.cached for bill in bills) / sum(bill.read for bill in bills)


def _uncached(bills: Sequence[Bill]) -> int:
    return sum(bill.read - bill.cached + bill.written for bill in bills)


def _client(url: str, key: str = "none") -> openai.OpenAI:
    direct = openai.DefaultHttpxClient(trust_env=False)
    return openai.OpenAI(base_url=url, api_key=key, http_client=direct)


def _plain_chat(server: ScriptedServer) -> tuple[list[float], list[Bill]]:
    """The whole history, and passages of the same length: the median wait at each speed."""

    def passage(messages: Messages) -> str:
        return str(json.loads(stand_in.answer(messages))["telling"])

    server.answers["other"] = meter = Meter(passage)
    messages = [{"role": "system", "content": "You are the game master of a solo game."}]
    speeds = [None] * (100 - TIMED * len(SPEEDS)) + [s for s in SPEEDS for _ in range(TIMED)]
    client, waits = _client(server.url), defaultdict(list)
    for meter.speed, action in zip(speeds, islice(cycle(stand_in.ACTIONS), 100), strict=True):
        messages.append({"role": "user", "content": action})
        began, first, text = perf_counter(), 0.0, ""
        for chunk in client.chat.completions.create(model="chat", messages=messages, stream=True):
            text += "".join(choice.delta.content or "" for choice in chunk.choices)
            first = first or (perf_counter() - began if split_sentences(text)[0] else 0)
        waits[meter.speed].append(first)
        messages.append({"role": "assistant", "content": text})
    return [median(waits[speed]) for speed in SPEEDS], meter.bills


def _against_a_real_cache(bills: Sequence[Bill]) -> Iterator[Row]:
    """The same prompts, read by the built-in server with the smallest model. Both start cold."""
    server = LocalServer(fetch(TINY), Path(os.environ["SOLO_HOME"]) / "server.log", roomy=True)
    try:
        endpoint = server.locate()
        create = _client(endpoint.base_url, endpoint.key).chat.completions.create
        used = [create(model="tiny", messages=b.messages, max_tokens=1).usage for b in bills]
    finally:
        server.close()
    real = [Bill([], u.prompt_tokens, u.prompt_tokens_details.cached_tokens, 0) for u in used]
    what = f"Cached share of {len(bills)} requests: scripted, against real"
    yield what, _share([replace(bills[0], cached=0), *bills[1:]]), _share(real), "%"
