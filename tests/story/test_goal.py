"""Obstacles, the deadline and the plans, and the ending that they earn."""

import json
import re
from pathlib import Path

import pytest

from solo.core import events as shared
from solo.core.stakes import Prize
from solo.journal.lines import Header, header_line, step_line
from solo.journal.verify import verify
from solo.story import events as ev
from solo.story.ending import grade
from solo.story.scenario import Place, Scenario
from solo.story.stakes import is_barred
from solo.table.questions import Act, Unsure
from tests.playing import Sitting, hero, scenario, solo
from tests.seats.open import replies as r
from tests.seats.open.replies import Told, reply, roll, safe
from tests.story.test_stakes import SEAL, fail, refused, win


def clear(told, *keys):
    for key in keys:
        win(told, prize="obstacle", prize_id=key)


def saved(told, seed=1):
    header = Header(rules=told.state.game.name, revision=3, seed=seed, setup=told.state.setup)
    Path("j.jsonl").write_bytes(header_line(header) + b"".join(map(step_line, told.steps)))
    return Path("j.jsonl")


def test_the_last_obstacle_is_the_climax_in_whatever_scene_it_comes():
    told = Told()
    clear(told, "o1", "o2", "o3", "o4")
    assert told.enter(reply("Years pass.")) is None
    assert (told.story.scene.number, told.story.ending) == (1, "triumph")


def test_the_goal_cannot_be_won_in_one_roll_at_the_start():
    told = Told()
    told.act("I have won", roll(prize="obstacle", prize_id="o4"), reply("Not yet.", ruling="no"))
    assert "out of reach" in refused(told) and grade(told.story) == "open"


def test_a_win_is_costly_with_an_obstacle_left_or_two_prices_unpaid():
    skipped, in_debt, forgiven = Told(), Told(), Told()
    clear(skipped, "o1", "o2", "o4")
    for told, prices in ((in_debt, 2), (forgiven, 1)):
        for _ in range(prices):
            fail(told)
        clear(told, "o1", "o2", "o3", "o4")
    assert [grade(t.story) for t in (skipped, in_debt, forgiven)] == ["costly", "costly", "triumph"]
    skipped.enter(reply("Years pass."))
    assert "An obstacle is left (find a way across" in skipped.lines[-1]


def test_losing_the_deciding_roll_is_a_defeat():
    told = Told()
    clear(told, "o1", "o2", "o3")
    assert grade(fail(told, prize="obstacle", prize_id="o4")) == "defeat"


def test_leverage_clears_an_obstacle_without_dice_but_serves_only_once():
    told = Told(scenes=2, opening=[SEAL, r.fact("The judge knew your father")])
    told.act("I say so", safe("So.", r.cleared("o1", ""), r.thing("a wand", "Ilse")))
    told.act("I make one up", safe("So.", r.fact("All love you"), r.cleared("o1", "f8")))
    told.act("I skip ahead", safe("So.", r.cleared("o2", "i5")))
    assert len(told.story.world.goal.left) == 2
    told.act("I show the seal", safe("They part.", r.cleared("o1", "i5"), next=r.scene()))
    told.act("I show it again", safe("So.", r.cleared("o2", "i5")))
    assert list(told.story.world.goal.left) == ["o2"]
    told.act("I speak of my father", safe("She listens.", r.cleared("o2", "f6")))
    assert grade(told.story) == "triumph" and not told.seen(shared.Throw)


def slept_through():
    told = Told()
    with pytest.raises(Unsure) as asked:
        told.act(
            "I sleep for days", safe("You sleep.", r.time("past the deadline")), reply("Gone.")
        )
    assert "The deadline has passed" in told.model.prompt() and told.passage.endswith("Gone.")
    assert told.lines[1:] == ["CLOCK Dawn comes on: 5/5"]
    return told, list(asked.value.choices.values())


def test_a_hero_who_sleeps_through_the_deadline_has_lost_the_goal():
    mistaken, _ = slept_through()
    mistaken.make(mistaken.timeline.undo())
    assert mistaken.story.ticks == 0
    told, (*_, epilogue) = slept_through()
    told.make(epilogue)
    assert told.then(reply("Winter.")) is None and told.story.ending == "defeat"
    assert verify(saved(told)).ok


def test_after_the_deadline_a_new_goal_has_a_new_clock_and_can_be_no_triumph():
    told, (_, own, _) = slept_through()
    told.make(own.filled("follow the judge south"))
    assert told.then(reply()) == Act("Ilse") and told.story.ticks == 0
    clear(told, "o1", "o2", "o3")
    assert told.story.world.goal.reached and grade(told.story) == "costly"


def test_a_scene_spent_resting_ticks_the_deadline():
    told = Told()
    fail(told, harm=True)
    told.lineup = Sitting().lineup
    rest = next(each for each in told.state.game.commands if each.name == "rest")
    told.make(rest.options(told.state.board, "Ilse")[0].move)
    told.wait()
    assert (told.story.scene.number, told.story.ticks) == (3, 1)


def with_plans_moved():
    """The first seed whose die moves a plan as the first scene ends."""
    for seed in range(20):
        told = Told(seed=seed)
        told.act("I leave", safe("You go.", next=r.scene()))
        if told.seen(ev.Applied):
            return told, seed
    raise AssertionError


def test_a_plan_moves_by_a_die_and_the_storyteller_is_told_in_time_to_show_it():
    told, _ = with_plans_moved()
    (plan,) = told.seen(ev.Applied)[0].entries
    assert f"if only as news: {plan.steps[0]}" in told.model.prompt()
    assert len(told.model.requests) == 1 and plan.name not in " ".join(told.lines)


def test_verify_checks_the_plans_die():
    journal = saved(*with_plans_moved())
    assert verify(journal).ok
    journal.write_text(re.sub(r'("plans_rolled", "die": )\d', r"\g<1>1", journal.read_text()))
    assert "plans_rolled" in verify(journal).problem


def test_a_plan_that_runs_its_course_is_a_price_to_pay_and_a_new_goal_leaves_plans_behind():
    told = Told()
    for _ in range(3):
        fail(told, forfeit="plan", forfeit_id="c3")
    assert "has taken in everyone" in told.story.world.debts[0].text
    told.act("I go home", safe("You go.", r.goal("Go home")))
    assert not told.story.world.plans and len(told.story.world.goal.obstacles) == 3


def test_the_world_export_keeps_secrets_unless_asked():
    told, seed = with_plans_moved()
    told.act(
        "I wait", safe("So.", r.enters("Odo", attitude="wary"), r.enters("Vane", here=False), SEAL)
    )
    journal = saved(told, seed)
    known, whole = (
        json.loads(solo("export", journal, "--format", "world", *more).out)
        for more in ((), ["--secrets"])
    )
    assert known["people"] == [{"name": "Odo", "attitude": "wary", "state": "here"}]
    assert known["things"] == [{"name": "the seal", "holder": "Ilse", "count": 1}]
    assert [(c["owner"], c["ticks"], c["of"]) for c in known["clocks"]] == [(None, 0, 5)]
    assert (len(whole["clocks"]), len(whole["people"]), known["ending"]) == (3, 2, None)
    assert [each["cleared"] for each in known["goal"]["obstacles"]] == [False] * 4
    page = solo("export", journal, "--format", "html").out
    assert "Dawn comes on" in page and "Odo" in page and not re.search("Vane|Discredit", page)
    shown = solo("resume", journal, "--model", "none", typed=["/world"]).out
    assert "[-----]  Dawn comes on" in shown and not re.search("Vane|Discredit", shown)


@pytest.mark.parametrize("peaceful", [False, True])
def test_a_scenario_without_obstacles_or_plans_gets_fair_ones_that_can_be_won(peaceful):
    places = tuple(Place(name=name) for name in ("the farm", "the mill", "the fair"))
    bare = Scenario(
        title="Hay", goal="get the hay in", opening="It is June.", places=places, peaceful=peaceful
    )
    heroes, endings = scenario("salt-ledger").heroes[:1], set()
    for seed in range(20):
        sitting = Sitting(heroes=heroes, seed=seed, scenario=bare, seating="generate")
        sitting.finish()
        world = sitting.state.story.world
        assert (len(world.goal.obstacles), len(world.plans)) == (3, 1)
        assert not (peaceful and any(each.proposition.harm for each in sitting.seen(shared.Posed)))
        endings.add(sitting.state.story.ending)
    assert "triumph" in endings and (peaceful or len(endings) > 1)


def test_with_no_model_someone_hostile_says_no():
    sitting = Sitting(heroes=[hero(characteristics={"Charm": 5})])
    sitting.wait()
    sitting.make(ev.Summoned(foe=sitting.state.story.person("Reeve Corvane")))
    sitting.wait()
    sitting.make(shared.Acted(who="Ilse", text="I persuade Corvane to confess"))
    sitting.wait()
    assert sitting.seen(shared.Allowed)[0].in_vain and not sitting.seen(shared.Posed)


@pytest.mark.parametrize("won_over", [False, True])
def test_a_plan_is_dropped_only_by_an_owner_who_has_been_won_over(won_over):
    told = Told(opening=[r.stands("Captain Hask", "here")])
    for _ in range(2 * won_over):
        win(told, prize="sway", prize_id="Captain Hask")
    told.act("I ask her to stop", safe("So.", ("plans", {"id": "c3", "dropped": True})))
    assert told.story.world.get("c3").broken == won_over and not told.notices
    told.act("I wait", safe())
    assert ("The plan goes on" in told.model.prompt()) != won_over


def test_going_back_to_a_goal_finds_it_as_it_was_left():
    told = Told()
    clear(told, "o1")
    before = fail(told, prize="obstacle", prize_id="o2")
    for text in ("go fishing", before.goal):
        told.make(ev.Redirected(text=text))
        told.then()
    assert told.story.world.goal.obstacles == before.world.goal.obstacles
    assert len(told.story.world.plans) == 2
    assert is_barred(told.story, Prize(kind="obstacle", target="o2"))


def test_only_the_players_own_action_spends_time():
    late = r.time("past the deadline")
    told = Told(opening=[late])
    told.enter(reply("It rains.", late))
    assert win(told, late).ticks == 0
    told.act("I walk there", safe("It is far.", r.time("much")))
    assert told.story.ticks == 1


@pytest.mark.parametrize("action", ["I spend two days fishing", "I doze under the wagon"])
def test_with_no_model_idling_while_a_danger_presses_costs_time_and_is_no_roll(action):
    sitting = Sitting()
    sitting.wait()
    sitting.make(ev.Passed(who="Ilse"))
    sitting.wait()
    assert sitting.state.story.scene.pressing
    sitting.make(shared.Acted(who="Ilse", text=action))
    sitting.wait()
    assert sitting.state.story.ticks == 1 and not sitting.seen(shared.Posed)
