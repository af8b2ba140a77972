import errno
import os
import subprocess
from pathlib import Path

import pytest

from solo.journal.verify import verify
from solo.journal.writing import DiskFailure, opened, write_whole
from tests.playing import SOLO, solo

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")


def no_space(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@posix
def test_a_disk_that_fills_in_mid_line_says_so_and_keeps_every_whole_step(saved):
    import resource

    before = saved.write(saved.lines[:5])
    room = len(before) + 1500
    done = subprocess.run(
        [*SOLO, "resume", saved.path, "--model", "none"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert done.returncode == 1
    assert done.stderr.startswith("solo: story.jsonl cannot be written: File too large.")
    assert saved.path.read_bytes().startswith(before)
    report = verify(saved.path)
    assert (report.ok, report.torn, report.ended) == (True, False, False)
    assert solo("resume", saved.path, "--model", "none").code == 0
    assert verify(saved.path).ended


def test_a_step_that_could_not_be_saved_is_not_shown(saved, monkeypatch):
    before = saved.write(saved.lines[: saved.first("rolled")])
    monkeypatch.setattr(os, "fsync", no_space)
    ran = solo("resume", saved.path, "--model", "none")
    assert ran.code == 1
    assert "No space left on device. Everything saved before is still there." in ran.err
    assert "DICE" not in ran.out
    assert saved.path.read_bytes() == before


def test_a_full_disk_leaves_the_old_file_and_no_draft(monkeypatch, tmp_path):
    Path("page.md").write_text("old")
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(DiskFailure, match="No space left"):
        write_whole(Path("page.md"), b"new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"page.md": "old"}


def test_a_second_process_is_refused_until_the_first_has_left(saved):
    before = saved.write(saved.lines[:10])
    again = [*SOLO, "resume", saved.path, "--model", "none"]
    with opened(saved.path):
        second = subprocess.run(again, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        assert solo("verify", saved.path).code == 0
    assert second.returncode == 1
    assert second.stderr == "solo: story.jsonl is open in another solo. Leave that one first.\n"
    assert saved.path.read_bytes() == before
    assert solo("resume", saved.path, "--model", "none").code == 0
    assert not list(Path().glob(".*.lock"))


@posix
def test_a_link_to_an_open_story_is_the_same_story(saved):
    Path("link.jsonl").symlink_to(saved.path)
    with opened(saved.path):
        assert "open in another solo" in solo("resume", "link.jsonl", "--model", "none").err


@posix
def test_writing_through_a_link_leaves_it_a_link():
    Path("link.md").symlink_to("page.md")
    write_whole(Path("link.md"), b"new")
    assert Path("link.md").is_symlink()
    assert Path("page.md").read_bytes() == b"new"


@posix
def test_a_new_journal_never_replaces_a_special_file():
    os.mkfifo("pipe")
    ran = solo("play", "--model", "none", "--journal", "pipe")
    assert ran.code == 2
    assert "not an ordinary file" in ran.err
    assert Path("pipe").is_fifo()


def test_a_new_story_never_replaces_an_old_one(saved):
    ran = solo("play", "--model", "none", "--journal", saved.path)
    assert ran.code == 2
    assert "exists already" in ran.err
    assert saved.path.read_bytes() == b"".join(saved.lines)
