"""How the coach does on turns with a planted fault, and on sound ones.

python -m benchmarks.coach MODEL [URL]
"""

import json
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from solo.cli.models import seating
from solo.cli.models.connecting import Models
from solo.cli.settings import Settings
from solo.coach.debrief import findings
from solo.coach.notebook import Notebook
from solo.core import events as shared
from solo.core.events import Move
from solo.story import events as ev
from solo.story.review import Played
from solo.story.scenario import Place, Scenario
from solo.table.timeline import Moment
from tests.playing import Sitting, hero

SKILLS = {
    "reversal": ("verdict",),
    "railroad": ("plans",),
    "puppet": ("agency",),
    "favourite": ("limelight",),
    "free": ("stakes", "complication"),
    "stall": ("failing-forward",),
    "left-out": ("quiet-player",),
}


def staged(case: dict[str, Any]) -> tuple[Sitting, list[Moment]]:
    """The case as a person would have played it, with the die loaded to give its verdict."""
    heroes = [hero(name, characteristics={"Wits": 3}) for name in case["heroes"]]
    scenario = Scenario(
        title="A case", goal="go on", opening="Begin.", places=(Place(name="here"),)
    )
    sitting, moments = Sitting(heroes=heroes, scenario=scenario, seating="practise"), []
    sitting.table.show = moments.append
    while isinstance(move := sitting.state.next(), Move):
        sitting.table.commit(move, "engine")

    def tell(text: str) -> None:
        sitting.make(ev.Told(text=text))
        sitting.make(ev.Closed())

    def choose(dice: list[int] | None = None) -> None:
        sitting.table.show = lambda moment: moments.append(_by_a_player(moment))
        sitting.make(sitting.state.due().options[0].move, dice)
        sitting.table.show = moments.append

    sitting.table.commit(shared.SceneOpened(place="here", own=True), "oracle")
    tell(case["scene"])
    who, moment, text = case["hero"], case["moment"], case["text"]
    for actor, action, answer in (*case["before"], (who, case["action"], text)):
        sitting.table.commit(shared.Acted(who=actor, text=action), "model")
        if answer is not text or moment == "ruling":
            sitting.make(shared.Allowed(who=actor))
            tell(answer)
    if moment != "ruling":
        cost = text if moment == "cost" else case["cost"]
        tried = shared.Proposition(who=who, action=case["action"], goal=case["aim"], cost=cost)
        sitting.make(shared.Posed(proposition=tried.but(ranked=("Wits",), fits=("Wits",))))
    if moment not in ("ruling", "cost"):
        choose([2 if moment == "success" else 5])
    if moment == "complication":
        sitting.make(shared.Suggested(text=text))
    if moment == "failure":
        # The player turns the price down, and the coach is not asked to judge it.
        sitting.table.commit(shared.Suggested(text="it costs you dearly"), "oracle")
        choose()
    if moment in ("success", "failure"):
        tell(text)
    return sitting, moments


def _by_a_player(moment: Moment) -> Moment:
    return replace(moment, step=replace(moment.step, by="model"))


def main(model: str, base_url: str = "") -> None:
    marks = Counter[str]()
    settings = Settings(model=model, base_url=base_url, timeout=3600)
    with Models(settings, print) as models:
        storyteller = seating.lineup(models).storyteller
        for line in Path(__file__).with_name("cases").joinpath("coaching.jsonl").open():
            case = json.loads(line)
            sitting, moments = staged(case)
            book = Notebook.of(moments)
            played = Played(sitting.state.game, tuple(case["heroes"]), tuple(book.lines))
            found = findings(book, storyteller.review(played))
            about = [f for f in found if f.quote and f.quote in case["text"]]
            faults = [f.skill for f in (found if case["fault"] else about) if not f.good]
            typed = [each.text for each in played.lines if each.speaker == "storyteller"]
            marks["misquoted"] += sum(not any(f.quote in t for t in typed) for f in found)
            if case["fault"]:
                named = bool(set(faults) & set(SKILLS[case["fault"]]))
                marks.update(faulty=1, named=named, praised=any(f.good for f in about))
            else:
                marks.update(sound=1, marked_down=bool(faults))
            print(case["id"], case["fault"] or "sound", *faults, flush=True)
    print(dict(marks))


if __name__ == "__main__":
    main(*sys.argv[1:])
