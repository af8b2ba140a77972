"""Nothing is spent, sent or written over that the person did not mean to be."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from solo.formats.premises import read_premises
from tests import stand_in
from tests.cli.test_data_sets import manifest
from tests.cli.test_generate import ORACLE, SHORT, story
from tests.model.test_privacy import KEY, keys
from tests.playing import SOLO, solo
from tests.scripted import ScriptedServer
from tests.seats.open import replies as r

TURN = ["I look around"]


@pytest.fixture
def other():
    with ScriptedServer() as running:
        yield running


@pytest.fixture
def large(server, monkeypatch):
    """A capable model, which charges for what it is really sent."""

    def answer(reply):
        server.billed.append(len(reply.prompt) // 4 + 10)
        reply.say(server.answer(reply.body["messages"]), read=len(reply.prompt) // 4)

    monkeypatch.setenv("SOLO_SMALL", "false")
    server.billed, server.answer, server.answers["other"] = [], stand_in.answer, answer
    return server


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_the_cap_holds_over_runs_however_they_end(large, ending):
    cap, large.latency = 150_000, 0.05
    command = [*map(str, (*SHORT, *large.options, "--count", 8, "--jobs", 4, "--max-tokens", cap))]
    for _ in range(2):
        enough = len(large.requests) + 9
        with subprocess.Popen([*SOLO, *command], stderr=subprocess.DEVNULL) as run:
            while run.poll() is None and len(large.requests) < enough:
                time.sleep(0.005)
            run.send_signal(getattr(signal, ending))
        assert manifest()["stories"]
    assert "to go" in solo(*command).out
    assert cap // 2 < sum(large.billed) <= cap + max(large.billed)
    assert sum(row["tokens"] for row in manifest()["stories"]) >= sum(large.billed)


def test_what_a_released_batch_spent_still_counts(server):
    solo(*SHORT, *server.options)
    Path("stories/ledger.log").unlink()
    spent, asked = manifest()["stories"][0]["tokens"], len(server.requests)
    ran = solo(*SHORT, *server.options, "--count", 2, "--max-tokens", spent)
    assert "1 finished already" in ran.out and len(server.requests) == asked


@pytest.mark.parametrize("with_its_ledger", [True, False])
@pytest.mark.parametrize(
    ("change", "why"),
    [
        (("--model", "another"), "by the model scripted"),
        (("--model", "none"), "by the model scripted"),
        ({"SOLO_PROMPT_LIMIT": "9000"}, "with prompt_limit: 24000"),
        ({"SOLO_SMALL": "false"}, "as the guided storyteller"),
    ],
)
def test_another_models_story_is_not_passed_off(server, monkeypatch, change, why, with_its_ledger):
    monkeypatch.setenv("SOLO_BASE_URL", server.url)
    monkeypatch.setenv("SOLO_MODEL", "scripted")
    solo(*SHORT)
    if not with_its_ledger:
        Path("stories/ledger.log").unlink()
    for name, value in change.items() if isinstance(change, dict) else ():
        monkeypatch.setenv(name, value)
    ran = solo(*SHORT, *(change if isinstance(change, tuple) else ()))
    assert ran.code == 2 and why in ran.err and "0 finished already" in ran.out


def test_nor_is_the_oracles_or_one_made_with_other_prompts(server, home):
    solo(*SHORT, *ORACLE)
    assert "with no model" in solo(*SHORT, *server.options).err
    solo(*SHORT, *server.options, "--out", "own")
    (home / "prompts").mkdir(parents=True)
    (home / "prompts/narrate.md").write_text("## user\nGo on.")
    assert "with other prompts" in solo(*SHORT, *server.options, "--out", "own").err


def test_a_batch_whose_every_roll_is_refused_stops_early_and_says_why(large):
    def refused(messages):
        task = messages[-1]["content"]
        return r.roll(cost="") if "Rule on what" in task else stand_in.answer(messages)

    large.answer = refused
    ran = solo("generate", "--scenario", "salt-ledger", *large.options, "--count", 5)
    assert ran.code == 1 and "4 of the model's rulings could not be used" in ran.err
    assert "needs its `aim` and its `cost`" in ran.err and len(large.billed) < 30
    assert not story(2).exists()


def test_a_batch_in_which_no_passage_can_be_used_stops_too(server):
    server.answers["narrate"] = "<html>"
    assert "passages could not be used" in solo(*SHORT, *server.options, "--count", 3).err


@pytest.mark.parametrize(
    "text",
    [
        "# Ideas\n\nA heist in the fog.\n\n---\n\nA flood, and\nits cause.\n",
        "A heist in the fog.\n---\nA flood, and its cause.",
        "---\ntags: [ideas]\n---\nIdeas\n=====\n"
        "- A heist in\n  the fog.\n- [ ] A flood, and its cause.",
        "My ideas:\n1. A heist in the fog.\n2) A flood, and its cause.\n<!-- A duel. -->",
        "A heist in\nthe fog.\n\nA flood,\nand its cause.",
        "%%Not yet.%%\n\n- A heist in the fog.\n- A flood,\n  - and its cause.",
        "• A heist in the fog.\n• A flood, and its cause.",
    ],
)
def test_premises_read_as_they_were_meant(text):
    Path("p.md").write_text(text, "utf-8")
    assert read_premises(Path("p.md")) == ("A heist in the fog.", "A flood, and its cause.")


def test_one_premise_to_a_line_needs_neither_capitals_nor_stops():
    Path("p.txt").write_text(
        "A heist\na flood\n#\u00a0More\nWho killed Odo?\npirates raid", "utf-8"
    )
    assert read_premises(Path("p.txt")) == ("A heist", "a flood", "Who killed Odo?", "pirates raid")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("A duel.\nA heist in the\nfog.\nA flood.", "p.txt, line 2: this premise may or may not"),
        (f"a duel\n{'word ' * 900}", "p.txt, line 2: a premise is limited"),
        ("# Ideas\n---\n", "p.txt has no premise"),
    ],
)
def test_premises_that_cannot_be_read_are_refused_with_their_line(text, said):
    Path("p.txt").write_text(text)
    ran = solo("generate", *ORACLE, "--premises", "p.txt")
    assert ran.code == 2 and said in ran.err


@pytest.fixture
def configured(server, home, monkeypatch):
    """The config names one server, whose key is in the variable that any server may read."""
    home.mkdir(exist_ok=True)
    (home / "config.yaml").write_text(f"model: scripted\nbase_url: {server.url}\n")
    monkeypatch.setenv("SOLO_API_KEY", KEY)
    return server


def begin(*options, typed=TURN):
    return solo("play", "--seed", 1, "--journal", "j.jsonl", *options, typed=typed)


def test_a_story_goes_on_with_its_own_server_and_the_configs_key_never_goes_there(
    configured, other
):
    begin("--base-url", other.url)
    asked = len(other.requests)
    shown = solo("resume", "j.jsonl", typed=[*TURN, "/branch"]).out
    solo("resume", "j-branch-1.jsonl", typed=TURN)
    solo("play", "--after", "j.jsonl", typed=TURN)
    assert f"goes on with scripted at {other.url}" in shown and len(other.requests) > asked
    assert (keys(configured), keys(other)) == (set(), {"none"})


def test_a_story_with_no_model_does_not_go_to_the_configs_server(configured):
    begin(*ORACLE)
    solo("resume", typed=TURN)
    assert not configured.requests
    solo("resume", "--model", "scripted", typed=TURN)
    assert keys(configured) == {KEY}


def test_a_switch_of_model_is_remembered(server, other):
    begin(*server.options, typed=[f"/model another {other.url}"])
    solo("resume", typed=TURN)
    assert other.requests and not server.requests


def test_a_variable_that_is_set_for_one_run_still_chooses(server, monkeypatch):
    begin(*server.options, typed=[])
    monkeypatch.setenv("SOLO_MODEL", "none")
    solo("resume", typed=TURN)
    assert not server.requests


def test_a_remembered_server_gets_the_key_that_it_had_and_no_other(server, monkeypatch, home):
    monkeypatch.setenv("SOLO_API_KEY", KEY)
    begin(*server.options)
    solo("resume", typed=TURN)
    assert keys(server) == {KEY}
    server.requests.clear()
    monkeypatch.setenv("SOLO_API_KEY", "sk-for-somewhere-else")
    solo("resume", typed=TURN)
    assert keys(server) == {"none"}


def test_a_key_that_a_story_used_does_not_follow_it_to_another_server(server, other, monkeypatch):
    monkeypatch.setenv("SOLO_API_KEY", KEY)
    begin(*server.options)
    solo("resume", *other.options, typed=TURN)
    assert keys(other) == {"none"}


def test_a_journal_from_elsewhere_chooses_no_server_and_the_change_is_said(server):
    begin(*server.options)
    shutil.copy("j.jsonl", "theirs.jsonl")
    server.requests.clear()
    assert "was told by scripted" in solo("resume", "theirs.jsonl", typed=TURN).out
    assert not server.requests


def test_the_configs_key_follows_neither_a_variable_nor_a_new_setup(configured, other, monkeypatch):
    with monkeypatch.context() as once:
        once.setenv("SOLO_BASE_URL", other.url)
        begin()
    solo("setup", "--base-url", other.url, typed=["1"])
    solo("play", typed=TURN)
    assert keys(other) == {"none"} and KEY not in "".join(str(get.headers) for get in other.gets)


@pytest.mark.parametrize("mine", ["Dear diary.", "# The Salt Ledger\n\n## Cast\n\nMy own cast."])
def test_an_export_replaces_a_persons_file_only_by_force(mine):
    begin(*ORACLE)
    Path("diary.md").write_text(mine)
    ran = solo("export", "j.jsonl", "-o", "diary.md")
    assert (ran.code, Path("diary.md").read_text()) == (2, mine) and "--force" in ran.err
    assert solo("export", "j.jsonl", "-o", "diary.md", "--force").code == 0
    assert "Gullhaven" in Path("diary.md").read_text("utf-8")
    assert solo("export", "j.jsonl", "-o", "j.jsonl", "--force", "--format", "md").code == 2


@pytest.mark.parametrize(("answer", "kept"), [("", True), ("y", False)])
def test_in_play_an_export_that_was_edited_is_asked_about(answer, kept):
    assert "Replace it?" not in begin(*ORACLE, typed=["/export", *TURN, "/undo", "/export"]).out
    Path("j.md").write_bytes(Path("j.md").read_bytes().replace(b"midnight", b"noon"))
    assert "Replace it?" in solo("resume", typed=["/export", answer]).out
    assert ("noon" in Path("j.md").read_text("utf-8")) == kept


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("story.html", "<!doctype"),
        ("STORY.HTM", "<!doctype"),
        ("story.lonelog.md", "---"),
        ("story.chat.jsonl", '{"messages"'),
        ("story.txt", "# The"),
    ],
)
def test_a_files_name_says_which_format_is_wanted(name, start):
    begin(*ORACLE, typed=[f"/export in-play-{name}"])
    solo("export", "j.jsonl", "-o", name)
    assert all(
        Path(each).read_text("utf-8").startswith(start) for each in (name, f"in-play-{name}")
    )


def test_a_name_that_fits_no_format_is_not_filled_with_markdown():
    begin(*ORACLE)
    assert solo("export", "j.jsonl", "-o", "story.pdf").code == 2
