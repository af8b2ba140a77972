"""Journals that a release saved. They hold every kind of event it had, and are never made again."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.playing import solo

FIRST = Path(__file__).parents[1] / "fixtures/format-1/every-event"
SECOND = FIRST.with_name("revision-2")
JOURNALS = sorted((*FIRST.glob("*.jsonl"), *SECOND.glob("*.jsonl")))
each_journal = pytest.mark.parametrize("journal", JOURNALS, ids=lambda path: path.stem)
OWN_TO_EACH_GAME = {"created", "declared", "returned", "rolled"}


def as_released(export):
    """Less what has been added since: a heading, a credit, a row's story, and a list's layout."""
    export = re.sub(r', "story": "[^"]*", "whole": \w+', "", export)
    export = re.sub(r"\n---\n\n\*Told by.*\n|<p class='credit'>.*\n|\n## Session 1\n", "", export)
    return re.sub(
        r"(?m)(?:^- \*[^*].*\*\n)+",
        lambda notes: f"*({' '.join(line[3:-1] for line in notes[0].splitlines())})*\n",
        export,
    )


def report(journal):
    return json.loads(solo("verify", journal, "--json").out)


def report_of_its_release(journal):
    return json.loads(journal.with_name("reports.json").read_text())[journal.stem]


@pytest.mark.parametrize(("folder", "count"), [(FIRST, 84), (SECOND, 95)])
def test_they_hold_every_kind_of_event_that_their_release_had(folder, count):
    kinds = set()
    for journal in folder.glob("*.jsonl"):
        header, *steps = map(json.loads, journal.read_bytes().splitlines())
        for kind in (event["kind"] for step in steps for event in step["events"]):
            kinds.add((header["rules"] if kind in OWN_TO_EACH_GAME else "", kind))
    assert len(kinds) == count


@each_journal
def test_it_verifies_and_exports_as_it_did(journal):
    assert report(journal).items() >= report_of_its_release(journal).items()
    for saved in journal.parent.glob(f"exports/{journal.stem}.*"):
        # Lonelog parts a tag's stats with a bar, which the release got wrong.
        then = re.sub(r"\[PC:.*", lambda tag: tag[0].replace(" · ", "|"), saved.read_text("utf-8"))
        now = solo("export", journal, "--format", saved.suffix[1:]).out
        now = as_released(now)
        # A chat no longer ends on words that got no answer.
        then = re.sub(r', \{"role": "user", "content": "(?:[^"\\]|\\.)*"\}(?=\]\}$)', "", then)
        assert now.rpartition("</style>")[2] == then.rpartition("</style>")[2]


@each_journal
def test_it_goes_on_from_wherever_it_was_saved(journal):
    """A journal cut after any step is one that a crash, or leaving at a menu, could have left."""
    lines = journal.read_bytes().splitlines(keepends=True)
    typed = ["1", "1", "/ask Is it raining", "I look around", "1", "/undo", "I climb the wall", "1"]
    for length in (*range(8, len(lines), 31 if journal.parent == FIRST else 97), len(lines)):
        Path("story.jsonl").write_bytes(saved := b"".join(lines[:length]))
        assert solo("resume", "story.jsonl", "--model", "none", typed=typed).code == 0
        assert Path("story.jsonl").read_bytes().startswith(saved)
        after = report("story.jsonl")
        assert after["ok"] and (after["steps"] >= length or after["ended"])


def test_a_story_saved_at_a_menu_shows_that_menu_again():
    journal = shutil.copy(FIRST / "risky-lives-questions.jsonl", "story.jsonl")
    shown = solo("resume", journal, "--model", "none", typed=["1"]).out
    assert shown.index("RISK  Stop the informer") < shown.index("DICE  Ilse goes with Quick tongue")


@each_journal
def test_no_change_to_a_guess_at_english_can_break_it(journal, monkeypatch):
    guesses = ("keywords", "stem", "mentions", "is_question", "of_the_moment", "sentences")
    for module in [module for name, module in sys.modules.items() if name.startswith("solo.")]:
        for name in set(guesses) & set(vars(module)):
            if callable(getattr(module, name)):
                monkeypatch.setattr(module, name, lambda *_: frozenset())
    assert report(journal).items() >= report_of_its_release(journal).items()


def test_it_goes_on_under_the_new_rules_only_once_something_is_played():
    journal = Path(shutil.copy(FIRST / "risky-lives-questions.jsonl", "story.jsonl"))
    saved = journal.read_bytes()
    solo("resume", journal, "--model", "none", typed=["/recap"])
    assert journal.read_bytes() == saved
    solo("resume", journal, "--model", "none", typed=["1"])
    added = journal.read_bytes().removeprefix(saved).splitlines()
    assert json.loads(added[0])["events"] == [{"kind": "revised", "revision": 3}]
    assert report(journal)["ok"]
