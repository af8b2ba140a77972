"""A scenario: a storyteller's notes, and the oracle's tables. All of its text says `you`."""

import math
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from solo.core.characters import Hero, Person
from solo.core.text import as_clause, as_sentence
from solo.core.values import ONE_OR_MANY, Name, Text, Written, filled

Sentences = Annotated[Text, AfterValidator(as_sentence)]
Clause = Annotated[Text, AfterValidator(as_clause)]
NO_GOAL = "see it through"
"""The goal of notes or a premise that state none."""


class Threat(Written):
    """Something in the heroes' way."""

    setup: Sentences = ""
    """How it looks while it can still be left alone."""
    danger: Annotated[Sentences, AfterValidator(filled)]
    """How it comes at the heroes."""
    goal: Clause = ""
    cost: Clause = ""
    harm: bool = False
    foe: Text = ""
    fight: bool = False
    """Only beating the foe will do."""
    tries: tuple[Text, ...] = ()
    success: Sentences = ""
    failure: Sentences = ""

    @property
    def wording(self) -> str:
        return " ".join((self.setup, self.danger, self.goal, self.foe, *self.tries))


class Place(Written):
    name: Name
    look: Sentences = ""
    details: tuple[Sentences, ...] = ()
    people: tuple[Name, ...] = ()
    threats: tuple[Threat, ...] = ()


class Complication(Written):
    text: Annotated[Clause, AfterValidator(filled)]
    harm: bool = False
    returns: Threat | None = None


class Clock(Written):
    name: Name = "Time runs out"
    signs: tuple[Sentences, ...] = Field(
        default=(
            "Time is getting short.",
            "Somewhere, the other side has gained a step.",
            "There is very little time left now.",
            "Time has run out, and what you feared has come.",
        ),
        min_length=1,
    )
    """One for each tick. The last is the clock running out."""

    def lasting(self, ticks: int) -> Self:
        """With the signs spread over so many ticks. The thing feared is still the last."""
        count = len(self.signs)
        at = {math.ceil(n * ticks / count): sign for n, sign in enumerate(self.signs, 1)}
        return self.but(signs=tuple(at.get(tick, "") for tick in range(1, ticks + 1)))


class Hurdle(Written):
    """An obstacle as a scenario gives it. It may be just its text."""

    text: Annotated[Clause, AfterValidator(filled)]
    at: Annotated[tuple[Name, ...], ONE_OR_MANY] = ()
    """The places whose threats stand for it, for the oracle. With none, any place will do."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: Any) -> Any:
        return {"text": given} if isinstance(given, str) else given


class Scheme(Written):
    """A plan as a scenario gives it: what someone else is doing meanwhile."""

    name: Name
    owner: Name
    steps: tuple[Annotated[Sentences, AfterValidator(filled)], ...] = Field(
        min_length=3, max_length=4
    )


class Endings(Written):
    triumph: Sentences = "It is done, and done well. What you set out to do, you have done."
    costly: Sentences = (
        "It is done, but the price was high, and you will be paying it for some time."
    )
    defeat: Sentences = "It has slipped away from you. You live, and you will remember."


class Scenario(Written):
    title: Name
    genre: Text = "adventure"
    blurb: Text = ""
    goal: Annotated[Clause, AfterValidator(filled)]
    opening: Annotated[Sentences, AfterValidator(filled)]
    places: tuple[Place, ...] = Field(min_length=1)
    """The story opens in the first."""
    climax: Place | None = None
    """Its threats come in order."""
    people: tuple[Person, ...] = ()
    dangers: tuple[Threat, ...] = ()
    """Threats that can turn up anywhere."""
    secrets: tuple[Sentences, ...] = ()
    complications: tuple[Complication, ...] = ()
    setbacks: tuple[Sentences, ...] = ()
    """What the opposition gains while no hero is in the scene."""
    obstacles: tuple[Hurdle, ...] = Field(default=(), max_length=4)
    """What stands between the heroes and the goal. The last is the climax."""
    plans: tuple[Scheme, ...] = Field(default=(), max_length=3)
    clock: Clock = Field(default_factory=Clock)
    endings: Endings = Field(default_factory=Endings)
    heroes: tuple[Hero, ...] = ()
    peaceful: bool = False
    """Nobody comes to harm in it, so the oracle adds no dangers of its own."""

    @property
    def all_places(self) -> tuple[Place, ...]:
        return (*self.places, self.climax) if self.climax else self.places

    def place(self, name: str) -> Place:
        return next((place for place in self.all_places if place.name == name), Place(name=name))

    def person(self, name: str) -> Person | None:
        return next((person for person in self.people if person.name == name), None)

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        returning = [each.returns for each in self.complications if each.returns]
        threats = [*self.dangers, *returning, *(t for p in self.all_places for t in p.threats)]
        named = [t.foe for t in threats if t.foe] + [n for p in self.all_places for n in p.people]
        if strangers := [name for name in named if not self.person(name)]:
            raise ValueError(
                f"'{strangers[0]}' is named in a place or a threat but not in 'people'"
            )
        if len(self.obstacles) == 1:
            raise ValueError("give two to four obstacles, or none to have them made")
        places = [place.name for place in self.all_places]
        if nowhere := [name for each in self.obstacles for name in each.at if name not in places]:
            raise ValueError(f"'{nowhere[0]}' is named in an obstacle but not in 'places'")
        characters = [each.name for each in self.people] + [each.name for each in self.heroes]
        for group in ([place.name for place in self.all_places], characters):
            names = [name.casefold() for name in group]
            if twice := [name for name in group if names.count(name.casefold()) > 1]:
                raise ValueError(f"the name '{twice[0]}' is given twice")
        for person in self.people:
            if person.rank == "major" and not person.beaten_by:
                raise ValueError(f"'{person.name}' is a major foe, and so needs 'beaten_by'")
        return self
