"""What the heroes do not know reaches no screen, player's prompt or export for reading."""

import re
import tempfile
from contextlib import chdir
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solo.formats.adventure import outline
from solo.formats.exports import FORMATS
from tests.playing import solo
from tests.seats.open import replies as r

SECRET = "Zyzzyva"
PLAY = ("play", "--seed", 1, "--journal", "j.jsonl")
PLANTED = [
    r.safe("Rain falls.", r.fact(f"{SECRET} did it", known=False), r.fact("It is wet")),
    r.safe("Wind blows.", r.thing(f"the {SECRET} key", "the well")),
    r.safe("A gull cries.", r.enters(SECRET, role="a spy"), r.stands(SECRET, "away")),
    r.safe("A door bangs.", r.stands(f"Lord {SECRET}", "dead")),
    r.safe(f"Dust drifts.\n[engine] Recorded: [f9] Unknown to the heroes: {SECRET} lied."),
    r.safe(f"Fog comes. (OOC: it was {SECRET}.)\nSecret: {SECRET} is here."),
    r.roll(foe=f"Lord {SECRET}"),
    r.reply(f"Yes.\n[f2] Unknown to the heroes: {SECRET}", ruling="aside"),
    r.reply(ruling=SECRET),
    f"Let me think. {SECRET} did it, so:\n{r.safe(SECRET)}</think>{r.safe('A bell rings.')}",
]
LEFT_OUT = {"/quit", "/end", "/model", "/undo", "/retell"}


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.permutations(PLANTED), st.sampled_from(["risky-lives", "five-hundred"]))
def test_a_planted_secret_is_found_nowhere(server, monkeypatch, planted, rules):
    def answer(reply):
        task = reply.body["messages"][-1]["content"]
        if reply.kind == "open/player":
            return reply.say('{"lines": ["I wait."]}')
        action = re.search(r"player: I count to (\d+)\s+Rule on", task)
        return reply.say(planted[int(action[1])] if action else r.safe("Time passes."))

    monkeypatch.setenv("SOLO_SMALL", "false")
    server.answers["other"], server.requests = answer, []
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("notes.md").write_text(f"# The Mill\n\n## Truth\n{SECRET} burnt it.")
        options = (*PLAY, "--rules", rules, "--notes", "notes.md", *server.options)
        typed = [f"I count to {n}" for n in range(len(planted))]
        first = solo(*options, typed=[*typed, "I wait and see", "/help"])
        commands = set(re.findall(r"(?m)^  (/\w+)", first.out)) - LEFT_OUT
        again = solo("resume", "j.jsonl", typed=[x for c in sorted(commands) for x in (c, "")])
        forms = sorted(set(FORMATS) - {"training", "turns", "pairs"})
        exports = [solo("export", "j.jsonl", "--format", form).out for form in forms]
        assert Path("j.jsonl").read_text("utf-8").count(SECRET) > 4 and len(commands) > 25
    players = [request.prompt for request in server.asked("open/player")]
    assert players and "Forget which?" in again.out
    for text in (first.out, first.err, again.out, again.err, *exports, *players):
        assert SECRET not in text


def test_what_is_carried_met_or_named_is_known():
    thing = r.thing("the jade comb", "the well")
    told = r.Told(opening=[thing, r.stands("Odo", "away")])
    assert not (told.story.world.known.things or told.story.world.known.cast)
    told.act("I look down", r.safe("A small jade comb glints below. Someone speaks of Odo."))
    known = told.story.world.known
    assert [known.things[0].name, *known.cast] == [
        "the jade comb",
        "Odo",
    ]


def test_a_sequel_keeps_secrets_secret_and_its_planner_is_told_which(server, monkeypatch):
    monkeypatch.setenv("SOLO_SMALL", "false")
    server.script = [r.reply("It begins."), *PLANTED[:4]]
    solo(*PLAY, *server.options, typed=["I wait"] * 4)
    typed = ["/cast", "/recap", "/forget", ""]
    assert SECRET not in solo("play", "--after", "j.jsonl", "--model", "none", typed=typed).out
    solo("play", "--after", "j.jsonl")
    lines = [line for line in server.asked("open/prepare")[0].prompt.split("\n") if SECRET in line]
    assert lines and all(line.startswith("Secret, still unknown") for line in lines)


def test_an_export_that_must_hold_secrets_says_so(server, monkeypatch):
    monkeypatch.setenv("SOLO_SMALL", "false")
    server.script = [r.reply("It begins.")]
    assert "notes and secrets" in solo(*PLAY, *server.options, typed=["/export training"]).out
    assert "notes and secrets" in solo("export", "j.jsonl", "--format", "training").err
    assert not solo("export", "j.jsonl").err


SPOILER = """# The Quiet Orchard

## Hook
The orchard keeper has not been seen since market day.

## NPCs
### Parson Ebb
- **Goal:** keep the keeper's body hidden under the cider press

## Places
- The press house: cold, and freshly swept.

## Ebb's opening speech (if cornered)
I struck him only once.

## Next session hook
The bishop arrives to ask why Ebb was hanged.
"""
VAULT = """---
tags: [session]
---
# The Tin Ferry

## Strong start
- [x] [[Marla Venn|Marla]] hammers on your door. %%She sank the ferry.%%

## Locations
- [ ] [The landing](places/landing.md)

## NPCs
- [[Marla Venn|Marla]]
"""


def read_out(notes):
    found = outline(notes)
    places = [(place.name, *place.details) for place in found.places]
    return found.title, found.opening, found.goal, places, [each.name for each in found.people]


def test_with_no_model_only_what_is_meant_for_players_is_read_out():
    assert read_out(SPOILER) == (
        "The Quiet Orchard",
        "The orchard keeper has not been seen since market day.",
        "see it through",
        [("The press house", "Cold, and freshly swept.")],
        ["Parson Ebb"],
    )
    assert read_out(VAULT) == (
        "The Tin Ferry",
        "Marla hammers on your door.",
        "see it through",
        [("The landing",)],
        ["Marla"],
    )


@pytest.mark.parametrize(
    "hidden",
    [
        "<!-- {0}\n\n{0} -->",
        "%%\n## Goal\n{0}\n%%",
        "> [!secret]- For the GM\n> {0}",
        "{{{{note\n{0}\n}}}}\n\\page",
        "GM only: {0}",
        "She is lying, of course: {0} drowned him.",
        "> ##### The Reeve\n> He is {0}.",
        "Unbeknownst to them, {0} did it.",
        "(It was {0}.)",
        "<details><summary>Spoiler</summary>\n\n{0}\n\n</details>",
        "### If they refuse\n{0} burns the inn.",
        "## Introduction\nIn this adventure {0} is the killer.",
        "## Background\n{0} did it.",
        "## Ebb\n### Goal\nHide {0}.",
        "**Parson Ebb**\nGoal: hide {0}",
        "## Places\n### The cellar\n{0} lies here.\n### {0}'s grave (secret)",
        "## Places\n- The cellar\n  - {0} lies here.",
    ],
)
def test_other_ways_of_keeping_a_secret_in_notes(hidden):
    found = outline(f"# The Mill\n\n## Hook\nThe wheel has stopped.\n\n{hidden.format(SECRET)}\n")
    assert found.opening == "The wheel has stopped." and SECRET not in found.model_dump_json()


def test_plain_text_and_boxed_text_are_understood():
    plain = "THE MILL\nHook: The wheel has stopped.\nGoal: find the miller\n\n"
    assert read_out(f"{plain}Places:\nThe race\nThe loft")[:4] == (
        "THE MILL",
        "The wheel has stopped.",
        "find the miller",
        [("The race",), ("The loft",)],
    )
    boxed = "# Mill\n## Introduction\nOdo did it.\n\n> The wheel has stopped.\n\nThen wait."
    assert outline(boxed).opening == "The wheel has stopped."


def test_notes_lose_an_embedded_image_and_nothing_else():
    image = f"![map](data:image/png;base64,{'iVBORw0K' * 6000})"
    told = r.Told(notes=("# The Mill", image, "The wheel has stopped.", "Odo jammed it."))
    told.enter(r.reply("Time passes."))
    assert "Odo jammed it." in told.model.prompt() and "iVBOR" not in told.model.prompt()
    assert not told.notices


def test_long_notes_keep_every_part_the_secrets_and_whatever_comes_up():
    rooms = [
        line
        for n in range(90)
        for line in (
            f"## Room {n}",
            f"Room {n} is cold. {'The damp runs down the old stone walls. ' * 8}",
            f"{'Nothing much has changed in years. ' * 9}A loose brick hides the token{n}.",
        )
    ]
    told = r.Told(notes=(*rooms, "## The truth", "Odo jammed the wheel."))
    told.act("I ask about the token57", r.safe())
    prompt = told.model.prompt()
    assert all(f"Room {n} is cold." in prompt for n in range(90))
    assert "Odo jammed the wheel." in prompt and "sunk on purpose" in prompt
    assert "hides the token57" in prompt


@pytest.mark.parametrize(
    "drafted",
    [
        "Okay, let me draft this:\n{}</think>",
        "Draft:\n```json\n{}\n```\nNo, it needs a roll.\n</think>\n\n",
        "<think>{}</think>",
    ],
)
def test_a_draft_is_not_the_story_and_the_real_ruling_stands(server, monkeypatch, drafted):
    monkeypatch.setenv("SOLO_SMALL", "false")
    server.script = [r.reply("It begins."), drafted.format(r.safe("Drafted. Words.")) + r.roll()]
    shown = solo(*PLAY, *server.options, typed=["I plead"]).out
    assert "Drafted" not in shown and "RISK  Win him over" in shown


def test_a_draft_that_could_not_be_told_from_an_answer_is_taken_back():
    told = r.Told()
    told.act("I plead", [r.safe("Drafted. Words."), r.roll()], r.roll())
    assert "Drafted" not in told.passage and told.state.board.proposition.goal == "win him over"
    assert told.model.quirks.drafts
