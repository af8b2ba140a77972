"""A capable model's review of a person's storytelling. Nothing is shown that it has misquoted."""

from collections.abc import Iterable
from itertools import count

from solo.core.errors import Refusal
from solo.core.text import listed, words
from solo.model.request import Request
from solo.seats.open.asking import ArrivingReply, admitted
from solo.seats.open.briefing import REPLY, Briefing
from solo.seats.open.memory import first
from solo.story.review import Played, Review


def review(briefing: Briefing, played: Played) -> Review | None:
    connection, tries = briefing.connection, count()

    def request() -> Request:
        script = [f"[turn {each.turn}] {each.label}: {each.text}" for each in played.lines]
        kept = first(reversed(script), briefing.room * 2 // 3)[::-1]
        if len(kept) < len(script):
            connection.notify("The coach has room to read only the later turns.")
        values = {
            "game": played.game.title,
            "guide": played.game.guide.read_text(encoding="utf-8").strip(),
            "heroes": listed(played.heroes),
            "lines": "\n".join(kept),
            "notes": "\n".join(briefing.fitted_notes(played.notes, briefing.room // 3)),
            "focus": played.focus,
        }
        return Request("open/coach", values, REPLY, 0.3)

    def admit(reply: ArrivingReply[Review]) -> Review:
        given = reply.value()
        if (true := _quoted(played, given)) != given and not next(tries):
            raise Refusal(
                "Every quotation must be copied exactly, and from the turn that it names."
            )
        if true != given:
            connection.notify("Some of the coach's remarks are left out, as they misquote.")
        return _as_typed(played, true)

    connection.wake()
    return admitted(connection, request, Review, admit)


def _quoted(played: Played, given: Review) -> Review:
    """Those parts of the review whose quotations are real."""
    said = [line.text for line in played.lines if line.speaker == "player"]
    return Review(
        remarks=tuple(r for r in given.remarks if _found(r.quote, _typed(played, r.turn))),
        missed=tuple(quote for quote in given.missed if _found(quote, played.notes)),
        strayed=tuple(quote for quote in given.strayed if played.notes and _found(quote, said)),
    )


def _as_typed(played: Played, true: Review) -> Review:
    remarks = (r.but(quote=_found(r.quote, _typed(played, r.turn))) for r in true.remarks)
    return true.but(remarks=tuple(remarks))


def _typed(played: Played, turn: int) -> list[str]:
    return [
        each.text for each in played.lines if (each.speaker, each.turn) == ("storyteller", turn)
    ]


def _found(quote: str, texts: Iterable[str]) -> str:
    """The quote if it is exact, else the text that has its words, else "".

    Words are compared because a model may change capitals, punctuation and markup.
    """
    wanted = words(quote)
    for text in texts if wanted else ():
        if quote in text:
            return quote
        if f" {' '.join(wanted)} " in f" {' '.join(words(text))} ":
            return text
    return ""
