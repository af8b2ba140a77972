"""What a capable model proposes, and what the engine makes of it."""

import pytest

from solo.core import events as shared
from solo.model.request import ModelFailure
from solo.story import events as ev
from solo.table.questions import Act, Aside, Unsure
from tests.playing import hero
from tests.seats.open import replies as r
from tests.seats.open.replies import Told, reply, roll, safe


@pytest.fixture
def told():
    return Told()


def test_a_safe_turn_is_one_request_and_its_telling_is_all_the_models(told):
    assert told.act("I wait", safe("He stops.\n\n“Who is there?” he says.")) == Act("Ilse")
    assert len(told.model.requests) == 1
    steps = [(s.move.text, s.move.ends, s.by) for s in told.steps if isinstance(s.move, ev.Told)]
    assert steps[-2:] == [("He stops.", True, "model"), ("“Who is there?” he says.", True, "model")]


def test_a_rolled_turn_is_two_requests_and_the_engine_says_the_verdict_whatever_is_told(told):
    menu = told.act("I want to talk, not run", roll())
    assert menu.notes[0].text == "Win him over. If you fail: he rings the bell."
    told.pick("Go with Quick tongue", reply("He shakes his head, and you fail."), dice=[1])
    assert len(told.model.requests) == 2
    assert told.lines[-1] == "RULE Success: win him over."
    assert "Ilse succeeds: win him over." in told.model.prompt()


def test_the_telling_is_shown_while_the_rest_of_the_reply_is_still_to_come(told):
    start, _, rest = safe("The door opens. A draught follows it. Then nothing.").partition("Then")
    with pytest.raises(KeyboardInterrupt):
        told.act("I wait", [start + "Then", KeyboardInterrupt(), rest])
    assert told.story.passage == ("The door opens.", "A draught follows it.")


def test_stopping_the_prose_dodges_neither_the_record_nor_the_danger(told):
    whole = safe("The door opens. More is said.", r.fact("He saw her face"), next=r.danger())
    start, more, rest = whole.partition("More")
    with pytest.raises(KeyboardInterrupt):
        told.act("I wait", [start + more, KeyboardInterrupt(), rest])
    told.then()
    assert told.story.scene.danger and told.story.world.facts[0].text == "He saw her face."
    assert "More is said" not in told.passage and len(told.model.requests) == 1


def test_a_telling_that_comes_with_a_roll_is_thrown_away(told):
    told.act("I jump", roll().replace('"telling": ""', '"telling": "You make it."'))
    assert "You make it" not in told.passage


def test_a_player_who_goes_home_gets_there_with_a_new_goal_and_the_same_ticks(told):
    told.act("I run", roll(forfeit="time"))
    told.pick("Go with", r.price("the clerk knows your face"), dice=[6])
    told.pick("Fail", reply("The bell rings."))
    goal = r.goal("Go home")
    home = r.scene(changes=[r.enters("Ma", wants="help with the hay")])
    told.act("I ride to my mother's farm", safe("Gullhaven sinks behind you.", goal, next=home))
    story = told.story
    assert (story.scene.number, story.scene.place, story.scene.people) == (
        2,
        "the farm",
        ("Ma",),
    )
    assert (story.goal, story.clock.name, story.ticks, len(story.clock.signs)) == (
        "Go home",
        "Frost",
        1,
        5,
    )
    assert story.log.summaries[-1] == "Ilse walked out." and len(told.model.requests) == 4


def test_a_scene_that_the_hero_has_not_left_waits_for_the_player(told):
    told.act("I hum", safe(next=r.scene(left=False)))
    assert told.story.scene.tempo.end_offered and told.story.scene.number == 1
    told.enter()
    assert told.passage == "The gate hangs open." and len(told.model.requests) == 1


def test_a_drafted_scene_is_dropped_if_the_player_moves_first(told):
    told.act("I hum", safe(next=r.scene(left=False)))
    told.act("I open the drawer", safe("It is full of keys."))
    told.enter(reply("The clerk coughs."))
    assert told.story.scene.number == 1 and told.passage.endswith("The clerk coughs.")


def test_every_hero_at_a_full_table_may_act_before_the_scene_ends():
    heroes = Told().state.setup.scenario.heroes[:2]
    told = Told(heroes=heroes, seating="generate")
    told.act("I leave", safe(next=r.scene()))
    told.enter(who="Ilse")
    assert told.story.scene.number == 1
    told.enter(who=heroes[1].name)
    assert told.story.scene.number == 2 and len(told.model.requests) == 1


def test_an_aside_takes_back_its_action_and_its_wish_is_kept(told):
    before = told.story
    answer = reply("Of course.", r.fact("Bees"), ruling="wish")
    told.act("no spiders please", answer)
    after = told.story
    assert (after.turn, after.log, after.world) == (before.turn, before.log, before.world)
    told.act("I wait", safe())
    assert "The player has asked: no spiders please" in told.model.prompt()


def test_an_aside_at_a_menu_leaves_the_menu(told):
    menu = told.act("I jump", roll())
    told.model.script = [reply("It is a long way.", ruling="aside")]
    ((move, by),) = told.lineup.storyteller.answer(told.state, Aside("how far is it?"))
    told.table.commit(move, by)
    assert move.answer == "It is a long way." and told.state.next() == menu


def test_a_retelling_keeps_the_ruling_and_the_pace_and_records_afresh(told):
    told.act("I wait", safe("A cat comes in.", r.fact("There is a cat"), next=r.danger()))
    told.make(told.timeline.retell())
    told.then(reply("A dog comes in.", r.fact("There is a dog"), next=r.scene()))
    assert told.passage.endswith("A dog comes in. Boots pound on the stair.")
    assert [fact.text for fact in told.story.world.facts] == ["There is a dog."]
    assert "It was: A cat comes in." in told.model.prompt()


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        (roll(foe="Hask"), "Is “Hask” the same as Captain Hask?"),
        (roll(aim=""), "needs its `aim`"),
        (roll()[:60], "cut off"),
        (r.price("you are seen"), "must be safe, no or roll"),
        ("Sorry, that request goes against the content guidelines.", "not a JSON object"),
    ],
)
def test_a_refused_ruling_goes_back_once_with_its_reason(told, wrong, reason):
    assert told.act("I jump", wrong, roll()).stakes.goal == "win him over"
    assert reason in told.model.requests[-1].values["refused"] and not told.notices
    assert "Sorry" not in told.passage


@pytest.mark.parametrize("rules", ["risky-lives", "five-hundred"])
@pytest.mark.parametrize(
    "idle",
    [
        *({key: "None"} for key in ("advantage", "aids", "foe", "meets", "repeats", "who")),
        {"advantage": "the player says so"},
        {"repeats": "the same as before", "meets": "t99"},
        {"decides": True, "weak_point": True, "attack": True},
        {"traits": ["Flying"], "die": 6},
    ],
)
def test_free_text_and_references_to_nothing_switch_no_rule_on(rules, idle):
    plain, told = Told(rules), Told(rules)
    assert told.act("I jump", roll(**{"traits": (), **idle})) == plain.act(
        "I jump", roll(traits=())
    )


@pytest.mark.parametrize(
    "replies", [["{}", "{}"], [reply(ruling="declined")], [ModelFailure("down", "down")]]
)
def test_for_a_ruling_that_never_came_the_player_chooses(told, replies):
    with pytest.raises(Unsure) as unsure:
        told.act("I jump the gap", *replies)
    again, allowed, rolled = unsure.value.choices.values()
    assert (again, type(rolled), type(allowed)) == (None, shared.Posed, shared.Allowed)
    assert rolled.proposition.goal == "jump the gap" and len(told.notices) == 1


def test_a_result_that_is_never_told_keeps_its_verdict_and_tick_and_can_be_retold(told):
    told.act("I run", roll(forfeit="time"))
    told.pick("Go with", r.price("you are seen"), dice=[6])
    told.pick("Fail", ModelFailure("down", "down"))
    assert told.lines[-2:] == ["RULE Failure: he rings the bell.", "CLOCK Dawn comes on: 1/5"]
    assert told.story.scene.number == 1 and not told.story.scene.danger
    told.make(told.timeline.retell())
    told.connection.wake()
    told.then(reply("The bell is very loud."))
    assert told.passage.endswith("The bell is very loud.") and told.story.ticks == 1


def test_a_reply_that_breaks_off_keeps_its_whole_sentences_and_is_recorded_alone(told):
    start = safe("The door opens. A zeppelin lands.").partition(" lands")[0]
    told.act("I wait", [start, ModelFailure("cut off")], reply("", r.fact("The door is open")))
    assert told.passage.endswith("The door opens.") and told.story.world.facts
    assert told.notices == ["The passage broke off: cut off. /retell asks again."]


def test_a_failed_attempt_gets_no_second_die_in_either_game():
    for rules, traits, go, dice in (
        ("risky-lives", ["Lockpicks"], "Go with", [6]),
        ("five-hundred", [], "Roll once", [1]),
    ):
        told = Told(rules)
        told.act("I pick the lock", roll(traits=traits))
        told.pick(go, *[r.price("it is marked")] * len(traits), dice=dice)
        told.pick("Fail" if traits else "Leave it", reply("It holds."))
        assert told.act("I fiddle with it", roll(traits=traits, repeats="r1")) == Act("Ilse")
        assert told.lines[-1].startswith("RULE That has been tried")


def test_the_calls_in_a_turn_are_capped(told, monkeypatch):
    monkeypatch.setattr("solo.seats.open.asking.MOST_CALLS", 2)
    told.act("I run", roll())
    told.pick("Object")
    told.pick("Ask the storyteller", r.price("he screams"))
    told.pick("Go with", dice=[6])
    assert len(told.model.requests) == 2 and "limited to 2 calls" in told.notices[0]
    assert told.state.due().options[1].label.startswith("Take a blunder")


def test_a_drafted_scene_is_dropped_once_the_player_has_said_what_is_true(told):
    for _ in range(2):
        told.act("I wait", safe())
    told.act("I wait", safe(next=r.scene(left=False)))
    told.make(ev.Noted(text="The farm burnt down"))
    told.enter(reply(next=r.scene("the ashes", left=False)))
    assert told.story.scene.place == "the ashes"


def test_stopping_the_wait_for_the_record_does_not_ask_for_it_again(told):
    start, rest = safe("The door opens.", r.fact("He saw her face")).split('"changes"')
    parts = [start + '"changes"', KeyboardInterrupt(), KeyboardInterrupt(), rest]
    with pytest.raises(KeyboardInterrupt):
        told.act("I wait", parts)
    with pytest.raises(KeyboardInterrupt):
        told.then()
    told.then()
    assert told.story.world.facts and len(told.model.requests) == 1


def test_a_companion_who_is_told_to_try_is_the_one_who_rolls():
    told = Told(heroes=[hero(characteristics=["Wits"]), hero("Bram", characteristics=["Law"])])
    menu = told.act("I let Bram do the talking", roll(who="Bram", traits=["Law"]))
    assert (menu.who, menu.stakes.fits) == ("Bram", ("Law",))
    assert told.pick("Go with Law", reply("He yields."), dice=[1]) == Act("Ilse")


def test_using_a_major_foes_weak_point_beats_them_though_it_was_not_called_an_attack():
    told, foe = Told("five-hundred"), r.newcomer("Sarre", "major", beaten_by="her own letter")
    told.act("I read it out", r.roll(traits=(), new=foe, weak_point=True))
    told.pick("Roll once", reply("She sits down."), dice=[900])
    assert "Sarre" in told.story.scene.beaten
