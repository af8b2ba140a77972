"""The figures that need the built-in model. They take about twenty minutes."""

import os
import shutil
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

import openai

from benchmarks.engine import Guessing, Row
from solo.cli.models import seating
from solo.cli.models.connecting import Models
from solo.cli.settings import Settings
from solo.cli.sitting.story_loop import StoryLoop
from solo.core.errors import Refusal
from solo.core.events import Acted, Move, Throw
from solo.core.questions import Choose
from solo.core.text import sentences, split_sentences
from solo.formats.library import FIRST
from solo.model.local.built_in import USUAL
from solo.model.local.server import LocalServer
from solo.seats.lineup import Lineup
from solo.seats.oracle.phrases import unsaid
from solo.story.events import Closed, Passed, Told
from solo.table.questions import Act, Question
from solo.table.timeline import Moment
from solo.terminal.keyboard import Keyboard
from solo.terminal.screen import Screen
from tests.playing import scenario, wait_for_drafts

SAFE = (
    "I check that the ledger is still dry",
    "What can I smell?",
    "I wring the rain out of my hair",
    "I count the coins in my pocket",
    "Is anyone watching me?",
    "I tighten my bootlaces",
    "I think about what the judge will want to know",
    "What is the weather doing?",
    "I leaf through the ledger",
    "I rub some warmth into my hands",
    "I eat the crust that I have been saving",
)
SCENES = 12
PLAIN_CHAT = "You are the game master of a solo role-playing game. Narrate in two sentences."


class Player:
    """Takes up to ten seconds over each action, and five over each menu."""

    def __init__(self, lineup: Lineup | None, scenes: int) -> None:
        self.sitting = Guessing(seed=5, lineup=lineup, scenes=scenes)
        self.sitting.table.show = self._show
        self.waits: dict[str, list[float]] = defaultdict(list)
        self.actions: list[str] = []
        self._safe, self._began, self._awaited = cycle(SAFE), 0.0, ""

    def play(self) -> None:
        asked = self.sitting.wait()
        self.think(asked, 60)
        while asked:
            scene = self.sitting.state.story.scene
            if isinstance(asked, Choose):
                asked = self._choose(asked)
            elif scene.tempo.end_offered and scene.tempo.idle:
                self.sitting.make(Passed(who=asked.who))
                asked = self.sitting.wait()
            elif scene.threat and (scene.pressing or scene.tempo.idle):
                tries = unsaid(self.sitting.state, scene.threat.tries)
                asked = self.act(asked, tries[0] if tries else "I charge in")
            else:
                asked = self.act(asked, next(self._safe))

    def act(self, asked: Act, text: str, thinking: float = 10) -> Question:
        self.think(asked, thinking)
        self.actions.append(text)
        self._began, self._awaited = perf_counter(), "sentence"
        self.sitting.make(Acted(who=asked.who, text=text))
        if isinstance(following := self.sitting.wait(), Choose):
            self._arrived("sentence", "stakes")
        return following

    def think(self, asked: Question, seconds: float) -> None:
        """Once the work ahead is done, waiting longer would change nothing."""
        self.sitting.lineup.storyteller.think_ahead(self.sitting.state, asked)
        wait_for_drafts(seconds)

    def _choose(self, menu: Choose) -> Question:
        self.think(menu, 5)
        buys = menu.options[0].label.startswith("Fail") and len(self.actions) % 2
        move = menu.options[buys].move
        assert isinstance(move, Move)
        self._began, self._awaited = perf_counter(), "dice"
        self.sitting.make(move)
        if isinstance(following := self.sitting.wait(), Choose) and menu.foresees:
            self._arrived("verdict", "miss")
        return following

    def _show(self, moment: Moment) -> None:
        if isinstance(moment.event, Throw):
            self._awaited = "verdict"
        if isinstance(moment.event, Told):
            self._arrived("verdict", "verdict", then="passage")
            self._arrived("dice", "verdict", then="passage")  # A miss was failed or bought.
            if moment.step.by == "model":
                self._arrived("sentence", "sentence")
                self._arrived("passage", "passage")
        if isinstance(moment.event, Closed):
            self._awaited = ""

    def _arrived(self, awaited: str, kind: str, then: str = "") -> None:
        if self._awaited == awaited:
            self._awaited = then
            self.waits[kind].append(perf_counter() - self._began)


def run() -> Iterator[Row]:
    """One server does all of it, so that its memory is measured after long use."""
    baseline, chat_cached = _plain_chat(scenario(FIRST).opening, _oracles_actions()[:15])
    shutil.rmtree(USUAL.prompt_cache, ignore_errors=True)
    with Models(Settings(model="builtin")) as models:
        lineup, began = seating.lineup(models), perf_counter()
        assert models.connection and models.server
        player = Player(lineup, SCENES)
        player.play()
        yield from _waits(player, baseline)
        usage = models.connection.client.usage
        yield "Prompt tokens from the cache", 100 * usage.cached / usage.read, chat_cached, "%"
        yield from _the_story(player)
        early, late = (_wait_at_turn(lineup, turn) for turn in (10, 200))
        yield "First sentence at turn 200, against turn 10", late, early, "s"
        processes = f"{os.getpid()},{models.server.process.pid}"
        sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", processes], text=True).split()
        what = f"Memory, game and server, after {(perf_counter() - began) / 60:.0f} minutes"
        yield what, sum(map(int, sizes)) / 2**20, 0, "GB"


def first_actions() -> Iterator[Row]:
    """A newcomer takes 15 s over the set-up questions, and 15 s over the opening."""
    for action in (SAFE[0], "I creep behind the shelves and wait for him to go by"):
        shutil.rmtree(USUAL.prompt_cache, ignore_errors=True)
        first, *later = _sitting(action, *SAFE[1:6])
        yield f"First ever, against later ones: {action[:24]}", first, median(later), "s"
    yield "The first action of the next sitting", _sitting(SAFE[0])[0], 0, "s"
    size = sum(file.stat().st_size for file in USUAL.prompt_cache.iterdir())
    yield "The prompts kept on disk", size / 2**20, 0, "MB"


def _sitting(*actions: str) -> list[float]:
    """Enter to the stakes or the first sentence, for each action."""
    with StoryLoop(Keyboard(Screen(plain=True), None), Settings(model="builtin")) as seated:
        seated.warm_up()
        sleep(15)
        player, waits = Player(seated.lineup, SCENES), []
        asked = player.sitting.wait()
        seated.lineup.storyteller.think_ahead(player.sitting.state, asked)
        sleep(15)
        for text in actions:
            player.waits.clear()
            player.act(asked, text, thinking=10 if waits else 0)
            waits += player.waits["sentence"] or player.waits["stakes"]
            with suppress(Refusal):  # An aside leaves nothing to undo.
                player.sitting.make(player.sitting.timeline.undo())
        player.think(asked, 120)
        return waits


def _oracles_actions() -> list[str]:
    player = Player(None, SCENES)
    player.play()
    return player.actions


def _waits(player: Player, baseline: float) -> Iterator[Row]:
    for kind, what in (
        ("sentence", "Enter to the model's first sentence"),
        ("stakes", "Enter to the stakes"),
        ("passage", "Choice to the model's first sentence"),
    ):
        waits = player.waits[kind]
        yield f"{what}, median of {len(waits)}", median(waits), baseline, "s"
    for kind, what in (("verdict", "Choice to verdict"), ("miss", "A miss to its menu")):
        waits = player.waits[kind]
        yield f"{what}, median of {len(waits)}", median(waits), 0, "s"
        yield "  and the longest", max(waits), 0, "s"


def _keep(name: str, lines: Iterable[str]) -> None:
    """Prose has to be read, so it is written to the folder that BENCH_OUT names."""
    if folder := os.environ.get("BENCH_OUT"):
        Path(folder, name).write_text("".join(lines), "utf-8")


def _the_story(player: Player) -> Iterator[Row]:
    story, steps = player.sitting.state.story, player.sitting.steps
    lines = (line.text for line in story.log.backwards() if not line.who)
    told = Counter(sentence for line in lines for sentence in sentences(line))
    passages = [step.by for step in steps if isinstance(step.move, Closed)]
    yield f"Turns in the story, which ended in {story.ending}", len(player.actions), 0, ""
    yield f"Sentences told again, of {told.total()}", told.total() - len(told), 0, ""
    yield f"Passages with no model sentence, of {len(passages)}", passages.count("oracle"), 0, ""
    written = [f"{line.who and '> '}{line.text}\n" for line in story.log.backwards()]
    _keep("story.txt", reversed(written))


def _wait_at_turn(lineup: Lineup, turn: int) -> float:
    """The oracle plays up to the turn. Then the same safe actions are each tried and undone."""
    player = Player(lineup, scenes=1000)
    sitting = player.sitting
    sitting.lineup = Lineup()
    while not (
        isinstance(asked := sitting.state.next(), Act)
        and sitting.state.story.turn >= turn
        and not sitting.state.story.scene.threat
    ):
        sitting.advance()
    sitting.lineup = lineup
    for text in SAFE[:7]:
        player.act(asked, text)
        sitting.make(sitting.timeline.undo())
    return median(player.waits["sentence"])


def _plain_chat(opening: str, actions: list[str]) -> tuple[float, float]:
    """One system prompt and the whole history: seconds to a full sentence, and the share cached."""
    server = LocalServer(USUAL.source.path, Path(os.environ["SOLO_HOME"]) / "server.log")
    server._wanted |= {"slots": 1, "context": 8192}
    endpoint = server.locate()
    direct = openai.DefaultHttpxClient(trust_env=False)
    client = openai.OpenAI(base_url=endpoint.base_url, api_key=endpoint.key, http_client=direct)
    messages = [{"role": "system", "content": f"{PLAIN_CHAT} {opening}"}]
    waits, read, cached = [], 0, 0
    for action in actions:
        messages.append({"role": "user", "content": action})
        began, first, text = perf_counter(), 0.0, ""
        for chunk in client.chat.completions.create(
            model="chat",
            messages=messages,
            max_tokens=50,
            seed=1,
            stream=True,
            stream_options={"include_usage": True},
        ):
            text += "".join(choice.delta.content or "" for choice in chunk.choices)
            if not first and split_sentences(text)[0]:
                first = perf_counter() - began
            if chunk.usage:
                read += chunk.usage.prompt_tokens
                cached += chunk.usage.prompt_tokens_details.cached_tokens
        waits.append(first or perf_counter() - began)
        messages.append({"role": "assistant", "content": text})
    server.close()
    return median(waits[1:]), 100 * cached / read
