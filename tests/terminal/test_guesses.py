"""A guess from wording asks before it does harm, and no menu is a trap."""

import json
from pathlib import Path

import pytest

from solo.core.events import Beaten
from solo.journal.reading import Reader, standing
from solo.story import events as ev
from tests.playing import solo
from tests.seats.open import replies as r

JOURNAL = Path("j.jsonl")
ORACLE = ("--model", "none")
FOE_ON_STAGE = ("I look around", "I look at the shelves", "I look at the window")


@pytest.fixture(params=["oracle", "guided"])
def teller(request, server):
    return ORACLE if request.param == "oracle" else server.options


def play(*typed, options=ORACLE):
    return solo("play", "--seed", 1, "--journal", JOURNAL, *options, typed=typed).out


def story():
    return Reader(JOURNAL).fold().state.story


def events(kind):
    return [moment.event for moment in standing(JOURNAL) if isinstance(moment.event, kind)]


@pytest.mark.parametrize(
    "line",
    [
        "I refuse to surrender the ledger to anyone",
        "I tell him to surrender",
        "I would sooner die than yield",
        "I demand his surrender",
        "I make him put up my hands' worth of coin, or surrender",
        "I tell him to pack up and go to the Drowned Lamp",
        "I go to the Drowned Lamp, but only in my dreams",
        "I return to my senses",
        "I go to the Drowned Lamp every Friday",
        "I could give up and go home, I suppose",
    ],
)
def test_enter_never_surrenders_or_moves_the_story(teller, line):
    play(line, "", options=teller)
    assert not events(ev.Travelled) and story().scene.number == 1


def test_a_surrender_is_one_answer_away(teller):
    assert "Do you give yourself up?" in play("I surrender", "y", options=teller)
    assert story().scene.place == "captivity"


@pytest.mark.parametrize("line", ["I ride to the old mill", "Go to the old mill."])
def test_a_plain_departure_needs_no_question(line):
    play(line)
    assert story().scene.place == "the old mill"


def beat_the_clerk():
    play("I punch the night clerk", options=(*ORACLE, "--rules", "five-hundred"))
    assert story().scene.beaten == ("the night clerk",)


@pytest.mark.parametrize(
    ("line", "answer", "dead"),
    [
        ("Why did you try to kill me?", "", []),
        ("I tie him up for good measure", "", []),
        ("I ask who paid him to kill the judge", "", []),
        ("I finish my drink and head off", "", []),
        ("I let him go for good", "I look around", []),
        ("I kill him", "yes", ["the night clerk"]),
    ],
)
def test_a_beaten_foe_is_killed_only_on_a_yes(teller, line, answer, dead):
    beat_the_clerk()
    assert "Do you kill" in solo("resume", JOURNAL, *teller, typed=[line, answer]).out
    assert story().world.dead == dead


def test_talk_of_violence_fells_nobody():
    play(
        "I tell the night clerk that Corvane will kill him",
        "",
        options=(*ORACLE, "--rules", "five-hundred"),
    )
    assert not events(Beaten)


@pytest.mark.parametrize(
    ("line", "answer", "left"),
    [
        ("I do not drop the rope", "", ("rope",)),
        ("I refuse to sell the rope", "", ("rope",)),
        ("I am afraid that I might lose the rope", "", ("rope",)),
        ("I wonder whether to discard the rope", "", ("rope",)),
        ("I drop the rope", "2", ()),
    ],
)
def test_a_thing_goes_only_on_a_yes(teller, line, answer, left):
    shown = play("/scene the quay", "/items add rope", line, answer, options=teller)
    assert "Have you parted with rope?" in shown and story().carried == left


@pytest.mark.parametrize(
    ("typed", "who"),
    [
        (["Bram, I am sorry", ""], "Ilse"),
        (["Bram, forgive me", ""], "Ilse"),
        (["Bram is the only one I trust", ""], "Ilse"),
        (["Bram, lying is wrong", ""], "Ilse"),
        (["Bram, have a look around", "2"], "Bram"),
        (["Bram, force the door"], "Bram"),
        (["Bram: I am sorry"], "Bram"),
        (["@Bram look around"], "Bram"),
    ],
)
def test_the_turn_goes_to_a_companion_only_when_that_is_plain(teller, typed, who):
    play(*typed, options=(*teller, "--companion", "Bram"))
    assert story().spoke == (who,)


def test_forgetting_a_thing_leaves_other_words_whole():
    play("/tell A monkey grins. A key turns.", "/items add key", "/forget key")
    assert story().log.lines[-1].text == "A monkey grins."


def test_someone_forgotten_is_no_longer_here():
    told = r.Told(opening=[r.enters("Odo")])
    told.make(ev.Forgot(text="Odo", ids=(told.story.world.cast["Odo"].id,)))
    assert told.story.scene.people == ()


@pytest.fixture
def unruled(server, monkeypatch):
    """Plays up to the menu that follows an action for which no ruling came."""
    monkeypatch.setenv("SOLO_SMALL", "false")
    server.script = [r.reply("A candle comes.")]
    server.answers["other"] = lambda reply: reply.error(401, "No.")
    return lambda *typed: play("I jump out", *typed, options=server.options).partition("No ruling")[
        2
    ]


@pytest.mark.parametrize("answer", ["/undo", "undo", "4", "take it back"])
def test_an_action_that_got_no_ruling_can_be_taken_back(unruled, answer):
    assert "Undone." in unruled(answer) and not story().pending


def test_a_new_action_takes_the_place_of_one_that_got_no_ruling(unruled):
    unruled("I hide behind the door")
    assert [acted.text for acted in events(type(story().pending))] == ["I hide behind the door"]


def test_another_storyteller_can_be_called_to_rule(unruled):
    assert "RISK" in unruled("/model none")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("/help", "To begin with"),
        ("/sheet", "Light feet"),
        ("/tone grim", "Tone: grim"),
        ("/ooc are you there?", "No answer came"),
        ("/sheat", "Did you mean /sheet?"),
        ("hm", "none of the choices"),
    ],
)
def test_a_command_works_at_a_menu_which_is_then_asked_again(unruled, typed, shown):
    after = unruled(typed)
    assert after.index(shown) < after.index("No ruling came") and story().pending


def test_the_menu_on_resuming_is_no_trap_either(unruled, server):
    unruled()
    solo("resume", JOURNAL, *server.options, typed=["/undo"])
    assert not story().pending


@pytest.mark.parametrize(("answer", "ended"), [("y", True), ("Y", True), ("n", False)])
def test_a_letter_answers_yes_or_no(answer, ended):
    play("/end", answer)
    assert bool(story().ending) == ended


def test_a_command_at_a_prompt_is_not_taken_as_its_answer():
    shown = play("/remember", "/sheet", "The tide is out")
    assert "Light feet" in shown.partition("/sheet")[2]
    assert [fact.text for fact in story().world.facts] == ["The tide is out."]


def test_a_roll_called_at_another_question_is_a_roll():
    typed = ["The door opens.", "/advantage", "1", "/roll you fall", "1"]
    options = ("--rules", "five-hundred", "--seed", 1, "--journal", JOURNAL)
    assert "For what?" in solo("practise", *ORACLE, *options, typed=typed).out
    kinds = {
        e["kind"]
        for line in JOURNAL.read_text().splitlines()[1:]
        for e in json.loads(line)["events"]
    }
    assert "posed" in kinds and "favoured" not in kinds


def test_before_a_story_a_command_is_no_name():
    shown = play("a smuggler", "/help", "Tam", "", options=(*ORACLE, "--hero", "new"))
    assert "the only command is /quit" in shown and "That needs a word or two" in shown
