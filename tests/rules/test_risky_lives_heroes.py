"""A Risky Lives hero, from creation to retirement."""

import pytest

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.rules.risky_lives import events as ev
from solo.story.events import DangerAppeared, WorldMoved
from solo.story.scenario import Threat
from solo.table.questions import Act, Recruit
from tests.playing import Sitting, solo
from tests.rules.tables import Scene, ilse, risky


def numbers(scene):
    return {each.name: (each.value, each.maximum) for each in scene.sheet().characteristics}


def miss(scene, name="Nerve", then="Fail", harm=True, complication_harms=False):
    scene.pose(fits=(name,), harm=harm)
    scene.pick("Go with", 6)
    scene.do(shared.Suggested(text="you are seen", harm=complication_harms))
    scene.pick(then)
    return scene


def whole_scenes_missed(scene):
    for missed in range(9):
        scene.next_scene()
        if scene.sheet().present:
            return missed
        with pytest.raises(Refusal, match="not in this scene"):
            scene.act()
    return None


@pytest.mark.parametrize(
    ("die", "value", "insight", "blunder"),
    [(1, 2, 0, 1), (2, 2, 0, 0), (3, 3, 0, 0), (4, 4, 0, 0), (5, 5, 0, 0), (6, 5, 1, 0)],
)
def test_each_characteristic_gets_a_die_of_its_own(die, value, insight, blunder):
    scene = Scene("risky-lives", [ilse(characteristics=["Nerve", "Wits", "A ring"])], [die, 3, die])
    assert numbers(scene) == {"Nerve": (value, value), "Wits": (3, 3), "A ring": (value, value)}
    assert (scene.sheet().insight, scene.sheet().blunder) == (2 * insight, 2 * blunder)
    with pytest.raises(Refusal):
        scene.do(shared.Joined(hero=scene.state.story.heroes[0]))


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"characteristics": list("ABCDEFGH")}, "at most 7"),
        ({"characteristics": []}, "at least 1"),
        ({"characteristics": ["Nerve", "nerve"]}, "twice"),
        ({"characteristics": {"Nerve": 6}}, "less than or equal to 5"),
        ({"name": " "}, "cannot be empty"),
        ({"luck": 1}, "unknown key"),
    ],
)
def test_a_sheet_outside_the_rules_is_refused(keys, why):
    with pytest.raises(ValueError, match=why):
        ilse(**keys)


@pytest.mark.parametrize(("names", "warned"), [("AB", True), ("ABC", False), ("ABCDEFG", False)])
def test_fewer_than_three_characteristics_bring_a_warning(names, warned):
    scene = risky(characteristics=dict.fromkeys(names, 3), insight=99)
    assert ("worn down" in scene.lines(*scene.seen(ev.Created))[-1]) == warned
    assert scene.sheet().insight == 99


def test_a_new_hero_starts_from_a_concept_and_has_a_name_looks_and_a_temperament():
    answers = [
        "a retired smuggler",
        "Odile",
        "salt in her hair",
        "dry as rope",
        "Guile, Oars, Grit",
    ]
    ran = solo("play", "--model", "none", "--hero", "new", typed=[*answers, "/sheet"])
    made, _, sheet = " ".join(ran.out.split()).partition("Odile rolls")
    assert made.index("Who is your hero") < made.index("characteristics")
    assert [phrase for phrase in answers[:4] if phrase not in sheet] == []


def test_the_player_may_set_the_opening():
    sitting = Sitting(opening="The ferry is sinking.")
    assert sitting.wait() == Act("Ilse")
    assert [opened.text for opened in sitting.seen(shared.SceneOpened)] == ["The ferry is sinking."]


def test_a_story_stops_anywhere_and_resumes_with_its_tokens_and_absences(tmp_path):
    (tmp_path / "odile.yaml").write_text("name: Odile\ncharacteristics: {Oars: 2}\ninsight: 9\n")
    cast = "--hero", "odile.yaml", "--companion", "Bram"
    assert solo("play", "--model", "none", *cast, typed=["/improve Oars"]).code == 0
    sheet = solo("resume", "--model", "none", typed=["/sheet Odile"]).out
    assert "insight 7" in sheet
    assert "out until scene 4" in sheet


@pytest.mark.parametrize(
    ("then", "harm", "complication_harms", "left"),
    [
        ("Fail", True, False, 3),
        ("Fail", False, True, 4),
        ("Take a blunder", True, False, 4),
        ("Take a blunder", False, True, 3),
    ],
)
def test_damage_is_as_stated_and_falls_on_what_was_rolled(then, harm, complication_harms, left):
    scene = miss(risky(), "Wits", then, harm, complication_harms)
    assert numbers(scene) == {"Nerve": (3, 3), "Wits": (left, 4), "Charm": (2, 2)}


def test_a_person_who_is_storyteller_may_deal_damage_once_for_a_failure():
    scene = miss(risky(seating="practise"), harm=False)
    scene.command("damage")
    assert numbers(scene)["Nerve"] == (2, 3)
    for other in scene, miss(risky(), harm=False):
        with pytest.raises(Refusal):
            other.do(ev.Harmed(who="Ilse"))


def test_a_hero_put_out_while_waiting_for_a_ruling_cannot_roll():
    scene = miss(risky(seating="practise", characteristics={"Nerve": 1, "Wits": 2}), harm=False)
    acted = scene.act()
    scene.command("damage")
    tried = shared.Proposition(who="Ilse", action=acted.text, goal="go", cost="you fall")
    with pytest.raises(Refusal, match="out of the scene"):
        scene.do(shared.Posed(proposition=tried))


def test_at_zero_a_hero_leaves_at_once_misses_the_next_scene_and_returns_at_one():
    scene = miss(miss(miss(risky("Bram"), "Wits"), "Charm"), "Charm")
    assert (numbers(scene)["Charm"], scene.state.present) == ((0, 2), ("Bram",))
    assert scene.state.lead == "Bram"
    assert whole_scenes_missed(scene) == 1
    assert numbers(scene) == {"Nerve": (3, 3), "Wits": (3, 4), "Charm": (1, 2)}


def test_with_the_only_hero_out_the_opposition_gains_a_fact_and_no_die_is_thrown():
    scene = miss(miss(risky(), "Charm"), "Charm")
    thrown = scene.steps[-1].thrown
    assert scene.wait() == Act("Ilse")
    assert [each.interlude for each in scene.seen(shared.SceneOpened)] == [False, True, False]
    [gain] = [turned.text for turned in scene.seen(WorldMoved)]
    assert gain in [fact.text for fact in scene.state.story.world.facts]
    assert scene.steps[-1].thrown == thrown


def test_after_three_propositions_the_storyteller_proposes_the_end_of_the_scene():
    scene = risky()
    scene.do(DangerAppeared(threat=Threat(danger="The rope parts."), pressing=True))
    for aimed in False, False, True:
        scene.pose(fits=("Nerve",), aimed=aimed)
        scene.pick("Go with", 1)
    assert scene.wait() == Act("Ilse")
    assert (scene.state.story.scene.number, scene.state.story.scene.tempo.end_offered) == (1, True)


def test_a_scene_of_rest_heals_one_chosen_characteristic_by_one_up_to_its_maximum():
    scene = miss(miss(miss(risky(), "Wits"), "Wits"))
    for healed in 3, 4:
        scene.command("rest", "Wits")
        assert whole_scenes_missed(scene) == 1
        assert numbers(scene) == {"Nerve": (2, 3), "Wits": (healed, 4), "Charm": (2, 2)}
    with pytest.raises(Refusal):
        scene.do(ev.Rested(who="Ilse", characteristic="Wits"))


@pytest.mark.parametrize("value", [1, 2, 3, 4])
def test_improving_costs_its_number_in_insight_and_scenes_and_arrives_on_return(value):
    with pytest.raises(Refusal, match=f"at least {value}"):
        risky(characteristics={"Nerve": value}, insight=value - 1).command("improve")
    scene = risky(characteristics={"Nerve": value}, insight=value)
    scene.command("improve")
    assert (scene.sheet().insight, numbers(scene)) == (0, {"Nerve": (value, value)})
    assert whole_scenes_missed(scene) == value
    assert numbers(scene) == {"Nerve": (value + 1, value + 1)}
    scene.write("I walk the yardarm every dawn.")
    assert scene.state.story.log.lines[-1].text == "I walk the yardarm every dawn."


def test_training_is_priced_from_the_maximum_heals_nothing_and_is_one_at_a_time():
    scene = miss(miss(risky(insight=9), "Wits"), "Wits")
    scene.command("improve", "Wits")
    for move in ev.Trained, ev.Rested:
        with pytest.raises(Refusal):
            scene.do(move(who="Ilse", characteristic="Wits"))
    assert (scene.sheet().insight, whole_scenes_missed(scene)) == (5, 4)
    assert numbers(scene)["Wits"] == (3, 5)


def test_nothing_is_improved_past_five():
    with pytest.raises(Refusal, match="above 5"):
        risky(characteristics={"Nerve": 5}, insight=9).command("improve")


def test_the_hit_after_every_number_is_one_retires_the_hero_for_good_with_a_warning():
    scene = miss(risky(characteristics={"Nerve": 2, "Wits": 1}))
    assert scene.sheet().present
    scene.pose(fits=("Wits",), harm=True)
    assert "Damage would retire Ilse for good." in scene.asked
    scene.pick("Do something else")
    miss(scene, "Wits")
    assert (scene.sheet().retired, scene.seen(ev.Left)) == (True, [])
    assert numbers(scene) == {"Nerve": (1, 2), "Wits": (1, 1)}
    assert "What safe, dull life" in scene.asked
    scene.write("I keep bees.")
    assert scene.wait() == Recruit()
    scene.do(shared.Joined(hero=ilse("Bram")))
    assert scene.wait() == Act("Bram")
    assert whole_scenes_missed(scene) is None
