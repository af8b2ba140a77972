"""Traits for a hero who comes with only a description. Numbers are left to the dice."""

import re
from collections.abc import Callable, Sequence

from solo.core.characters import Hero
from solo.core.english import keywords
from solo.core.game import Ask, Game
from solo.core.text import sentences, words
from solo.rules.games import CONTEXT
from solo.seats.oracle.stock import stock
from solo.seats.storyteller import Sketch


def hero(
    sketch: Sketch, game: Game, suggest: Callable[[Ask], Sequence[str]] = lambda ask: ()
) -> Hero:
    """Build a hero from a sketch. Stock skills that suit it fill any gaps in the suggestions."""
    about, taken = keywords(f"{sketch.description} {sketch.personality}"), set[str]()
    ways = sorted(
        stock().approaches.values(),
        key=lambda way: -len(about & keywords(f"{way.verbs} {way.traits}")),
    )
    given: dict[str, object] = {
        "name": sketch.name,
        "concept": _brief(_concept(sketch), 160),
        "temperament": _brief(sketch.personality, 100),
    }
    for ask in game.creation:
        traits: list[str] = []
        for trait in (*suggest(ask), *(w.skill for w in (reversed(ways) if ask.flaws else ways))):
            if trait.casefold() not in taken and len(traits) < ask.usual:
                taken.add(trait.casefold())
                traits.append(trait)
        given[ask.key] = traits
    return Hero.model_validate(given, context=CONTEXT)


def _concept(sketch: Sketch) -> str:
    """A concept from the description: the role that it introduces, or else its first sentence.

    Headings and lines such as "Age: 31", with which a card may start, are skipped.
    """
    prose = [s for s in sentences(sketch.description) if ": " not in s and len(words(s)) > 2]
    name = re.escape(sketch.name)
    introduction = (
        rf"(?i)\b(?:(?:I am|I['’]m|name is|name['’]s) (?:{name}, )?|^{name}, )((?:the|an?) .+?)\.?$"
    )
    roles = (found[1] for sentence in prose[:3] if (found := re.search(introduction, sentence)))
    return next(roles, prose[0] if prose else sketch.description)


def _brief(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rsplit(' ', 1)[0]}…"
