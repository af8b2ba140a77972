"""Build a playable scenario from a premise. Stock parts fill in whatever nobody supplies."""

import re
from textwrap import shorten
from typing import Protocol

from solo.core.characters import Person
from solo.core.text import as_clause, as_sentence, capital, inert, sentences, words
from solo.seats.oracle.reading import grave, peaceful
from solo.seats.oracle.stock import stock, strangers
from solo.story.scenario import NO_GOAL, Clock, Endings, Place, Scenario, Threat

_PLACES = ("the way in", "the meeting place", "the back way", "the last barrier", "the heart of it")
_TITLED = r"\b(?:Mrs?|Ms|Miss|Dr|Aunt|Uncle|Granny|Old|Captain|Father|Sister)\.? [A-Z]\w+"
_DAYS = (
    "The day wears on.",
    "Another day has gone by.",
    "The week is nearly out.",
    "The season is turning.",
)


class Ask(Protocol):
    def __call__(self, kind: str, subject: str = "yes", lead: str = "") -> str:
        """One part of the scenario, or nothing."""


def build(premise: str, ask: Ask = lambda kind, subject="", lead="": "") -> Scenario:
    premise, heroes = as_clause(inert(premise)), strangers()
    if peaceful(premise):
        return _peaceful(premise, ask)
    goal = _goal(ask) or NO_GOAL
    taken = {hero.name.casefold() for hero in heroes}
    name, _, role = ask("villain").partition(",")
    villain = Person(
        name=_name(name, taken) or "your rival",
        role=as_clause(role)[:120],
        wants="to stop you",
        rank="major",
        good_at=("fighting", "lying"),
        bad_at=("keeping calm",),
        beaten_by="turn their own people against them",
    )
    taken.add(villain.name.casefold())
    mob = Person(name=_name(ask("minions"), taken) or "the hired hands", rank="mob")
    names = _places(ask)
    *route, last = names if len(names) >= 3 else _PLACES
    dangers = {name: ask("danger", name, lead="As you enter,") for name in route}
    places = [Place(name=name, threats=_threat(capital(dangers[name]))) for name in route]
    return Scenario(
        title=title(premise),
        genre=premise,
        goal=goal,
        opening=f"{as_sentence(premise)} You must {goal}, and {villain.name} means to stop you. "
        f"It begins at {route[0]}.",
        places=(places[0].but(threats=places[0].threats or stock().dangers[2:3]), *places[1:]),
        climax=Place(name=last, threats=(showdown(villain, goal),)),
        people=(villain, mob),
        dangers=(_ambush(mob),),
        heroes=heroes,
    )


def _peaceful(premise: str, ask: Ask) -> Scenario:
    """The people whom the premise names, some places to meet them in, and nobody to fight."""
    taken = {hero.name.casefold() for hero in strangers()}
    named = re.findall(_TITLED, premise) or [ask("friend").partition(",")[0]]
    people = tuple(dict.fromkeys(filter(None, (_name(name, taken) for name in named))))
    names = _places(ask) or ["the place where it starts"]
    goal = _goal(ask) or "find out what matters most"
    moment = Threat(
        danger=f"The moment has come, if you are ever to {goal}.",
        goal=goal,
        cost="the moment passes",
    )
    return Scenario(
        title=title(premise),
        genre=premise,
        goal=goal,
        opening=premise,
        places=tuple(Place(name=name, people=people) for name in names),
        climax=Place(name=f"{names[0]}, in the end"[:80], people=people, threats=(moment,)),
        people=tuple(Person(name=name) for name in people),
        clock=Clock(name="Time passes", signs=_DAYS),
        endings=Endings(defeat="It did not come out as you hoped. Still, tomorrow is another day."),
        heroes=strangers(),
        peaceful=True,
    )


def title(premise: str) -> str:
    first = capital(as_clause(sentences(premise)[0]))
    return shorten(first, 80, placeholder="…") if " " in first[:80] else first[:80]


def _goal(ask: Ask) -> str:
    aim = ask("goal", lead="You must")
    return as_clause(re.split(r"[,.;] ", aim)[0]) if re.search(r"[,.;]", aim) else ""


def _places(ask: Ask) -> list[str]:
    names = [_name(re.sub(r"^\s*and ", "", part), set()) for part in ask("places").split(",")]
    return list({name.casefold(): name for name in names if name}.values())[:5]


def _name(text: str, taken: set[str]) -> str:
    name = as_clause(text.strip(' "'))
    fine = 1 <= len(words(name)) <= 5 and len(name) <= 60 and name.casefold() not in taken
    return name if fine else ""


def _threat(text: str) -> tuple[Threat, ...]:
    """Only the danger is planned. What it does is settled in play, from what the hero tries."""
    danger = re.sub(r", \w+ing you\b.*", ".", "".join(sentences(text)[:1]))
    whole = danger.endswith((".", "!")) and len(words(danger)) >= 4
    return (Threat(danger=danger),) if whole and not grave(danger, "you") else ()


def _ambush(mob: Person) -> Threat:
    return Threat(
        danger=as_sentence(f"you turn a corner, and walk straight into {mob.name}"),
        goal=f"get past {mob.name}",
        cost="you take a beating",
        harm=True,
        foe=mob.name,
    )


def showdown(villain: Person, goal: str) -> Threat:
    return Threat(
        danger=f"Only {villain.name} stands in your way now, and will not step aside.",
        goal=f"overcome {villain.name}",
        cost="you are driven back",
        harm=True,
        foe=villain.name,
        fight=True,
        tries=(f"I call on their own people to turn against {villain.name}.",),
        success=f"Nothing is left to stop you, and you {goal}.",
    )
