"""Who can be in a story, as a file or a scenario describes them."""

from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import ConfigDict, Field, ValidationInfo, model_validator

from solo.core.text import capital
from solo.core.values import ANY_CASE, Name, Text, Written

W = TypeVar("W", bound=Written)

STORYTELLER = "the storyteller"

Style = Annotated[Literal["steady", "reckless", "cautious", "lawyer", "quiet", "showy"], ANY_CASE]
"""How a hero is played when no person holds the seat."""


class Hero(Written):
    """Each game reads keys of its own from a hero; those are kept in `traits`."""

    model_config = ConfigDict(extra="allow")

    name: Name
    concept: Text = ""
    looks: Text = ""
    temperament: Text = ""
    style: Style = "steady"

    @property
    def traits(self) -> dict[str, Any]:
        return {} if self.model_extra is None else self.model_extra

    @property
    def introduction(self) -> str:
        return "; ".join(filter(None, (self.concept, self.looks, self.temperament)))

    def having(self, **traits: Any) -> "Hero":
        return Hero(**(dict(self) | traits))

    def read(self, schema: type[W]) -> W:
        """The keys that one game owns."""
        return schema.model_validate(
            {k: v for k, v in self.traits.items() if k in schema.model_fields}
        )

    @model_validator(mode="after")
    def _check_traits(self, info: ValidationInfo) -> Self:
        """Whoever reads a file supplies the check, since only the games know their keys."""
        if self.name.casefold() == STORYTELLER:
            raise ValueError(f"a hero cannot be called '{STORYTELLER}'")
        if info.context:
            checked = info.context["check_traits"](self.traits)
            self.traits.clear()
            self.traits.update(checked)
        return self


Rank = Annotated[Literal["minor", "mob", "major"], ANY_CASE]
Attitude = Literal["hostile", "wary", "neutral", "friendly", "loyal"]
ATTITUDES: tuple[Attitude, ...] = get_args(Attitude)


class Person(Written):
    """A storyteller's character. Any numbers are the engine's to roll."""

    name: Name
    role: Text = ""
    wants: Text = ""
    attitude: Annotated[Attitude, ANY_CASE] = "neutral"
    """Towards the heroes."""
    will_not: Text = ""
    """One thing that no roll can make them do."""
    rank: Rank = "minor"
    size: int = Field(default=3, ge=2, le=12)
    """How many there are, in a mob."""
    good_at: tuple[Name, ...] = Field(default=(), max_length=7)
    bad_at: tuple[Name, ...] = Field(default=(), max_length=7)
    beaten_by: Text = ""
    says: tuple[Text, ...] = ()

    @property
    def introduction(self) -> str:
        wants = f"who wants {self.wants}" if self.wants else ""
        return capital(f"{', '.join(filter(None, (self.name, self.role, wants)))}.")

    @property
    def description(self) -> str:
        """For a storyteller, with what the heroes would have to find out."""
        about = {
            "Wants": self.wants,
            "Will not": self.will_not,
            "Good at": ", ".join(self.good_at),
            "Bad at": ", ".join(self.bad_at),
            "Beaten by": self.beaten_by,
        }
        parts = (self.role, *(f"{label}: {text}" for label, text in about.items() if text))
        rank = f"mob of {self.size}" if self.rank == "mob" else self.rank
        text = f"{self.name} ({rank}, {self.attitude}). {'. '.join(filter(None, parts))}"
        return f"{text.rstrip('. ')}."

    @property
    def warmth(self) -> int:
        """The attitude as a number, from 0 for hostile."""
        return ATTITUDES.index(self.attitude)

    def regarding(self, steps: int) -> Self:
        """With an attitude so many steps warmer, or colder if negative, as far as they go."""
        at = self.warmth + steps
        return self.but(attitude=ATTITUDES[min(max(at, 0), len(ATTITUDES) - 1)])
