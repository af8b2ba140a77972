"""Obstacles and plans for a goal that has none: the scenario's, or else fair ones made for it."""

from solo.story import naming
from solo.story.entries import AnyEntry, Goal, Obstacle, Plan
from solo.story.events import Prepared
from solo.story.scenario import Scenario, Scheme
from solo.story.story import Story

_USUAL_SCENES = 8
_MOST_STRETCH = 8
_OBSTACLES = ("find a way forward", "get past the worst that stands in the way")
_GENTLE_OBSTACLES = ("find out how things really stand", "win the trust of someone who matters")
_PLAN = (
    "Someone has been asking about you.",
    "Word of what you are after has gone ahead of you.",
    "Those who stand against you are ready for you now.",
)
_GENTLE_PLAN = (
    "Someone who matters has begun to think of other things.",
    "Arrangements are being made, and nobody has asked you.",
    "Something has been settled without you.",
)


def prepared(story: Story, scenes: int) -> Prepared:
    """A short story has no more obstacles than scenes, and a long one has a longer deadline.

    One that is under way already, from before goals had obstacles, is credited with its share.
    """
    goal, scenario, scene = story.world.goal, story.scenario, story.scene
    for former in reversed(story.world.all(Goal)[:-1]):
        if (
            former.obstacles
            and naming.key(former.text) == naming.key(goal.text)
            and not story.missed
        ):
            # Going back to a goal finds it as it was left.
            plans = (p.but(goal=goal.id) for p in story.world.all(Plan) if p.goal == former.id)
            return Prepared(
                entries=(goal.but(obstacles=former.obstacles, clock=former.clock), *plans)
            )
    own = [] if goal.scene else [each.text for each in scenario.obstacles]
    *early, last = own or (*(_GENTLE_OBSTACLES if scenario.peaceful else _OBSTACLES), goal.text)
    early = early[: max(1, scenes - goal.scene - 1) if goal.scene else scenes - 1]
    passed = len(early) if scene.climax else len(early) * (scene.number - goal.scene) // scenes
    obstacles = [Obstacle(text=text, cleared=n < passed) for n, text in enumerate(early)]
    if not goal.scene:
        stretch = min(max(1, round(scenes / _USUAL_SCENES)), _MOST_STRETCH)
        goal = goal.but(clock=goal.clock.lasting(len(goal.clock.signs) * stretch))
    entries: list[AnyEntry] = [
        goal.but(obstacles=(*obstacles, Obstacle(text=last)), unworded=not own)
    ]
    for scheme in () if goal.scene else scenario.plans or (_fair_plan(scenario),):
        entries.append(Plan(**dict(scheme), goal=goal.id, known=False))
    return Prepared(entries=story.world.having(*entries).since(story.world)[0])


def _fair_plan(scenario: Scenario) -> Scheme:
    if scenario.peaceful:
        return Scheme(name="Life goes on", owner="the others", steps=_GENTLE_PLAN)
    owner = next((p.name for p in scenario.people if p.rank == "major"), "the other side")
    steps = scenario.setbacks[:4] if len(scenario.setbacks) >= 3 else _PLAN
    return Scheme(name="Staying ahead of you", owner=owner, steps=steps)
