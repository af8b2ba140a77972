"""The record knows people and things by id, and whoever keeps it can put it right."""

import json
from pathlib import Path

import pytest

from solo.core import events as shared
from solo.journal.reading import Reader
from solo.story import events as ev
from tests.playing import hero, solo
from tests.seats.open import replies as r
from tests.seats.open.replies import Told, reply, roll, safe

JOURNAL = Path("j.jsonl")


def asked_back(told):
    return told.model.requests[-1].values["refused"]


@pytest.mark.parametrize(
    ("living", "dying"),
    [("the son of the miller", "the miller"), ("Widow Hale", "Hale"), ("Tom Ash", "Ann Ash")],
)
def test_nobody_dies_of_having_a_like_name(living, dying):
    told = Told(opening=[r.enters(living)])
    again = reply("", r.enters(dying), r.stands(dying, "dead"))
    told.act("I wait", safe("A bell tolls.", r.stands(dying, "dead")), again)
    assert f"Is “{dying}” the same as [p5] {living}?" in asked_back(told)
    assert told.story.world.dead == [dying] and told.story.scene.people == (living,)


def test_a_question_that_gets_no_answer_costs_only_its_own_change():
    told = Told(opening=[r.enters("Widow Hale")])
    told.act("I wait", safe("It tolls.", r.stands("Hale", "dead"), r.fact("It is dusk")), "junk")
    assert not told.story.world.dead and len(told.story.world.facts) == 1
    assert "Left out of the record, as unsound: 1 change" in told.notices[-1]


def test_the_dead_do_not_come_back_under_a_title():
    told = Told(opening=[r.enters("Pike"), r.stands("Pike", "dead")])
    told.act("I wait", safe("Boots.", r.enters("Sergeant Pike")), reply("", r.stands("p5", "here")))
    assert list(told.story.world.cast) == told.story.world.dead == ["Pike"]
    assert not told.story.scene.people


def test_one_person_may_have_two_names():
    told = Told(opening=[r.enters("Deputy Coy")])
    same = reply("", r.stands("p5", "here", name="Coy", wants="a drink"))
    told.act("I wait", safe("He nods.", r.enters("Coy")), same)
    told.act("I nod", safe("He goes.", r.stands("Deputy Coy", "away")))
    (coy,) = told.story.world.cast.values()
    assert (coy.id, coy.label, coy.other_names) == ("p5", "Coy", ("Deputy Coy",))
    assert coy.person.wants == "a drink" and not told.story.scene.people


def test_a_hero_does_not_join_the_cast_under_a_longer_name():
    told = Told(heroes=[hero("Wren", characteristics=["Wits"])])
    told.act("I wait", safe("It rains.", r.enters("Wren Ashdown")), reply(), who="Wren")
    assert "the same as Wren?" in asked_back(told) and not told.story.world.cast


@pytest.mark.parametrize(
    ("first", "then", "carried"),
    [
        (r.thing("the brass key", "Ilse"), r.thing("brass key", count=0), ()),
        (r.thing("the brass key", "Ilse"), r.thing("A Brass Key", "Ilse"), ("the brass key",)),
        (r.thing("20 silver marks", "Ilse"), r.thing("15 silver marks"), ("15 silver marks",)),
        (r.thing("two draughts", "Ilse"), r.thing("draught", id="i5", count=1), ("draught",)),
        (r.thing("arrows", "Ilse", count=9), r.thing("arrows", "Odo", count=4), ("5 arrows",)),
        (r.thing("the key", "Ilse"), r.thing("the key ring", "Ilse"), ("the key", "the key ring")),
        (r.thing("the map", "the well"), r.thing("", id="i5", carried=True), ("the map",)),
    ],
)
def test_a_thing_is_one_entry_with_a_count(first, then, carried):
    told = Told(opening=[first])
    assert told.act("I wait", safe("So.", then)) and told.story.carried == carried


@pytest.mark.parametrize("holder", ["the heroes", "you", "Ilse's pack", "ilse"])
def test_the_heroes_carry_what_is_theirs(holder):
    assert Told(opening=[r.thing("a lamp", holder)]).story.carried == ("a lamp",)


def test_a_holder_is_an_id_and_so_outlasts_a_new_name():
    told = Told(opening=[r.enters("the stranger"), r.thing("the seal", "the stranger")])
    told.act("I ask his name", safe("Odo.", r.stands("p5", "here", name="Odo")))
    world = told.story.world
    assert world.get(world.things[0].holder).label == "Odo" and told.story.scene.people == ("Odo",)


def test_what_is_said_again_is_not_entered_again_and_a_fact_can_replace_another():
    told = Told()
    for text in ("The gate is shut", "the gate is shut.", "The gate is shut!"):
        told.act("I wait", safe("So.", r.fact(text), r.loose_end("Odo wants paying")))
    assert (len(told.story.world.facts), len(told.story.world.all_loose_ends)) == (1, 1)
    told.act("I push", safe("So.", r.fact("The gate is open", id=told.story.world.facts[0].id)))
    assert [fact.text for fact in told.story.world.facts] == ["The gate is open."]


def test_no_fact_replaces_the_answer_of_a_die():
    told = Told()
    told.make(ev.Consulted(text="Is it locked?"))
    (answer,) = told.story.world.facts
    told.act("I wait", safe("So.", r.fact("It never was", id=answer.id)))
    assert told.story.world.facts == (answer,)


@pytest.mark.parametrize(
    "bad",
    [
        r.loose_end(id="t99", state="resolved"),
        r.stands("Ilse", "dead"),
        r.stands("p77", "here"),
        r.stands("Odo", "asleep"),
        ("things", "a key"),
    ],
)
def test_one_bad_change_costs_only_itself(bad):
    told = Told()
    told.act("I wait", safe("He hands it over.", bad, r.thing("the key", "Ilse")))
    assert told.story.carried == ("the key",) and len(told.model.requests) == 1
    assert "1 change" in told.notices[0]


def failed(*replies):
    told = Told()
    told.act("I beg for the key", roll("get the key"))
    told.pick("Go with", r.price("you owe him"), dice=[6])
    told.pick("Fail", *replies)
    return told


WON = ("He gives you the key.", r.thing("the key", "Ilse"), r.fact("The clerk is a friend"))


@pytest.mark.parametrize("ruling", ["success", "failure"])
def test_a_success_that_is_told_after_a_failed_roll_does_not_stand(ruling):
    told = failed(reply(*WON, ruling=ruling), reply("He rings.", ruling="failure"))
    assert "gives you" not in told.passage and told.passage.endswith("He rings.")
    assert (told.story.carried, told.story.world.facts, len(told.story.world.debts)) == ((), (), 1)


def test_a_model_that_insists_on_it_still_grants_nothing():
    story = failed(reply(*WON), reply(*WON), reply()).story
    assert (story.carried, story.world.facts) == ((), ())


def test_a_failure_kills_no_major_foe():
    dead = reply("Corvane falls.", r.stands("Reeve Corvane", "dead"))
    assert not failed(dead, dead, reply()).story.world.dead


@pytest.mark.parametrize(
    ("rules", "traits"), [("risky-lives", ["Lockpicks"]), ("five-hundred", [])]
)
@pytest.mark.parametrize("known", [False, True])
def test_a_foe_does_not_stay_after_a_roll_that_is_backed_out_of(rules, traits, known):
    vane = r.newcomer("Vane", "major")
    told = Told(rules, opening=[("newcomers", vane)] if known else [])
    before = told.story
    told.act("I go for him", roll(traits=traits, new=vane, attack=True))
    assert told.seen(shared.Appeared)
    told.pick("Do something else")
    assert (told.story.scene.foes, told.story.scene.people) == ((), before.scene.people)
    assert told.story.world.cast == before.world.cast


def played(*typed):
    shown = solo("play", "--model", "none", "--seed", 1, "--journal", JOURNAL, typed=typed).out
    return shown, Reader(JOURNAL).fold().state.story


@pytest.mark.parametrize(
    ("typed", "carried"),
    [
        (["add 1,000 gold coins"], ("1,000 gold coins",)),
        (["add 1,000 gold coins, a map", "drop 1 gold coin"], ("999 gold coins", "a map")),
        (["add torch", "add Torch"], ("torch (2)",)),
        (["add three torches", "drop torch"], ("2 torches",)),
        (["add three torches", "drop torches"], ()),
        (["add a torch", "drop 2 torches"], ("a torch",)),
    ],
)
def test_a_players_things_are_counted(typed, carried):
    assert played(*(f"/items {each}" for each in typed))[1].carried == carried


@pytest.fixture
def odo_is_dead(server, monkeypatch):
    monkeypatch.setenv("SOLO_SMALL", "false")
    changes = r.enters("Odo Marsh"), r.stands("Odo Marsh", "dead"), r.thing("the seal", "Ilse")
    server.script = [
        reply("Odo Marsh lies still.", *changes, r.fact("It rains"), r.loose_end("a debt"))
    ]
    solo("play", *server.options, "--journal", JOURNAL)

    def go_on(*typed):
        shown = solo("resume", JOURNAL, "--model", "none", typed=typed).out
        return shown, Reader(JOURNAL).fold().state.story

    return go_on


@pytest.mark.parametrize("typed", [["/recruit Marsh"], ["/recruit Captain Marsh", ""]])
def test_the_dead_cannot_be_recruited(odo_is_dead, typed):
    shown, story = odo_is_dead(*typed)
    assert "Odo Marsh is dead" in shown and len(story.heroes) == 1


def test_the_player_can_correct_any_entry_and_the_ending_says_how_often(odo_is_dead):
    shown, story = odo_is_dead(
        *("/correct odo", "Alive, and here"),
        *("/correct odo", "Their name", "Odo Fenn"),
        *("/correct seal", "How many", "3"),
        *("/correct seal", "Who has it", "Odo Fenn"),
        *("/correct rains", "It snows"),
        *("/correct debt", "It is over"),
        *("/correct customs", "the Salt House"),
        *("/correct ledger", "Its wording", "burn the book"),
        *("/correct", ""),
        *("/end", "y"),
    )
    world, (seal,) = story.world, story.world.things
    assert (world.dead, story.scene.people, story.scene.place) == (
        [],
        ("Odo Fenn",),
        "the Salt House",
    )
    assert (seal.count, world.get(seal.holder).label) == (3, "Odo Fenn")
    assert (world.facts[0].text, world.loose_ends, story.goal) == ("It snows.", [], "burn the book")
    assert "The record was corrected 8 times." in shown
    report = json.loads(solo("verify", JOURNAL, "--json").out)
    assert (report["ok"], report["ending"], report["corrections"]) == (True, "open", 8)


def test_no_correction_overrules_a_die():
    shown, story = played("/ask Is it raining?", "/correct raining", "It is dry")
    assert "A die gave that answer" in shown and story.world.facts[0].rolled


@pytest.mark.parametrize("seen", [False, True])
def test_a_thing_that_the_passage_does_not_name_is_known_only_if_it_was_seen(seen):
    told = Told(opening=[r.thing("a square of comb", "the shelf", seen=seen)])
    assert told.story.world.things[0].known == seen
