"""What a capable model is asked for in play. The journal stores none of these types.

The docstrings of the fields are shown to the model. Only an enum, a flag or an id switches a rule
on, and no field is a die. The shape is flat: no union but "or null", and none inside another.
"""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from solo.core.characters import Attitude, Person, Rank
from solo.core.game import Feature
from solo.core.stakes import ForfeitKind
from solo.core.text import as_clause
from solo.core.values import ANY_CASE, ONE_OR_MANY, Asked, Name, Text
from solo.model.schemas import Schema, portable
from solo.story.events import Time
from solo.table.state import State

T = TypeVar("T")


def _or_none(given: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(given)
    except ValidationError:
        return None


def bare_id(given: str) -> str:
    """`i6` from `[i6]`, or from the prompt's whole line, `[i6] a ring`. A name stays as it is."""
    return re.sub(r"^\[? *([a-z]\d[\d-]*) *(?:\].*)?$", r"\1", given)


Id = Annotated[Text, AfterValidator(bare_id)]
Texts = Annotated[tuple[Text, ...], ONE_OR_MANY]
Each = Annotated[
    tuple[Annotated[T | SkipJsonSchema[None], WrapValidator(_or_none)], ...], ONE_OR_MANY
]
"""A list in which an item that is unsound becomes None, and so costs only itself."""

Ruling = Literal[
    "none",
    "aside",
    "wish",
    "safe",
    "no",
    "claim",
    "recall",
    "tending",
    "roll",
    "declined",
    "success",
    "failure",
    "price",
    "granted",
    "denied",
    "maiming",
    "death",
]
Advantage = Literal["none", "ground", "numbers", "surprise", "a good idea"]


class Roll(Asked):
    aim: Text = ""
    """A verb phrase of up to ten words"""
    cost: Text = ""
    """A short clause, to follow `If you fail:`"""
    prize: Annotated[
        Literal["aim", "obstacle", "sway", "thing", "setback", "loose end"], ANY_CASE
    ] = "aim"
    prize_id: Id = ""
    forfeit: Annotated[ForfeitKind, ANY_CASE] = "loose end"
    forfeit_id: Id = ""
    traits: Texts = ()
    who: Text = ""
    edge: Id = ""
    asks: Text = ""
    """Anyone who must willingly grant it"""
    leverage: Id = ""
    foe: Text = ""
    """An enemy who actively resists"""
    foe_traits: Texts = ()
    """What they are good or bad at that bears on it"""
    attack: bool = False
    """The aim is to put the foe out of the conflict"""
    weak_point: bool = False
    advantage: Annotated[Advantage, ANY_CASE] = "none"
    aids: Text = ""
    meets: Id = ""
    """The id of a danger that it meets"""
    repeats: Id = ""
    """The id of a failed roll that it repeats"""


class Newcomer(Asked):
    name: Name
    role: Text = ""
    """The player sees this and `wants`"""
    wants: Text = ""
    attitude: Annotated[Attitude, ANY_CASE] = "neutral"
    will_not: Text = ""
    rank: Rank = "minor"
    """major: a match for a hero"""
    size: int = 0
    """Of a mob; else 0"""
    good_at: Annotated[tuple[Name, ...], ONE_OR_MANY] = ()
    bad_at: Annotated[tuple[Name, ...], ONE_OR_MANY] = ()
    beaten_by: Text = ""
    """For a major"""
    here: bool = True

    @property
    def person(self) -> Person:
        way = self.beaten_by or ("wear them down" if self.rank == "major" else "")
        return Person(
            name=self.name,
            role=as_clause(self.role),
            wants=as_clause(self.wants),
            attitude=self.attitude,
            will_not=as_clause(self.will_not),
            rank=self.rank,
            size=min(max(self.size, 2), 12) if self.size and self.rank == "mob" else 3,
            good_at=self.good_at[:7],
            bad_at=self.bad_at[:7],
            beaten_by=as_clause(way),
        )


class PersonChange(Asked):
    decisive = frozenset({"state"})
    id: Name
    state: Annotated[Literal["here", "away", "at peace", "dead"], ANY_CASE] = "here"
    """at peace: a foe who stops fighting"""
    attitude: Annotated[Literal["same", "warmer", "colder", "hostile"], ANY_CASE] = "same"
    name: Annotated[Text, Field(max_length=80)] = ""
    """Only if new; so with `role` and `wants`"""
    role: Text = ""
    wants: Text = ""


class ThingChange(Asked):
    decisive = frozenset({"count"})
    id: Id = ""
    name: Annotated[Text, Field(max_length=80)] = ""
    count: Annotated[int, Field(ge=0, le=10**12)] | SkipJsonSchema[None] = None
    """Now; 0 if gone"""
    carried: bool = False
    """By the heroes"""
    holder: Id = ""
    seen: bool = False
    """The heroes know where it is"""


class FactChange(Asked):
    decisive = frozenset({"known"})
    id: Id = ""
    text: Text = ""
    known: bool = True
    """To the heroes"""


class LooseEndChange(Asked):
    id: Id = ""
    text: Text = ""
    state: Annotated[Literal["open", "resolved", "shelved"], ANY_CASE] = "open"


class PlanChange(Asked):
    id: Id = ""
    """Of one that the heroes learn of, or that is dropped"""
    dropped: bool = False
    """Its owner has been won over or beaten"""
    name: Annotated[Text, Field(max_length=80)] = ""
    owner: Annotated[Text, Field(max_length=80)] = ""
    steps: Texts = ()


class Changes(Asked):
    newcomers: Each[Newcomer] = ()
    people: Each[PersonChange] = ()
    things: Each[ThingChange] = ()
    facts: Each[FactChange] = ()
    loose_ends: Each[LooseEndChange] = ()
    """A danger's id resolves it too"""
    plans: Each[PlanChange] = ()
    edge: Text = ""
    cleared: Id = ""
    cleared_by: Id = ""
    time: Annotated[Time, ANY_CASE] = "little"
    place: Text = ""
    """If they move within the scene"""
    goal: Text = ""
    """A verb phrase"""
    clock: Text = ""
    """What is running out, for a new goal"""
    obstacles: Texts = ()


class Next(Asked):
    kind: Annotated[Literal["danger", "attack", "scene", "leave", "climax", "end"], ANY_CASE]
    title: Text = ""
    """The new scene's place"""
    summary: Text = ""
    """Of the scene that ends, briefly, as the heroes know it"""
    people: Texts = ()
    """The foe; or all in the new scene"""
    returns: Id = ""
    """The id of a loose end that it brings back"""
    target: Text = ""
    traits: Texts = ()
    """The foe's and the target's"""
    telling: str = ""


def _kind_of(given: Any) -> Any:
    """Some models wrap the ruling, as `{"kind": "safe"}`."""
    return given.get("kind", given.get("type")) if isinstance(given, dict) else given


def _paragraphs(given: Any) -> Any:
    return "\n\n".join(map(str, given)) if isinstance(given, list) else given


class Head(Asked):
    ruling: Annotated[Ruling, ANY_CASE, BeforeValidator(_kind_of)] = "none"
    roll: Roll | None = None

    @model_validator(mode="before")
    @classmethod
    def _at_the_right_depth(cls, data: Any) -> Any:
        """Models wrap the whole answer in a key, or lift the keys of a part out of it."""
        if not isinstance(data, dict):
            return data
        if len(data) == 1 and not data.keys() & cls.model_fields.keys():
            data = next((each for each in data.values() if isinstance(each, dict)), data)
        for name, part in (("roll", Roll), ("changes", Changes)):
            lifted = {key: value for key, value in data.items() if key in part.model_fields}
            data = data | {name: lifted} if lifted and not data.get(name) else data
        return data


class Reply(Head):
    telling: Annotated[str, BeforeValidator(_paragraphs)] = ""
    changes: Changes | None = None
    next: Next | None = None


_ONLY_WITH: dict[Feature, tuple[str, ...]] = {
    "advantage": ("Roll.advantage",),
    "aid": ("Roll.aids", "Reply.ruling.tending"),
    "appeals": ("Reply.ruling.granted", "Reply.ruling.denied"),
    "foe attacks": ("Next.target", "Next.traits", "Next.kind.attack"),
    "maiming": ("Reply.ruling.maiming", "Reply.ruling.death"),
    "weak points": ("Roll.weak_point",),
}
"""The keys, and the values of enums, that a game is asked for only if it has the feature."""
_OPTIONAL_FROM = {"Roll": "who", "Changes": "newcomers", "Newcomer": "will_not"}
"""From this key on, a part's keys may be left out. Grammars put the required ones first."""


def schema_for(state: State) -> Schema:
    """The same all through a story, unless a hero joins."""
    heroes = tuple(hero.name for hero in state.story.heroes)
    traits = tuple(dict.fromkeys(t for name in heroes for t in state.board.view(name).traits))
    return _schema(state.game.features, heroes, traits)


def as_asked(reply: Reply, schema: Schema) -> str:
    """The reply as JSON, with the keys that the schema requires, and any other that is in use."""

    def written(value: Any) -> Any:
        if not isinstance(value, Asked):
            return list(map(written, value)) if isinstance(value, tuple) else value
        part, fields = schema["$defs"].get(type(value).__name__, schema), type(value).model_fields
        return {
            key: written(getattr(value, key))
            for key in part["properties"]
            if key in part["required"] or getattr(value, key) != fields[key].default
        }

    return json.dumps(written(reply), ensure_ascii=False)


@lru_cache(maxsize=16)
def _schema(
    features: frozenset[Feature], heroes: tuple[str, ...], traits: tuple[str, ...]
) -> Schema:
    schema = portable(Reply)
    parts = {"Reply": schema, **schema["$defs"]}
    roll, following = parts["Roll"]["properties"], parts["Next"]["properties"]
    roll["who"]["enum"] = list(heroes)
    roll["aids"]["enum"], following["target"]["enum"] = ["", *heroes], ["", *heroes]
    for part, first in _OPTIONAL_FROM.items():
        required = parts[part]["required"]
        del required[required.index(first) :]
    roll["traits"]["items"] |= {"enum": list(traits)} if traits else {}
    for part, key, *value in _unused(features):
        if value:
            parts[part]["properties"][key]["enum"].remove(*value)
        else:
            del parts[part]["properties"][key]
            parts[part]["required"] = [each for each in parts[part]["required"] if each != key]
    if len(heroes) == 1:
        del roll["who"]
        roll.pop("aids", None)
    return schema


def _unused(features: frozenset[Feature]) -> Iterator[list[str]]:
    lacking = (paths for feature, paths in _ONLY_WITH.items() if feature not in features)
    return (path.split(".") for paths in lacking for path in paths)
