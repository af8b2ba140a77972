"""Suggest traits for a hero who comes with only a description. Numbers are left to the dice."""

import re

from solo.core.characters import Hero
from solo.core.game import Game
from solo.core.text import keywords, sentences, words
from solo.model.request import Request
from solo.rules.games import CONTEXT
from solo.seats.checks import tidy
from solo.seats.voice import Voice
from solo.story.stock import stock


def hero(name: str, description: str, personality: str, game: Game, voice: Voice | None) -> Hero:
    about, taken = f"{description} {personality}".strip(), set[str]()
    ways = sorted(
        stock().approaches.values(),
        key=lambda way: -len(keywords(about) & keywords(f"{way.verbs} {way.traits}")),
    )
    given: dict[str, object] = {
        "name": name,
        "concept": "".join(sentences(description)[:1])[:160],
        "temperament": personality[:100],
    }
    for ask in game.creation:
        values = {"description": about[:1500] or name, "wanted": f"{ask.usual} {ask.key}"}
        reply = voice.ask(Request("sheet", values, 40, one_line=True)) if voice else None
        parts = (
            tidy(part).strip(" .-") for part in re.split(r"[,;\n]", reply.text if reply else "")
        )
        own = [p for p in parts if len(words(p)) <= 3 and re.fullmatch(r"[^\W\d][^\d:<{]{2,40}", p)]
        traits: list[str] = []
        for trait in (*own, *(way.skill for way in (reversed(ways) if ask.flaws else ways))):
            if trait.casefold() not in taken and len(traits) < ask.usual:
                taken.add(trait.casefold())
                traits.append(trait)
        given[ask.key] = traits
    return Hero.model_validate(given, context=CONTEXT)
