"""The oracle reads words, so it must cope where a name, a goal or a line has none."""

import random
from pathlib import Path

import pytest

from tests.playing import solo

SCENARIO = """
title: Signs
goal: "$$$"
opening: A hall.
people:
  - {name: "???", role: "...", attitude: hostile}
  - {name: "🐉", attitude: loyal}
places:
  - {name: "***", look: A hall., people: ["???", "🐉"]}
  - {name: "🌋", look: "~", people: ["???"], threats: [{danger: "!!!", goal: "--", foe: "???"}]}
"""
VERBS = ("", "I go to", "I give", "I ask", "I take", "I attack", "I tell", "We head for", "Ilse,")
SIGNS = ("???", "🐉", "🌋", "...", "'", '"!"', "- to -", "the -", "_")
COMMANDS = ("/goal 🎣", "/recruit 🐉", "/scene", "/suggest", "/world", "/recap !", "/ask ?")


@pytest.mark.parametrize("seed", range(6))
def test_a_story_of_signs_plays_on(seed):
    Path("signs.yaml").write_text(SCENARIO, "utf-8")
    lines = [*(f"{verb} {sign}" for verb in VERBS for sign in SIGNS), *COMMANDS]
    random.Random(seed).shuffle(lines)
    options = ("--scenario", "signs.yaml", "--model", "none", "--seed", seed, "--scenes", 9)
    typed = [each for line in lines for each in (line, "1", "1")]
    ran = solo("play", *options, "--journal", "j.jsonl", typed=typed)
    assert ran.code == 0, ran.err
    assert "DICE" in ran.out and solo("verify", "j.jsonl").code == 0
