from collections import Counter

import pytest

from solo.cli.settings import Settings
from solo.cli.sitting.casting import Casting
from solo.core import events as shared
from solo.core.events import vocabulary
from solo.rules.games import GAMES
from solo.story import events as ev
from tests.playing import Sitting

ONLY_A_PERSON = set(
    "switched travelled summoned withheld noted forgot tuned consulted divined recalled rewound "
    "harmed favoured overruled smitten corrected redirected reseeded "
    "debriefed interjected restored refitted".split()
)
OF_ONE_GAME = {
    "risky-lives": {"captured", "menaced", "attacked"},
    "five-hundred": {"suggested"},
}
NOT_THE_ORACLES = {"chatted", "climaxed", "revised"}
BEYOND_CHANCE = {"retired", "died", "continued", "escaped"}


@pytest.mark.parametrize("rules", GAMES)
def test_in_two_hundred_stories_none_stalls_and_every_kind_of_event_occurs(rules):
    casting, kinds = Casting("generate", Settings(rules=rules, scenes=12)), Counter()
    for seed in range(200):
        setup = casting.header(seed, None).setup
        sitting = Sitting(rules, seed=seed, **dict(setup))
        while sitting.advance():
            assert len(sitting.steps) < 2000
        # A hero who is put out during the climax misses a scene, and then faces it again.
        assert sitting.state.story.scene.number in (12, 14) or sitting.state.story.out_of_time
        kinds.update(event.kind for event in sitting.events)
    possible = {*vocabulary(shared, ev), *GAMES[rules].events} - NOT_THE_ORACLES
    assert possible - ONLY_A_PERSON - OF_ONE_GAME[rules] - BEYOND_CHANCE - set(kinds) == set()


def test_the_reckless_buy_success_more_often_than_the_cautious():
    def bought(style):
        kinds = Counter()
        for seed in range(15):
            hero = Sitting().state.setup.heroes[0].but(style=style)
            sitting = Sitting(heroes=[hero], seed=seed, seating="generate")
            sitting.finish()
            kinds.update(result.verdict for result in sitting.seen(shared.Settled))
        return kinds["complication"] / (kinds["complication"] + kinds["failure"])

    assert 0 < bought("cautious") < 0.4 < bought("reckless") < 1


def test_every_hero_gets_the_chance_to_act_or_pass_before_a_scene_moves_on():
    heroes = Sitting().state.setup.scenario.heroes[:3]
    sitting = Sitting("five-hundred", heroes=heroes, seating="generate", scenes=3)
    sitting.finish()
    lull = sitting.events.index(ev.SceneEndOffered())
    until_the_end = sitting.events[lull : sitting.events.index(shared.SceneEnded())]
    assert {e.who for e in until_the_end[-6:] if isinstance(e, ev.Passed)} == {
        h.name for h in heroes
    }


def test_a_rules_lawyer_sometimes_objects_to_the_stakes_of_another_hero():
    first, second = Sitting().state.setup.scenario.heroes[:2]
    objections = []
    for seed in range(10):
        heroes = [first, second.but(style="lawyer")]
        sitting = Sitting(heroes=heroes, seed=seed, seating="generate")
        sitting.finish()
        for event in sitting.events:
            if isinstance(event, shared.Posed):
                roller = event.proposition.who
            elif event.kind == "objected":
                objections.append((event.who, roller))
    assert (second.name, first.name) in objections
