"""Revisions 1 and 2 compared names without their marks. This is that comparison, frozen."""

import re
from dataclasses import replace

from solo.core.characters import Person
from solo.core.events import Posed
from solo.story import events as ev
from solo.story.story import Story
from solo.table.timeline import Step


def name_key(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+(?:'[^\W_]+)?", name.casefold().replace("’", "'")))


def upgraded(step: Step, story: Story) -> Step:
    """A foe who was then taken for someone dead is given that person's very name."""
    match move := step.move:
        case ev.Summoned():
            field, name = "foe", move.foe.name
        case ev.DangerAppeared():
            field, name = "newcomer", move.newcomer.name if move.newcomer else move.threat.foe
        case Posed():
            field, name = "newcomer", move.newcomer.name if move.newcomer else move.proposition.foe
        case _:
            return step
    for dead in story.world.dead if name else ():
        if name_key(dead) == name_key(name):
            return replace(step, move=move.but(**{field: Person(name=dead)}))
    return step
