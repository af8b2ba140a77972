"""The base of everything that crosses a boundary: frozen, and strict about unknown keys."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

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

    An unknown key is ignored, and a null counts as a key that was left out.
    """

    model_config = ConfigDict(extra="ignore", use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data
