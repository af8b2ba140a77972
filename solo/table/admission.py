"""What any storyteller may propose now, and why the rest is not open.

Admission belongs to play. `verify` never applies it, so it can change without breaking a journal.
"""

from typing import Literal, get_args

from solo.core import events as shared
from solo.core.dice import SeededDice
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.stakes import Forfeit, Prize
from solo.story import events as ev
from solo.story import stakes
from solo.story.entries import AnyEntry
from solo.table import legality
from solo.table.state import State

Kind = Literal["nothing", "danger", "attack", "scene", "leave", "climax", "end"]
"""`scene` offers the players a new scene. `leave` ends this one at once, since they have gone."""

BREATH = 2
"""Turns that must pass before a scene's third danger, or any later one."""
NEW_GOAL = 2
"""Scenes that must be left after the one in which a goal is taken up."""


def open_moves(state: State) -> tuple[Kind, ...]:
    return tuple(kind for kind in get_args(Kind) if not why_not(state, kind))


def admitted(state: State, move: Move) -> Move:
    """A storyteller's answer to `Pace`, or else a `Refusal` that says why it is not open."""
    if why := why_not(state, _kind(state, move)):
        raise Refusal(why)
    return by_the_rules(state, move)


def why_not_won(state: State, prize: Prize, *brought: AnyEntry | None) -> str:
    story, goal = state.story, state.story.world.goal
    if stakes.is_barred(story, prize, *brought):
        return "A roll for that prize has failed, and no `edge` or `leverage` is from since then."
    if prize.kind == "obstacle" and story.scene.decided:
        return "The story has been decided."
    if prize.kind == "obstacle" and prize.target == goal.last and not last_is_in_reach(state):
        return "The last obstacle is out of reach until more of the others are cleared."
    return ""


def last_is_in_reach(state: State) -> bool:
    """The goal can be tried for early, at the cost of a triumph, once half the way is clear."""
    goal = state.story.world.goal
    return climax_is_due(state) or 2 * (len(goal.left) - 1) <= len(goal.obstacles) - 1


def staked(
    state: State, attempt: shared.Proposition, prize: Prize, forfeit: Forfeit
) -> shared.Proposition:
    """With these stakes, and what follows from them. A roll for an obstacle is never waived."""
    obstacle = prize.kind == "obstacle"
    decides = obstacle and prize.target == state.story.world.goal.last
    one_blow_of_many = attempt.attack and "weak points" in state.game.features
    if decides and not one_blow_of_many:
        forfeit = forfeit.but(shown="the goal")
    return attempt.but(
        prize=Prize(kind="hit") if attempt.attack and prize.kind == "aim" else prize,
        forfeit=forfeit,
        harm=forfeit.kind == "harm",
        decides=decides,
        insisted=attempt.insisted or obstacle,
    )


def by_the_rules(state: State, move: Move) -> Move:
    """The move, if the rules would take it. The dice of this trial are not the story's."""
    legality.check(state, move)
    state.consequences(move, SeededDice(0))
    return move


def why_not(state: State, kind: Kind) -> str:
    scene, tempo = state.story.scene, state.story.scene.tempo
    if not scene.open:
        return "" if kind == "scene" else "The scene is over, and the next must open."
    match kind:
        case "danger" | "attack" | "scene" | "leave" if scene.decided:
            return "The story has been decided."
        case "danger" if scene.danger:
            return "There is a danger on stage already."
        case "danger" if tempo.faced > 1 and tempo.idle < BREATH and not scene.climax:
            return "The last danger is only just over."
        case "attack" if not any(can_attack(state, foe) for foe in scene.foes):
            return "No foe can attack by dice just now."
        case "scene" if climax_is_due(state):
            return "Only the player can put off the climax, by taking the heroes elsewhere."
        case "leave" if state.setup.company.no_human_hero:
            return "Every player has their chance before a scene ends."
        case "climax" if scene.climax:
            return "This is the climax already."
        case "climax" if 2 * scene.number <= state.setup.scenes:
            return "It is too early for the climax."
        case "end" if not scene.climax:
            return "The story ends only after its climax."
        case "scene" | "leave" | "climax" | "end" if not (tempo.turns or tempo.end_offered):
            return "The players must have a turn first."
    return ""


def last_scene(state: State) -> int:
    """A person who takes up a new goal late in the story is given the room to go after it."""
    taken_up = 0 if state.setup.company.no_human_hero else state.story.world.goal.scene
    return max(state.setup.scenes, taken_up + NEW_GOAL if taken_up else 0)


def climax_is_due(state: State) -> bool:
    """Whether this scene is to settle the story. One whose place the player named need not."""
    scene = state.story.scene
    return scene.climax is not None or (scene.number >= last_scene(state) and not scene.chosen)


def can_attack(state: State, foe: str) -> bool:
    attacks = (shared.Attacked(foe=foe, who=who) for who in state.present[:1])
    return any(state.consequences(attack, SeededDice(0)) for attack in attacks)


def _kind(state: State, move: Move) -> Kind:
    match move:
        case ev.DangerAppeared() if move.threat != state.story.scene.threat:
            return "danger"
        case shared.Attacked():
            return "attack"
        case ev.SceneEndOffered() | shared.SceneOpened():
            return "scene"
        case shared.SceneEnded():
            return "leave"
        case ev.Climaxed():
            return "climax"
        case ev.Ended():
            return "end"
    return "nothing"
