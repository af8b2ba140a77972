"""Which storyteller a model is, and the open one from the command line."""

import json
from pathlib import Path

import pytest

from solo.seats.open.tryout import RIGHT
from tests.model.faults import error, play
from tests.playing import solo
from tests.seats.open import replies as r

NOTES = """\
# The Salt Mine

**Hook:** Foreman Ada asks you to find her lost crew.

## Secrets
- The crew walked out on their own.

## Places
1. **The winding house.** Ada is hiding a letter.
2. **Level nine:** flooded to the knee.

## People
- Ada: blunt, and secretly the cause.
"""
HERO = {"name": "Jo", "concept": "a widow", "looks": "", "temperament": "", "style": "steady"}
PLAN = {
    "title": "Four O'Clock",
    "genre": "a gentle story",
    "goal": "open the shop again",
    "opening": "The shop is shut.",
    "places": [{"name": "the shop", "look": ""}],
    "people": [r.newcomer("Mrs Brandt")],
    "secrets": ["Rosa left a letter"],
    "clock": "Summer ends",
    "signs": ["The days shorten"],
    "heroes": [{**HERO, "strengths": ["Baking", "Listening"], "flaws": ["Asking for help"]}],
}


@pytest.fixture
def server(server, monkeypatch):
    monkeypatch.delenv("SOLO_SMALL")
    server.answers["open/tryout"] = json.dumps(RIGHT)
    server.answers["open/turn"] = r.safe("A gull lands.")
    server.answers["open/prepare"] = json.dumps(PLAN)
    return server


def test_a_model_that_passes_the_try_out_runs_the_game_and_is_not_tried_again(server):
    shown = play(*server.options, typed=["I look around", "/model"])
    assert "The storyteller is open, as it got 16 of 16 in the try-out" in shown
    assert "Trying the model out" not in play(*server.options, typed=[])
    assert len(server.asked("open/tryout")) == 1 and not server.asked("narrate")


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (json.dumps(RIGHT | {f"line_{letter}": "aside" for letter in "abde"}), "it got 12 of 16"),
        ("Maren has the knife.", "it could not answer the try-out in type"),
    ],
)
def test_valid_json_with_wrong_answers_or_no_json_is_guided(server, answer, why):
    server.answers["open/tryout"] = answer
    assert f"guided, as {why}" in play(*server.options, typed=["I look around"])
    assert server.asked("narrate") and not server.asked("open/turn")


def test_a_try_out_that_got_no_answer_is_not_remembered(server):
    server.script = [error(401)]
    assert "guided, as the try-out got no answer" in play(*server.options, typed=[])
    assert "is open" in play(*server.options, typed=["/model"])


def test_the_doctor_tries_the_model_afresh_and_says_why(server):
    assert "Plays:   open, as it got 16 of 16" in solo("doctor", *server.options).out
    server.answers["open/tryout"] = "No."
    assert "Plays:   guided, as it could not" in solo("doctor", *server.options).out


@pytest.mark.parametrize(("small", "kind"), [("true", "guided"), ("false", "open")])
def test_the_setting_needs_no_try_out(server, monkeypatch, small, kind):
    monkeypatch.setenv("SOLO_SMALL", small)
    assert f"is {kind}, as the settings say" in play(*server.options, typed=["/model"])
    assert not server.asked("open/tryout")


def test_a_context_that_cannot_hold_the_game_is_guided(server):
    server.routes["/v1/models"] = {"data": [{"id": "scripted", "meta": {"n_ctx": 4096}}]}
    assert "guided, as its context is 4,096 tokens" in play(*server.options, typed=[])


def test_a_guided_prompt_of_ones_own_demotes_no_model_and_is_named_once(server, home, monkeypatch):
    monkeypatch.setenv("SOLO_SMALL", "false")
    (home / "prompts").mkdir(parents=True)
    (home / "prompts/narrate.md").write_text("## user\nMine: {{action}}")
    first, second = (play(*server.options, typed=["/model"]) for _ in range(2))
    assert "does not read your narrate.md" in first and "narrate.md" not in second
    assert "The storyteller is open" in first
    monkeypatch.setenv("SOLO_SMALL", "true")
    play(*server.options, typed=["I look around"])
    assert server.asked("narrate")[0].prompt == "Mine: I look around"


@pytest.mark.parametrize("rules", ["risky-lives", "five-hundred"])
def test_a_premise_is_read_whole_and_gets_its_own_hero_and_no_villain(server, rules):
    premise = f"{'A tea shop by the sea. ' * 100}There is no villain."
    shown = play(*server.options, "--rules", rules, "--premise", premise, typed=["/cast", "/recap"])
    assert premise in server.asked("open/prepare")[0].prompt
    assert premise in server.asked("open/turn")[0].prompt
    assert "Four O'Clock" in shown and "Jo, a widow" in shown
    assert "rival" not in shown and "letter" not in shown


def test_a_premise_that_the_model_fails_to_prepare_still_gets_no_villain(server):
    server.answers["open/prepare"] = "{}"
    play(*server.options, "--premise", "a tea shop", typed=[])
    assert "your rival" not in server.asked("open/turn")[0].prompt


@pytest.mark.parametrize("model", ["scripted", "none"])
def test_notes_open_with_any_storyteller_and_their_secrets_are_not_read_out(server, model):
    Path("notes.md").write_text(NOTES)
    options = server.options if model == "scripted" else ("--model", "none")
    shown = play(*options, "--notes", "notes.md", typed=["/recap", "/cast", "/threads"])
    assert not any(secret in shown for secret in ("walked out", "hiding", "secretly"))
    if model == "none":
        assert "Scene 1: The winding house == Foreman Ada asks you to find her lost crew." in shown
    else:
        assert "The crew walked out on their own." in server.asked("open/turn")[0].prompt


def test_a_sequel_is_prepared_from_what_happened_and_keeps_the_record_and_the_tastes(server):
    key = r.thing("a brass key", "Ilse")
    server.answers["open/turn"] = r.safe("A gull lands.", r.enters("Odo"), key)
    typed = ["/avoid spiders", "/tone grim", "/remember Edda lives at the mill", "/end", "2"]
    play(*server.options, "--journal", "one.jsonl", typed=typed)
    server.answers["open/turn"] = r.safe("A gull lands.")
    shown = play(*server.options, "--after", "one.jsonl", typed=["/recap", "/cast"])
    prepare = server.asked("open/prepare")[0].prompt
    assert all(text in prepare for text in ("Edda lives at the mill", "Odo", "spiders", "grim"))
    assert all(text in shown for text in ("Four O'Clock", "Edda lives", "Odo", "a brass key"))


@pytest.mark.parametrize(
    "line", ["/ooc why?", "(OOC: why?)", "((why?))", "ooc: why?", "[ooc why?]"]
)
def test_an_aside_in_any_spelling_gets_an_answer_and_is_no_part_of_the_story(server, line):
    server.script = [json.dumps(RIGHT), r.reply("A gull lands."), r.reply("Because you climbed.")]
    assert "· Because you climbed." in play(*server.options, "--journal", "j.jsonl", typed=[line])
    assert "outside the story: why?\n" in server.requests[-1].prompt
    assert "why?" not in solo("export", "j.jsonl").out


def test_when_no_ruling_comes_the_player_can_ask_again(server):
    server.script = [json.dumps(RIGHT), r.reply("A gull lands."), error(401), r.roll()]
    shown = play(*server.options, typed=["I jump", "1"])
    assert shown.index("No ruling came") < shown.index("RISK Win him over")


def test_a_batch_is_told_to_its_end_and_is_not_prepared_twice(server):
    def turn(reply):
        moves = reply.prompt.rpartition("Open for `next`:")[2]
        step = r.END if "end" in moves else r.climax() if "climax" in moves else None
        reply.say(r.safe("A gull lands.", next=step))

    server.answers |= {"open/turn": turn, "open/player": '{"text": "I pour the tea."}'}
    options = ("generate", *server.options, "--premise", "a tea shop", "--scenes", 1, "--seed", 2)
    server.answers["open/prepare"] = json.dumps(
        PLAN | {"heroes": [PLAN["heroes"][0] | {"name": name} for name in ("Jo", "Al", "Di")]}
    )
    assert "1 story written" in solo(*options).out
    assert "1 finished already" in solo(*options).out and len(server.asked("open/prepare")) == 1
    report = json.loads(solo("verify", "stories/a-tea-shop-risky-lives-2.jsonl", "--json").out)
    assert report["ended"] and report["words"]["oracle"] == 0 < report["words"]["model"]


def test_an_audition_scores_an_open_model_by_the_code_that_play_uses(server):
    cases = [
        {"id": 1, "task": "ruling", "scene": "A gorge.", "action": "I jump", "kind": "roll"},
        {"id": 2, "task": "ruling", "scene": "An inn.", "action": "((brb))", "kind": "aside"},
        {"id": 3, "task": "narrate", "scene": "A wall.", "action": "up", "outcome": "failure"},
    ]
    Path("cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    faults = '{"reverses": true, "takes_over": false, "rolls": false}'
    script = [r.roll("get across"), r.roll(), r.reply("You reach the top anyway."), faults]
    server.script = [json.dumps(RIGHT), *script]
    first, second, third = map(
        json.loads,
        solo("audition", "--cases", "cases.jsonl", "--json", *server.options).out.splitlines(),
    )
    assert first == {"id": 1, "kind": "roll", "aim": "get across", "cost": "he rings the bell"}
    assert (second["kind"], third["by"], third["ill_mannered"]) == ("aside", "model", True)
    server.script = script
    card = " ".join(solo("audition", "--cases", "cases.jsonl", *server.options).out.split())
    assert "judged right 2 of 2" in card and "read cold 1 of 1" in card


def test_an_aside_inside_an_action_is_said_first_and_the_action_is_played(server):
    server.script = [json.dumps(RIGHT), r.reply("A gull lands."), r.reply("Gladly.")]
    play(*server.options, typed=["I sit down ((slower, please)) and wait"])
    assert "outside the story: slower, please" in server.requests[-2].prompt
    assert "Ilse's player: I sit down and wait\n" in server.requests[-1].prompt
