"""The real program, in a pseudo-terminal, read through a terminal emulator."""

import os
import re
import signal
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pexpect
import pyte
import pytest

from solo.journal.reading import Reader
from tests.playing import SOLO, solo
from tests.seats.open.replies import reply, roll


class Terminal:
    def __init__(self, *arguments, columns=80, **variables):
        self.screen, self.raw = pyte.Screen(columns, 200), ""
        self.stream = pyte.Stream(self.screen)
        self.child = pexpect.spawn(
            SOLO[0],
            [*SOLO[1:], *map(str, arguments)],
            dimensions=(200, columns),
            env={**os.environ, "TERM": "xterm", **variables},
            encoding="utf-8",
        )
        self.screen.write_process_input = self.child.send

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).strip()

    def expect(self, pattern):
        deadline = time.monotonic() + 60
        while not (found := re.search(pattern, self.text)):
            assert time.monotonic() < deadline, self.text
            with suppress(pexpect.TIMEOUT):
                chunk = self.child.read_nonblocking(2**16, 0.1)
                self.raw += chunk
                self.stream.feed(chunk)
        return found

    def type(self, line, at=">"):
        self.expect(rf"(?m)^{at}\s*(Scene \d.*)?\Z")
        self.child.send(f"{line}\r")


@pytest.fixture
def terminal():
    with ExitStack() as stack:

        def start(*arguments, **settings):
            started = Terminal(*arguments, **settings)
            stack.callback(started.child.close, force=True)
            return started

        yield start


def test_a_newcomer_is_in_a_story_after_a_few_choices(terminal, home):
    session = terminal()
    session.expect("GB")
    session.type("oracle", at="choose>")
    for question in ("Which game", "Which story", "Who are you"):
        session.expect(question)
        session.type("", at="choose>")
    session.type("", at=r"\.\.\.")
    session.expect("Scene 1 · Ilse · insight 1 · blunder 0")
    session.child.send("/shee\t")
    session.expect("> /sheet")
    session.child.send("\r")
    session.expect("Lockpicks +3")
    session.expect(r">\s+Scene 1")
    session.child.sendeof()
    session.expect("Saved")
    assert session.child.wait() == 0
    assert 'model: "none"' in (home / "config.yaml").read_text()
    terminal().expect("Go on with the last story +salt-ledger")


def test_a_kill_between_the_roll_and_the_choice_meets_the_same_die_and_choice(terminal):
    seed = next(
        seed
        for seed in range(50)
        if "Take a blunder" in solo("play", "--seed", seed, typed=["I sneak out", "1"]).out
    )
    session = terminal("play", "--model", "none", "--seed", seed)
    session.type("I sneak out")
    session.type("1", at="choose>")
    shown = r"(?s)(DICE[^\n]*).*(  1  Fail.*Object to the complication)"
    before = session.expect(shown).groups()
    session.child.kill(signal.SIGKILL)
    session.child.wait()
    assert terminal("resume", "--model", "none").expect(shown).groups() == before


def test_ctrl_c_stops_the_prose_and_keeps_the_game(terminal, server):
    def slow(reply):
        reply.delta(content=" dust drifts down. A")
        server.closing.wait()

    server.answers["narrate"] = slow
    options = ("--seed", 1, "--journal", "j.jsonl", *server.options)
    session = terminal("play", *options, SOLO_PREFILL="true")
    session.type("I hum")
    session.expect("ust drifts down")
    session.child.sendintr()
    session.type("/quit")
    session.expect("Saved")
    assert "ust drifts down" in solo("export", "j.jsonl").out


def test_words_wrap_whole_on_a_narrow_screen_with_no_colour(terminal):
    session = terminal("play", "--model", "none", "--seed", 1, columns=30, NO_COLOR="1")
    session.type("I sneak out")
    session.expect("Do something else")
    assert "stolen the salt ledger from the Customs House" in " ".join(session.text.split())
    assert not re.search(r"\x1b\[[\d;]*(?<!\d)[39][0-8][;m]", session.raw)


def test_plain_is_linear_text(terminal):
    session = terminal("play", "--model", "none", "--seed", 1, "--plain")
    session.type("I sneak out")
    session.expect("Do something else")
    assert "\x1b" not in session.raw and "\b" not in session.raw


INTERRUPTER = """
import signal, sys

class Once:
    def find_spec(self, name, *_):
        if name == "asyncio.queues":
            sys.meta_path.remove(self)
            signal.raise_signal(signal.SIGINT)

sys.meta_path.insert(0, Once())
"""


@pytest.mark.parametrize("options", [(), ("--plain",)], ids=["the editor", "the client"])
def test_ctrl_c_while_a_library_loads_keeps_the_game(terminal, server, tmp_path, options):
    (tmp_path / "sitecustomize.py").write_text(INTERRUPTER)
    session = terminal("play", "--seed", 1, *options, *server.options, PYTHONPATH=str(tmp_path))
    session.expect("Ctrl-D or /quit leaves")
    session.type("I look around")
    session.expect("A lantern|A shutter|A gull")


def test_paragraphs_pasted_at_a_plain_terminal_are_one_action(terminal):
    story = ("--rules", "risky-lives", "--scenario", "salt-ledger", "--journal", "j.jsonl")
    game = terminal("play", "--model", "none", "--plain", *story)
    game.type("I look up.\r\rI look down.\r\rI look around.")
    game.expect(r"(?s)around\.\n.*\w.*\n>\Z")
    game.type("/quit")
    game.expect("Saved")
    said = [line.text for line in Reader(Path("j.jsonl")).fold().state.story.log.lines if line.who]
    assert said == ["I look up. I look down. I look around."]


@pytest.mark.parametrize("columns", [30, 80])
def test_stakes_are_shown_as_they_come_and_only_those_that_stand_are_left(
    terminal, server, columns
):
    seen = threading.Event()
    start, harm, rest = roll("charm the clerk", foe="Wick").partition('"traits"')

    def slowly(to):
        to.delta(content=start + harm)
        seen.wait(60)
        to.say(rest)

    server.script = [reply("A candle is coming."), slowly, roll("fool the porter")]
    story = ("--scenario", "salt-ledger", "--seed", 1)
    session = terminal("play", *story, *server.options, columns=columns, SOLO_SMALL="false")
    session.type("I smile")
    session.expect(r"RISK  Charm the clerk.\s+If\s+you\s+fail:\s+he\s+rings\s+the\s+bell")
    seen.set()
    session.expect("choose>")
    assert "> I smile\n\nRISK  Fool the porter." in session.text and "clerk." not in session.text
