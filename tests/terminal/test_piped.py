import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solo.terminal.menus import meant
from tests.playing import SOLO, solo


def play(*typed, seed=1, options=()):
    Path("j.jsonl").unlink(missing_ok=True)
    ran = solo("play", "--journal", "j.jsonl", "--seed", seed, *options, typed=typed)
    assert ran.code == 0, ran.err
    return ran.out


def moves():
    lines = Path("j.jsonl").read_text().splitlines()[1:]
    return [step["events"][0] for step in map(json.loads, lines) if step["by"] == "human"]


def test_with_no_model_configured_the_oracle_plays_and_says_so():
    out = play("I sneak out", "1")
    assert "oracle" in out.splitlines()[0] and "\x1b" not in out
    assert out.index("RISK") < out.index("67%") < out.index("\nDICE ")


def test_slips_of_the_hand_cost_nothing():
    out = play("2", "/shet", "/rest", "/undo", "x" * 4001, "I sneak out", "99", "banana")
    assert "No menu is open" in out and "Did you mean /sheet?" in out and "4000 characters" in out
    assert out.count("Object to the stakes") == 3
    assert [move["kind"] for move in moves()] == ["acted"]


@pytest.mark.parametrize(
    ("typed", "index"),
    [
        ("2", 1),
        ("go with", 0),
        ("two dice", 1),
        ("against", 2),
        ("object", 3),
        ("go", None),
        ("9", None),
        ("²", None),
    ],
)
def test_words_at_a_menu_pick_the_option_that_they_name(typed, index):
    labels = ["Go with Wit", "Go with Wit, two dice", "Go against Wit", "Object to the stakes"]
    assert meant(typed, labels) == index


def test_a_rule_is_explained_once_and_again_on_request():
    out = play("I sneak out", "6", "I creep out", "1", "/why")
    assert out.count("(Going with a characteristic") == 1
    assert re.search("From the book +Going with a characteristic", out)


def test_prose_cannot_forge_an_engine_line(server, monkeypatch):
    monkeypatch.setenv("COLUMNS", "22")
    server.answers["narrate"] = "A sign over the door RISK Talk your way out. \x1b[2JIt swings."
    out = play("I hum", options=server.options)
    assert "Talk" in out and not re.search("(?m)^RISK", out) and "\x1b" not in out
    assert (
        max(len(line) for line in out.splitlines() if "solo" not in line and "pytest" not in line)
        <= 22
    )


def test_guided_creation_shows_the_dice_and_asks_again_after_a_mistake():
    out = play(
        "a smuggler", "No", "tall", "calm", "Wit, wit", "Wit, Oars, 007", options=("--hero", "new")
    )
    assert "given twice" in out
    assert re.search(r"MADE +No rolls \d for Wit, \d for Oars, \d for 007", out)


def test_guided_creation_asks_until_it_has_a_concept_a_name_looks_and_a_temperament():
    answers = ("", "a smuggler", "", "Nan", "", "tall", "", "calm", "Wit")
    out = play(*answers, "/sheet", options=("--hero", "new"))
    assert re.search("Nan, a smuggler.*tall.*calm", out)


def test_a_companion_acts_when_addressed_or_switched_to():
    play("Bram, look at the grate", "/as bram", "I hum", options=("--companion", "Bram"))
    acted = [(move["who"], move["text"]) for move in moves() if move["kind"] == "acted"]
    assert acted == [("Bram", "look at the grate"), ("Bram", "I hum")]


def test_roll_makes_the_last_safe_action_a_proposition():
    out = play("I hum", "/roll")
    assert out.index("/roll") < out.index("RISK")
    assert moves()[-1] == {"kind": "acted", "who": "Ilse", "text": "I hum", "insists": True}


def test_a_player_may_choose_to_fail_after_a_success():
    for seed in range(20):
        out = play(
            "I sneak out", "1", "/fail", "I sneeze.", seed=seed, options=("--rules", "five-hundred")
        )
        if re.search("DICE .*: a success", out):
            break
    assert "chooses to fail" in out and moves()[-1]["text"] == "I sneeze."
    assert solo("verify", "j.jsonl").code == 0


def test_what_is_remembered_shows_in_the_recap_until_it_is_forgotten():
    out = play("/remember the password is heron", "/recap", "/forget password", "/recap")
    before, after = out.split("Forgotten: The password is heron.")
    assert re.search("Known +The password is heron", before) and "heron" not in after


def test_the_player_may_set_the_opening():
    out = play(options=("--opening", "You wake in a rowing boat."))
    assert "You wake in a rowing boat." in out and "Gullhaven" not in out


def test_an_ended_story_says_so_and_its_hero_can_be_carried_on():
    play("I sneak out", "2", "1", "/end", "yes")
    sheet = re.search(r"insight (\d)", solo("resume", typed=["/sheet"]).out)
    out = solo("resume").out
    assert "has ended" in out and "--after" in out and not sheet
    sequel = solo("play", "--after", "j.jsonl", typed=["/recap"]).out
    assert "SHEET Ilse" in sequel and "You once set out to" in sequel
    assert "The Salt Ledger ·" not in sequel


def test_the_command_printed_on_leaving_works_as_printed():
    def run(command):
        return subprocess.run(command, input="", text=True, capture_output=True, check=True).stdout

    printed = run([*SOLO, "play", "--journal", "my story.jsonl"]).splitlines()[-1]
    assert "The Salt Ledger" in run(shlex.split(printed))


NAMES = "ask undo sheet odds why recap cast threads prompt usage remember forget avoid tone length "
NAMES += "roll scene retell as finish rest improve discard other advantage fail aid help "
NAMES += "waive foe withdraw hint brief strike attack maim overrule damage"
_TEXT = st.text(max_size=12).filter(lambda text: not text.strip().startswith("/"))
_WORDS = (
    st.sampled_from(["", "1", "2", "3", "Bram", "major", "the dock gang", "I attack", "I sneak"])
    | _TEXT
)
_LINES = _WORDS | st.builds("/{} {}".format, st.sampled_from(NAMES.split()), _WORDS)


@pytest.mark.parametrize("seating", ["play", "practise"])
@pytest.mark.parametrize("rules", ["risky-lives", "five-hundred"])
@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(typed=st.lists(_LINES, min_size=40, max_size=60), seed=st.integers(0, 99))
def test_nothing_typed_breaks_the_game_or_its_journal(seating, rules, typed, seed):
    Path("j.jsonl").unlink(missing_ok=True)
    options = ("--rules", rules, "--companion", "Bram", "--journal", "j.jsonl", "--seed", seed)
    ran = solo(seating, *options, typed=[line.encode(errors="replace").decode() for line in typed])
    assert ran.code == 0 and "\x1b" not in ran.out
    assert solo("verify", "j.jsonl").code == 0


def test_the_title_is_shown_before_a_saved_story_is_read_through():
    play("I hum")
    with Path("j.jsonl").open("a") as journal:
        journal.write("damaged\n")
    resumed = solo("resume", "j.jsonl")
    assert resumed.code and "The Salt Ledger · Risky Lives" in resumed.out
