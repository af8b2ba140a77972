"""What each question asks of a capable model: the blanks of the prompt's last turn."""

from solo.core.events import Acted
from solo.core.questions import Choose, Suggest
from solo.core.text import listed
from solo.story import events as ev
from solo.story.clocks import plans_die
from solo.story.ending import blemishes, grade
from solo.story.story import Passage
from solo.table import admission
from solo.table.state import State

_GRADES = {
    "triumph": "a triumph",
    "costly": "a victory that cost dearly",
    "defeat": "a defeat, though one that is lived through",
    "open": "left open, with no clear victory or defeat",
}


def judge(state: State, acted: Acted) -> dict[str, object]:
    answered = isinstance(state.happened[-1].event, ev.Divined)
    about = {"who": acted.who, "insists": acted.insists, "answered": answered}
    return {"judge": True, **about, "signs": list(state.story.signs), **pacing(state)}


def suggest(asked: Suggest) -> dict[str, object]:
    kind = "cost" if asked.what == "cost" else "price"
    return {
        kind: True,
        "who": asked.proposition.who,
        "text": asked.refused,
        "offered": asked.offered,
    }


def choose(menu: Choose) -> dict[str, object]:
    about, (first, second) = " ".join(note.text for note in menu.notes), menu.options
    options = f"Rule `granted` for “{first.label}”, or `denied` for “{second.label}”."
    return {"choose": True, "text": f"{about} {options}"}


def tell(state: State, owed: Passage) -> dict[str, object]:
    story, result = state.story, owed.result
    unopened = owed.kind == "more" and not story.scene.tempo.described
    kind = "opening" if unopened else "safe" if owed.kind == "action" else owed.kind
    kept = story.kept[0] if story.kept else None
    follows = kept.threat.danger if isinstance(kept, ev.DangerAppeared) else ""
    return {
        kind: True,
        "who": owed.who,
        "outcome": "success" if result and result.won else "failure",
        "spoken": bool(result and result.telling),
        "signs": list(story.signs),
        "in_vain": owed.in_vain,
        "consent": owed.menaced,
        "retold": " ".join(reversed(story.retold[:20])),
        "follows": kept.text if isinstance(kept, ev.Climaxed) else follows,
        **pacing(state),
    }


def pacing(state: State) -> dict[str, object]:
    """The blanks that tell the model what may come next."""
    story, scene = state.story, state.story.scene
    # A passage that opens a scene, or ends the story, or is being told again, sets no pace.
    fixed = story.kept or (story.owed and story.owed.kind in ("opening", "epilogue"))
    moves = ("nothing",) if fixed else admission.open_moves(state)
    blanks: dict[str, object] = {"moves": listed(moves, "or").replace("nothing", "null")}
    if "scene" in moves or "leave" in moves:
        blanks |= {"heading": scene.heading, "captured": scene.captured}
        blanks["meanwhile"] = _meanwhile(state)
        blanks["interlude"] = not state.present
        blanks["last"] = bool(state.present) and scene.number + 1 == admission.last_scene(state)
    blanks["calls_climax"] = "climax" in moves and admission.climax_is_due(state)
    blanks["hurried"] = _ahead_of_time(state)
    blanks["unworded"] = story.world.goal.unworded and not scene.decided
    blanks["too_late"] = story.out_of_time and bool(story.signs)
    if story.ending or scene.decided:
        earned = story.ending or grade(story)
        why = (
            f", since {listed(blemishes(story))}" if earned == "costly" and blemishes(story) else ""
        )
        blanks["decided"] = _GRADES[earned] + why
    return blanks


def _ahead_of_time(state: State) -> bool:
    """Whether obstacles have fallen faster than the story's length allows for."""
    story, goal = state.story, state.story.world.goal
    cleared, scenes = len(goal.obstacles) - len(goal.left), admission.last_scene(state) - goal.scene
    early = (cleared + 1) * scenes > (story.scene.number - goal.scene + 1) * len(goal.obstacles)
    return cleared > 0 and early and len(goal.left) > 1 and not story.scene.climax


def _meanwhile(state: State) -> str:
    """What will have happened by the next scene, whose opening is written before this one ends."""
    if not state.story.scene.open:
        return " ".join(state.story.signs)
    _, plan = plans_die(state.story, state.draws)
    return plan.steps[plan.ticks] if plan else ""
