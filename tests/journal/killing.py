"""Kill a sitting between two parts of an open storyteller's reply, and see what is left."""

import multiprocessing
import os
import random
import re
import signal
import sys
import time
from contextlib import suppress
from itertools import count

from solo.cli.main import solo as command_line
from solo.core.events import Throw
from solo.journal.reading import Reader
from solo.journal.verify import verify
from solo.table.display import Note, entries
from tests import stand_in
from tests.playing import solo
from tests.scripted import ScriptedServer

TYPED = [line for action in stand_in.ACTIONS for line in (action, *"11" * ("I try" in action))] * 2
_PARTS = r'(?=,"(?:telling|changes|next)":)|(?<=\d\. [A-Z])(?=[a-f ])'
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    [
        __name__,
        "solo.cli.commands.play",
        "solo.cli.sitting.one_story",
        "solo.model.calls",
        "solo.model.transport",
    ]
)


def faults_after_a_kill(seed, folder):
    """Each way in which the story is not whole. SOLO_SMALL must be false."""
    chance, rules = random.Random(seed), ("risky-lives", "five-hundred")[seed % 2]
    journal, screen, typed = (folder / f"{seed}.{kind}" for kind in ("jsonl", "out", "in"))
    typed.write_text("\n".join(TYPED))
    parts, fatal = count(), chance.randrange(50)

    def reply(to):
        for part in re.split(_PARTS, stand_in.answer(to.body["messages"])):
            if next(parts) == fatal:
                time.sleep(chance.random() / 50)
                os.kill(game.pid, signal.SIGKILL)
            to.delta(content=part)
        to.delta("stop")

    with ScriptedServer() as server:
        server.answers["other"] = reply
        play = ["play", "--rules", rules, "--seed", seed, "--journal", journal, *server.options]
        game = _PROCESSES.Process(target=_sit, args=(play, dict(os.environ), typed, screen))
        game.start()
        game.join()
        shown, left, (kept, dice) = screen.read_text(), journal.read_bytes(), _told(journal)
        resumed = solo("resume", journal, *server.options, typed=TYPED[3:7])

    sound = {
        "it was not killed": game.exitcode == -signal.SIGKILL,
        "a shown sentence is lost": all(n.encode() in left for n in re.findall(r"\d{6}", shown)),
        "a shown die is lost": len(re.findall(r"(?m)^DICE ", shown)) <= kept.count("\nDICE "),
        "it does not resume": resumed.code == 0 and "oracle answers" not in resumed.out,
        "a step is rewritten": journal.read_bytes().startswith(left[: left.rindex(b"\n")]),
        "a die is rolled again": _told(journal)[1][: len(dice)] == dice and verify(journal).ok,
    }
    return [fault for fault, absent in sound.items() if not absent]


def _sit(arguments, environment, typed, screen):
    os.environ.clear()
    os.environ.update(environment)
    with (
        typed.open() as sys.stdin,
        screen.open("w", buffering=1) as sys.stdout,
        suppress(SystemExit),
    ):
        command_line(list(map(str, arguments)))


def _told(journal):
    moments = list(Reader(journal).moments())
    found = (entry for moment in moments for entry in entries(moment))
    text = "".join(f"\n{e.label if isinstance(e, Note) else ''} {e.text}" for e in found)
    return text, [moment.event for moment in moments if isinstance(moment.event, Throw)]
