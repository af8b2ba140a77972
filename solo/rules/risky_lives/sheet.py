"""A Risky Lives character: characteristics, tokens, and time spent out of scene."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from solo.core.text import inert
from solo.core.values import Name, Value, Written
from solo.rules.risky_lives.rolls import HIGHEST


class Traits(Written):
    """As a hero's file gives them. A characteristic with no number is rolled."""

    characteristics: dict[Name, Annotated[int, Field(ge=1, le=HIGHEST)] | None] = Field(
        min_length=1, max_length=7
    )
    insight: int = Field(default=0, ge=0)
    blunder: int = Field(default=0, ge=0)

    @field_validator("characteristics", mode="before")
    @classmethod
    def _from_list(cls, given: Any) -> Any:
        if isinstance(given, dict):
            pairs = list(given.items())
        elif isinstance(given, list | tuple):
            pairs = [
                pair
                for item in given
                for pair in (item.items() if isinstance(item, dict) else [(str(item), None)])
            ]
        else:
            raise ValueError("give a list of names, or 'name: number' on a line for each")
        _distinct(str(name) for name, _ in pairs)
        return dict(pairs)


def _distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if inert(name).casefold() in seen:
            raise ValueError(f"the characteristic '{name}' is given twice")
        seen.add(inert(name).casefold())


class Characteristic(Value):
    name: Name
    value: int
    maximum: int


class Absence(Value):
    why: Literal["damage", "rest", "training"]
    characteristic: Name
    until: int
    """The scene at whose start the character is back."""


class Sheet(Value):
    name: Name
    characteristics: tuple[Characteristic, ...]
    insight: int = 0
    blunder: int = 0
    absence: Absence | None = None
    retired: bool = False

    def __getitem__(self, name: str) -> Characteristic:
        return next(each for each in self.characteristics if each.name == name)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.characteristics)

    @property
    def present(self) -> bool:
        return not self.retired and self.absence is None

    @property
    def worn_out(self) -> bool:
        """One more point of damage ends this character's career."""
        return all(each.value == 1 for each in self.characteristics)

    def having(self, name: str, **numbers: int) -> "Sheet":
        return self.but(
            characteristics=tuple(
                each.but(**numbers) if each.name == name else each for each in self.characteristics
            )
        )

    def gaining(self, insight: int = 0, blunder: int = 0) -> "Sheet":
        return self.but(insight=self.insight + insight, blunder=self.blunder + blunder)
