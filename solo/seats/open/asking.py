"""Ask for a proposal. One that is refused goes back once, with the reason, and calls are capped."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from pydantic import BaseModel, ValidationError

from solo.core.errors import Refusal
from solo.core.text import inert
from solo.model.request import ModelFailure, Request
from solo.model.structured import NO_OBJECT, Answer, Invalid, Redrafted
from solo.seats.connection import Connection

Shape = TypeVar("Shape", bound=BaseModel, covariant=True)
T = TypeVar("T")

MOST_CALLS = 8
"""The most model calls that one turn may make."""


class ArrivingReply(Protocol[Shape]):
    """A reply that may still be arriving."""

    def head(self, *fields: str) -> dict[str, Any]: ...
    def glimpse(self, field: str, key: str) -> object: ...
    def prose(self) -> Iterator[str]: ...
    def value(self) -> Shape: ...
    def close(self) -> None: ...


@dataclass(frozen=True)
class Drafted(Generic[Shape]):
    """A reply, or a part of one, that has all arrived."""

    whole: Shape

    def head(self, *fields: str) -> dict[str, Any]:
        return self.whole.model_dump(include=set(fields))

    def glimpse(self, field: str, key: str) -> object:
        return getattr(getattr(self.whole, field), key, None)

    def prose(self) -> Iterator[str]:
        yield getattr(self.whole, "telling", "")

    def value(self) -> Shape:
        return self.whole

    def close(self) -> None:
        pass


def admitted(
    connection: Connection,
    request: Callable[[], Request],
    shape: type[Shape],
    admit: Callable[[ArrivingReply[Shape]], T],
    draft: ArrivingReply[Shape] | None = None,
    on_refusal: Callable[[str, str], None] = lambda reply, reason: None,
) -> T | None:
    """Run `admit` on the draft or on a new reply, with one retry if it is refused.

    Returns None if the model fails, by which time the player has been told.
    """
    failure, refused = ModelFailure(f"a turn is limited to {MOST_CALLS} calls"), ""
    for _ in range(2):
        if not draft and connection.resting:
            return None
        if not draft and connection.calls >= MOST_CALLS:
            break
        answer = draft or _start(connection, request(), shape, refused)
        try:
            made = admit(answer)
        except (Refusal, Invalid, ValidationError) as refusal:
            refused = _reason(refusal)
            failure = ModelFailure(f"the model's proposal was refused: {refused.rstrip('.')}")
            failure.for_a_player = _for_a_player(refusal)
            connection.refusals += 1
            on_refusal("" if answer is draft else _whole_text(answer, connection), refused)
        except ModelFailure as error:
            failure = error
        except KeyboardInterrupt:
            if answer is not draft:
                answer.close()
            raise
        else:
            connection.answered()
            return made
        answer.close()
        worth_another = refused or draft or failure.trouble == "overflow"
        if not (worth_another or (failure.trouble == "down" and connection.restarts)):
            break
        draft = None
    connection.failed(failure)
    return None


def _whole_text(answer: ArrivingReply[Shape], connection: Connection) -> str:
    """A batch waits for the rest of a refused reply. A person is not kept waiting for it."""
    if not isinstance(answer, Answer):
        return ""
    with suppress(ModelFailure, Redrafted):
        if connection.unattended:
            answer.value()
    return answer.text if answer.ended else ""


def _start(
    connection: Connection, request: Request, shape: type[Shape], refused: str
) -> ArrivingReply[Shape]:
    connection.calls += 1
    request = request.but(values={**request.values, "refused": refused})
    # Bare prose goes back once, as it may be a refusal, or skip a roll. A second time, it must do.
    bare = refused == NO_OBJECT and "telling" in shape.model_fields
    return Answer(connection.client, request, shape, "telling", bare)


def _for_a_player(refusal: Exception) -> str:
    """The kind of fault and its cure. A rule's own words could give a secret away."""
    if isinstance(refusal, Refusal):
        return "the model's proposal did not fit the rules (if that keeps on, try a larger model)"
    if "cut off" in str(refusal):
        return "the model's reply was cut off (/length short, or a larger context, gives it room)"
    return "the model's reply was malformed (if that keeps on, lower `temperature` in the config)"


def _reason(refusal: Exception) -> str:
    if not isinstance(refusal, ValidationError):
        return str(refusal)
    fault = refusal.errors()[0]
    return inert(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}")
