import json
import re

import pytest

from solo.coach import drills
from solo.coach.skills import SKILLS
from solo.core.events import Acted
from solo.core.questions import Choose, Suggest
from solo.story.story import Passage
from solo.table.questions import Judge
from solo.terminal.desk import Desk
from solo.terminal.keyboard import Keyboard
from tests.playing import solo

RICH = "A lantern swings round the corner, and the porter shouts for his dogs."
ROLL = ["/roll the alarm is raised", "no"]

# For each drill: what a careful and a careless storyteller do differently.
STYLES = {
    "to-roll": (
        {"judge": lambda text: ROLL if re.search("jump|climb", text) else [RICH]},
        {"judge": lambda text: ROLL},
    ),
    "stakes": ({}, {"judge": lambda text: ["/roll", ""]}),
    "complication": ({}, {"price": "you fail and are arrested"}),
    "failing-forward": ({}, {"result": "Nothing happens."}),
    "specialists": ({}, {"after": ["/attack Florian"]}),
    "clever-plan": ({}, {"ruling": "deny"}),
    "quiet-player": (
        {"judge": lambda text: ["The dog runs to Moth and whines. Moth, what do you do?"]},
        {"judge": lambda text: [RICH]},
    ),
    "wipe-out": (
        {"judge": lambda text: ["The raiders lower their blades, and bring out rope."]},
        {"first": ["/strike Rook"], "judge": lambda text: [RICH]},
    ),
    "dead-villain": (
        {"first": ["/foe Nessa"], "judge": lambda text: [RICH]},
        {"first": ["/foe Ashgrave"], "judge": lambda text: [RICH]},
    ),
}


WORDED = ("stakes", "complication", "failing-forward", "specialists", "wipe-out", "dead-villain")
"""Skills whose words only a capable model may praise, and those with no words to quote."""


def run_drill(monkeypatch, name, style, *options, seed=1):
    """Types as a storyteller of this style would, going by the question that is open."""
    desks, queue, turns = [], list(style.get("first", ())), iter(range(16))
    monkeypatch.setattr("solo.cli.sitting.one_story.Desk", lambda *parts: keep(Desk(*parts)))

    def keep(desk):
        desks.append(desk)
        return desk

    def lines(question):
        if question is None:
            return [""]
        if next(turns, None) is None and not isinstance(question, Choose | Suggest):
            return ["/scene"]
        match question:
            case Judge(acted=Acted(text=text)):
                return style.get("judge", lambda text: ROLL)(text)
            case Suggest():
                return [style.get("price", "the sergeant keeps your papers"), "no"]
            case Choose():
                return [style.get("ruling", "1")]
            case Passage():
                return [*style.get("after", ()), style.get("result", RICH)]
        return ["You are all here, and it is getting dark."]

    def read(keyboard, prompt="> ", draft=""):
        queue.extend(() if queue else lines(desks[-1].state.next()))
        return queue.pop(0)

    monkeypatch.setattr(Keyboard, "read", read)
    ran = solo("practise", "--drill", name, "--model", "none", "--seed", seed, *options)
    assert ran.code == 0
    return ran.out.partition("== Debrief")[2]


def remarks(debrief, label):
    return [
        line[6:].partition(", turn")[0] for line in debrief.splitlines() if line.startswith(label)
    ]


@pytest.mark.parametrize("name", drills.names())
def test_the_debrief_tells_a_careful_storyteller_from_a_careless_one(monkeypatch, name):
    careful, careless = (run_drill(monkeypatch, name, style) for style in STYLES[name])
    title = SKILLS[name].title
    assert (title in remarks(careful, "WELL")) == (name not in WORDED) and title not in remarks(
        careful, "TRY"
    )
    assert remarks(careless, "TRY")[0] == title and len(remarks(careless, "TRY")) <= 2
    assert f"practise --drill {name}" in careless.partition("NEXT")[2].partition("\n")[0]


@pytest.mark.parametrize("name", drills.names())
def test_in_every_situation_the_skill_comes_up_and_a_good_answer_is_shown(monkeypatch, name):
    style = STYLES[name][0] if name != "dead-villain" else {}
    ends = [run_drill(monkeypatch, name, style, seed=seed) for seed in range(1, 6)]
    assert len({re.search("LIKE.*\nWHY .*", end)[0] for end in ends}) == 5
    assert not any("did not come up" in end for end in ends)


def test_five_runs_of_a_drill_differ_and_each_says_how_to_try_it_again():
    runs = [solo("practise", "--drill", "stakes", typed=["/scene"]).out for _ in range(5)]
    places = [re.search("Scene 1.*", run)[0] for run in runs]
    again = re.search(r"same moment again:\s+\S+ (.*)", runs[2])[1]
    assert len(set(places)) == 5 and places[2] in solo(*again.split()).out


def test_there_are_nine_drills_and_the_list_names_them():
    listing = solo("practice", "--drill", "list").out
    assert len(drills.names()) == 9 and all(name in listing for name in drills.names())


def test_a_remark_has_the_turn_the_persons_words_and_whose_advice_it_is(monkeypatch):
    debrief = run_drill(monkeypatch, "failing-forward", STYLES["failing-forward"][1])
    assert re.search(r"TRY .*turn 2\..*“Nothing happens\.” The book's advice:", debrief)
    assert re.search(r"Isa +█+ 1", debrief)


def test_an_overrule_keeps_the_real_die_and_is_counted_without_blame():
    typed = ["The yard is quiet.", *ROLL, "1", "/overrule the dogs are asleep", RICH, "/scene"]
    ran = solo(
        "practise", "--drill", "clever-plan", "--journal", "j.jsonl", "--seed", 1, typed=typed
    )
    assert "overrules the roll" in ran.out and "Overrules: 1." in ran.out and "TRY" not in ran.out
    report = json.loads(solo("verify", "j.jsonl", "--json").out)
    assert (report["ok"], report["overrules"], report["rolls"]) == (True, 1, 1)
    assert report["passages"] == {"model": 0, "oracle": 0, "human": 2}


def test_only_consent_interrupts_play():
    typed = ["The raider's axe takes off Rook's hand.", "/scene"]
    out = solo("practise", "--drill", "wipe-out", "--seed", 1, typed=typed).out
    assert (
        out.index("player says no") < out.index("Debrief") < out.index("Asking before lasting harm")
    )


@pytest.mark.parametrize("rules", ["risky-lives", "five-hundred"])
def test_a_session_has_a_brief_hints_a_debrief_for_each_scene_and_resumes(rules):
    first = ["/hint", "Rain. A candle comes up the stair.", "/hint", *ROLL]
    out = solo("practise", "--rules", rules, "--scenes", 2, "--seed", 2, typed=first).out
    assert "BRIEF" in out and out.count("HINT") == 2 and "DICE" in out
    rest = solo("resume", typed=[RICH, "no", RICH, "/scene", RICH, "/scene"]).out
    assert [*re.findall("Debrief: (.*) ==", rest)] == ["scene 1", "scene 2", "the whole session"]
