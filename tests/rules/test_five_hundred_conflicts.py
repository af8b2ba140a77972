"""Strikes, help, and the three kinds of foe."""

import pytest

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.rules.five_hundred import events as ev
from solo.seats.oracle.ruling import with_fighting_traits
from solo.story import events as story
from solo.table.questions import Act
from tests.rules.tables import CLERK, GANG, REEVE, five


def against(foe, *others, **keys):
    scene = five(*others, **keys)
    scene.meet(foe)
    return scene


def attack(scene, foe, die, **about):
    scene.pose(foe=foe.name, attack=True, **{"harm": True, **about})
    scene.pick("Roll once", die)
    return scene.pick("Take" if die >= 500 else "Leave")


def test_three_strikes_are_carried_with_no_penalty_and_the_fourth_takes_a_hero_out():
    scene = against(REEVE, "Bram")
    for strikes, words in enumerate(("a scrape", "slows them", "need help at once", "is out"), 1):
        assert scene.sheet().present
        assert words in scene.lines(*attack(scene, REEVE, 0))[0]
        assert scene.sheet().strikes == strikes
    assert (scene.state.lead, scene.sheet().dead, scene.seen(shared.Captured)) == (
        "Bram",
        False,
        [],
    )
    for move in shared.Acted(who="Mylenia", text="Help!"), ev.Pleaded(who="Mylenia", text="pity"):
        with pytest.raises(Refusal):
            scene.do(move)


def test_a_failure_gives_a_strike_only_if_that_was_the_stake():
    scene = against(REEVE)
    attack(scene, REEVE, 0, harm=False)
    assert scene.sheet().strikes == 0


def test_a_foes_attack_lands_on_500_and_the_player_describes_it_but_keeps_it():
    scene = against(GANG)
    scene.do(shared.Attacked(foe=GANG.name, who="Mylenia"), [500])
    scene.write("It misses me entirely.")
    assert scene.sheet().strikes == 1


def test_a_foe_who_misses_does_not_roll_again_in_that_exchange():
    scene = against(GANG, seating="practise")
    scene.command("attack", "", 499)
    with pytest.raises(Refusal, match="attacks once"):
        scene.command("attack")
    assert scene.do(shared.Attacked(foe=GANG.name, who="Mylenia")) == ()
    scene.act()
    scene.command("attack", "", 500)
    assert scene.sheet().strikes == 1


@pytest.mark.parametrize("die", [0, 600])
def test_one_blow_lands_in_an_exchange_and_never_both_ways(die):
    scene = against(REEVE, seating="practise")
    attack(scene, REEVE, die)
    with pytest.raises(Refusal, match="One blow"):
        scene.command("strike")
    assert scene.do(shared.Attacked(foe=REEVE.name, who="Mylenia")) == ()


def test_a_hero_taken_out_while_waiting_for_a_ruling_can_neither_roll_nor_help():
    scene = against(GANG, "Bram", seating="practise", strikes=3)
    acted = scene.act()
    scene.command("strike", "Mylenia")
    scene.pick("Leave")
    tried = shared.Proposition(who="Mylenia", action=acted.text, goal="go", cost="ow", harm=True)
    with pytest.raises(Refusal, match="out of the scene"):
        scene.do(shared.Posed(proposition=tried))
    assert scene.do(shared.Allowed(who="Mylenia", advantage="surprise", aids="Bram")) == ()


def test_help_removes_a_strike_and_takes_a_roll_only_under_pressure():
    scene = five("Bram", strikes=3)
    assert "needs help" in scene.state.board.view("Mylenia").status
    scene.command("aid", who="Bram")
    assert scene.sheet().strikes == 2
    scene.meet(GANG)
    for die, then, left in (499, "Leave", 2), (500, "Take", 1):
        scene.command("aid", who="Bram")
        scene.pick("Roll", die)
        scene.pick(then)
        assert scene.sheet().strikes == left


@pytest.mark.parametrize(("pursued", "strikes"), [(True, 3), (False, 0)])
def test_a_hero_who_is_out_returns_next_scene_at_three_if_the_fight_goes_on(pursued, strikes):
    scene = against(REEVE, "Bram", strikes=3)
    attack(scene, REEVE, 0)
    scene.next_scene(pursued)
    assert (scene.sheet().present, scene.sheet().strikes) == (True, strikes)


def test_strikes_clear_when_the_last_foe_withdraws_and_do_not_come_back():
    scene = against(REEVE, "Bram", strikes=3)
    scene.meet(GANG)
    attack(scene, REEVE, 0)
    scene.do(shared.Withdrew(name=GANG.name))
    assert scene.sheet().strikes == 4
    scene.do(shared.Withdrew(name=REEVE.name))
    assert (scene.sheet().present, scene.sheet().strikes) == (False, 0)
    scene.meet(GANG)
    scene.next_scene(pursued=True)
    assert (scene.sheet().present, scene.sheet().strikes) == (True, 0)


def test_a_lone_hero_who_is_taken_out_is_captured_and_plays_on():
    scene = against(REEVE, strikes=3)
    assert attack(scene, REEVE, 0)[-1] == shared.Captured()
    assert (scene.wait(), scene.state.story.scene.number) == (Act("Mylenia"), 2)


def test_a_lone_minor_foe_cannot_hurt_and_falls_with_no_roll():
    scene = against(CLERK, strikes=2)
    assert scene.do(shared.Attacked(foe=CLERK.name, who="Mylenia")) == ()
    scene.pose(foe=CLERK.name, attack=True)
    assert (scene.result.manner, scene.state.story.scene.beaten) == (
        "effortless",
        (CLERK.name,),
    )
    assert scene.sheet().strikes == 0


def test_a_minor_foe_falls_to_one_hit_when_a_roll_is_called_for():
    scene = against(CLERK)
    assert attack(scene, CLERK, 500, insisted=True)[-1] == shared.Beaten(name=CLERK.name)


def test_each_hit_drops_one_of_a_mob():
    scene = against(GANG)
    assert [attack(scene, GANG, 500)[-1] for _ in range(3)] == [
        ev.Hit(name=GANG.name, hits=1),
        ev.Hit(name=GANG.name, hits=2),
        shared.Beaten(name=GANG.name),
    ]


@pytest.mark.parametrize(("index", "end"), [(0, shared.Beaten), (1, shared.Escaped)])
def test_at_four_hits_on_a_major_foe_the_storyteller_must_end_or_change_the_fight(index, end):
    scene = against(REEVE)
    for _ in range(4):
        attack(scene, REEVE, 500)
    with pytest.raises(Refusal):
        scene.act()
    assert scene.pick(scene.labels[index]) == (end(name=REEVE.name),)


@pytest.mark.parametrize("foe", [REEVE, GANG, GANG.but(size=2)])
@pytest.mark.parametrize("about", [{}, {"attack": True}, {"attack": True, "exploits": True}])
def test_the_stakes_say_when_a_success_would_not_win_the_aim(foe, about):
    scene = against(foe)
    attack(scene, foe, 500)
    scene.pose(foe=foe.name, **about)
    warned = f"A success is only one hit on {foe.name}." in scene.asked
    scene.pick("Roll once", 500)
    scene.pick("Take")
    assert warned == (not scene.result.over)


def test_a_major_foe_beaten_by_wit_may_return_until_finished_off():
    scene = against(REEVE)
    with pytest.raises(Refusal, match="beaten"):
        scene.do(story.Slain(who="Mylenia", name=REEVE.name))
    attack(scene, REEVE, 500, exploits=True)
    assert scene.do(story.Summoned(foe=REEVE)) == (shared.Appeared(foe=REEVE),)
    attack(scene, REEVE, 500, exploits=True)
    scene.do(story.Slain(who="Mylenia", name=REEVE.name))
    scene.next_scene()
    again = story.Summoned(foe=REEVE.but(name="The Reeve"))
    assert scene.do(again) == (story.Withheld(name=REEVE.name),)
    with pytest.raises(Refusal, match="is dead"):
        scene.pose(foe=REEVE.name)


@pytest.mark.parametrize(
    ("foe", "specialty", "weakness", "keep"),
    [
        (REEVE, "healing", "lying", "higher"),
        (REEVE, "combat", "lying", "one"),
        (REEVE, "healing", "combat", "higher"),
        (GANG, "combat", "lying", "lower"),
        (GANG, "healing", "combat", "higher"),
        (GANG.but(bad_at=("brawling",)), "healing", "lying", "lower"),
        (GANG.but(good_at=("sailing",)), "healing", "lying", "one"),
    ],
)
def test_a_foes_attack_weighs_the_fighting_areas_of_both_sides(foe, specialty, weakness, keep):
    scene = five(specialties=[specialty, "music"], weaknesses=[weakness])
    scene.meet(foe)
    blow = with_fighting_traits(scene.state, shared.Attacked(foe=foe.name, who="Mylenia"))
    assert bool(scene.lines(blow)) == bool(blow.fits or blow.foe_fits)
    roll = scene.do(blow, [499] if keep == "one" else [499, 500])[0]
    assert (roll.actor, roll.keep) == (foe.name, keep)
    assert scene.sheet().strikes == (keep == "higher")
