"""A risky proposition, from its stakes to its result."""

import pytest

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.core.questions import Suggest
from solo.rules.risky_lives import events as ev
from tests.rules.tables import GANG, REEVE, risky

NERVE = ("Nerve",)
SEEN = shared.Suggested(text="you are seen")


def tokens(scene, who=None):
    return scene.sheet(who).insight, scene.sheet(who).blunder


def missed(*others, complication=SEEN, **keys):
    scene = risky(*others, **keys)
    scene.pose(fits=NERVE)
    scene.pick("Go with", *[6] * (1 + bool(keys.get("blunder"))))
    scene.do(complication)
    return scene


def duel(mine, theirs, **keys):
    """Nerve 3 against swordplay 4."""
    scene = risky(**keys)
    scene.meet(REEVE)
    scene.pose(foe_fits=("swordplay",), fits=NERVE, foe=REEVE.name, attack=True, harm=True)
    scene.pick("Go with", mine, *theirs)
    return scene


def test_the_cost_and_any_damage_are_stated_before_the_roll():
    scene = risky()
    scene.pose(fits=NERVE, harm=True)
    assert scene.asked.startswith("Get across. If you fail: you fall, and you take 1 damage.")
    assert not scene.seen(ev.Rolled)
    with pytest.raises(ValueError, match="cannot be empty"):
        shared.Proposition(who="Ilse", action="I jump.", goal="get across", cost="")


def test_only_the_hero_who_met_the_danger_rolls_and_with_their_own_tokens():
    scene = risky("Bram", insight=1, blunder=1)
    acted = scene.act("Bram")
    tried = shared.Proposition(who="Bram", action=acted.text, goal="go", cost="ow", fits=NERVE)
    scene.do(shared.Posed(proposition=tried))
    for move in ev.Declared(who="Ilse", going="with"), ev.Declared(who="Bram", going="against"):
        with pytest.raises(Refusal):
            scene.do(move)
    scene.pick("Go with", 3)
    assert (tokens(scene), tokens(scene, "Bram")) == ((1, 1), (1, 0))


def test_the_player_may_argue_for_a_characteristic_that_was_not_listed():
    scene = risky()
    scene.pose(fits=NERVE)
    scene.pick("Use another")
    assert [option.price for option in scene.menu.options[:3]] == ["", "a stretch", "a stretch"]
    scene.pick("Wits")
    assert scene.lines(*scene.seen(ev.Picked)) == ["Ilse argues for Wits."]
    assert scene.pick("Go with Wits", 4)[0].result == "rousing"


def test_when_nothing_fits_the_nearest_is_used_and_there_is_no_unskilled_roll():
    scene = risky()
    scene.pose(ranked=("Charm", "Nerve"))
    assert scene.labels[0] == "Go with Charm"
    assert scene.pick("Do something else") == (shared.Dropped(),)
    scene.pose()
    assert scene.labels[:3] == ["Nerve 3", "Wits 4", "Charm 2"]
    for move in ev.Declared(who="Ilse", going="with"), ev.Picked(who="Ilse", characteristic="Luck"):
        with pytest.raises(Refusal):
            scene.do(move)
    with pytest.raises(Refusal, match="no characteristic called Luck"):
        risky().pose(fits=("Luck",))


@pytest.mark.parametrize(
    ("insight", "going", "edge"), [(0, "against", False), (0, "with", True), (5, "against", True)]
)
def test_a_roll_uses_one_insight_at_most_and_none_that_is_not_held(insight, going, edge):
    scene = risky(insight=insight)
    scene.pose(fits=NERVE)
    with pytest.raises(Refusal):
        scene.do(ev.Declared(who="Ilse", going=going, edge=edge))


@pytest.mark.parametrize(("going", "edge"), [("with", True), ("against", False)])
def test_once_the_die_is_seen_it_is_too_late_for_insight(going, edge):
    scene = missed(insight=2)
    with pytest.raises(Refusal):
        scene.do(ev.Declared(who="Ilse", going=going, edge=edge))
    with pytest.raises(Refusal):
        scene.do(shared.BackedOut(who="Ilse"))


@pytest.mark.parametrize(
    ("way", "die", "manner"),
    [("Go with", 2, "plain"), ("Go against", 4, "luck"), ("Go against", 3, "flourish")],
)
def test_a_success_is_told_as_skill_as_luck_or_with_a_flourish(way, die, manner):
    scene = risky(insight=1)
    scene.pose(fits=NERVE)
    scene.pick(way, die)
    assert (scene.result.verdict, scene.result.manner) == ("success", manner)


def test_a_failure_going_against_is_not_told_as_luck():
    scene = risky(insight=1)
    scene.pose(fits=NERVE)
    scene.pick("Go against", 1)
    scene.do(SEEN)
    scene.pick("Fail")
    assert (scene.result.verdict, scene.result.manner) == ("failure", "plain")


def test_the_better_of_two_dice_is_kept_unasked_and_the_other_can_still_be_had():
    scene = risky(insight=1)
    scene.pose(fits=NERVE)
    scene.pick("Go with Nerve, two dice", 2, 3)
    scene.do(scene.state.next())
    assert (scene.result.manner, tokens(scene)) == ("flourish", (1, 0))
    scene.do(scene.timeline.reopen())
    scene.command("other", "Keep the 2")
    assert (scene.result.verdict, scene.result.manner) == ("success", "plain")
    assert tokens(scene) == (0, 0)


def test_keeping_the_die_that_misses_leads_to_fail_or_buy():
    scene = risky(insight=1)
    scene.pose(fits=NERVE)
    scene.pick("Go with Nerve, two dice", 1, 6)
    scene.command("other")
    scene.do(SEEN)
    assert [label.split()[0] for label in scene.labels] == ["Fail:", "Take", "Object"]


def test_a_blunder_leaves_no_choice_of_die():
    scene = risky(blunder=1)
    scene.pose(fits=NERVE)
    scene.pick("Go with", 1, 6)
    with pytest.raises(Refusal):
        scene.do(ev.Swapped(who="Ilse"))


def test_an_insight_pays_off_a_blunder_between_propositions_only():
    scene = risky(insight=2, blunder=3)
    scene.command("discard")
    assert tokens(scene) == (1, 2)
    scene.pose(fits=NERVE)
    with pytest.raises(Refusal):
        scene.do(ev.Discarded(who="Ilse"))
    scene.pick("Go with Nerve, cancel the blunder", 1)
    assert tokens(scene) == (0, 1)
    with pytest.raises(Refusal, match="has none"):
        scene.command("discard")
    with pytest.raises(Refusal, match="no blunder"):
        risky(insight=1).command("discard")


def test_the_complication_is_shown_before_the_player_chooses():
    scene = risky()
    scene.pose(fits=NERVE)
    scene.pick("Go with", 4)
    assert scene.menu == Suggest("complication", scene.state.board.proposition)
    with pytest.raises(Refusal):
        scene.do(ev.Bought(who="Ilse"))
    scene.do(SEEN)
    assert scene.labels[:2] == ["Fail: you fall.", "Take a blunder and succeed, but you are seen."]
    scene.pick("Fail")
    assert (scene.result.verdict, tokens(scene)) == ("failure", (0, 0))


@pytest.mark.parametrize(("held", "after"), [(0, 1), (1, 1), (3, 3)])
def test_a_miss_is_bought_for_one_blunder_even_on_a_blundered_roll(held, after):
    scene = missed(blunder=held)
    scene.pick("Take a blunder")
    assert (scene.result.verdict, scene.result.complication) == (
        "complication",
        "you are seen",
    )
    assert tokens(scene) == (0, after)


def test_alone_the_players_wording_stands_once_and_the_damage_stays():
    scene = risky("Bram")
    scene.pose(fits=NERVE, harm=True)
    scene.pick("Object")
    scene.write("You lose a boot.")
    assert "If you fail: you lose a boot, and you take 1 damage." in scene.asked
    with pytest.raises(Refusal):
        scene.do(ev.Objected(who="Ilse"))


def test_asking_for_another_complication_does_not_shed_its_damage():
    scene = missed(complication=SEEN.but(harm=True))
    scene.pick("Object")
    scene.pick("Ask the storyteller")
    assert scene.menu.refused == "you are seen"
    said = scene.lines(*scene.do(shared.Suggested(text="the rope frays")))
    assert said == ["The complication is now: the rope frays."]
    assert scene.labels[1:] == ["Take a blunder and succeed, but the rope frays. Nerve 3 -> 2."]


@pytest.mark.parametrize(
    ("votes", "stands"),
    [
        (["Keep"], "you are seen"),
        (["Change"], "you slip"),
        (["Keep", "Change"], "you slip"),
        (["Keep", "Keep"], "you are seen"),
        (["Change", "Keep", "Keep"], "you are seen"),
    ],
)
def test_players_vote_once_the_one_who_missed_included_and_a_tie_keeps_the_first(votes, stands):
    voters = ["Bram", "Cato", "Dina"][: len(votes)]
    scene = missed(*voters, seating="generate")
    scene.pick("Object")
    scene.write("you slip")
    for voter, vote in zip(voters, votes, strict=True):
        assert scene.menu.who == voter
        scene.pick(vote)
    assert scene.labels[1:] == [f"Take a blunder and succeed, but {stands}."]


def test_any_player_may_object_once_to_anothers_stakes_and_the_roller_votes():
    scene = risky("Bram", "Cato", seating="generate")
    scene.pose(fits=NERVE)
    scene.do(ev.Objected(who="Cato"))
    assert scene.menu.who == "Cato"
    scene.write("you slip")
    for voter, vote in ("Ilse", "Change"), ("Bram", "Keep"):
        assert scene.menu.who == voter
        scene.pick(vote)
    assert "If you fail: you slip." in scene.asked
    assert list(scene.menu.interjections) == ["Bram"]
    assert "Object to the stakes" in scene.labels
    with pytest.raises(Refusal):
        scene.do(ev.Objected(who="Cato"))


def test_any_player_may_object_to_anothers_complication_but_a_companion_may_not():
    assert list(missed("Bram", seating="generate").menu.interjections) == ["Bram"]
    with pytest.raises(Refusal):
        missed("Bram").do(ev.Objected(who="Bram"))


@pytest.mark.parametrize(
    ("good_at", "called_for", "resists"),
    [
        (("swordplay",), ("swordplay",), "swordplay 4"),
        (("swordplay", "lying"), ("swordplay",), "swordplay 5"),
        (("swordplay", "lying"), ("lying",), "lying 4"),
        (("swordplay",), ("temper",), "temper 2"),
        (("swordplay",), (), "Resolve 3"),
    ],
)
def test_a_named_opponent_resists_with_what_the_contest_calls_for(good_at, called_for, resists):
    scene = risky()
    scene.meet(REEVE.but(good_at=good_at))
    scene.pose(fits=NERVE, foe=REEVE.name, foe_fits=called_for)
    assert f"Resisted by the reeve, with {resists}. " in scene.asked


def test_a_lesser_foe_is_only_an_obstacle():
    scene = risky()
    scene.meet(GANG)
    scene.pose(fits=NERVE, foe=GANG.name)
    scene.pick("Go with", 1)
    assert scene.result.verdict == "success"


@pytest.mark.parametrize(
    ("mine", "theirs", "verdict"),
    [(3, 1, "success"), (2, 5, "success"), (2, 1, "failure"), (6, 3, "failure")],
)
def test_a_clear_result_settles_a_contest_and_cannot_be_bought(mine, theirs, verdict):
    scene = duel(mine, [theirs])
    assert (scene.result.verdict, scene.menu) == (verdict, None)
    assert scene.state.story.scene.beaten == (REEVE.name,) * (verdict == "success")


@pytest.mark.parametrize(("mine", "theirs"), [(2, 2), (1, 3), (6, 5)])
def test_in_a_close_contest_the_hero_may_take_the_blunder_first(mine, theirs):
    scene = duel(mine, [theirs])
    scene.do(SEEN)
    scene.pick("Take a blunder")
    assert (scene.result.verdict, scene.state.story.scene.beaten) == (
        "complication",
        (REEVE.name,),
    )
    assert (tokens(scene), tokens(scene, REEVE.name)) == ((0, 1), (0, 0))


def test_two_rousing_successes_both_earn_insight_and_the_foe_takes_a_declined_blunder():
    scene = duel(3, [4])
    scene.do(SEEN)
    scene.pick("Fail")
    assert (scene.result.verdict, scene.result.manner) == ("failure", "plain")
    assert (tokens(scene), tokens(scene, REEVE.name)) == ((1, 0), (1, 1))


def test_a_close_contest_that_nobody_buys_is_a_harmless_stalemate():
    scene = risky(seating="practise")
    scene.meet(REEVE.but(good_at=("swordplay", "lying")))
    scene.pose(fits=NERVE, foe=REEVE.name, harm=True)
    for _ in range(2):
        scene.timeline.state = scene.state.after(ev.BlunderTaken(who=REEVE.name))
    scene.pick("Go with", 6, 6, 6)
    scene.do(SEEN)
    assert [settled.verdict for settled in scene.pick("Let it stand")] == ["stalemate"]
    with pytest.raises(Refusal, match="Damage follows a failure"):
        scene.command("damage")


def test_a_goal_is_not_rolled_again_until_the_situation_changes():
    scene = missed()
    scene.pick("Fail")
    assert scene.pose(fits=NERVE, repeats=True) == (shared.Dropped(repeated=True),)
    assert scene.pose(action=scene.result.proposition.action) == (shared.Dropped(repeated=True),)
    scene.next_scene()
    scene.pose(fits=NERVE, repeats=True)
    assert scene.labels[0] == "Go with Nerve"
