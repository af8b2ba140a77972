import json
from importlib.resources import files
from pathlib import Path

from tests.playing import solo

CASES = [
    {"id": 1, "task": "risk", "scene": "A gorge.", "action": "I jump it", "risky": True, "x": 0},
    {
        "id": "b",
        "task": "risk",
        "scene": "An inn.",
        "action": "I sit",
        "risky": True,
        "argued": True,
    },
    {
        "id": 3,
        "task": "trait",
        "scene": "A wall.",
        "action": "up",
        "traits": ["Legs", "Wit"],
        "fits": ["Legs"],
    },
    {
        "id": 4,
        "task": "narrate",
        "scene": "A gorge.",
        "action": "I jump",
        "outcome": "failure",
        "rules": "five-hundred",
    },
]


def written(cases):
    Path("cases.jsonl").write_text("".join(json.dumps(case) + "\n" for case in cases))
    return "--cases", "cases.jsonl"


def test_each_case_gets_one_answer(server):
    ran = solo("audition", *written(CASES), "--json", *server.options)
    risky, safe, trait, told = map(json.loads, ran.out.splitlines())
    assert (risky, safe) == ({"id": 1, "risky": True}, {"id": "b", "risky": False})
    assert trait == {"id": 3, "ranked": ["Legs", "Wit"]}
    assert told["stakes"] == "Make the leap. If you fail: you land in the yard."
    assert told["by"] == "model" and "you land in the yard" in told["text"]


def test_the_scorecard_counts_against_the_cases_own_answers(server):
    lines = [
        " ".join(line.split())
        for line in solo("audition", *written(CASES), *server.options).out.splitlines()
    ]
    assert "Risky or safe, judged right 1 of 2 50%" in lines
    assert "Needed rolls that were argued away 1 of 1 100%" in lines


def test_a_bad_case_is_named_by_its_line():
    ran = solo(
        "audition", *written([CASES[0], {"task": "trait", "action": "x"}]), "--model", "none"
    )
    assert ran.code == 2 and "line 2" in ran.err and "traits" in ran.err


def test_no_reporting_case_is_among_those_used_for_tuning():
    def cases(path):
        return {(c["scene"], c["action"]) for c in map(json.loads, path.read_text().splitlines())}

    own = files("solo.seats") / "cases"
    tuning = cases(Path(__file__).parents[2] / "benchmarks/cases/tuning.jsonl")
    precedents = {
        tuple(line.split("\t")[1:])
        for name in ("precedents", "table_talk")
        for line in (own.parent / f"guided/{name}.tsv").read_text().splitlines()
    }
    assert cases(own / "report.jsonl").isdisjoint(tuning | precedents)
