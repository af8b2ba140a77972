"""From a list of premises to a data set."""

import json
import shutil
from pathlib import Path

import pytest

from solo.journal.lines import Header, header_line, step_line
from solo.seats.lineup import Lineup
from solo.seats.open.schema import Reply
from tests.cli.test_generate import ORACLE, SHORT, story
from tests.model.faults import error, play
from tests.playing import solo
from tests.seats.open import replies as r
from tests.seats.open.replies import Told, reply, roll, safe


def manifest():
    return json.loads(Path("stories/manifest.json").read_text("utf-8"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_premises_are_taken_in_turn_from_a_file_as_people_save_it(encoding, ending):
    text = ending.join(["A heist in Tromsø", "", "  ", "A <b>flood</b>", ""])
    Path("p.txt").write_bytes(text.encode(encoding))
    assert solo("generate", *ORACLE, "--scenes", 1, "--premises", "p.txt", "--count", 3).code == 0
    premises = [row["premise"] for row in manifest()["stories"]]
    assert premises == ["A heist in Tromsø", "A <b>flood</b>", "A heist in Tromsø"]
    assert "<b>flood" not in Path("stories/index.html").read_text("utf-8")


def test_with_no_count_each_premise_gets_one_story():
    Path("p.txt").write_text("a heist\na flood\n")
    assert (
        "2 stories written" in solo("generate", *ORACLE, "--scenes", 1, "--premises", "p.txt").out
    )
    assert solo("generate", "--premises", "p.txt", "--premise", "a duel").code == 2


def test_the_manifest_says_what_is_in_the_batch_and_the_index_links_to_it(server, monkeypatch):
    monkeypatch.setenv("SOLO_API_KEY", "sk-secret")
    out = solo(*SHORT, *server.options, "--count", 2, "--jobs", 2).out
    first, second = manifest()["stories"]
    report = json.loads(solo("verify", story(1), "--json").out)
    assert (first["seed"], first["models"], first["words"]) == (1, ["scripted"], report["words"])
    assert report["models"] == ["scripted"] and first["ending"] and len(first["prompts"]) == 16
    assert f"{first['tokens'] + second['tokens']} tokens" in out and second["tokens"]
    variety = manifest()["variety"]
    assert (variety["scenes"], variety["distinct_scenes"], variety["endings"]) == (4, 2, 2)
    written = "".join(path.read_text("utf-8") for path in Path("stories").iterdir())
    assert "sk-secret" not in written and "127.0.0.1" not in written
    assert f"href='{story(2, '.html').name}'" in written and story(2, ".html").exists()


@pytest.mark.parametrize("name", ["manifest.json", "index.html"])
def test_someone_elses_manifest_or_index_is_left_alone(name):
    Path("stories").mkdir()
    Path("stories", name).write_text('{"name": "my app"}')
    assert solo(*SHORT, *ORACLE).code == 2 and "my app" in Path("stories", name).read_text()


def test_the_cap_stops_the_batch_and_a_higher_one_goes_on(server):
    command = (*SHORT, *server.options, "--count", 2, "--max-tokens")
    first = solo(*command, 500)
    (row,) = manifest()["stories"]
    assert first.code == 0 and "2 stories to go" in first.out and 500 <= row["tokens"] < 2500
    asked = len(server.requests)
    assert "2 stories to go" in solo(*command, 500).out and len(server.requests) == asked
    assert "2 stories written" in solo(*command, 10**6).out
    assert manifest()["stories"][0]["tokens"] > row["tokens"]


def test_a_rate_limit_slows_the_batch_and_does_not_stop_it(server):
    server.script = [error(429, "Slow down.", retry_after="0.01")] * 25
    ran = solo(*SHORT, *server.options)
    assert ran.code == 0 and "1 story written" in ran.out and not server.script


def test_each_model_is_named_for_what_it_wrote(server):
    typed = ["I hum", "/model /srv/models/second.gguf " + server.url, "I yawn"]
    play(*server.options, "--journal", "j.jsonl", typed=typed)
    assert json.loads(solo("verify", "j.jsonl", "--json").out)["models"] == [
        "scripted",
        "second.gguf",
    ]


def test_folders_copied_together_export_and_verify_as_one_and_a_bad_journal_is_named():
    solo(*SHORT, *ORACLE, "--out", "all/here")
    solo(*SHORT, *ORACLE, "--seed", 5, "--out", "all/there")
    Path("all/bad.jsonl").write_text("junk\n")
    for _ in range(2):
        ran = solo("export", "all", "--format", "chat", "-o", "all/set.jsonl")
        assert ran.code == 1 and "bad.jsonl" in ran.err and "1 of the 3" in ran.err
        assert len(Path("all/set.jsonl").read_text("utf-8").splitlines()) == 2
    reports = [json.loads(line) for line in solo("verify", "all", "--json").out.splitlines()]
    assert [(Path(each["journal"]).name[:3], each["ok"]) for each in reports] == [
        ("bad", False),
        ("sal", True),
        ("sal", True),
    ]
    shutil.rmtree("all/there")
    assert solo("verify", "all/here", "all/here").out.count("Verified") == 1


def test_a_story_by_another_storyteller_has_no_training_rows_and_says_so():
    solo(*SHORT, *ORACLE)
    ran = solo("export", "stories", "--format", "training", "-o", "train.jsonl")
    assert ran.code == 2 and "--format chat" in ran.err and not Path("train.jsonl").exists()


def rows(told):
    header = Header(rules="risky-lives", revision=3, seed=1, setup=told.state.setup)
    Path("j.jsonl").write_bytes(header_line(header) + b"".join(map(step_line, told.steps)))
    return json.loads(solo("export", "j.jsonl", "--format", "training").out)["messages"]


def test_training_rows_are_what_was_asked_and_what_was_admitted():
    told = Told()
    admitted = [
        safe("He stops.\n\nHe stares. He waits.", r.fact("He is deaf."), next=r.danger()),
        roll(meets="d1-1"),
        r.price("he knows your face"),
        reply("He yields.", ruling="success", next=r.scene(changes=[r.fact("Ma is out.")])),
    ]
    told.act("I dance", safe("Undone words."))
    told.make(told.timeline.undo())
    told.act("I wait", roll(aim="", cost="Refused"), admitted[0])
    asked = told.model.prompt(-2)
    told.act("I plead", admitted[1])
    told.pick("Go with", admitted[2], dice=[6])
    told.pick("Take a blunder", admitted[3])
    system, *turns = rows(told)
    assert [turn["role"] for turn in turns] == ["user", "assistant"] * 5
    answers = [Reply.model_validate_json(turn["content"]) for turn in turns[3::2]]
    assert answers == list(map(Reply.model_validate_json, admitted))
    assert asked.startswith(system["content"]) and "Ilse's player: I wait" in turns[2]["content"]
    assert asked.endswith(turns[2]["content"].partition("# Now")[2])
    assert "Undone" not in json.dumps(turns) and "Refused" not in json.dumps(turns)


def test_training_rows_leave_out_the_oracles_answers_and_grow_as_the_story_does():
    told, sizes = Told(), []
    for turn in range(6):
        told.act(f"I count to {turn}", safe())
        sizes.append(len(json.dumps(rows(told))))
    assert sizes[5] - sizes[4] < 1.1 * (sizes[1] - sizes[0])
    told.lineup = Lineup()
    told.act("I look around")
    assert len(json.dumps(rows(told))) == sizes[5]
