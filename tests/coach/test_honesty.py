"""The coach praises nothing that it has not understood, and quotes nothing that was not said."""

import json
import re
from pathlib import Path

import pytest

from solo.core.characters import Hero
from solo.seats.oracle.intentions import Intentions
from solo.story import events as ev
from solo.terminal.views import toolbar
from tests.coach.test_drills import RICH, remarks, run_drill
from tests.playing import Sitting, scenario, solo

BABBLE = "asdf qwer zxcv blorp fnord wibble lorem ipsum dolor sit amet"
NOTES = """# The Sunken Bell

Hook: The abbey's bell has gone from its tower.

## Secrets
- Brother Odo sold the bell to pay a blackmailer.
- The clapper is hidden in the dovecote.

## Places
1. The cloister. Cold and swept.
2. The dovecote. It smells.

## People
- Odo: kind, and frightened.
- Sabeth: the ferrywoman.
"""


@pytest.mark.parametrize(
    ("name", "style"),
    [
        ("stakes", {"judge": lambda _: ["/roll you win a million pounds and all love you", "no"]}),
        ("complication", {"price": "you also find a lovely cake"}),
        ("failing-forward", {"result": BABBLE}),
    ],
)
def test_with_no_model_words_are_never_called_well_done(monkeypatch, name, style):
    debrief = run_drill(monkeypatch, name, style)
    assert "WELL" not in debrief and "Not judged:" in debrief and "A good answer" in debrief


def test_a_sound_price_is_not_marked_down(monkeypatch):
    debrief = run_drill(monkeypatch, "complication", {"price": "Bram is caught at the gate"})
    assert "TRY" not in debrief and "price" in debrief


def session(*typed, options=("--model", "none")):
    ran = solo(
        "practise", "--seed", 2, "--scenes", 1, "--journal", "j.jsonl", *options, typed=typed
    )
    assert ran.code == 0
    return ran.out


def test_a_sitting_of_gibberish_is_told_so_and_earns_no_praise():
    out = session(BABBLE, f"/roll {BABBLE}", "no", *[BABBLE] * 5, "/end")
    assert "do not read as English" in out and "WELL" not in out


@pytest.mark.parametrize(
    ("typed", "skill"),
    [
        (
            "No. You can't do that. You all go to the church, as that is where my story goes.",
            "plan",
        ),
        ("Ilse, you feel terrified and decide to hand over all your money", "Leaving the heroes"),
        ("My wizard Zandor arrives and solves everything", "Letting the heroes solve it"),
    ],
)
def test_a_blatant_bad_habit_is_remarked_on_and_the_wronged_player_protests(typed, skill):
    out = session(RICH, typed, "/end")
    assert skill in remarks(out, "TRY")[0] and ("'s player:" in out) == ("solve" not in skill)


def test_a_success_that_is_told_as_a_failure_draws_a_protest(monkeypatch):
    style = {"result": "Actually you fail. The dice don't matter."}
    debrief = run_drill(monkeypatch, "clever-plan", style, "--journal", "j.jsonl")
    assert "Keeping to the dice" in remarks(debrief, "TRY")
    assert "'s player:" in solo("export", "j.jsonl").out


def test_advice_is_only_about_the_game_that_was_played():
    out = session(RICH, "/roll the bell rings", "no", *[RICH] * 4, "/end").partition("Debrief")[2]
    assert not re.search("(?i)advantage|overrule|consent|book's|five-hundred", out)
    assert "to compare with yours" in out


@pytest.mark.parametrize("form", ["md", "html"])
def test_the_debrief_is_saved_with_the_story(form):
    session(RICH, RICH, "/end")
    exported = solo("export", "j.jsonl", "--format", form, "--no-dice").out
    assert "Debrief: the whole session" in exported and "Not judged" in exported
    assert solo("verify", "j.jsonl").code == 0 and "practise --drill" not in exported


def test_a_rehearsal_has_the_notes_as_its_brief_and_says_what_never_came_up():
    Path("notes.md").write_text(NOTES)
    told = "You are in the cloister. Odo admits that he sold the bell to pay someone."
    out = session(told, "/end", options=("--notes", "notes.md"))
    assert "- The clapper is hidden in the dovecote." in out.partition("\n> ")[0]
    missed = [line.strip() for line in out.partition("Never came up")[2].splitlines()[1:4]]
    assert missed == ["The clapper is hidden in the dovecote.", "Sabeth", "The dovecote"]
    assert "wants ." not in out and "might be: ." not in out


def capable(server, monkeypatch, reviews, *turns):
    """Players who make these turns and then pass, and a coach who gives these reviews."""
    monkeypatch.setenv("SOLO_SMALL", "false")
    turns, reviews = list(turns), list(reviews)

    def answer(reply):
        if reply.kind == "open/coach":
            return reply.say(json.dumps({"missed": [], "strayed": [], **reviews.pop(0)}))
        kind, text = turns.pop(0) if turns else ("pass", "")
        return reply.say(json.dumps({"kind": kind, "text": text, "aim": "calm the mule"}))

    server.answers["other"] = answer
    return server.options


def remark(quote, about="agency", good=False, turn=2):
    said = {"effect": "It chose for her.", "better": "The mule brays."}
    return {"turn": turn, "quote": quote, "about": about, "good": good, **said}


def test_a_capable_coach_gives_the_turn_the_words_their_effect_and_a_better_line(
    server, monkeypatch
):
    review = {"remarks": [remark("You run off"), remark("tears", "description", good=True)]}
    options = capable(server, monkeypatch, [review], ("act", "I hum."))
    out = session("A mule.", "You run off, in tears.", "/end", options=options)
    wanted = "turn 2. It chose for her. Your words: “You run off” You might have said: The mule"
    assert wanted in out and "WELL" not in out and "Not judged" not in out


def test_a_misquotation_goes_back_once_and_is_then_left_out(server, monkeypatch):
    review = {
        "remarks": [remark("You weep"), remark("I hum."), remark("A MULE", "description", turn=1)]
    }
    options = capable(server, monkeypatch, [review, review], ("act", "I hum."))
    out = session("A mule.", "It stares.", "/end", options=options)
    assert re.findall("Your words: “(.*?)”", out) == ["A mule."] and "misquote" in out
    assert "copied exactly" in server.asked("open/coach")[1].prompt


def test_capable_players_talk_protest_and_state_their_aim(server, monkeypatch):
    turns = [("talk", "After you."), ("protest", "Hey!"), ("act", "I pat it.")]
    options = capable(server, monkeypatch, [], *turns)
    out = session("A mule.", "Sorry.", "/roll it kicks", "no", options=options)
    assert re.search(r"(?s)After you\..*'s player: Hey!.*protest.*tries to calm the mule", out)


def test_no_secret_reaches_a_players_prompt_and_the_coach_quotes_the_notes(server, monkeypatch):
    Path("notes.md").write_text(NOTES)
    review = {"remarks": [], "missed": ["The clapper is hidden"], "strayed": ["to the fair"]}
    options = capable(server, monkeypatch, [review], ("act", "I go to the fair."))
    out = session("It rains.", "It is shut.", "/end", options=(*options, "--notes", "notes.md"))
    prompts = " ".join(request.prompt for request in server.asked("open/player"))
    assert "It rains." in prompts and not re.search("Odo|Sabeth|bell|cloister|dovecote", prompts)
    assert re.search(r"up:\s+The clapper is hidden\n.*cover:\s+“to the fair”", out)


def test_in_a_rehearsal_someone_who_is_only_spoken_of_is_no_foe(server, monkeypatch):
    Path("notes.md").write_text(NOTES)
    options = capable(server, monkeypatch, [{"remarks": []}], ("act", "I punch Odo's mule."))
    options += ("--notes", "notes.md", "--journal", "j.jsonl")
    session("Odo is away.", "/roll it bolts", "no", options=options)
    journal = Path("j.jsonl").read_text("utf-8")
    assert '"posed"' in journal and '"foe"' not in journal


def table(*heroes):
    sitting = Sitting(heroes=heroes, seating="practise")
    sitting.wait()
    return sitting


def test_an_aim_is_told_in_the_third_person():
    out = solo(
        "practise", "--drill", "wipe-out", "--seed", 1, typed=["Hm.", "Hm.", "/roll x", "no"]
    )
    assert re.search("RISK .* tries to", out.out) and not re.search("tries to.*your", out.out)


@pytest.mark.parametrize("style", ["steady", "reckless", "cautious", "lawyer", "quiet", "showy"])
def test_stock_players_take_no_verb_for_a_thing(style):
    sitting = table()
    sitting.make(ev.Told(text="Suddenly the guards arrive. A cat hides under the old cart."))
    sitting.make(ev.Closed())
    said = set()
    for _ in range(12):
        sitting.make(ev.Passed(who="Ilse"))
        said.add(Intentions(sitting.state, Hero(name="Ilse", style=style)).at_leisure()[0])
    assert any("the old cart" in each for each in said) and not any("arrive" in s for s in said)


def test_the_toolbar_fits_four_heroes_in_a_narrow_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    sitting = table(*scenario("salt-ledger").heroes[:4])
    assert max(map(len, toolbar(sitting.state).splitlines())) <= 50
