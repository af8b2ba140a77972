"""A model reads stories, with no word of who told them. Every quotation is checked."""

from pathlib import Path
from statistics import mean
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from solo.core.questions import Note
from solo.core.values import ANY_CASE, Asked, Phrase, Text
from solo.formats.transcript import Transcript
from solo.model.request import Request
from solo.seats.open.asking import admitted
from solo.seats.open.briefing import Briefing
from solo.seats.open.memory import first
from solo.seats.open.quoting import found
from solo.seats.open.schema import Each
from solo.table.display import Heading, Prose, Said

Shape = TypeVar("Shape", bound=Asked)
Mark = Annotated[int, Field(ge=1, le=5)]
MARKS = ("verdicts", "consistency", "agency", "pushback")


class Fault(Asked):
    kind: Annotated[Literal["verdicts", "consistency", "agency", "pushback"], ANY_CASE]
    quote: Phrase
    """A few of the storyteller's words, copied exactly"""
    why: Phrase


class Reading(Asked):
    faults: Each[Fault]
    verdicts: Mark
    consistency: Mark
    agency: Mark
    pushback: Mark


class Preference(Asked):
    why: Text = ""
    better: Annotated[Literal["first", "second", "neither"], ANY_CASE]


def script(journal: Path) -> list[str]:
    lines = []
    for block in Transcript(journal).blocks():
        match entry := block.entry:
            case Heading():
                lines.append(f"# {entry.text}")
            case Prose():
                lines.append(f"Storyteller: {entry.text}")
            case Said():
                lines.append(f"{entry.who}'s player: {entry.text}")
            case Note() if entry.label != "SHEET":
                lines.append(f"[engine] {entry.text}")
    return lines


def read(briefing: Briefing, lines: list[str]) -> dict[str, Any] | None:
    """Marks from 1 to 5, their mean from 0 to 100, and the faults whose quotations are real."""
    kept = _fitted(briefing, lines, briefing.room)
    request = Request("open/judge", {"story": "\n".join(kept)}, briefing.reply)
    if not (given := _ask(briefing, request, Reading)):
        return None
    told = [line.removeprefix("Storyteller: ") for line in kept if line.startswith("Storyteller: ")]
    faults = [f.but(quote=quote) for f in given.faults if f and (quote := found(f.quote, told))]
    marks = {name: getattr(given, name) for name in MARKS}
    return {
        "score": round(25.0 * (mean(marks.values()) - 1), 1),
        **marks,
        "findings": [dict(fault) for fault in faults],
        "misquoted": len(given.faults) - len(faults),
        "read_whole": len(kept) == len(lines),
    }


def preferred(briefing: Briefing, one: list[str], other: list[str]) -> float | None:
    """The share of two readings, one in each order, that prefer `one`. A tie is half."""
    shares = []
    for order, ours in (((one, other), "first"), ((other, one), "second")):
        texts = ("\n".join(_fitted(briefing, lines, briefing.room // 2)) for lines in order)
        request = Request("open/compare", dict(zip(("first", "second"), texts, strict=True)), 400)
        if not (given := _ask(briefing, request, Preference)):
            return None
        shares.append(0.5 if given.better == "neither" else float(given.better == ours))
    return mean(shares)


def _ask(briefing: Briefing, request: Request, shape: type[Shape]) -> Shape | None:
    briefing.connection.wake()
    return admitted(briefing.connection, lambda: request, shape, lambda reply: reply.value())


def _fitted(briefing: Briefing, lines: list[str], room: int) -> list[str]:
    kept, notice = (
        first(lines, room),
        "A story is too long for the model, so only its start is read.",
    )
    if len(kept) < len(lines) and briefing.connection.client.is_news(notice):
        briefing.connection.notify(notice)
    return kept
