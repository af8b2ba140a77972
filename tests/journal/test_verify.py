import json
import re
from pathlib import Path

import pytest

from solo.core.events import Posed, Proposition, Throw
from solo.journal.lines import Header, header_line, step_line
from solo.journal.verify import verify
from solo.rules.five_hundred.events import Overruled
from tests.playing import Sitting, solo

both_games = pytest.mark.parametrize("saved", ["risky-lives", "five-hundred"], indirect=True)


def event(line, kind):
    return next(each for each in line["events"] if each["kind"] == kind)


def refusal(saved, step):
    ran = solo("verify", saved.path)
    assert ran.code == 1
    lead = f"Not verified. At step {step} (line {step + 1}), "
    assert ran.out.startswith(lead)
    return ran.out.removeprefix(lead).strip()


@both_games
def test_an_untouched_story_verifies_with_its_true_counts(saved):
    ran, text = solo("verify", saved.path, "--json"), saved.path.read_text(encoding="utf-8")
    report = json.loads(ran.out)
    assert (ran.code, report["ok"], report["ended"]) == (0, True, True)
    assert report["rules"] == json.loads(saved.lines[0])["rules"]
    assert report["steps"] == len(saved.lines) - 1
    assert report["scenes"] == text.count('"kind": "scene_opened"')
    assert report["rolls"] == text.count('"kind": "rolled"') > 0
    assert report["passages"] == {"model": 0, "oracle": text.count('"kind": "closed"'), "human": 0}


@both_games
def test_a_changed_die_is_named(saved):
    step = saved.first("rolled")
    dice = event(json.loads(saved.lines[step]), "rolled")["dice"]
    forged = [dice[0] % 6 + 1, *dice[1:]]
    saved.change(step, lambda line: event(line, "rolled").update(dice=forged))
    assert refusal(saved, step) == (
        f"'rolled' has dice {forged}, where the seed and rules give {dice}."
    )


@both_games
def test_a_changed_result_is_named(saved):
    step = saved.first("rolled")
    result = event(json.loads(saved.lines[step]), "rolled")["result"]
    forged = "success" if result == "miss" else "miss"
    saved.change(step, lambda line: event(line, "rolled").update(result=forged))
    assert refusal(saved, step) == (
        f"'rolled' has result {forged}, where the seed and rules give {result}."
    )


def test_a_changed_number_on_a_sheet_is_named(saved):
    def second(line):
        return event(line, "created")["sheet"]["characteristics"][1]

    value = second(json.loads(saved.lines[1]))["value"]
    saved.change(1, lambda line: second(line).update(value=9))
    assert refusal(saved, 1) == (
        f"'created' has sheet.characteristics.1.value 9, where the seed and rules give {value}."
    )


def test_a_token_from_nowhere_is_named(saved):
    step = saved.first("told")
    gift = {"kind": "insight_gained", "who": "Ilse"}
    saved.change(step, lambda line: line["events"].append(gift))
    assert refusal(saved, step) == "it has 'insight_gained', where the rules give nothing."


def test_a_skipped_die_is_named(saved):
    step = saved.first("told")
    saved.change(step, lambda line: line.update(thrown=50))
    assert refusal(saved, step).startswith("it counts 50 dice so far")


def test_a_hero_changed_in_the_header_is_named(saved):
    saved.change(0, lambda header: header["setup"]["heroes"][0].update(insight=9))
    assert "not the hero with whom the story was set up" in refusal(saved, 1)


@both_games
def test_another_seed_does_not_give_these_dice(saved):
    saved.change(0, lambda header: header.update(seed=12345))
    assert "where the seed and rules give" in verify(saved.path).problem


def test_of_two_changes_the_first_is_named(saved):
    step = saved.first("rolled")
    saved.lines = [*saved.lines[:-1], b"oops\n"]
    saved.change(step, lambda line: event(line, "rolled").update(kept=0))
    report = json.loads(solo("verify", saved.path, "--json").out)
    assert (report["ok"], report["step"], report["steps"]) == (False, step, step - 1)


def test_an_undo_past_a_die_does_not_verify(saved):
    step = saved.first("rolled")
    undo = {"kind": "rewound", "why": "undo", "to": step - 1}
    saved.change(step + 1, lambda line: line.update(events=[undo]))
    assert "cannot go back past a die" in refusal(saved, step + 1)


def test_prose_is_an_input_and_so_is_not_proved(saved):
    saved.change(saved.first("told"), lambda line: event(line, "told").update(text="Otherwise."))
    assert verify(saved.path).ok


def test_undos_and_retells_are_reported():
    typed = ["I look around", "/retell", "/undo", "I look around", "/undo"]
    solo("play", "--model", "none", "--seed", 1, "--journal", "a.jsonl", typed=typed)
    ran = solo("verify", "a.jsonl")
    assert ran.code == 0
    assert "It has 2 undos, 1 retell and 0 overrules, and has not ended." in ran.out


def test_an_overrule_is_reported():
    sitting = Sitting("five-hundred", seating="practise")
    setup, revision = sitting.state.setup, sitting.state.game.revision
    header = Header(rules="five-hundred", revision=revision, seed=1, setup=setup)
    sitting.wait()
    leap = Proposition(who="Ilse", action="I leap", goal="cross", cost="you fall", insisted=True)
    sitting.make(Posed(proposition=leap))
    while not sitting.seen(Throw):
        sitting.make(sitting.state.next().options[0].move)
    sitting.make(Overruled(text="the rope was sound"))
    Path("a.jsonl").write_bytes(header_line(header) + b"".join(map(step_line, sitting.steps)))
    ran = solo("verify", "a.jsonl")
    assert ran.code == 0
    assert "0 undos, 0 retells and 1 overrule," in ran.out


@pytest.mark.parametrize("revision", [2, 3])
def test_a_journal_whose_ending_was_edited_does_not_verify(revision):
    if revision == 3:
        solo("generate", "--model", "none", "--count", 20, "--scenes", 2)
    folder = (
        Path("stories")
        if revision == 3
        else Path(__file__).parents[1] / "fixtures/format-1/revision-2"
    )
    edited = 0
    for journal in folder.glob("*.jsonl"):
        text = journal.read_text("utf-8")
        better = re.sub('"ending": "(?:defeat|costly|open)"', '"ending": "triumph"', text)
        Path("edited.jsonl").write_text(better, "utf-8")
        report = verify(Path("edited.jsonl"))
        assert report.ok == (better == text) and (report.ok or "ending" in report.problem)
        edited += not report.ok
    assert edited > 1
