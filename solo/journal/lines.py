"""The journal's format: a header line, then one line of JSON for each step."""

import json
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar

from pydantic import Field, StrictInt, ValidationError

from solo.core import events as shared
from solo.core.events import Author, Event, Move, vocabulary
from solo.core.game import Game
from solo.core.values import Text, Value
from solo.rules.games import CONTEXT, GAMES
from solo.story import events as story
from solo.table.setup import Setup
from solo.table.timeline import Asking, Credit, Step

V = TypeVar("V", bound=Value)

FORMAT = 1
_SHARED = vocabulary(shared, story)


class Unreadable(ValueError):
    """This line is not what the format says."""


class Header(Value):
    journal: Literal["solo"] = "solo"
    format: StrictInt = FORMAT
    rules: Text
    revision: StrictInt
    seed: StrictInt
    setup: Setup

    @property
    def game(self) -> Game:
        return GAMES[self.rules]


class StepLine(Value):
    """A step as its line has it, in the words of whichever revision wrote it."""

    step: StrictInt
    by: Author
    model: Text = ""
    open: bool = False
    asking: Asking | None = None
    thrown: StrictInt = Field(ge=0)
    events: list[dict[str, Any]] = Field(min_length=1)

    @property
    def credit(self) -> Credit | None:
        return Credit(self.model, self.open, self.asking) if self.model else None


def header_line(header: Header) -> bytes:
    return _encode(header.model_dump(mode="json"))


def step_line(step: Step) -> bytes:
    """Encode a step as one line. Default values are omitted, so they are part of the format."""
    events = [
        {"kind": event.kind, **event.model_dump(mode="json", exclude_defaults=True)}
        for event in step.events
    ]
    credit = (
        {key: value for key, value in vars(step.credit).items() if value} if step.credit else {}
    )
    if step.credit and step.credit.asking:
        credit["asking"] = step.credit.asking.model_dump(exclude_defaults=True)
    by = {"step": step.number, "by": step.by, **credit}
    return _encode({**by, "thrown": step.thrown, "events": events})


def read_header(line: bytes, upgraded: Callable[[dict[str, Any]], dict[str, Any]]) -> Header:
    data = _decode(line)
    version = data.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise Unreadable(f"it has format {version}, from a newer solo; this one reads {FORMAT}")
    if data.get("journal") != "solo" or version != FORMAT:
        raise Unreadable("it is not the header of a solo journal")
    header = _validate(Header, upgraded(data))
    if header.rules not in GAMES:
        raise Unreadable(f"it is for a game that this solo does not have, '{header.rules}'")
    if header.revision > header.game.revision:
        raise Unreadable(f"it uses revision {header.revision} of the rules, from a newer solo")
    return header


def read_line(line: bytes) -> StepLine:
    return _validate(StepLine, _decode(line))


def as_step(parsed: StepLine, game: Game) -> Step:
    move, *consequences = (_event(data, game.events) for data in parsed.events)
    if not isinstance(move, Move):
        raise Unreadable("it does not start with a move")
    if isinstance(move, story.Revised) and move.revision > game.revision:
        raise Unreadable(f"it uses revision {move.revision} of the rules, from a newer solo")
    return Step(parsed.step, parsed.by, move, tuple(consequences), parsed.thrown, parsed.credit)


def _event(data: dict[str, Any], own: Mapping[str, type[Event]]) -> Event:
    kind, data = str(data.get("kind")), {key: data[key] for key in data if key != "kind"}
    if not (known := own.get(kind) or _SHARED.get(kind)):
        raise Unreadable(f"it has an unknown event, {kind!r}")
    return _validate(known, data)


def _encode(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False).encode() + b"\n"


def _decode(line: bytes) -> dict[str, Any]:
    try:
        data = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise Unreadable("it is not valid JSON") from None
    if not isinstance(data, dict):
        raise Unreadable("it is not a JSON object")
    return data


def _validate(model: type[V], data: dict[str, Any]) -> V:
    try:
        return model.model_validate(data, context=CONTEXT)
    except ValidationError as error:
        first = error.errors()[0]
        raise Unreadable(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
