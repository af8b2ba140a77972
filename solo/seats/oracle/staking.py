"""The oracle's choice of a prize and a forfeit, from the scene and the words of the action."""

from solo.core.english import keywords, mentions
from solo.core.events import Proposition
from solo.core.stakes import Forfeit, ForfeitKind, Prize
from solo.seats.oracle import reading
from solo.seats.oracle.deed import Deed
from solo.story import stakes
from solo.story.entries import AnyEntry, Edge, Member, Site
from solo.story.story import Story
from solo.table import admission
from solo.table.state import State

_FORFEITS: dict[ForfeitKind, int] = {"time": 6, "plan": 3, "loose end": 1}
"""By weight, where nothing in the scene calls for another."""


def staked(deed: Deed, attempt: Proposition) -> Proposition:
    state = deed.state
    story, danger = state.story, state.story.scene.danger
    edges = (each for each in story.world.all(Edge) if attempt.aimed and danger)
    if edge := next((each for each in edges if danger and each.against == danger.id), None):
        attempt = attempt.but(edge=edge.id, advantage=edge.text)
    return admission.staked(state, attempt, prize(deed, attempt), _forfeit(deed, attempt))


def prize(deed: Deed, attempt: Proposition) -> Prize:
    state, story = deed.state, deed.state.story
    if attempt.decides and story.world.goal.obstacles:
        return stakes.prize(story, "obstacle", story.world.goal.last)
    # A place that the heroes have come to since a failure is a new way at it, until the climax.
    places = () if story.scene.climax else story.world.all(Site)[-1:]
    new = (story.world.get(attempt.edge), leverage(story, attempt.action), *places)
    wanted = (each for each in _prizes(deed, attempt) if each.kind != "aim")
    return next((each for each in wanted if not admission.why_not_won(state, each, *new)), Prize())


def leverage(story: Story, action: str) -> AnyEntry | None:
    """Something carried that the action names, or a known fact that it plainly draws on."""
    things = (t for t in story.world.things if story.is_ours(t) and mentions(action, t.name))
    facts = (f for f in story.world.facts if len(keywords(f.text) & keywords(action)) > 2)
    return next(filter(None, (stakes.leverage(story, each.id) for each in (*things, *facts))), None)


def spoken_to(deed: Deed) -> Member | None:
    """Whoever here the action tries to talk round."""
    story = deed.state.story
    if deed.approach not in ("talk", "") or not (deed.speech or deed.approach):
        return None
    if not deed.speech:
        here = (*story.scene.people, *story.scene.foes)
        return story.world.cast.get(reading.named_in(deed.action, here))
    person, aim = deed.speech.listener.person, deed.acted.aim
    if aim and person and reading.approach(aim) != "talk" and not mentions(aim, person.name):
        return None  # The words were said in passing, and the roll is for something else.
    someone_else = person and deed.opposed and person.name not in story.scene.foes
    return story.world.cast.get(person.name) if person and not someone_else else None


def next_step(state: State) -> str:
    """The id of the obstacle that a try for the whole goal would come to here, if any."""
    story = state.story
    if story.scene.danger or (story.scenario.climax and not story.world.goal.scene):
        return ""
    return story.world.goal.last if admission.last_is_in_reach(state) else obstacle_here(story)


def obstacle_here(story: Story) -> str:
    """The id of the one that this scene stands for. Each scene but the climax has one at most."""
    goal, scene = story.world.goal, story.scene
    early = [key for key in goal.left if key != goal.last]
    if scene.climax:
        return next(iter(early), "")
    if any(each.cleared and each.scene == scene.number for each in goal.obstacles):
        return ""
    return next(
        (key for key in early if scene.place in (places_for(story, key) or [scene.place])), ""
    )


def places_for(story: Story, key: str) -> tuple[str, ...]:
    given = () if story.world.goal.scene else story.scenario.obstacles
    return next((each.at for n, each in enumerate(given, 1) if f"o{n}" == key), ())


def _prizes(deed: Deed, attempt: Proposition) -> list[Prize]:
    story, scene, action = deed.state.story, deed.state.story.scene, attempt.action
    prizes = []
    if deed.goes_for_the_goal:
        return [stakes.prize(story, "obstacle", next_step(deed.state))]
    if attempt.aimed and scene.danger and scene.danger.returns:
        return [stakes.prize(story, "loose end", scene.danger.returns)]
    for plan in story.world.plans_under_way:
        if plan.known and (
            mentions(attempt.foe, plan.owner) or keywords(plan.name) <= keywords(action)
        ):
            prizes.append(stakes.prize(story, "setback", plan.id))
    if member := spoken_to(deed):
        prizes.append(stakes.prize(story, "sway", member.id))
    # Where the scenario has no threat to stand for an obstacle, any risk that is run does.
    if attempt.aimed or not (scene.danger or scene.tempo.faced or prizes):
        prizes.insert(0, stakes.prize(story, "obstacle", obstacle_here(story)))
    return prizes


def _forfeit(deed: Deed, attempt: Proposition) -> Forfeit:
    state, story, member = deed.state, deed.state.story, spoken_to(deed)
    if attempt.harm:
        return stakes.forfeit(story, "harm")
    if member and member.person.attitude != "hostile" and not attempt.aimed:
        return stakes.forfeit(story, "regard", member.id)
    kind = state.now.weighted("forfeit", list(_FORFEITS), list(_FORFEITS.values()))
    return stakes.forfeit(story, kind)
