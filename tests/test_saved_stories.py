"""The transcripts that ship, and the fixtures that every later release must open."""

import json
import shutil
from pathlib import Path

import pytest

from solo.formats.exports import FORMATS
from tests.playing import solo

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests/fixtures/format-1"
GAMES, SEATINGS = ("risky-lives", "five-hundred"), ("play", "generate", "practise")
TRANSCRIPTS = sorted((ROOT / "transcripts").glob("*.jsonl"))


@pytest.mark.parametrize("seating", SEATINGS)
@pytest.mark.parametrize("rules", GAMES)
def test_a_journal_of_format_one_opens_whole(rules, seating):
    name = f"{rules}-{seating}"
    journal = shutil.copy(FIXTURES / f"{name}.jsonl", "story.jsonl")
    recorded = json.loads((FIXTURES / "reports.json").read_text())[name]
    assert json.loads(solo("verify", journal, "--json").out).items() >= recorded.items()
    empty = [form for form in FORMATS if not solo("export", journal, "--format", form).out]
    assert empty == ["training", "turns", "pairs"]
    assert solo("resume", journal, "--model", "none", typed=["/sheet", "1"]).code == 0
    assert solo("verify", journal).code == 0


@pytest.mark.parametrize("kind", ["hero", "scenario", "config"])
@pytest.mark.parametrize("folder", [FIXTURES, FIXTURES / "revision-2"])
def test_a_written_file_of_format_one_opens(folder, kind):
    assert solo("check", folder / f"{kind}.yaml").out.startswith(f"A {kind}")


@pytest.mark.parametrize("journal", TRANSCRIPTS, ids=lambda path: path.stem)
def test_a_transcript_verifies_and_is_unedited(journal):
    report = json.loads(solo("verify", journal, "--json").out)
    assert report["ok"] and report["ended"]
    assert journal.with_suffix(".md").read_text(encoding="utf-8") == solo("export", journal).out


def test_the_campaign_verifies_and_its_book_is_unedited():
    folder = ROOT / "transcripts/campaign"
    book = solo("export", folder / "chapter-3.jsonl", "--campaign").out
    assert solo("verify", folder).code == 0 and book == folder.with_suffix(".md").read_text("utf-8")


def test_there_is_a_models_story_of_each_game_and_a_practice_session():
    reports = [json.loads(solo("verify", path, "--json").out) for path in TRANSCRIPTS]
    assert {r["rules"] for r in reports if r["passages"]["model"]} == set(GAMES)
    assert any(report["passages"]["human"] for report in reports)
