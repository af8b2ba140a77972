"""The record, the pace and each game's own questions: what the engine admits, and what not."""

from unittest.mock import patch

import pytest

from solo.core import events as shared
from solo.core.dice import SeededDice
from solo.seats.lineup import Lineup
from solo.story import events as ev
from solo.table import admission, upkeep
from solo.table.questions import Act, Unsure
from tests.playing import hero
from tests.seats.open import replies as r
from tests.seats.open.replies import Told, reply, roll, safe

THUGS = r.newcomer("the thugs", "mob")
VANE = r.newcomer("Vane", "major", good_at=["duelling"], beaten_by="name his father")


def refused(told):
    return told.model.requests[-1].values["refused"]


def bought(told, text="the porter knows your face"):
    told.act("I run", roll(traits=["Light feet"]))
    told.pick("Go with", r.price(text), dice=[6])
    told.pick("Take a blunder", reply("You are out."))
    return told.story.world.all_loose_ends[-1].id


def test_the_record_holds_people_things_facts_and_threads_each_with_an_id():
    told = Told(opening=[r.thing("the ledger", "Ilse")])
    changes = (
        r.enters("Odo", role="a porter"),
        r.stands("Captain Hask", "here"),
        r.thing("The Ledger", "Odo"),
        r.fact("Odo is a spy", known=False),
        r.loose_end("Odo wants paying"),
        r.place("the stair"),
    )
    told.act("I hand it over", safe("He takes it.", *changes))
    story = told.story
    assert (story.scene.people, story.scene.place) == (("Odo", "Captain Hask"), "the stair")
    assert (story.carried, story.world.things[0].holder) == ((), story.world.cast["Odo"].id)
    assert story.world.cast["Captain Hask"].person.rank == "major"
    (secret,), (thread,) = story.world.facts, story.world.all_loose_ends
    marks = r.fact("", id=secret.id), r.loose_end(id=thread.id, state="resolved")
    told.act("I pay him", safe("He winks.", *marks))
    assert f"[{secret.id}] Unknown to the heroes. Fact: Odo is a spy." in told.model.prompt()
    assert told.story.world.facts[0].known and not told.story.world.loose_ends


def test_a_persons_rank_and_weak_point_are_fixed_when_they_come_in():
    told = Told("five-hundred", opening=[("newcomers", VANE)])
    told.act("I stab him", roll(traits=[], attack=True, new=r.newcomer("vane")))
    assert told.seen(shared.Appeared)[0].foe.rank == "major" and not told.seen(shared.Settled)


def test_a_surrender_ends_the_danger_with_no_roll_and_a_foe_can_stand_down():
    told = Told("five-hundred")
    told.act("I wait", safe(next=r.danger(new=THUGS)))
    told.act("I surrender", safe("They tie your hands.", r.stands("the thugs", "at peace")))
    scene = told.story.scene
    assert (scene.danger, scene.foes, scene.people) == (None, (), ("the thugs",))
    assert not told.seen(shared.Throw)


def test_no_third_danger_comes_on_the_heels_of_two():
    told = Told()
    told.act("I wait", safe(next=r.danger()))
    told.act("I hide", roll(meets="d1-1"))
    told.pick("Go with", reply("They pass.", next=r.danger("A cat spits.")), dice=[1])
    told.act("I freeze", roll(meets="d1-2"))
    told.pick("Go with", reply("It goes.", next=r.danger("A dog barks.")), reply(), dice=[1])
    assert "only just over" in refused(told) and "dog" not in told.passage


def test_a_scene_that_drags_is_offered_an_end_and_the_player_can_play_on():
    told = Told()
    for _ in range(upkeep.DRAG - 1):
        told.act("I hum", safe())
    told.act("I hum", safe())
    assert told.story.scene.tempo.end_offered and len(told.model.requests) == upkeep.DRAG
    assert told.act("I hum on", safe()) == Act("Ilse") and told.story.scene.number == 1


def test_the_last_scene_must_come_to_its_climax_and_an_early_one_cannot():
    early, last = Told(), Told(scenes=1)
    early.act("I hum", safe(next=r.climax()), reply())
    last.act("I hum", safe(next=r.scene(left=False)), reply(next=r.climax()))
    assert "too early" in refused(early) and "Only the player can put off" in refused(last)
    assert (
        last.lines[-1]
        == "RULE The climax: get past Corvane, and put the ledger in the judge's hand"
    )


@pytest.mark.parametrize(("die", "ending"), [(1, "triumph"), (6, "defeat")])
def test_the_engine_grades_the_ending_and_the_model_tells_it(die, ending):
    told = Told(scenes=1)
    told.act("I wait", safe(next=r.climax()))
    told.act("I plead", roll(prize="obstacle", prize_id="o1"))
    if die == 6:
        told.pick("Go with", r.price("you are shamed"), dice=[die])
    label, dice = ("Fail", None) if die == 6 else ("Go with", [die])
    assert told.pick(label, reply("He answers."), dice=dice) == Act("Ilse")
    assert told.act("I bow", safe("He bows too.", next=r.END)) is None
    assert told.story.ending == ending and f"must agree: a {ending}" in told.model.prompt()
    assert told.passage.endswith("Years pass. The gate is mended.")


def test_a_player_can_put_off_the_climax_by_leaving_and_a_late_goal_is_given_two_scenes():
    told, goal = (
        Told(scenes=1),
        r.goal("Go home"),
    )
    told.act("I wait", safe(next=r.climax()))
    told.act("I go home", safe("You leave.", goal, next=r.scene()))
    assert not told.story.scene.climax and admission.last_scene(told.state) == 3


def test_a_climax_that_was_open_is_not_closed_by_a_goal_in_the_same_reply():
    told = Told(scenes=1)
    goal = r.goal("Keep the farm")
    told.act("I bar the gate", safe("It holds.", goal, next=r.climax()))
    assert told.story.scene.climax and len(told.model.requests) == 1


def test_enter_after_the_deciding_roll_brings_the_epilogue():
    told = Told(scenes=1)
    told.act("I wait", safe(next=r.climax()))
    told.act("I plead", roll(prize="obstacle", prize_id="o1"))
    told.pick("Go with", reply("He yields."), dice=[1])
    assert told.enter(reply("Years pass.")) is None and told.story.ending == "triumph"


def test_a_climax_that_is_settled_without_dice_ends_open_if_the_player_agrees():
    told = Told(scenes=1)
    told.act("I wait", safe(next=r.climax()))
    with pytest.raises(Unsure) as asked:
        told.act("I give him the farm", safe(next=r.END))
    assert asked.value.guess == ev.Waited(), "a player who plays on has not agreed"
    told.make(asked.value.choices["Yes, tell the epilogue"])
    assert told.then() is None and told.story.ending == "open" and "Years pass" in told.passage


def test_a_price_counts_against_the_ending_until_a_roll_resolves_it():
    told = Told()
    debt = bought(told)
    told.act("I apologise", safe("He shrugs.", r.loose_end(id=debt, state="resolved")))
    assert [thread.id for thread in told.story.world.debts] == [debt]
    told.act("I buy him off", roll(prize="loose end", prize_id=debt))
    told.pick("Go with", reply("He pockets it."), dice=[1, 1])
    assert not told.story.world.debts


def test_a_price_that_comes_back_as_a_danger_is_paid_when_a_roll_meets_it():
    told = Told()
    debt = bought(told)
    told.act("I walk on", safe(next=r.danger(returns=debt)))
    assert told.story.world.debts
    told.act("I run again", roll(meets=told.story.scene.danger.id))
    told.pick("Go with", reply("You lose him."), dice=[1, 1])
    assert not told.story.world.debts


def test_while_the_only_hero_is_out_the_model_must_record_what_the_other_side_gains():
    told = Told(heroes=[hero(characteristics={"Feet": 1, "Wits": 3})])
    told.act("I leap", roll(traits=["Feet"], harm=True))
    told.pick("Go with", r.price("you are seen"), dice=[6])
    gain = r.scene("the reeve's house", changes=[r.fact("The pilot is bought")])
    told.pick(
        "Fail", reply("You fall."), reply(next=r.scene()), reply(next=gain), reply(next=r.scene())
    )
    assert told.story.scene.number == 3 and told.story.world.facts[0].text == "The pilot is bought."


@pytest.mark.parametrize(("answer", "scars"), [("Yes", ("you lose an eye",)), ("No", ())])
def test_a_maiming_is_put_to_the_player_before_any_of_it_is_told(answer, scars):
    told, maiming = (
        Told("five-hundred"),
        {"who": "Ilse", "cost": "You lose an eye."},
    )
    menu = told.act(
        "I put my eye to it", reply("The needle takes your eye.", ruling="maiming", roll=maiming)
    )
    assert "Do you consent?" in menu.notes[0].text and "needle" not in told.passage
    told.pick(answer, reply("The needle springs."))
    assert told.state.board.sheets["Ilse"].scars == scars and told.passage.endswith("springs.")


def test_nobody_is_maimed_in_a_game_that_has_no_such_rule():
    told, maiming = Told(), {"who": "Ilse", "cost": "you die"}
    told.act(
        "I drink it", reply("You die.", ruling="death", roll=maiming), reply("It is only bitter.")
    )
    assert "You die" not in told.passage and "No hero can be maimed" in refused(told)


def test_the_model_plays_a_foes_attack_and_the_engine_rolls_it():
    told = Told("five-hundred")
    told.act("I wait", safe(next=r.danger(new=THUGS)))
    attack = {"kind": "attack", "people": ["thugs"], "target": "Ilse"}
    swing = safe(next={**attack, "telling": "A cudgel swings."})
    with patch.object(SeededDice, "roll", lambda dice, faces: 1):
        told.act("I ignore them", swing, reply("It goes wide."))
    assert told.passage.endswith("A cudgel swings. It goes wide.")
    assert "The attack by the thugs is a miss." in told.model.prompt()


def test_the_model_answers_a_plea_and_says_how_a_long_fight_ends():
    told = Told("five-hundred")
    menu = told.act("I lunge", roll(traits=[], new=VANE, attack=True))
    told.make(next(o.move for o in menu.options if "advantage" in o.label).filled("the stair"))
    assert "keep the higher" in told.then(reply(ruling="granted")).options[0].label
    told.pick("Roll", reply("A hit."), dice=[600, 600])
    for blow in range(3):
        told.act(f"I lunge {blow}", roll(traits=[], foe="Vane", attack=True))
        ending = [reply(ruling="denied"), reply("He is over the wall.")] if blow == 2 else []
        told.pick("Roll", reply("Another hit."), *ending, dice=[600])
    assert told.seen(shared.Escaped) and told.passage.endswith("He is over the wall.")


def test_a_player_who_names_the_next_scene_gets_it_and_one_who_gives_up_gets_an_epilogue():
    told = Told()
    told.make(ev.Travelled(to="the moon"))
    told.then(reply(next=r.scene("the moon")))
    assert "where the next scene is: the moon" in told.model.prompt()
    told.make(upkeep.ending(told.state))
    assert told.then(reply("So it ends.")) is None and told.story.ending == "open"


def test_the_oracle_ends_a_story_that_was_decided_under_a_model():
    told = Told(scenes=1)
    told.act("I wait", safe(next=r.climax()))
    told.act("I plead", roll(prize="obstacle", prize_id="o1"))
    told.pick("Go with", reply("He yields."), dice=[1])
    told.lineup = Lineup()
    assert told.enter() is None and told.story.ending == "triumph"


def test_the_engine_ends_a_scene_that_the_model_never_will():
    told = Told()
    for _ in range((upkeep.OFFERS + 1) * upkeep.DRAG - 1):
        told.act("I hum", safe())
    told.act("I hum", safe(), reply(), reply(), reply("Later, the lamp gutters."))
    assert told.story.scene.number == 2 and told.passage == "Later, the lamp gutters."
