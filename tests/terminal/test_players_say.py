"""With no model, the player still decides where the story goes and what is true."""

from pathlib import Path

import pytest

from solo.journal.reading import Reader
from tests.model.faults import play
from tests.playing import solo


def played(*typed, seed=1, rules="risky-lives", start=("--scenario", "salt-ledger")):
    """What was shown after the first line was typed, and the story as it was saved."""
    journal = Path(f"{len(list(Path().glob('*.jsonl')))}.jsonl")
    options = ("--model", "none", "--seed", seed, "--rules", rules, "--journal", journal)
    shown = play(*options, *start, typed=typed).partition(f"> {typed[0]}".strip())[2]
    assert solo("verify", journal).code == 0
    return shown, Reader(journal).fold().state.story


@pytest.mark.parametrize("before", [(), ("",)])
def test_one_who_would_talk_and_not_run_is_not_made_to_run(before):
    shown, _ = played(*before, "I sit down and wait for the clerk. I want to talk, not run")
    assert ("RISK Win the night clerk over." in shown) == bool(before)
    assert "Get clear" not in shown and "Light feet is" not in shown


def test_changing_sides_is_a_reason_to_ask_and_a_new_goal_shelves_the_plot():
    offer = 'I lay the ledger on his desk. "I am on your side, Reeve. Make me your bookkeeper"'
    shown, story = played(offer, "2", "keep the reeve's books", "/recap", *[""] * 20)
    assert "Is the story still about its goal?" in shown and "Goal Keep the reeve's books" in shown
    assert story.scene.number > 2 and "Amaranth" not in shown.partition("Scene 2")[2]


def test_a_player_who_rides_home_gets_there_and_no_guard_boat_follows():
    leave = "I leave Gullhaven for good. I ride inland to my mother's farm."
    shown, story = played(leave, "yes", "2", "settle down", "I look around", "I feed the hens", "")
    assert story.visited[-1] == "your mother's farm" and story.goal == "settle down"
    assert "RISK" not in shown and not story.scene.threat


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("I go to the old mill", "the old mill"),
        ("I walk to Pier Nine", "Pier Nine"),
        ("*I go to the tavern*", "the tavern"),
        ("let's head back to the drowned lamp", "the Drowned Lamp"),
        ("I go to the window", "the Customs House"),
        ("I go for his throat", "the Customs House"),
    ],
)
def test_going_somewhere_gets_you_there(typed, place):
    assert played(typed)[1].scene.place == place


def test_where_the_tables_have_no_next_place_the_player_is_asked():
    _, story = played("/goal settle down", "/scene", "2", "the orchard")
    assert story.scene.place == "the orchard"


def test_a_tea_shop_with_no_villain_has_no_fight():
    premise = "A gentle tea shop by the sea. There is no villain. Mrs Brandt misses Rosa."
    typed = ("I offer Mrs Brandt a scone and tell her I miss Rosa too", *[""] * 12)
    shown, story = played(*typed, start=("--premise", premise))
    assert story.scenario.title == "A gentle tea shop by the sea"
    assert not any(word in shown for word in ("RISK", "strike", "villain", "FOE"))


def test_a_surrender_needs_no_roll():
    shown, story = played("", "I surrender", "yes")
    assert story.scene.place == "captivity" and "RISK" not in shown


@pytest.mark.parametrize(("answer", "rolled"), [("1", True), ("2", False)])
def test_the_oracle_asks_whether_an_odd_action_is_meant_to_meet_a_danger(answer, rolled):
    shown, _ = played("", "I take the iron key", answer)
    assert "Is that how you meet the danger?" in shown and ("RISK" in shown) == rolled


def test_asides_are_answered_and_no_turn_passes():
    asides = ("(OOC: shorter replies, please)", "((no spiders, please))", "ooc: why am I here?")
    shown, story = played(*asides, "/ooc thanks")
    assert (story.turn, story.taste.length, story.taste.avoid) == (0, "short", ("spiders",))
    assert "the Customs House" in shown and "RISK" not in shown


@pytest.mark.parametrize(
    ("typed", "turns"),
    [
        ("Out of character: why am I here?", 0),
        ("(out-of-character: why am I here?)", 0),
        ("[out of game: why am I here?]", 0),
        ("Out of character for once, I hum", 1),
    ],
)
def test_an_aside_may_be_spelt_out(typed, turns):
    shown, story = played(typed)
    assert (story.turn, "where things stand" in shown) == (turns, not turns)


@pytest.mark.parametrize("typed", ["continue", "Go on.", "/continue"])
def test_asking_for_more_tells_more(typed):
    _, story = played(typed)
    details = story.scenario.places[0].details
    assert story.turn == 0 and any(line.text in details for line in story.log.lines)


@pytest.mark.parametrize(
    ("typed", "wanted"), [("help", "/recap"), ("inventory", "Carrying"), ("quit", "Saved")]
)
def test_a_commands_bare_name_is_the_command(typed, wanted):
    shown, story = played(typed)
    assert wanted in shown and story.turn == 0


@pytest.mark.parametrize("typed", ["美咲，search the desk", "美咲: search the desk"])
def test_a_companion_is_called_by_name_in_any_script(typed):
    assert played("/recruit 美咲", typed)[1].spoke == ("美咲",)


@pytest.mark.parametrize("typed", ['"Help!"', "Help!", "“Go on.”"])
def test_speech_is_no_command(typed):
    assert played(typed)[1].spoke == ("Ilse",)


def test_a_companion_with_a_title_answers_to_their_name():
    assert played("/recruit Sister Ode", "Ode, search the desk")[1].spoke == ("Sister Ode",)


def test_a_foe_who_has_joined_the_heroes_is_not_sent_against_them():
    onward = ["I charge in", "1", "1", ""] * 12
    start = ("--scenario", "salt-ledger", "--scenes", 2)
    _, story = played("/recruit Reeve Corvane", *onward, start=start)
    assert story.ending and "Reeve Corvane" in [hero.name for hero in story.heroes]


def test_what_a_party_carries_is_on_no_one_heros_sheet():
    shown, _ = played("/recruit Ode", "/items add a lamp", "/sheet")
    assert "lamp" in shown.partition("SHEET Shared by the heroes")[2]


def test_no_companion_is_called_the():
    assert played("/recruit The Magpie", "The door is ajar, so I look")[1].spoke == ("Ilse",)


@pytest.mark.parametrize(
    ("typed", "carried"),
    [
        (["I keep my voice low"], ()),
        (["I buy a canteen and a coil of rope"], ("a canteen", "a coil of rope")),
        (
            [
                "I take the brass key",
                "/scene",
                "I take the iron key",
                "/scene",
                "I drop the iron key",
                "yes",
            ],
            ("the brass key",),
        ),
        (["/items add a lamp, a map", "/items drop map"], ("a lamp",)),
    ],
)
def test_what_is_carried(typed, carried):
    assert played(*typed)[1].carried == carried


def test_forgetting_shows_what_would_go_and_takes_only_that():
    shown, story = played("/forget ledger to Judge", "2")
    told = " ".join(line.text for line in story.log.lines)
    assert "Forget which?" in shown and "It is past midnight" in told and "Amaranth" not in told


def test_a_question_takes_odds_and_an_open_one_gets_words_and_no_fact():
    shown, story = played("/ask (very unlikely) Is Rusk my mother?", "/ask Who is following us?")
    assert "Rolled 3, as very unlikely: No, and worse." in shown and "words to go on" in shown
    assert [fact.text for fact in story.world.facts] == ["Is Rusk my mother? No, and worse."]


def test_dice_that_decide_nothing_leave_the_storys_dice_where_they_were():
    shown, _ = played("/roll 2d6", "/dice 3d1+2", "/inspire", "/ask Is it late?")
    assert "/dice 2d6" in shown and "3d1+2: 5 (1, 1, 1)" in shown
    assert (
        shown.partition("DICE")[2][:30] == played("/ask Is it late?")[0].partition("DICE")[2][:30]
    )


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        (["/ask Is the door open", "/forget door open", "/ask Is the door open"], 1),
        (["/ask Is the door open", "/undo", "/ask (likely) is the door open?"], 1),
        (["/ask Is he here"] * 3, 1),
        (["/ask Does Bram trust Wren", "/ask Does Wren trust Bram"], 2),
        (["I sneak out", "1", "1", "I look around", "I sneak out again", "1"], 1),
        (["I sneak out", "1", "1", "/forget sneak", "1", "/roll I creep out", "1"], 1),
    ],
)
def test_no_rewording_forgetting_or_undoing_earns_a_second_die(typed, dice):
    assert played(*typed, seed=7)[0].count("DICE") == dice


def test_a_miss_is_not_rolled_again_in_five_hundred():
    typed = ("/roll I pick the lock", "1", "") * 2
    assert played(*typed, seed=3, rules="five-hundred")[0].count("DICE") == 1


def test_the_price_of_a_blunder_cannot_be_forgotten():
    shown, story = played("I sneak out", "1", "2", "/forget glove", seed=7)
    assert "only a later roll" in shown and len(story.world.debts) == 1


def test_an_edit_changes_the_words_and_not_the_verdict():
    _, story = played("I sneak out", "1", "1", "/edit The bell shrieks.", seed=7)
    told = " ".join(line.text for line in story.log.lines)
    assert "The bell shrieks." in told and "You fail" not in told and story.ticks == 1


def test_the_player_can_say_what_happens_and_be_given_things_to_try():
    shown, story = played("/tell A cat walks in.", "/suggest")
    assert "A cat walks in." in [line.text for line in story.log.lines]
    assert shown.count("· I ") == 3


def test_a_branch_has_new_dice_and_says_so_and_the_old_story_is_untouched():
    played("I go to the old mill", "/ask Is it dark?")
    before = Path("0.jsonl").read_bytes()
    solo("resume", "0.jsonl", "--model", "none", typed=["/branch 2", "/branch 9"])
    story = Reader(Path("0-branch-1.jsonl")).fold().state.story
    assert Path("0.jsonl").read_bytes() == before and not Path("0-branch-2.jsonl").exists()
    assert story.scene.place == "the old mill" and not story.world.facts
    assert "reseeded" in solo("verify", "0-branch-1.jsonl").out
    assert "new dice" in solo("export", "0-branch-1.jsonl").out


def test_a_sequel_keeps_what_was_established_and_every_preference():
    Path("lore.json").write_text('{"entries": [{"keys": ["mill"], "content": "It is haunted."}]}')
    typed = ("/avoid spiders", "/tone grim", "/remember My sister Edda lives at the mill")
    start = ("--scenario", "salt-ledger", "--lore", "lore.json")
    played(*typed, "/items add a lamp", "/end", "2", start=start)
    _, story = played("/recap", start=("--after", "0.jsonl"))
    assert (story.taste.avoid, story.taste.tone, story.carried) == (
        ("spiders",),
        "grim",
        ("a lamp",),
    )
    assert "My sister Edda lives at the mill." in [fact.text for fact in story.world.facts]
    assert "the night clerk" in story.world.cast
    assert Reader(Path("1.jsonl")).header.setup.lore[0].content == "It is haunted."
