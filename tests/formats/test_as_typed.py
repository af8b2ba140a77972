"""Files as people type them, seen through `solo check`."""

from pathlib import Path

import pytest

from tests.playing import solo

HERO = "name: Ilse\ncharacteristics:\n  - Wit\n"


def check(text, name="file.yaml"):
    Path(name).write_text(text, "utf-8")
    return solo("check", name)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (HERO + "concept: the #1 thief", "(the #1 thief)"),
        (HERO + "concept: #1 thief # for now", "(#1 thief)"),
        (HERO.replace("Ilse", "Unit #7"), "A hero: Unit #7,"),
        (HERO + "concept: a thief # 1 of 3", "(a thief)"),
        (HERO + "  - Strong 4\n  - Quick (2)\n  - Sly = 3", "Strong 4, Quick 2, Sly 3"),
        (HERO + "  - Catch 22\n  - 'Plan 4'", "Catch 22 (to be rolled), Plan 4 (to be rolled)"),
        (f"---\n{HERO}---\n", "A hero: Ilse"),
        ("timeout: 30 #seconds", '"timeout":30'),
    ],
)
def test_it_is_read_as_it_was_meant(text, shown):
    ran = check(text)
    assert (ran.code, ran.err) == (0, "") and shown in ran.out


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (HERO + "concept: a #blessed thief", "line 4: #blessed thief is a comment. If it is not"),
        (HERO + "  - Strong 9", "line 4: 'Strong 9' is taken as a name"),
        ("model: none #1 choice", "line 1: #1 choice is a comment"),
    ],
)
def test_what_could_be_meant_either_way_opens_with_a_word_about_it(text, said):
    ran = check(text)
    assert ran.code == 0 and said in ran.err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{HERO}---\n{HERO}", "line 5: a second document"),
        (f"? &k {'k' * 900_000}\n: 1\nmore: [{'{*k : 1},' * 180}]", "a key is limited"),
        ("```" + "a" * 900_000, "line 1"),
    ],
    ids=range(3),
)
def test_what_cannot_be_read_is_refused_with_the_cause(text, cause):
    ran = check(text)
    assert ran.code == 2 and cause in ran.err


def test_notes_show_what_was_found_in_them_and_are_no_scenario():
    notes = "# The Mill\n\n## People\n- Odo: the miller\n\n## Secrets\n- Odo did it: twice.\nOr so."
    out = check(notes, "mill.md").out
    assert "Notes: The Mill" in out and "People: Odo" in out and "1 secret" in out
    assert "use --notes" in solo("play", "--model", "none", "--scenario", "mill.md").err
