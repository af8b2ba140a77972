from contextlib import nullcontext
from dataclasses import replace

import pytest

from solo.core import events as shared
from solo.core.characters import Person
from solo.core.text import sentences
from solo.formats.library import scenario_files
from solo.rules.games import GAMES
from solo.seats.oracle.pacing import Pacing
from solo.seats.oracle.questions import answer_to
from solo.story import events as ev
from solo.table.questions import Act, Unsure
from tests.playing import Sitting, hero, scenario


def act(sitting, text, who="Ilse"):
    sitting.make(shared.Acted(who=who, text=text))
    return sitting.wait()


def resolve(sitting, die, take=0):
    """Roll by the first way offered, and take an option at any menu that follows."""
    while (move := sitting.wait().options[0].move).kind != "declared":
        sitting.make(move)
    sitting.make(move, dice=[die])
    if not isinstance(asked := sitting.wait(), Act):
        sitting.make(asked.options[take].move)
    return sitting.wait()


@pytest.fixture
def sitting():
    sitting = Sitting()
    sitting.wait()
    return sitting


def played(name, rules, seed, scenes=6):
    sitting = Sitting(rules, seed=seed, scenario=scenario(name), seating="generate", scenes=scenes)
    sitting.finish()
    return sitting


def test_a_scene_opens_on_something_to_do(sitting):
    assert sitting.state.story.scene.threat and not sitting.state.story.scene.pressing


def test_a_threat_that_is_left_alone_starts_to_press(sitting):
    act(sitting, "I look at the grate")
    assert not sitting.state.story.scene.pressing
    act(sitting, "I hum to myself")
    assert sitting.state.story.scene.pressing
    assert act(sitting, "I run for it").stakes.pressing


def test_a_failure_ends_the_threat_and_takes_its_forfeit(sitting):
    threat = sitting.state.story.scene.threat
    act(sitting, threat.tries[0])
    resolve(sitting, die=6)
    story, (failure,) = sitting.state.story, sitting.seen(shared.Settled)
    paid = {
        "time": story.ticks,
        "plan": story.world.plans[0].ticks,
        "loose end": len(story.world.debts),
    }
    assert paid[failure.proposition.forfeit.kind] == sum(paid.values()) == 1
    assert sitting.state.story.scene.threat != threat
    assert ev.Told(text=threat.failure) in sitting.events


def test_a_complication_becomes_a_thread_and_comes_back_in_a_later_scene(sitting):
    act(sitting, "I sneak out")
    resolve(sitting, die=6, take=1)
    (thread,) = sitting.state.story.world.all_loose_ends
    sitting.finish()
    assert thread.text in [loomed.thread for loomed in sitting.seen(ev.DangerAppeared)]
    assert sitting.state.story.world.all_loose_ends[0].state == "resolved"


def test_a_pressing_danger_follows_a_hero_who_ends_the_scene(sitting):
    sitting.make(ev.Passed(who="Ilse"))
    sitting.wait()
    threat = sitting.state.story.scene.threat
    sitting.make(shared.SceneEnded(pursued=True))
    sitting.wait()
    assert (sitting.state.story.scene.number, sitting.state.story.scene.threat) == (2, threat)


@pytest.mark.parametrize(
    ("action", "place"),
    [("I head to the chapel", "the Tide Chapel"), ("we ride to the old mill", "the old mill")],
)
def test_the_story_follows_a_player_who_leaves_the_path(sitting, action, place):
    act(sitting, action)
    assert (sitting.state.story.scene.number, sitting.state.story.scene.place) == (2, place)


def test_crossing_the_room_is_not_a_journey(sitting):
    act(sitting, "I go to the window")
    assert sitting.state.story.scene.number == 1


def test_while_the_only_hero_is_out_the_other_side_gains_a_fact():
    frail = hero(characteristics={"Feet": 1, "Wits": 3})
    sitting = Sitting(heroes=[frail])
    sitting.wait()
    sitting.make(shared.Acted(who="Ilse", text="I leap"))
    leap = shared.Proposition(
        who="Ilse", action="I leap", goal="leap", cost="you fall", harm=True, fits=("Feet",)
    )
    sitting.make(shared.Posed(proposition=leap))
    assert resolve(sitting, die=6) == Act("Ilse")
    story = sitting.state.story
    assert story.scene.number == 3 and story.scenario.setbacks[0] in [
        f.text for f in story.world.facts
    ]


def test_the_dead_are_no_longer_found_where_they_lived(sitting):
    def visit(state):
        return Pacing(state.after(ev.Travelled(to="the Drowned Lamp")), 8).next_scene()

    home = visit(sitting.state)
    assert home.people == ("Mother Wick",)
    state = sitting.state.after(home).after(ev.Slain(who="Ilse", name="Mother Wick"))
    assert visit(state).people == ()


def test_a_question_keeps_its_answer(sitting):
    act(sitting, "Is the skylight locked?")
    first = sitting.seen(ev.Told)[-1].text
    act(sitting, "is the skylight locked")
    assert sitting.seen(ev.Told)[-1].text == f"As before: {first}"


def test_the_same_words_are_another_question_in_another_place(sitting):
    act(sitting, "What can I smell?")
    act(sitting, "I head to the chapel")
    act(sitting, "What can I smell?")
    assert not sitting.seen(ev.Told)[-1].text.startswith("As before")


def test_a_question_about_the_moment_is_asked_afresh_in_a_later_scene(sitting):
    act(sitting, "Is anyone watching me?")
    state = sitting.state
    assert answer_to(state.story, "Is anyone watching me?")
    later = state.after(shared.SceneOpened(place=state.story.scene.place))
    assert not answer_to(later.story, "Is anyone watching me?")


def test_a_question_to_the_dice_is_rolled_only_once(sitting):
    (divined,) = sitting.make(ev.Consulted(text="Is the moon up?"), dice=[5])
    assert divined.answer == "Yes."
    known = answer_to(sitting.state.story, "is the moon up?")
    assert sitting.make(ev.Consulted(text="is the moon up?", known=known), dice=[]) == (
        ev.Recalled(text="Is the moon up? Yes."),
    )


def test_an_avoided_topic_is_not_drawn_from_the_scenario():
    for seed in range(8):
        sitting = Sitting(seed=seed, taste=ev.Tuned(avoid=("dogs",)))
        sitting.wait()
        assert "dog" not in sitting.state.story.scene.threat.danger


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("name", scenario_files())
def test_a_story_has_the_scenes_asked_for_and_an_ending_that_follows_its_climax(name, rules):
    for seed in range(3):
        sitting = played(name, rules, seed)
        opened, story = sitting.seen(shared.SceneOpened), sitting.state.story
        assert [scene.climax for scene in opened] == [False] * 5 + [True]
        assert (story.ending == "defeat") == (not story.scene.tempo.won)
        assert getattr(story.scenario.endings, story.ending) in [ln.text for ln in story.log.lines]


@pytest.mark.parametrize("name", scenario_files())
def test_two_runs_of_a_scenario_differ_and_neither_repeats_its_own_text(name):
    told = []
    for seed in (1, 2):
        lines = played(name, "risky-lives", seed).state.story.log.backwards()
        told.append([s for line in lines if not line.who for s in sentences(line.text)])
        assert len(set(told[-1])) == len(told[-1])
    assert len(set(told[0]) & set(told[1])) < 0.7 * len(told[0])


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("I promise not to kill Lord Ash", False),
        ("I won't kill Ash", False),
        ("I kill Lord Ash", True),
    ],
)
def test_words_alone_never_kill_a_beaten_foe(sitting, typed, asked):
    ash = Person(name="Lord Ash", rank="major")
    for event in (shared.Appeared(foe=ash), shared.Beaten(name=ash.name)):
        sitting.timeline.state = replace(sitting.state, story=sitting.state.story.after(event))
    with pytest.raises(Unsure, match="Do you kill") if asked else nullcontext():
        act(sitting, typed)
    assert not sitting.state.story.world.dead
