"""Build a playable scenario from a premise. Stock parts fill in whatever nobody supplies."""

import re
from typing import Protocol

from solo.core.characters import Person
from solo.core.text import as_clause, as_sentence, capital, inert, sentences, words
from solo.seats.oracle.reading import grave
from solo.seats.oracle.stock import stock, strangers
from solo.story.scenario import Place, Scenario, Threat

_PLACES = ("the way in", "the meeting place", "the back way", "the last barrier", "the heart of it")


class Ask(Protocol):
    def __call__(self, kind: str, subject: str = "yes", lead: str = "") -> str:
        """One part of the scenario, or nothing."""


def build(premise: str, ask: Ask = lambda kind, subject="", lead="": "") -> Scenario:
    premise, heroes = as_clause(inert(premise)), strangers()
    aim = ask("goal", lead="You must")
    goal = as_clause(re.split(r"[,.;] ", aim)[0]) if re.search(r"[,.;]", aim) else ""
    goal = goal or "see it through"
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
    names = [_name(re.sub(r"^\s*and ", "", part), set()) for part in ask("places").split(",")]
    names = list({name.casefold(): name for name in names if name}.values())[:5]
    *route, last = names if len(names) >= 3 else _PLACES
    dangers = {name: ask("danger", name, lead="As you enter,") for name in route}
    places = [Place(name=name, threats=_threat(capital(dangers[name]))) for name in route]
    return Scenario(
        title=capital(premise)[:80],
        genre=premise,
        goal=goal,
        opening=f"{as_sentence(premise)} You must {goal}, and {villain.name} means to stop you. "
        f"It begins at {route[0]}.",
        places=(places[0].but(threats=places[0].threats or stock().dangers[2:3]), *places[1:]),
        climax=Place(name=last, threats=(_showdown(villain, goal),)),
        people=(villain, mob),
        dangers=(_ambush(mob),),
        heroes=heroes,
    )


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


def _showdown(villain: Person, goal: str) -> Threat:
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
