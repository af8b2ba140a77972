"""Sync tools, and people, do things to a journal while it is being played."""

import os
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest

from solo.journal.verify import verify
from solo.journal.writing import opened
from solo.terminal.keyboard import Keyboard
from tests.playing import solo

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows keeps an open file in place")
STORY = Path("saves/a.jsonl")
TYPED = ["I look around", "I sneak out", "1", "1", "/export md", "I hum"]


def play(meddle, at):
    lines, read = iter(range(99)), Keyboard.read

    def meddling(*arguments):
        if next(lines) == at:
            meddle()
        return read(*arguments)

    with patch.object(Keyboard, "read", meddling):
        return solo("play", "--model", "none", "--seed", 1, "--journal", STORY, typed=TYPED)


def synced():
    Path(shutil.copy(STORY, "b")).replace(STORY)


def folder_lost():
    shutil.rmtree("saves")
    Path("saves").touch()


MEDDLING = {
    "replaced": synced,
    "deleted": STORY.unlink,
    "moved": lambda: STORY.rename("elsewhere.jsonl"),
    "its folder deleted": lambda: shutil.rmtree("saves"),
    "its folder lost": folder_lost,
    "an older copy written into it": lambda: STORY.write_bytes(STORY.read_bytes()[:-200]),
    "another story written into it": lambda: STORY.write_text("another"),
}


@pytest.mark.parametrize("at", [1, 4, len(TYPED)], ids=["in play", "at an export", "on leaving"])
@pytest.mark.parametrize("how", MEDDLING)
def test_the_story_is_whole_where_the_player_is_told_that_it_is(how, at):
    solo("play", "--model", "none", "--seed", 1, "--journal", "calm.jsonl", typed=TYPED)
    ran = play(MEDDLING[how], at)
    where = Path(ran.out.split()[-1])
    assert ran.code == 0 and f"The whole story is now in {where}" in ran.out
    assert where.read_bytes() == Path("calm.jsonl").read_bytes() and verify(where).ok
    assert "another story" not in how or STORY.read_text() == "another"


def test_a_journal_that_is_only_touched_draws_no_remark():
    assert "another program" not in play(lambda: os.utime(STORY, (1, 1)), 1).out


@pytest.mark.parametrize("rename", [os.rename, os.link])
def test_a_second_writer_is_refused_by_any_name_for_the_file(saved, rename):
    with opened(saved.path):
        rename(saved.path, "other.jsonl")
        assert "open in another solo" in solo("resume", "other.jsonl", "--model", "none").err
