"""The base of everything that crosses a boundary: frozen, and strict about unknown keys."""

from contextlib import suppress
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import from_json

from solo.core.text import inert


class Value(BaseModel):
    # Building every validator at import would delay the first screen.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


Text = Annotated[str, AfterValidator(inert)]
"""One line with no control characters, whoever wrote it."""


def filled(text: str) -> str:
    if not text:
        raise ValueError("this cannot be empty")
    return text


Phrase = Annotated[Text, AfterValidator(filled)]
Name = Annotated[str, Field(max_length=80), AfterValidator(inert), AfterValidator(filled)]


def plain_key(key: object) -> str:
    return "_".join(str(key).casefold().replace("-", " ").split())


Length = Literal["short", "usual", "long"]
ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)


class Written(Value):
    """A value that people type into files, where a key's case and spacing do not matter."""

    @model_validator(mode="before")
    @classmethod
    def _plain_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        plain: dict[str, Any] = {}
        for key, value in data.items():
            if (name := plain_key(key)) in plain:
                raise ValueError(f"the key '{key}' is given twice")
            plain[name] = value
        return {k: v for k, v in plain.items() if v is not None or k not in cls.model_fields}


class Asked(Value):
    """A value that a model is asked for. Its docstrings are what the model is told.

    What is sound is taken. An unknown key is ignored, and an optional one counts as left out if it
    is null, says "none", or does not fit. A key's case does not matter.
    """

    model_config = ConfigDict(extra="ignore", use_attribute_docstrings=True)

    @model_validator(mode="wrap")
    @classmethod
    def _what_is_sound(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(data := _unwrapped(data), dict):
            return validate(data)
        optional = {name for name, field in cls.model_fields.items() if not field.is_required()}
        given = {plain_key(key): value for key, value in data.items()}
        given = {k: v for k, v in given.items() if not (k in optional and _says_nothing(v))}
        try:
            return validate(given)
        except ValidationError as error:
            unsound = {fault["loc"][0] for fault in error.errors() if fault["loc"]}
            if not unsound <= optional - cls.decisive:
                raise
            return validate({k: v for k, v in given.items() if k not in unsound})

    decisive: ClassVar[frozenset[str]] = frozenset()
    """Optional keys whose default would mean something else, so that a misfit spoils the whole."""


def _unwrapped(data: Any) -> Any:
    """An object that came as JSON in a string, or alone in a list."""
    if isinstance(data, str) and data.lstrip().startswith("{"):
        with suppress(ValueError):
            return from_json(data)
    return data[0] if isinstance(data, list) and len(data) == 1 else data


def _says_nothing(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() in _NOTHING)


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str | dict) else given


_NOTHING = ("none", "null", "n/a")
ONE_OR_MANY = BeforeValidator(_listed)
