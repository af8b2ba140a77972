"""What each question asks of a capable model: the blanks of the prompt's last turn."""

from solo.core.events import Acted
from solo.core.questions import Choose, Suggest
from solo.core.text import listed
from solo.story import events as ev
from solo.story.clocks import sign_due
from solo.story.ending import grade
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
    return {"judge": True, "who": acted.who, "insists": acted.insists, **pacing(state)}


def suggest(asked: Suggest) -> dict[str, object]:
    kind = "cost" if asked.what == "cost" else "price"
    return {kind: True, "who": asked.proposition.who, "text": asked.refused}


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
        "sign": sign_due(story),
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
        blanks["interlude"] = not state.present
        blanks["last"] = bool(state.present) and scene.number + 1 == admission.last_scene(state)
    blanks["calls_climax"] = "climax" in moves
    if story.ending or scene.decided:
        blanks["decided"] = _GRADES[story.ending or grade(story)]
    return blanks
