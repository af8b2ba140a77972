"""A story as one self-contained web page, with no script in it."""

from collections.abc import Iterator, Mapping
from html import escape
from importlib.resources import files
from typing import Any

from solo.core.events import SceneOpened
from solo.core.questions import Note
from solo.core.text import as_sentence, inert, listed
from solo.formats.transcript import TURN, Transcript, arrowed
from solo.formats.world_page import world_section
from solo.story.events import Closed
from solo.table.display import Debrief, Heading, Prose, Said

BOTTOM = "</main>\n</body>\n</html>\n"
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Squares of a three-by-three grid."""


def top(title: str, more_style: str = "") -> str:
    """A page as far as its heading."""
    style = files("solo.formats").joinpath("page.css").read_text(encoding="utf-8") + more_style
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        f"<title>{escape(title)}</title>\n<style>\n{style}</style>\n</head>\n<body>\n<main>\n"
        f"<h1>{escape(title)}</h1>\n"
    )


def page(story: Transcript, dice: bool) -> Iterator[str]:
    yield top(story.title)
    yield (
        f"<p class='about'>A game of {story.game.title}, with "
        f"{escape(listed(hero.name for hero in story.heroes))}</p>\n"
    )
    yield from scenes(story, dice, level=2)
    if dice:
        yield from world_section(story)
        yield from _sheets(story)
    yield from credit(story.credit)
    yield BOTTOM


def credit(text: str) -> Iterator[str]:
    yield from [f"<p class='credit'>{escape(text)}</p>\n"] if text else []


def scenes(story: Transcript, dice: bool, level: int) -> Iterator[str]:
    opening = "<h2>" if level == 2 else f"<h{level} class='scene'>"
    for block in story.for_readers():
        match entry := block.entry:
            case Heading():
                yield f"{opening}{escape(entry.text)}</h{level}>\n"
            case Prose():
                yield f"<p>{escape(entry.text)}</p>\n"
            case Said():
                yield f"<p class='said'><b>{escape(entry.who)}</b> {escape(entry.text)}</p>\n"
            case Debrief():
                yield f"<h2>{escape(entry.text)}</h2>\n"
                for note in entry.notes:
                    label, text = escape(note.label.capitalize()), escape(inert(note.text))
                    yield f"<p class='said'><b>{label}</b> {text}</p>\n"
            case Note() if entry.label == TURN:
                yield f"<p class='turn'>{entry.text}</p>\n"
            case Note() if dice and entry.kept:
                drawn = "".join(map(_dice, story.game.rolls(block.moment.event)))
                text = escape(arrowed(entry))
                yield f"<p class='note'><span class='dice'>{drawn}</span><span>{text}</span></p>\n"


def _dice(roll: Mapping[str, Any]) -> str:
    kept, drawn = list(roll["dice"]).index(roll["kept"]) if roll["kept"] in roll["dice"] else 0, ""
    for index, die in enumerate(roll["dice"]):
        pips = _PIPS.get(die, "") if roll["sides"] == 6 else ""
        face = "".join(
            f"<circle cx='{8 + int(pip) % 3 * 7}' cy='{8 + int(pip) // 3 * 7}' r='2.4'/>"
            for pip in pips
        )
        face = face or f"<text x='15' y='19.5'>{die}</text>"
        look = "spare" if index != kept else "missed" if roll["result"] == "miss" else "made"
        drawn += (
            f"<svg class='die {look}' viewBox='0 0 30 30' role='img' "
            f"aria-label='{die}'><rect x='1' y='1' width='28' height='28' rx='6'/>{face}</svg>"
        )
    return drawn


def _sheets(story: Transcript) -> Iterator[str]:
    fortunes: dict[str, list[float]] = {}
    starts: dict[str, list[int]] = {}
    state = None
    for moment in story.moments():
        state = moment.after
        if isinstance(moment.event, SceneOpened | Closed):
            for hero in state.story.heroes:
                line = fortunes.setdefault(hero.name, [])
                if isinstance(moment.event, SceneOpened):
                    starts.setdefault(hero.name, []).append(len(line))
                line.append(state.board.view(hero.name).fortune)
    if not (state and fortunes):
        return
    heroes = "The heroes" if len(state.story.heroes) > 1 else "The hero"
    yield f"<h2>{heroes}, {'at the last' if state.story.ending else 'so far'}</h2>\n"
    yield "<div class='sheets'>\n"
    for hero in state.story.heroes:
        view = state.board.view(hero.name)
        rows = "".join(f"<tr><th>{escape(k)}</th><td>{escape(v)}</td></tr>" for k, v in view.rows)
        line = [*fortunes.get(hero.name, [view.fortune]), view.fortune]
        chart = _chart(line, starts.get(hero.name, []))
        yield f"<section><h3>{escape(hero.name)}</h3>"
        yield f"<p class='about'>{escape(as_sentence(hero.introduction))}</p>"
        yield f"<table>{rows}</table>{chart}</section>\n"
    yield "</div>\n"


def _chart(fortunes: list[float], scenes: list[int]) -> str:
    step = 196 / (len(fortunes) - 1)
    points = " ".join(f"{2 + n * step:.1f},{46 - 42 * f:.1f}" for n, f in enumerate(fortunes))
    marks = "".join(f"M{2 + n * step:.1f} 2V50" for n in scenes[1:])
    return (
        "<figure><svg class='chart' viewBox='0 0 200 50' role='img' aria-label='Fortunes'>"
        f"<path d='{marks}'/><polygon points='2,50 {points} 198,50'/>"
        f"<polyline points='{points}'/></svg>"
        "<figcaption>Fortunes, scene by scene</figcaption></figure>"
    )
