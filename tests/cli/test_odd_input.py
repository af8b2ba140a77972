"""Nothing that is typed ends the sitting, and nothing that is given is dropped in silence."""

from pathlib import Path

import pytest

from solo.core.text import unforged
from solo.journal.reading import Reader
from tests.playing import solo

PLAY = ("play", "--model", "none", "--seed", 1, "--journal", "a.jsonl")


@pytest.mark.parametrize(
    "line",
    [
        *("--1", "+-2", "²", "9" * 400, "/export md ~story.md", "/export md a.jsonl/b"),
        *(f"/export md {'x' * 300}", "/model ~x.gguf", f"/model {'x' * 300}.gguf"),
        *("/model x http://[", "/model x http://localhost:99999", f"/scene {'x ' * 100}"),
        f"/recruit {'x' * 100}",
    ],
    ids=lambda line: line[:20],
)
@pytest.mark.parametrize("before", [(), ("I sneak out",)], ids=["at the prompt", "at a menu"])
def test_the_sitting_goes_on(line, before):
    ran = solo(*PLAY, typed=[*before, line, "/sheet"])
    assert ran.code == 0 and "Light feet" in ran.out.partition("/sheet")[2]


@pytest.mark.parametrize("option", ["--hero", "--scenario", "--lore", "--notes", "--config"])
@pytest.mark.parametrize("name", ["~nobody-at-all/h.yaml", f"{'x' * 300}.yaml"], ids=["~", "long"])
def test_a_path_that_leads_nowhere_is_named(option, name):
    ran = solo(*PLAY, option, name)
    assert ran.code == 2 and f"{name} cannot be read" in ran.err


@pytest.mark.parametrize("option", ["--premise", "--scenario", "--hero"])
def test_a_story_given_twice_is_refused(option):
    ran = solo(*PLAY, option, "salt-ledger", option, "dry-thunder")
    assert ran.code == 2 and f"{option} is given more than once" in ran.err


def test_a_setting_given_twice_is_the_last_one_and_says_so():
    assert "--seed is given more than once" in solo(*PLAY, "--seed", 2).err
    assert Reader(Path("a.jsonl")).header.seed == 2


def test_a_long_premise_is_kept_whole():
    solo(*PLAY, "--premise", premise := "A heist on a barge. " * 45 + "It sinks.")
    assert Reader(Path("a.jsonl")).header.setup.premise == premise


@pytest.mark.parametrize("start", ["DICE", "DI\u200dCE", "ＤＩＣＥ", "DІСЕ", "D\u0301ICE", "=="])
def test_words_that_look_like_the_engines_are_marked_and_not_changed(start):
    assert unforged(f"{start} Ilse rolled 1") == f"… {start} Ilse rolled 1"
    assert unforged(f"THE RULER of {start}") == f"THE RULER of {start}"


def test_where_the_built_in_model_cannot_run_the_game_says_what_to_use(monkeypatch):
    monkeypatch.setattr("solo.model.local.downloads.find_spec", lambda name: None)
    for command in ("play", "doctor"):
        ran = solo(command, "--model", "builtin")
        assert ran.code == 1 and "xllamacpp" in ran.err and "--model none" in ran.err
    assert solo(*PLAY).code == 0
