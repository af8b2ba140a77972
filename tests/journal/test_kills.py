"""SIGKILL in the middle of play. `KILLS=200 pytest tests/journal/test_kills.py` does more."""

import os
import random
import subprocess
import time
from pathlib import Path

import pytest

from solo.journal.reading import Reader
from solo.journal.verify import verify
from solo.table.display import Said, entries
from tests.journal.killing import faults_after_a_kill
from tests.playing import SOLO, solo

TYPED = ["I climb the wall", "1", "1", "I attack", "1", "1", "I look around", ""] * 6


def squeezed(text):
    return "".join(text.split())


def pieces(journal):
    """What the screen shows of each step. A player's own words are echoed before they are one."""
    found = (entry for moment in Reader(journal).moments() for entry in entries(moment))
    return [squeezed(entry.text) for entry in found if not isinstance(entry, Said)]


@pytest.mark.parametrize("seed", range(int(os.environ.get("KILLS", "3"))))
def test_after_a_kill_the_story_resumes_with_every_step_that_had_been_shown(seed):
    chance, rules = random.Random(seed), ("risky-lives", "five-hundred")[seed % 2]
    play = ["play", "--model", "none", "--rules", rules, "--seed", str(seed), "--scenes", "30"]
    whole, killed = Path("whole.jsonl"), Path("killed.jsonl")
    length = solo(*play, "--journal", whole, typed=TYPED).out.count("\n")

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*SOLO, *play, "--journal", killed], **pipes) as game:
        try:
            game.stdin.write("".join(f"{line}\n" for line in TYPED).encode())
            game.stdin.flush()
            shown = b"".join(game.stdout.readline() for _ in range(chance.randint(3, length // 2)))
            time.sleep(chance.random() / 500)
        finally:
            game.kill()
        shown = squeezed((shown + game.stdout.read()).decode(errors="ignore"))

    left, kept = killed.read_bytes(), "".join(pieces(killed))
    assert whole.read_bytes().startswith(left)
    lost = [p for p in pieces(whole) if len(p) > 25 and shown.count(p) > kept.count(p)]
    assert lost == []
    assert solo("resume", killed, "--model", "none", typed=TYPED[:4]).code == 0
    assert killed.read_bytes().startswith(left[: left.rindex(b"\n")])
    assert verify(killed).ok


@pytest.mark.parametrize("seed", range(3, 7))
def test_so_it_does_after_a_kill_between_the_parts_of_a_reply(seed, tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_SMALL", "false")
    assert faults_after_a_kill(seed, tmp_path) == []
