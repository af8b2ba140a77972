import errno
import os
import re
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest

from solo.cli.batch import stories as batch
from solo.journal.verify import verify
from tests.playing import SOLO, solo

ORACLE = ("--model", "none")
SHORT = ("generate", "--scenes", 2, "--scenario", "salt-ledger")
both_games = pytest.mark.parametrize("rules", ["risky-lives", "five-hundred"])


def pages(folder="stories"):
    return {path.name: path.read_bytes() for path in Path(folder).glob("*.md")}


def story(seed, suffix=".jsonl"):
    return Path(f"stories/salt-ledger-risky-lives-{seed}{suffix}")


def begun():
    return len(list(Path("stories").glob("*.jsonl")))


def test_story_k_uses_seed_plus_k_and_the_summary_counts_what_was_written():
    ran = solo(*SHORT, *ORACLE, "--count", 2, "--seed", 7)
    assert sorted(Path("stories").glob("salt*")) == [
        story(seed, suffix) for seed in (7, 8) for suffix in (".html", ".jsonl", ".md")
    ]
    reports = [verify(story(seed)) for seed in (7, 8)]
    assert [(report.ok, report.ended) for report in reports] == [(True, True)] * 2
    assert (ran.code, ran.err) == (0, "")
    assert ran.out == (
        "2 stories written to stories, 0 finished already, 0 failed; "
        f"{sum(report.rolls for report in reports)} rolls, 0 tokens, 0 oracle fallbacks.\n"
    )
    assert story(7, ".md").read_bytes() == solo("export", story(7)).out.encode()


@both_games
def test_the_markdown_is_the_same_whatever_the_jobs_and_however_seeds_are_shared_out(rules):
    command = ("generate", *ORACLE, "--rules", rules, "--scenes", 2)
    solo(*command, "--count", 4, "--out", "one")
    solo(*command, "--count", 3, "--seed", 2, "--jobs", 3, "--out", "many")
    solo(*command, "--seed", 1, "--out", "many")
    assert len(set(pages("one").values())) == 4
    assert pages("many") == pages("one")


@both_games
def test_a_story_cut_off_at_any_point_is_finished_with_the_same_markdown(rules):
    command = (*SHORT, *ORACLE, "--rules", rules)
    solo(*command)
    whole, (journal,) = pages(), Path("stories").glob("*.jsonl")
    lines = journal.read_bytes().splitlines(keepends=True)
    for cut in (*range(1, len(lines), 1 + len(lines) // 6), len(lines)):
        journal.write_bytes(b"".join(lines[:cut]) + b"".join(lines[cut : cut + 1])[:20])
        journal.with_suffix(".md").unlink()
        assert solo(*command).code == 0
        assert pages() == whole, f"cut after line {cut}"
        assert verify(journal).ok


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_killed_batch_run_again_gives_the_same_markdown():
    command = [*map(str, SHORT), *ORACLE, "--count", "4", "--jobs", "2"]
    solo(*command, "--out", "whole")
    with subprocess.Popen([*SOLO, *command], env=os.environ | {"PYTHONHASHSEED": "7"}) as run:
        while run.poll() is None and begun() < 3:
            time.sleep(0.005)
        run.send_signal(signal.SIGKILL)
    assert solo(*command).code == 0
    assert pages() == pages("whole")


def test_finished_stories_are_left_alone():
    solo(*SHORT, *ORACLE)
    story(1, ".md").write_text("My own edit.")
    os.utime(story(1), (1000, 1000))
    ran = solo(*SHORT, *ORACLE, "--count", 2)
    assert ran.out.startswith("1 story written to stories, 1 finished already, 0 failed")
    assert story(1).stat().st_mtime == 1000
    assert story(1, ".md").read_text() == "My own edit."


@pytest.mark.parametrize("change", [("--scenes", 3), ("--hero", "hero.yaml")])
def test_a_story_made_by_another_command_is_not_written_over(change):
    solo("new", "hero")
    solo(*SHORT, *ORACLE)
    before = story(1).read_bytes(), story(1, ".md").read_bytes()
    ran = solo(*SHORT, *ORACLE, *change, "--count", 2)
    assert ran.code == 2
    assert f"{story(1)} is a different story, and is left alone." in ran.err
    assert (story(1).read_bytes(), story(1, ".md").read_bytes()) == before
    assert verify(story(2)).ended


def test_a_page_with_no_journal_is_not_written_over():
    Path("stories").mkdir()
    story(1, ".md").write_text("Mine.")
    assert solo(*SHORT, *ORACLE).code == 2
    assert story(1, ".md").read_text() == "Mine."
    assert not story(1).exists()


def test_beside_an_unfinished_story_only_its_own_export_is_written_over():
    solo(*SHORT, *ORACLE)
    whole, lines = pages(), story(1).read_bytes().splitlines(keepends=True)
    story(1).write_bytes(b"".join(lines[:12]))
    story(1, ".md").write_text("# Mine\n\nAll mine.\n")
    assert solo(*SHORT, *ORACLE).code == 2
    assert story(1, ".md").read_text() == "# Mine\n\nAll mine.\n"
    solo("export", story(1), "-o", story(1, ".md"), "--force")
    assert solo(*SHORT, *ORACLE).code == 0
    assert pages() == whole


def test_a_premise_is_known_again_by_its_words():
    command = ("generate", *ORACLE, "--scenes", 1, "--premise")
    assert solo(*command, "ограбление поезда").code == 0
    assert "1 finished already" in solo(*command, "ограбление поезда").out
    assert "is a different story" in solo(*command, "побег из тюрьмы").err


def test_one_failed_story_does_not_stop_the_rest(monkeypatch):
    export = batch.export
    monkeypatch.setattr(
        batch, "export", lambda p, form: 1 / 0 if p == story(2) else export(p, form)
    )
    ran = solo(*SHORT, *ORACLE, "--count", 3)
    assert ran.code == 1
    assert ran.err.startswith("solo: salt-ledger-risky-lives-2 failed: ZeroDivisionError(")
    assert ran.out.startswith("2 stories written to stories, 0 finished already, 1 failed")
    assert sorted(pages()) == [story(1, ".md").name, story(3, ".md").name]


def test_a_full_disk_stops_the_batch(monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_space)
    ran = solo(*SHORT, *ORACLE, "--count", 5)
    assert ran.code == 1
    assert "1 failed" in ran.out
    assert re.search("The batch stopped: .*No space left on device", ran.err)


def test_a_wrong_key_stops_the_batch_and_the_right_one_finishes_it(server, monkeypatch):
    monkeypatch.setenv("SOLO_API_KEY", "sk-wrong-key")
    server.script = [lambda reply: reply.error(401, "Incorrect key sk-wrong-key")] * 50
    ran = solo(*SHORT, *server.options, "--count", 5)
    assert ran.code == 1
    assert re.search("The batch stopped: .*SOLO_API_KEY", ran.err)
    assert "sk-wrong-key" not in ran.err + ran.out + story(1).read_text(encoding="utf-8")
    assert (pages(), begun()) == ({}, 1)
    assert verify(story(1)).passages["oracle"] == 0

    server.script = []
    ran = solo(*SHORT, *server.options)
    assert ran.code == 0
    assert verify(story(1)).passages["model"] > 0
    assert int(re.search(r"(\d+) tokens", ran.out)[1]) >= 110


def test_a_dead_server_stops_the_batch():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"
        ran = solo(*SHORT, "--model", "gone", "--base-url", url, "--count", 6, "--jobs", 2)
    assert ran.code == 1
    assert re.search(r"The batch stopped: .*127\.0\.0\.1.*Run the same command again", ran.err)
    assert pages() == {}
    assert begun() <= 2


def test_the_summary_counts_the_answers_that_the_oracle_gave_for_the_model(server):
    server.answers["hero"] = "<html>"
    ran = solo(*SHORT, *server.options)
    assert ran.code == 0
    assert int(re.search(r"(\d+) oracle fallback", ran.out)[1]) > 0


def test_with_no_model_configured_it_says_that_the_oracle_tells_the_stories():
    ran = solo(*SHORT)
    assert (ran.code, len(pages())) == (0, 1)
    assert "the oracle tells the stories" in ran.err


@pytest.mark.parametrize(
    "wrong",
    [
        ("--count", 0),
        ("--jobs", 0),
        ("--rules", "chess"),
        ("--hero", "Nobody At All"),
        ("--hero", "new"),
        ("--lore", "missing.json"),
        ("--premise", "a heist"),
    ],
)
def test_a_wrong_call_exits_2_and_writes_nothing(wrong):
    ran = solo(*SHORT, *ORACLE, *wrong)
    assert (ran.code, ran.out) == (2, "")
    assert ran.err
    assert not Path("stories").exists()
