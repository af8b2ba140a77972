"""What middling models write. An ordinary slip costs neither the turn nor its record."""

import json

import pytest

from solo.core import events as shared
from solo.seats.open.schema import Roll
from solo.story.entries import Edge
from solo.table.questions import Unsure
from tests import stand_in
from tests.playing import scenario
from tests.seats.open import replies as r
from tests.seats.open.replies import Told, reply, roll, safe

KEY = '"changes": {"things": [{"name": "a key", "carried": true}]}'
TELLS = '"telling": "He nods. The door is open."'


@pytest.mark.parametrize(
    "slip",
    [
        f'{{"ruling": "safe", {TELLS}, {KEY},}}',
        f'{{"ruling": "safe", "telling": "He nods.\nThe door is open.", {KEY}}}',
        f'{{"ruling": "safe", {TELLS}, {KEY}}}'.replace('"', "'"),
        f'{{"ruling": "safe", "telling": "He says "yes" and nods. The door is open.", {KEY}}}',
        f'{{"ruling": "safe", {TELLS}, {KEY}',
        f'{{"ruling": {{"kind": "Safe"}}, {TELLS}, {KEY}, "mood": "grim"}}',
        f'{{"Ruling": "SAFE", "roll": "none", {TELLS}, {KEY}, "next": "None"}}',
        f"{{{KEY}, {TELLS}}}",
        f'{{"ruling": "safe", {TELLS}, {KEY}, "next": {{"kind": "dan',
        f'{{{TELLS}, "things": {{"name": "a key", "carried": "true"}}}}',
        f'{{"answer": {{"ruling": "safe", {TELLS}, {KEY}}}}}',
        f'{{"ruling": "safe", "telling": ["He nods.", "The door is open."], {KEY}}}',
    ],
)
def test_a_safe_turn_and_its_record_survive(slip):
    told = Told()
    told.act("I ask", slip)
    assert told.passage.endswith("The door is open.") and told.story.carried == ("a key",)
    assert len(told.model.requests) == 1 and not told.notices


def test_bare_prose_goes_back_once_and_is_then_taken_as_the_passage():
    told = Told()
    told.act("I ask", "He nods.", "The door is open.")
    assert told.passage.endswith("stair. The door is open.") and not told.notices


def test_a_record_that_was_cut_off_is_asked_for_alone():
    told = Told()
    told.act("I ask", f'{{"ruling": "safe", {TELLS}, {KEY[:30]}', f"{{{KEY}}}")
    assert told.passage.endswith("The door is open.") and told.story.carried == ("a key",)


@pytest.mark.parametrize(
    "slip",
    [
        {"advantage": "None", "edge": "none", "repeats": "none", "meets": "none", "foe": "None"},
        {"who": "you", "traits": ["stealth 4", "Flying"], "attack": "no", "prize": "glory"},
        {"traits": "stealth", "foe_traits": None, "weak_point": "maybe"},
    ],
)
def test_a_roll_survives_and_gains_nothing_by_a_slip(slip):
    told = Told("five-hundred")
    menu = told.act("I creep", roll(**{"traits": ["stealth"], **slip}))
    assert (menu.stakes.fits, menu.stakes.advantage, menu.stakes.foe) == (("stealth",), "", "")


def test_the_word_none_is_no_edge():
    told = Told()
    told.act("I wait", safe("So.", r.edge("None"), r.goal("none")))
    assert not told.story.world.all(Edge) and told.story.goal == scenario("salt-ledger").goal


def test_the_rest_of_a_ruling_that_was_cut_off_is_never_guessed():
    told, cut = Told(), roll().partition("the bell")[0]
    with pytest.raises(Unsure):
        told.act("I creep", cut, cut)
    assert not told.seen(shared.Posed) and "cut off (/length short" in told.notices[0]


def test_each_new_kind_of_trouble_is_told_with_its_cure():
    told = Told()
    for bad in ("{]", roll(aim="")):
        with pytest.raises(Unsure):
            told.act("I creep", bad, bad)
        told.make(told.timeline.undo())
    assert "`temperature`" in told.notices[0] and "a larger model" in told.notices[1]


def test_a_made_up_roll_and_a_passage_told_again_are_left_out():
    told, old = Told(), "The clerk turns the key twice, and pockets it with a sigh."
    told.act("I wait", safe(old))
    told.act("I wait on", safe(f"**Roll:** 17 (success)\n{old} Then he leaves."))
    assert told.passage.endswith(f"stair. {old} Then he leaves.")


def failing(*passages):
    told = Told()
    told.model.reads_as_won = lambda passage: "opens" in passage
    told.act("I pick it", roll("pick the lock"))
    told.pick("Go with", r.price("you are seen"), dice=[6])
    told.pick("Fail", *(reply(each, r.fact(each), ruling="failure") for each in passages))
    return told


def test_a_failure_told_as_a_success_is_taken_back_and_told_again():
    story = failing("The lock opens.", "The pick snaps.").story
    assert story.log.lines[-1].text == story.world.facts[0].text == "The pick snaps."
    assert "opens" not in json.dumps([line.text for line in story.log.lines])


def test_if_it_is_reversed_twice_the_engines_own_line_stands_alone():
    told = Told()
    told.model.reads_as_won = lambda passage: "opens" in passage
    told.act("I pick it", roll("pick the lock"))
    told.pick("Go with", r.price("you are seen"), dice=[6])
    told.pick("Fail", *[reply("The lock opens.", r.fact("It is open"))] * 2, reply())
    assert "opens" not in told.passage and not told.story.world.facts
    assert "twice told that failure as a success" in told.notices[-1]


def test_a_danger_that_follows_a_failure_cannot_reverse_it():
    told = failing_with(r.danger("The lock opens."), reply("The pick bends.", ruling="failure"))
    assert told.passage.endswith("The pick bends.") and "opens" not in told.passage


def test_a_refused_danger_after_a_failure_is_not_asked_for_again():
    told = failing_with(r.danger(people=["Hask"]))
    assert told.passage.endswith("The pick snaps.") and not told.notices


def failing_with(following, *more):
    told = Told()
    told.model.reads_as_won = lambda passage: "opens" in passage
    told.act("I pick it", roll("pick the lock"))
    told.pick("Go with", r.price("you are seen"), dice=[6])
    told.pick("Fail", reply("The pick snaps.", ruling="failure", next=following), *more)
    return told


def test_a_danger_that_only_repeats_the_passage_costs_no_turn():
    told, old = Told(), "The clerk turns the key twice, and pockets it with a sigh."
    told.act("I wait", safe(old, next=r.danger(old)))
    assert not told.story.scene.danger and not told.connection.fallbacks


def test_a_sentence_of_a_danger_is_not_told_again():
    told, old = Told(), "The clerk turns the key twice, and pockets it with a sigh."
    told.act("I wait", safe(next=r.danger(f"Boots come. {old}")))
    told.act("I wait on", safe(f"{old} Then he leaves."))
    assert told.passage.count(old) == 1


@pytest.mark.parametrize(
    "change",
    [
        {"id": "the night clerk (wary)"},
        {"id": "[p5] the night clerk (wary)"},
        {"id": "[p5] Night Clerk"},
        {"id": "l6", "name": "the night clerk"},
    ],
)
def test_a_person_is_known_by_their_line_in_the_prompt_or_by_name_under_a_wrong_id(change):
    told = Told(opening=[r.stands("the night clerk", "here")])
    told.act("I wait", safe("He goes.", ("people", change | {"state": "away"})))
    assert list(told.story.world.cast) == ["the night clerk"] and not told.story.scene.people


def test_a_whole_story_fits_a_context_of_8192():
    told = Told(scenes=30)
    told.model.quirks.stated = 8192
    told.model.otherwise = lambda request: stand_in.answer(
        [{"content": t} for _, t in told.model.turns(request)]
    )
    for turn in range(100):
        asked = told.act(stand_in.ACTIONS[turn % 5])
        while hasattr(asked, "options"):
            asked = told.pick(asked.options[asked.options[0].label.startswith("Fail")].label)
    sizes = [
        len(told.model.prompt(at)) / 3.5 + each.tokens
        for at, each in enumerate(told.model.requests)
    ]
    assert told.story.scene.number > 15 and max(sizes) <= 8192


def test_any_entry_is_known_by_its_line_in_the_prompt():
    opening = [r.thing("a ring", "Ilse"), r.fact("Odo limps."), r.loose_end("Odo is owed a coin")]
    told = Told(opening=opening)
    world = told.story.world
    ring, fact, debt = (
        f"[{each.id}] {each.label}"
        for each in (world.things[-1], world.facts[-1], world.loose_ends[-1])
    )
    changes = (
        ("things", {"id": ring, "count": 0}),
        r.fact("Odo walks well.", id=fact),
        r.loose_end(id=debt, state="resolved"),
    )
    told.act("I wait", safe("Time passes.", *changes))
    now = told.story.world
    assert not now.get(world.things[-1].id)
    assert now.get(world.facts[-1].id).text == "Odo walks well."
    assert now.get(world.loose_ends[-1].id).state == "resolved"


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("[d1-2]", "d1-2"),
        ("[o2", "o2"),
        ("[ o2 ] Get past the gate", "o2"),
        ("r2 unit", "r2 unit"),
        ("the key [rusty]", "the key [rusty]"),
    ],
)
def test_an_id_loses_its_brackets_and_a_name_stays_whole(given, meant):
    roll = Roll(prize_id=given, leverage=given, meets=given, repeats=given)
    assert {roll.prize_id, roll.leverage, roll.meets, roll.repeats} == {meant}
