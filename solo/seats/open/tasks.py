"""What each question asks of a capable model: the blanks of the prompt's last turn."""

from collections.abc import Collection, Iterator

from solo.core.events import Acted
from solo.core.questions import Choose, Suggest
from solo.core.text import listed
from solo.story import events as ev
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
    task = {"judge": True, "who": acted.who, "insists": acted.insists}
    return {**task, **pacing(state, offered(state))}


def suggest(asked: Suggest) -> dict[str, object]:
    kind = "cost" if asked.what == "cost" else "price"
    return {kind: True, "who": asked.proposition.who, "text": asked.refused}


def choose(menu: Choose) -> dict[str, object]:
    about = " ".join(note.text for note in menu.notes)
    options = listed((f"“{option.label}”" for option in menu.options), "or")
    return {"choose": True, "text": f"{about} The option is {options}."}


def tell(state: State, owed: Passage) -> dict[str, object]:
    story = state.story
    unopened = owed.kind == "more" and not story.scene.tempo.described
    kind = "opening" if unopened else "safe" if owed.kind == "action" else owed.kind
    follows = story.kept.threat.danger if isinstance(story.kept, ev.DangerAppeared) else ""
    return {
        kind: True,
        "who": owed.who,
        "spoken": bool(owed.result and owed.result.telling),
        "sign": story.clock.signs[story.ticks] if admission.tick_due(state) else "",
        "consent": owed.menaced,
        "retold": " ".join(reversed(story.retold[:20])),
        "follows": story.kept.text if isinstance(story.kept, ev.Climaxed) else follows,
    }


def pacing(state: State, offered: Collection[str]) -> dict[str, object]:
    """The blanks that tell the model what may come next."""
    return {"moves": listed(offered, "or"), **dict(_about_the_pace(state, offered))}


def _about_the_pace(state: State, offered: Collection[str]) -> Iterator[tuple[str, object]]:
    story, scene = state.story, state.story.scene
    if "scene" in offered:
        yield "heading", scene.heading
        yield "only_leaving", admission.only_by_leaving(state)
        yield "captured", scene.captured
        yield "interlude", not state.present
        yield "last", bool(state.present) and scene.number + 1 == admission.last_scene(state)
    if story.ending or scene.decided or offered == ("end",):
        yield "decided", _GRADES[story.ending or story.earned]


def offered(state: State) -> Collection[str]:
    """A passage that opens a scene, or ends the story, or is being told again, sets no pace."""
    story = state.story
    fixed = story.kept or (story.owed and story.owed.kind in ("opening", "epilogue"))
    return ("nothing",) if fixed else admission.open_moves(state)
