"""All that the engine does between answers, the same under every storyteller.

Whenever the next question is `Pace`, the table makes any move that is due here first.
"""

from solo.core import events as shared
from solo.core.events import Author, Move
from solo.core.questions import Blank
from solo.story import events as ev
from solo.story.ending import grade
from solo.story.preparing import prepared
from solo.table.admission import climax_is_due, last_scene
from solo.table.questions import Unsure
from solo.table.state import State

DRAG = 8
"""Turns after which a quiet scene is offered an end. Each further player adds two."""
OFFERS = 2
"""Offers that can be declined before a scene that drags is ended, so that the world moves on."""
LAST_WORDS = 3
"""Turns that the players may take once the story has been decided."""


def due(state: State) -> tuple[Move, Author] | None:
    scene = state.story.scene
    if _is_over(state):
        return ending(state), "engine"
    own_plot = state.human_storyteller and (state.setup.notes or state.setup.drill)
    if not (state.story.world.goal.obstacles or own_plot or scene.decided):
        return prepared(state.story, last_scene(state)), "engine"
    if not scene.open:
        return None
    if deadline_has_fallen(state):
        # The thing feared is told before anyone is asked what comes after it.
        return (ev.Continued() if state.story.signs else _after_the_deadline(state)), "engine"
    if scene.leaving:
        return scene.leaving[0], "engine"
    # An interlude has no hero in it, and lasts until something has been told.
    empty = not state.present and (scene.tempo.described or not scene.interlude)
    if scene.heading or empty or _offer_is_taken(state):
        return shared.SceneEnded(), "engine"
    if state.story.kept:
        return state.story.kept
    if scene.climax or scene.tempo.turns < _patience(state):
        return None
    if climax_is_due(state):
        return climax(state), "engine"
    overdue = scene.tempo.offers >= OFFERS and not (scene.danger or scene.foes)
    return (shared.SceneEnded() if overdue else ev.SceneEndOffered()), "engine"


def climax(state: State, text: str = "") -> ev.Climaxed:
    goal = state.story.world.goal
    return ev.Climaxed(question=(goal.obstacles[-1] if goal.obstacles else goal).text, text=text)


def deadline_has_fallen(state: State) -> bool:
    """A last stand that has begun is fought out, though too late for a triumph."""
    story, scene = state.story, state.story.scene
    fighting = scene.climax is not None and bool(scene.danger or scene.foes)
    return story.out_of_time and not (scene.decided or fighting or state.human_storyteller)


def _after_the_deadline(state: State) -> Move:
    if state.setup.company.no_human_hero:
        return ending(state)
    onward = ev.Redirected(text="save what can still be saved", afresh=True)
    choices: dict[str, Move | Blank] = {
        "Play on, and save what can still be saved": onward,
        "Play on, with a goal of my own": Blank(onward, "reason", "What do you want now?"),
        "Tell the epilogue": ending(state),
    }
    raise Unsure("The deadline has passed, and the goal is lost. What now?", choices, "human")


def by_default(state: State) -> Move:
    """The least that keeps play going, when a storyteller proposes nothing that is admitted."""
    story, scene = state.story, state.story.scene
    if scene.open:
        return ev.Waited() if state.present else shared.SceneEnded()
    place = scene.heading or scene.place or story.scenario.places[0].name
    return shared.SceneOpened(place=place, interlude=not state.present, own=True)


def ending(state: State) -> ev.Ended:
    """The end of the story, whoever calls for it. A person as storyteller owes no epilogue."""
    earned = grade(state.story, not state.all_gone)
    return ev.Ended(
        ending=earned, corrections=state.story.corrections, owes=not state.human_storyteller
    )


def _is_over(state: State) -> bool:
    scene = state.story.scene
    if not scene.open:
        rehearsed = state.human_storyteller and scene.number >= state.setup.scenes
        return scene.decided or rehearsed or bool(scene.climax and state.all_gone)
    if scene.decided:
        return not (state.present and state.waiting) or scene.tempo.turns >= LAST_WORDS
    # With nobody there to type /end, a climax that never comes to its roll must still stop.
    unwatched = scene.climax is not None and state.setup.company.no_human_hero
    return unwatched and scene.tempo.turns >= 2 * _patience(state)


def _offer_is_taken(state: State) -> bool:
    """Whether the scene's end was offered, and every player has had their chance since."""
    tempo = state.story.scene.tempo
    if state.setup.company.no_human_hero:
        return tempo.end_offered and (not state.waiting or tempo.turns >= len(state.present))
    return tempo.end_offered and not (state.waiting or tempo.idle)


def _patience(state: State) -> int:
    """The turns that a scene may run to. A conflict doubles them."""
    scene, players = (
        state.story.scene,
        len(state.present) if state.setup.company.no_human_hero else 1,
    )
    return (DRAG + 2 * (players - 1)) * (2 if scene.danger or scene.foes else 1)
