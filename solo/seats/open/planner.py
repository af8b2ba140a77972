"""Before play: a scenario from an idea, and a hero from a description."""

from typing import Annotated

from pydantic import Field

from solo.core.characters import Hero, Style
from solo.core.dice import Draws
from solo.core.errors import Refusal
from solo.core.game import Game
from solo.core.text import as_clause, listed
from solo.core.values import Asked, Name, Phrase, Text
from solo.model.request import Request
from solo.rules.games import CONTEXT
from solo.seats.open import schema
from solo.seats.open.asking import ArrivingReply, admitted
from solo.seats.open.briefing import Briefing
from solo.seats.open.memory import first
from solo.seats.oracle.stock import stock
from solo.seats.storyteller import Idea, Sketch
from solo.story import naming
from solo.story.scenario import Clock, Hurdle, Place, Scenario, Scheme

TICKS = 5


class PlannedHero(Asked):
    name: Name
    concept: Phrase
    """Who they are, in a phrase."""
    looks: Text = ""
    temperament: Text = ""
    style: Style
    """How they would be played."""
    strengths: tuple[Name, ...]
    flaws: tuple[Name, ...]

    def hero(self, game: Game) -> Hero:
        given: dict[str, object] = {"name": self.name, "style": self.style}
        given |= {key: as_clause(getattr(self, key)) for key in ("concept", "looks", "temperament")}
        for ask in game.creation:
            given[ask.key] = list((self.flaws if ask.flaws else self.strengths)[: ask.usual])
        return Hero.model_validate(given, context=CONTEXT)


class PlannedPlace(Asked):
    name: Name
    look: Text = ""


class PlannedScheme(Asked):
    name: Name
    owner: Name
    steps: tuple[Phrase, ...]
    """Three or four, each a sentence that the heroes could see or hear of. The last hurts."""


class Planned(Asked):
    title: Name
    genre: Phrase
    goal: Phrase
    """What the heroes want at the start, as a short verb phrase."""
    opening: Phrase
    """The situation as play begins, in two or three sentences, as the heroes know it."""
    places: Annotated[tuple[PlannedPlace, ...], Field(min_length=1)]
    """Three to five. Play begins in the first."""
    people: tuple[schema.Newcomer, ...]
    """Three to six."""
    secrets: tuple[Phrase, ...]
    obstacles: tuple[Phrase, ...] = ()
    """Three or four short verb phrases: what must be done, by any means. The last wins the goal."""
    plans: schema.Each[PlannedScheme] = ()
    """One or two: what others will do meanwhile, if nobody stops them."""
    clock: Name
    """A few words for what is running out or closing in, however gentle."""
    signs: Annotated[tuple[Phrase, ...], Field(min_length=1)]
    """Five ways in which that shows, mildest first. The last is the thing feared, happening."""
    heroes: tuple[PlannedHero, ...]


def prepare(briefing: Briefing, idea: Idea) -> Scenario | None:
    def request() -> Request:
        values = {
            "game": idea.game.title,
            "premise": idea.premise,
            "notes": "\n".join(briefing.fitted_notes(idea.notes, briefing.room * 2 // 3)),
            "background": "\n".join(_background(briefing, idea)),
            "goal": f"{idea.goal.goal}. {idea.goal.why}".strip() if idea.goal else "",
            "party": [f"{hero.name}: {hero.introduction}" for hero in idea.party],
            "wanted": str(idea.wanted),
            "traits": _traits(idea.game) if idea.wanted else "",
            **(_difference(idea.draws) if idea.draws else {}),
            "tone": idea.taste.tone,
            "avoid": listed(idea.taste.avoid),
        }
        return Request("open/prepare", values, min(4000, 2 * briefing.reply), 0.9)

    def admit(reply: ArrivingReply[Planned]) -> Scenario:
        plan, party = reply.value(), [hero.name for hero in idea.party]
        heroes = [each.hero(idea.game) for each in plan.heroes if not naming.same(each.name, party)]
        if len(heroes) < idea.wanted:
            raise Refusal(f"The table needs {idea.wanted} in `heroes`.")
        obstacles = [*plan.obstacles[:-1][:3], *plan.obstacles[-1:]]
        schemes = [each for each in plan.plans if each and len(each.steps) >= 3]
        return Scenario(
            title=plan.title,
            genre=plan.genre,
            goal=idea.goal.goal if idea.goal else plan.goal,
            opening=plan.opening,
            places=tuple(Place(name=each.name, look=each.look) for each in plan.places),
            people=tuple(each.person for each in plan.people if not naming.same(each.name, party)),
            secrets=plan.secrets,
            obstacles=tuple(Hurdle(text=text) for text in obstacles if len(obstacles) > 1),
            plans=tuple(Scheme(**dict(each.but(steps=each.steps[:4]))) for each in schemes[:3]),
            clock=Clock(name=plan.clock, signs=plan.signs).lasting(TICKS),
            heroes=tuple(heroes[: idea.wanted]),
        )

    briefing.connection.wake()
    return admitted(briefing.connection, request, Planned, admit)


def _background(briefing: Briefing, idea: Idea) -> list[str]:
    """How the last chapter ended always has its room, however long the record is."""
    if not idea.lately:
        return briefing.fitted_notes(idea.background, briefing.room // 3)
    lately = first(reversed(idea.lately), briefing.room // 3)[::-1]
    return [*lately, *first(idea.background, briefing.room // 3)]


def hero(briefing: Briefing, sketch: Sketch, game: Game) -> Hero | None:
    values = {
        "game": game.title,
        "name": sketch.name,
        "description": f"{sketch.description} {sketch.personality}",
        "traits": _traits(game),
    }
    briefing.connection.wake()
    return admitted(
        briefing.connection,
        lambda: Request("open/sheet", values, 600, 0.5),
        PlannedHero,
        lambda reply: reply.value().but(name=sketch.name).hero(game),
    )


def _difference(draws: Draws) -> dict[str, str]:
    """Left to itself, a model gives the same premise the same names and the same story."""
    sparks = (draws.pick(kind, each.split()) for kind, each in stock().sparks.items())
    letters = draws.shuffled("initials", "ABCDEFGHIJKLMNOPRSTVW")[:4]
    return {"sparks": listed(sparks), "initials": listed(letters, "or")}


def _traits(game: Game) -> str:
    keys = {False: "strengths", True: "flaws"}
    wanted = (f"{ask.usual} `{keys[ask.flaws]}`" for ask in game.creation)
    none = "" if any(ask.flaws for ask in game.creation) else " Leave `flaws` empty."
    return (
        f"Give each hero exactly {listed(wanted)}: skills or qualities that could be rolled, "
        f"each of one to three words.{none}"
    )
