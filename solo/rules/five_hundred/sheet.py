"""A Five Hundred hero: specialties, weaknesses and strikes."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from solo.core.text import counted
from solo.core.values import Name, Text, Value, Written

TAKEN_OUT = 4
EASY_TO_TRACK = 5


def _several(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


Areas = Annotated[tuple[Name, ...], BeforeValidator(_several)]


class Traits(Written):
    specialties: Areas = Field(min_length=2)
    weaknesses: Areas
    scars: tuple[Text, ...] = ()
    strikes: int = Field(default=0, ge=0, lt=TAKEN_OUT)

    @model_validator(mode="after")
    def _balanced(self) -> Self:
        needed = len(self.specialties) - 1
        if len(self.weaknesses) != needed:
            raise ValueError(
                f"{len(self.specialties)} specialties need exactly "
                f"{counted(needed, 'weakness', 'weaknesses')}, not {len(self.weaknesses)}"
            )
        areas = [area.casefold() for area in self.specialties + self.weaknesses]
        if twice := [area for area in areas if areas.count(area) > 1]:
            raise ValueError(f"the area '{twice[0]}' is given twice")
        return self


class Sheet(Value):
    name: Name
    specialties: tuple[Name, ...]
    weaknesses: tuple[Name, ...]
    scars: tuple[Text, ...] = ()
    strikes: int = 0
    advantage: Text = ""
    """Set up earlier, and good for one roll."""
    out: bool = False
    dead: bool = False

    @property
    def areas(self) -> tuple[str, ...]:
        return self.specialties + self.weaknesses

    @property
    def present(self) -> bool:
        return not (self.out or self.dead)
