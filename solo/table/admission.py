"""Which moves of pace are open to a storyteller now, and why the others are not.

Admission belongs to play. `verify` never applies it, so it can change without breaking a journal.
"""

from typing import Literal, get_args

from solo.core import events as shared
from solo.core.dice import SeededDice
from solo.core.events import Move
from solo.story import changes
from solo.story import events as ev
from solo.table import legality
from solo.table.state import State

Kind = Literal["nothing", "danger", "attack", "scene", "climax", "end"]

BREATH = 2
"""Turns between one danger and the next."""
DRAG = 8
"""Turns after which a quiet scene must move on. Each further player adds two."""
LAST_WORDS = 3
"""Turns that the players may take once the story has been decided."""
NEW_GOAL = 2
"""Scenes that must be left after the one in which a goal is taken up."""


def owed(state: State) -> Move | None:
    """What the engine does before the storyteller is asked, whatever the storyteller would like."""
    scene = state.story.scene
    if not scene.open:
        return None
    if tick_due(state):
        return ev.Ticked()
    if scene.heading or not state.present:
        return shared.SceneEnded()
    events = (each.event for each in reversed(state.happened))
    latest = next((e for e in events if isinstance(e, ev.Closed | shared.Appeared)), None)
    for change in latest.changes if isinstance(latest, ev.Closed) else ():
        if (
            isinstance(change, changes.Stands)
            and change.name in scene.foes
            and change.where != "here"
        ):
            return shared.Withdrew(name=change.name, stays=change.where == "at peace")
    return None


def tick_due(state: State) -> bool:
    story, result = state.story, state.story.scene.tempo.result
    failed = result is not None and result.over and result.verdict in ("failure", "stalemate")
    return failed and not (story.scene.climax or story.out_of_time)


def closing(state: State) -> bool:
    """Whether the scene's end was proposed, and every player has had their chance since."""
    tempo = state.story.scene.tempo
    if state.setup.company.no_human_hero:
        return tempo.end_offered and (not state.waiting or tempo.turns >= len(state.present))
    return tempo.end_offered and not (state.waiting or tempo.idle)


def open_moves(state: State) -> tuple[Kind, ...]:
    return tuple(kind for kind in get_args(Kind) if not why_not(state, kind))


def last_scene(state: State) -> int:
    """A person who takes up a new goal late in the story is given the room to go after it."""
    taken_up = 0 if state.setup.company.no_human_hero else state.story.world.goal.scene
    return max(state.setup.scenes, taken_up + NEW_GOAL if taken_up else 0)


def only_by_leaving(state: State) -> bool:
    """A person may put off the climax by going elsewhere. The storyteller may not."""
    scene = state.story.scene
    return scene.open and (scene.climax is not None or scene.number >= last_scene(state))


def why_not(state: State, kind: Kind) -> str:
    scene, tempo, no_human_hero = (
        state.story.scene,
        state.story.scene.tempo,
        state.setup.company.no_human_hero,
    )
    if (
        kind == "scene"
        and only_by_leaving(state)
        and state.present
        and not (no_human_hero or scene.decided)
    ):
        return "" if tempo.turns else "The players have not had a turn yet."
    if forced := _forced(state):
        return "" if kind == forced[0] else forced[1]
    early = 2 * scene.number <= last_scene(state) or scene.number <= state.story.world.goal.scene
    match kind:
        case "danger" | "attack" if scene.decided:
            return "The story has been decided."
        case "danger" if scene.danger:
            return "There is a danger on stage already."
        case "danger" if tempo.faced and tempo.idle < BREATH:
            return "The last danger is only just over."
        case "attack" if not any(can_attack(state, foe) for foe in scene.foes):
            return "No foe can attack by dice just now."
        case "scene" | "climax" if scene.climax:
            return "This is the climax, and it ends with the story."
        case "scene" if only_by_leaving(state):
            return "This is the last scene, and it needs its climax."
        case "climax" if early and not only_by_leaving(state):
            return "It is too early for the climax."
        case "end" if not scene.climax:
            return "The story ends only after its climax."
        case "scene" | "climax" | "end" if not (tempo.turns or tempo.end_offered):
            return "The players must have a turn first."
    return ""


def _forced(state: State) -> tuple[Kind, str] | None:
    """The only move that is open, and why, when there is no choice."""
    scene, tempo, no_human_hero = (
        state.story.scene,
        state.story.scene.tempo,
        state.setup.company.no_human_hero,
    )
    drag = DRAG + 2 * (len(state.present) - 1) if no_human_hero else DRAG
    if not scene.open:
        if scene.decided or (scene.climax and state.all_gone):
            return "end", "The story has been decided."
        return "scene", "The scene is over, and the next must open."
    if not state.present:
        return "nothing", "No hero is left in the scene, so the engine will end it."
    if scene.decided and tempo.turns >= LAST_WORDS:
        return "end", "The story has been decided, and the players have had their last word."
    if scene.climax:
        dragging = no_human_hero and tempo.turns >= 2 * drag
        return ("end", "The climax has gone on long enough.") if dragging else None
    if only_by_leaving(state):
        return ("climax", "It is time for the climax.") if tempo.turns >= drag else None
    if closing(state) or tempo.turns >= (2 * drag if scene.danger or scene.foes else drag):
        return "scene", "This scene has run its course."
    return None


def can_attack(state: State, foe: str) -> bool:
    return bool(state.consequences(shared.Attacked(foe=foe, who=state.present[0]), SeededDice(0)))


def by_the_rules(state: State, move: Move) -> Move:
    """The move, if the rules would take it. The dice of this trial are not the story's."""
    legality.check(state, move)
    state.consequences(move, SeededDice(0))
    return move
