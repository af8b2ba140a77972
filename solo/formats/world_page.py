"""The end of a story's web page: the goal's obstacles, the clocks, and attitudes over time."""

import math
from collections.abc import Iterator
from html import escape

from solo.core.events import SceneEnded
from solo.core.text import as_sentence, capital
from solo.formats.transcript import Transcript
from solo.story.entries import Member
from solo.story.overview import Dial, dials
from solo.story.story import Story

_MOST_PEOPLE = 12
_MOST_SCENES = 24


def world_section(transcript: Transcript) -> Iterator[str]:
    """Nothing, for a story that was played without obstacles."""
    scenes: list[Story] = []
    story = None
    for moment in transcript.moments():
        story = moment.after.story
        if isinstance(moment.event, SceneEnded):
            scenes = [*scenes[1 - _MOST_SCENES :], story]
    if not (story and story.world.goal.obstacles):
        return
    scenes += [story] if story.scene.open else []
    yield f"<h2>The world, {'at the last' if story.ending else 'so far'}</h2>\n"
    yield f"<p class='about'>{escape(as_sentence(story.goal))}</p>\n<ul class='obstacles'>"
    for each in story.world.goal.obstacles:
        mark = "cleared" if each.cleared else "standing"
        yield f"<li class='{mark}'>{escape(capital(each.text))} <small>{mark}</small></li>"
    yield f"</ul>\n<div class='dials'>{''.join(map(_dial, dials(story)))}</div>\n"
    if people := story.world.known.all(Member)[-_MOST_PEOPLE:]:
        yield "<figure><table class='attitudes'>"
        for member in people:
            line = _attitudes([scene.world.get(member.id) for scene in scenes])
            name = escape(capital(member.label))
            now = "dead" if member.fate == "dead" else member.person.attitude
            yield f"<tr><th>{name}</th><td>{line}</td><td>{now}</td></tr>"
        yield "</table><figcaption>Attitudes, scene by scene, from hostile up to loyal"
        yield "</figcaption></figure>\n"


def _dial(dial: Dial) -> str:
    def rim(step: int) -> str:
        angle = math.tau * step / dial.of - 0.0001
        return f"{20 + 18 * math.sin(angle):.2f} {20 - 18 * math.cos(angle):.2f}"

    wedges = "".join(
        f"<path class='{'spent' if n < dial.ticks else 'left'}' "
        f"d='M20 20L{rim(n)}A18 18 0 0 1 {rim(n + 1)}Z'/>"
        for n in range(dial.of)
    )
    about = f"{dial.owner or 'the deadline'}{', broken' * dial.broken}"
    return (
        f"<figure><svg viewBox='0 0 40 40' role='img' aria-label='{dial.ticks} of {dial.of}'>"
        f"{wedges}</svg><figcaption>{escape(dial.name)}<br><small>{escape(about)}</small>"
        "</figcaption></figure>"
    )


def _attitudes(by_scene: list[object]) -> str:
    """A point for each scene from the one in which the heroes met them."""
    step = 112 / max(1, len(by_scene) - 1)
    points = [
        (4 + n * step, 22 - 5 * each.person.warmth)
        for n, each in enumerate(by_scene)
        if isinstance(each, Member) and each.known
    ]
    line = " ".join(f"{x:.1f},{y}" for x, y in points)
    dots = "".join(f"<circle cx='{x:.1f}' cy='{y}' r='1.6'/>" for x, y in points)
    return (
        "<svg class='chart' viewBox='0 0 120 24' role='img' aria-label='Attitude by scene'>"
        f"<path d='M0 12H120'/><polyline points='{line}'/>{dots}</svg>"
    )
