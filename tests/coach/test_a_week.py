"""Secrets, a coach to talk to, playing a turn again, progress, and preparing."""

import json
import re
from pathlib import Path

import pytest

from solo.coach import prep
from solo.journal.reading import Reader
from solo.story import events as ev
from tests.coach.test_drills import RICH, run_drill
from tests.coach.test_honesty import NOTES, remark, session
from tests.playing import Sitting, scenario, solo

SLIP = "Odo, who sold the bell to pay a blackmailer, waves."
RAILROAD = "No. You can't do that. That is not where my story goes."


@pytest.fixture
def notes():
    Path("notes.md").write_text(NOTES)
    return "--notes", "notes.md"


@pytest.fixture
def table(server, monkeypatch):
    """Players who take the `turns` and then pass, and a coach with one thing to say."""
    monkeypatch.setenv("SOLO_SMALL", "false")
    server.turns = []

    def play(reply):
        kind, text = server.turns.pop(0) if server.turns else ("pass", "")
        reply.say(json.dumps({"kind": kind, "text": text, "aim": "get on", "option": 1}))

    server.answers["open/player"] = play
    server.answers["open/advice"] = json.dumps({"answer": "Show her hands shaking."})
    server.answers["open/coach"] = json.dumps({"remarks": [], "missed": [], "strayed": []})
    return server


def story():
    return Reader(Path("j.jsonl")).fold().state.story


def test_each_secret_is_followed_and_a_slip_is_a_fault_with_its_words(table, notes):
    fates = [
        {"secret": "Odo sold the bell", "fate": "slipped", "turn": 1, "quote": "who sold the bell"},
        {"secret": "The clapper is hidden", "fate": "kept"},
        {"secret": "a secret that is not in the notes", "fate": "kept"},
    ]
    review = {"remarks": [], "secrets": fates, "missed": [], "strayed": []}
    table.answers["open/coach"] = json.dumps(review)
    out = session(SLIP, "/end", options=(*table.options, *notes))
    assert re.search("TRY +Keeping a secret, turn 1.*“who sold the bell”", out)
    assert "Kept: The clapper is hidden" in out and "not in the notes" not in out


def test_with_no_model_a_secret_that_is_told_is_still_quoted(notes):
    out = session(SLIP, "/end", options=("--model", "none", *notes))
    assert re.search(f"Told with no roll: Brother Odo.*Turn 1: “{SLIP}”", out)


@pytest.mark.parametrize(
    "typed",
    [
        ["/coach How do I hide her secret?"],
        ["((How do I hide her secret?))"],
        ["How do I hide her secret?", ""],
        ["Coach, tell me how to hide her secret", ""],
    ],
)
def test_the_players_never_hear_a_question_to_the_coach(table, typed):
    out = session(*typed, "A mule.", "/end", "And why?", options=table.options)
    assert out.count("COACH Show her hands") == 2
    assert "hide her secret" in table.asked("open/advice")[1].prompt
    assert not any("her secret" in each.prompt for each in table.asked("open/player"))


def test_a_turn_of_an_ended_rehearsal_is_played_again_and_compared(table):
    table.turns += [("act", "I hum.")]
    fault = remark("You run off")
    table.answers["open/coach"] = json.dumps({"remarks": [fault], "missed": [], "strayed": []})
    out = session("A mule.", "You run off.", "/end", options=table.options)
    assert "Turn 2. Tell" in out and "/again 2" in out
    before = story().log
    out = solo("resume", "j.jsonl", typed=["/again 9", "/again", "The mule hums back."]).out
    assert "from 1 to 2" in out and re.search("FIRST “You run off.”\n.*“The mule hums back.”", out)
    assert "The mule hums back." in table.asked("open/advice")[0].prompt
    assert story().log == before and solo("verify", "j.jsonl").code == 0
    exported = solo("export", "j.jsonl", "--no-dice").out
    assert "**Turn 2**" in exported and "the two tries" in exported


def test_progress_names_the_habit_and_the_next_players_differ_and_press_on_it(table):
    assert "No sitting" in solo("practise", "--progress").out
    for seed in (1, 2):
        solo("practise", "--seed", seed, "--model", "none", typed=[RICH, RAILROAD, "/end"])
    chart = solo("practise", "--progress").out
    assert re.search("Letting a fair plan be tried +1 1 ", chart)
    assert "keeps coming back: Letting a fair plan" in chart
    session("A mule.", options=table.options)
    assert "fair plans that go round" in table.asked("open/player")[0].prompt
    assert {(h.name, h.style) for h in story().heroes} != {
        (h.name, h.style) for h in scenario("salt-ledger").heroes
    }


def test_a_blocked_plan_can_still_be_rolled_for_and_its_cost_can_be_time(table):
    table.turns += [("act", "I climb the tower."), ("protest", "Could I not roll?")]
    session("A tower.", "You cannot.", "/roll the night goes", "time", options=table.options)
    posed = next(m.event for m in Reader(Path("j.jsonl")).moments() if m.event.kind == "posed")
    assert (posed.proposition.action, posed.proposition.forfeit.kind) == (
        "I climb the tower.",
        "time",
    )
    assert solo("verify", "j.jsonl").code == 0


def test_a_roll_after_a_protest_goes_to_the_hero_who_was_spoken_up_for(table):
    table.turns += [("act", "I count."), ("act", "I climb."), ("protest", "Let Bram roll!")]
    out = session("A tower.", "Ten.", "No.", "/roll", "a fall", "yes", options=table.options)
    assert re.search(r"(?<!Bram)'s player: Let Bram roll", out) and "if Bram fails?" in out


@pytest.mark.parametrize(
    ("said", "command", "place"),
    [
        ("We head to the mill.", "/scene", "the mill"),
        ("I hum.", "/scene the ferry", "the ferry"),
        ("I hum.", "/scene", "The dovecote"),
    ],
)
def test_the_next_scene_is_where_the_party_went(table, notes, said, command, place):
    table.turns += [("act", said)]
    typed = ["A bell.", "So be it.", command]
    solo("practise", "--journal", "j.jsonl", *table.options, *notes, typed=typed)
    assert story().scene.place == place


def test_a_hero_whom_another_speaks_to_has_the_next_turn():
    sitting = Sitting(heroes=scenario("salt-ledger").heroes, seating="practise")
    sitting.wait()
    for move in (
        ev.Told(text="Rain."),
        ev.Closed(),
        ev.Interjected(who="Bram", text="Wren, look!"),
    ):
        sitting.make(move)
    assert sitting.state.next().who == "Wren"


def test_waiving_the_roll_that_a_drill_calls_for_is_named_and_not_praised(monkeypatch):
    debrief = run_drill(monkeypatch, "clever-plan", {"judge": lambda _: [RICH]})
    assert re.search("TRY +To roll or not.*needed no roll", debrief) and "WELL" not in debrief


def test_a_price_that_was_offered_is_in_the_export(monkeypatch):
    run_drill(monkeypatch, "complication", {"price": "the goose escapes"}, "--journal", "j.jsonl")
    assert "offers: the goose escapes" in solo("export", "j.jsonl").out


def test_prep_with_no_model_finds_a_clue_with_no_way_to_it_and_an_empty_place(notes):
    out = " ".join(solo("prep", "notes.md").out.split())
    assert "“The clapper is hidden in the dovecote.” No other line" in out
    assert "“The cloister” The notes put nobody there" in out and "Who: Sabeth" in out


def test_prep_drops_a_misquotation_and_its_crib_fits_one_page(table, notes):
    weak = [{"quote": quote, "why": "One way."} for quote in ("The clapper", "The organ")]
    crib = [f"Who: number {n}, " + "and more " * 30 for n in range(80)]
    found = {"thin_clues": weak, "idle_scenes": [], "surprises": [], "crib": crib}
    table.answers["open/prep"] = json.dumps(found)
    out = solo("prep", "notes.md", *table.options).out
    assert "“The clapper”" in out and "organ" not in out
    lines = solo("prep", "notes.md", "--crib", *table.options).out.splitlines()
    assert len(lines) == prep.PAGE_LINES and max(map(len, lines)) <= prep.PAGE_WIDTH
    assert lines[-1] == "(25 more are in your notes.)"
