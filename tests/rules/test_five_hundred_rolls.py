"""Five Hundred's heroes and their rolls, and who tells a success or a failure."""

from fractions import Fraction
from itertools import product

import pytest

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.rules.five_hundred import events as ev
from solo.rules.five_hundred.game import GAME
from solo.story import events as story
from solo.table.questions import Act, Direct
from tests.playing import Sitting
from tests.rules.tables import GANG, REEVE, Faces, five, mylenia

ONCE, HIGHER, LOWER = "Roll once", "Roll twice, keep the higher", "Roll twice, keep the lower"


def rolled(die, **keys):
    scene = five(**keys)
    scene.pose()
    scene.pick("Roll", die)
    return scene


def test_of_the_faces_0_to_999_499_misses_and_500_succeeds():
    scene, dice = five(), Faces(*range(1000))
    scene.pose()
    rolls = [GAME.decide(scene.state.board, ev.Declared(who="Mylenia"), dice) for _ in range(1000)]
    assert [roll.result for [roll] in rolls] == ["miss"] * 500 + ["success"] * 500
    assert dice.kinds == {range(1000)}


@pytest.mark.parametrize(
    ("area", "dice", "kept", "result"),
    [
        ("healing", (499, 500), 500, "success"),
        ("investigating", (500, 499), 500, "success"),
        ("denying vices", (499, 500), 499, "miss"),
        ("denying vices", (999, 0), 0, "miss"),
        (None, (499,), 499, "miss"),
    ],
)
def test_the_books_mystic_heals_and_searches_well_and_cannot_refuse_a_drink(
    area, dice, kept, result
):
    scene = five()
    scene.pose(fits=(area,) if area else ())
    [roll] = scene.pick("Roll", *dice)
    assert (roll.actor, roll.kept, roll.result) == ("Mylenia", kept, result)
    with pytest.raises(Refusal):
        scene.do(ev.Declared(who="Mylenia"))


@pytest.mark.parametrize("mix", list(product((0, 1), repeat=5)))
def test_everything_that_bears_on_a_roll_nets_out_to_two_dice_at_most(mix):
    good, bad, edge, foe_good, foe_bad = mix
    scene = five()
    scene.meet(REEVE)
    scene.pose(
        fits=("healing", "investigating") * good + ("denying vices",) * bad,
        advantage="high ground" * edge,
        foe=REEVE.name,
        foe_fits=("swordplay",) * foe_good + ("temper",) * foe_bad,
    )
    net = good + edge + foe_bad - bad - foe_good
    label, wins = (HIGHER, 3) if net > 0 else (LOWER, 1) if net < 0 else (ONCE, 2)
    assert (scene.labels[0], scene.menu.options[0].odds) == (label, Fraction(wins, 4))
    for faces in product((0, 499, 500, 999), repeat=2 if net else 1):
        [roll] = GAME.decide(scene.state.board, ev.Declared(who="Mylenia"), Faces(*faces))
        assert (roll.dice, roll.kept) == (faces, sorted(faces)[-1 if net > 0 else 0])


@pytest.mark.parametrize(
    ("good", "bad", "why"),
    [
        ("a", "", "at least 2"),
        ("ab", "", "exactly 1 weakness"),
        ("ab", "cd", "exactly 1 weakness"),
        ("abc", "d", "exactly 2 weaknesses"),
        ("ab", "A", "twice"),
    ],
)
def test_a_hero_has_one_more_specialty_than_weaknesses_and_no_area_twice(good, bad, why):
    with pytest.raises(ValueError, match=why):
        mylenia(specialties=list(good), weaknesses=list(bad))


@pytest.mark.parametrize(("good", "bad", "warned"), [("abc", "de", False), ("abcd", "efg", True)])
def test_more_than_five_areas_bring_only_a_warning(good, bad, warned):
    scene = five(specialties=list(good), weaknesses=list(bad))
    assert ("More than 5" in scene.lines(*scene.seen(ev.Created))[-1]) == warned


def test_a_hero_with_nothing_against_them_needs_no_roll():
    sitting = Sitting("five-hundred", opening="The garden is quiet.")
    sitting.wait()
    sitting.make(story.SceneEndOffered())
    sitting.make(shared.SceneEnded())
    sitting.make(shared.SceneOpened(place="the garden", own=True))
    sitting.make(shared.Acted(who="Ilse", text="I climb the wall."))
    sitting.advance()
    assert sitting.steps[-1].move == shared.Allowed(who="Ilse")


def test_after_each_description_every_player_acts_or_passes():
    scene = five("Bram", seating="practise")
    for _ in range(2):
        scene.do(story.Told(text="A bell rings."))
        scene.do(story.Closed())
        for who in "Mylenia", "Bram":
            assert scene.state.next() == Act(who)
            scene.do(story.Passed(who=who))
        assert scene.state.next() == Direct()


def test_only_the_hero_who_acts_rolls():
    scene = five("Bram")
    scene.pose("Bram")
    with pytest.raises(Refusal):
        scene.do(ev.Declared(who="Mylenia"))
    assert scene.pick("Roll", 7)[0].actor == "Bram"


@pytest.mark.parametrize(("ruling", "roll"), [("Grant", HIGHER), ("Deny", LOWER)])
def test_the_area_is_shown_and_may_be_disputed_once(ruling, roll):
    scene = five()
    scene.pose(fits=("denying vices",))
    assert "your weakness, denying vices" in scene.asked
    for label in "Dispute", "healing", ruling:
        scene.pick(label)
    assert scene.labels[0] == roll
    assert "Dispute the area" not in scene.labels


@pytest.mark.parametrize("way", ["asked", "noticed", "given"])
def test_advantage_lasts_for_one_roll(way):
    scene = five(seating="practise")
    if way == "asked":
        scene.command("advantage", text="I come from behind")
        scene.pick("Grant")
    elif way == "noticed":
        scene.act()
        scene.do(shared.Allowed(who="Mylenia", advantage="high ground"))
    else:
        scene.command("advantage", text="numbers", storyteller=True)
    scene.pose()
    scene.pick(HIGHER, 1, 600)
    scene.pick("Take")
    scene.pose()
    assert scene.labels[0] == ONCE


def test_advantage_is_asked_for_once_and_may_be_denied():
    scene = five()
    scene.pose()
    scene.pick("Ask for advantage", text="I want it")
    scene.pick("Deny")
    assert scene.labels[0] == ONCE
    with pytest.raises(Refusal, match="once"):
        scene.command("advantage", text="please")


@pytest.mark.parametrize(
    ("die", "tense", "manner", "narrates"),
    [(899, True, "plain", False), (900, False, "flourish", False), (900, True, "flourish", True)],
)
def test_900_earns_more_and_in_a_tense_scene_a_turn_as_narrator(die, tense, manner, narrates):
    scene = five()
    scene.meet(*[GANG] * tense)
    scene.pose()
    scene.pick("Roll", die)
    scene.pick("Take")
    assert (scene.result.manner, scene.menu is not None) == (manner, narrates)
    if narrates:
        scene.write("The lamps go out.")
        assert scene.state.story.log.lines[-1].text == "The lamps go out."


@pytest.mark.parametrize("telling", ["I land in the eels.", ""])
def test_the_player_writes_a_failure_or_hands_it_over_and_0_is_no_fumble(telling):
    scene = rolled(0)
    with pytest.raises(Refusal):
        scene.do(ev.Stood(who="Mylenia"))
    [result] = scene.write(telling) if telling else scene.pick("Leave it")
    assert (result.verdict, result.telling) == ("failure", telling)


def test_a_player_may_choose_to_fail_before_the_roll_or_after_a_success():
    before, after = five(), rolled(999)
    before.pose()
    after.do(after.state.next())
    after.do(after.timeline.reopen())
    for scene in before, after:
        scene.command("fail")
        scene.write("I slip.")
        assert scene.result.verdict == "failure"


@pytest.mark.parametrize(
    ("die", "then", "verdict"), [(3, "Take", "success"), (900, "Leave", "failure")]
)
def test_a_person_may_overrule_a_roll_once_with_a_reason_and_the_die_is_kept(die, then, verdict):
    scene = rolled(die, seating="practise")
    with pytest.raises(Refusal, match="reason"):
        scene.command("overrule")
    scene.command("overrule", text="the plan was sound")
    with pytest.raises(Refusal, match="once"):
        scene.command("overrule", text="on second thoughts")
    scene.pick(then)
    assert (scene.result.verdict, scene.seen(ev.Rolled)[0].kept) == (verdict, die)


@pytest.mark.parametrize("seating", ["play", "generate"])
def test_a_model_can_neither_overrule_nor_waive_a_roll_once_it_is_made(seating):
    scene = rolled(3, seating=seating)
    for move in ev.Overruled(text="it suits the plot"), shared.Allowed(who="Mylenia"):
        with pytest.raises(Refusal):
            scene.do(move)


def test_a_chosen_failure_cannot_be_overruled():
    scene = rolled(800, seating="practise")
    scene.command("fail")
    with pytest.raises(Refusal, match="chose this failure"):
        scene.command("overrule", text="I need a win")


@pytest.mark.parametrize(("fatal", "answer"), list(product((False, True), ("No", "Yes"))))
def test_maiming_and_death_need_a_yes_even_at_three_strikes(fatal, answer):
    scene = five(strikes=3)
    scene.do(shared.Menaced(who="Mylenia", text="the blade falls", fatal=fatal))
    assert (scene.menu.who, scene.labels[0][:2], scene.menu.quiet) == ("Mylenia", "No", False)
    scene.pick(answer)
    yes = answer == "Yes"
    assert scene.sheet().dead == (yes and fatal)
    assert scene.sheet().scars == ("the blade falls",) * (yes and not fatal)


def test_choosing_to_fail_is_on_the_menu_before_the_roll_and_after_a_success():
    scene = five(seating="generate")
    scene.pose()
    assert "Choose to fail" in scene.labels
    scene.pick("Roll", 700)
    assert scene.labels == ["Take the success", "Choose to fail"]


def test_an_area_that_is_not_on_the_sheet_cannot_be_said_to_apply():
    with pytest.raises(Refusal, match="no area called cooking"):
        five().pose(fits=("cooking",))


def test_nobody_rolls_who_is_not_in_the_story():
    scene = five("Bram")
    scene.act("Bram")
    tried = shared.Proposition(who="Odo", action="I jump", goal="jump", cost="you fall")
    with pytest.raises(Refusal):
        scene.do(shared.Posed(proposition=tried))


def test_a_failure_told_as_a_death_is_put_to_the_player_before_it_counts():
    scene = five()
    scene.pose()
    scene.pick("Roll", 0)
    scene.make(scene.menu.blank.filled("I fall, and I die."))
    scene.advance()
    assert "Do you consent?" in scene.asked and not scene.sheet().dead
