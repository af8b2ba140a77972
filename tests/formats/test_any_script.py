"""Names and prose in any script, and files as other programs write them."""

import json
from pathlib import Path

import pytest

from solo.core.characters import Person
from solo.story.events import Summoned
from tests.playing import solo
from tests.seats.open import replies as r

PLAY = ("play", "--model", "none", "--seed", 1, "--journal", "j.jsonl")


@pytest.mark.parametrize("names", [("राम", "रीमा"), ("นิด", "นัด"), ("கமல்", "கமலா"), ("মিনা", "মনা")])
def test_names_that_differ_only_in_their_marks_are_two_names(names):
    for number, name in enumerate(names):
        Path(f"{number}.yaml").write_text(f"name: {name}\ncharacteristics: [Luck]\n", "utf-8")
    typed = [f"/sheet {names[1]}"]
    shown = solo(*PLAY, "--hero", "0.yaml", "--companion", "1.yaml", typed=typed).out
    sheet = shown.partition(typed[0])[2]
    assert f"SHEET {names[1]}\n" in sheet and f"SHEET {names[0]}\n" not in sheet


def test_one_does_not_die_with_another_whose_name_has_other_marks():
    told = r.Told(opening=[r.enters("นิด"), r.enters("นัด"), r.stands("นัด", "dead")])
    assert (list(told.story.world.cast), told.story.world.dead) == (["นิด", "นัด"], ["นัด"])
    told.make(Summoned(foe=Person(name="นิด")))
    assert told.story.scene.foes == ("นิด",)


def test_chinese_gains_no_spaces_in_an_export(server, monkeypatch):
    monkeypatch.setenv("SOLO_SMALL", "false")
    server.script = [r.reply(prose := "书记停下脚步。蜡烛晃了一下！门开了。")]
    solo("play", *server.options, "--journal", "j.jsonl")
    assert prose in solo("export", "j.jsonl").out


@pytest.mark.parametrize(
    "description",
    [
        "{{user}}: Who are you?\n{{char}}: I'm Oriel, the toll keeper. *She drums her fingers on "
        "the strongbox and looks you up and down.* Nobody crosses for free.",
        '<START>\nInterviewer: "Tell us about yourself."\n'
        'Oriel: *leans on the gate* "I am the toll keeper."',
        "*Rain drips from her hat as she looks up.*\nMy name is Oriel, the toll keeper.",
        "Q: What do you do here?\nA: (yawning widely) I'm the toll keeper.",
    ],
)
def test_a_card_written_as_an_interview_gives_its_character_as_the_concept(description):
    card = {"spec": "chara_card_v2", "data": {"name": "Oriel", "description": description}}
    Path("card.json").write_text(json.dumps(card))
    assert (
        "SHEET Oriel, the toll keeper\n" in solo(*PLAY, "--hero", "card.json", typed=["/sheet"]).out
    )


def test_a_lonelog_has_its_scenes_under_a_session():
    solo(*PLAY)
    log = solo("export", "j.jsonl", "--format", "lonelog").out
    assert log.index("\n## Session 1\n") < log.index("\n### S1 ")
