"""A capable model as a person's coach. Nothing is shown that it has misquoted."""

from collections.abc import Iterable, Sequence
from itertools import count

from solo.core.errors import Refusal
from solo.core.text import listed
from solo.core.values import Asked, Phrase
from solo.model.request import Request
from solo.seats.open.asking import ArrivingReply, admitted
from solo.seats.open.briefing import REPLY, Briefing
from solo.seats.open.memory import first
from solo.seats.open.prose import plain
from solo.seats.open.quoting import found
from solo.story.review import Consulting, Played, Preparation, Review, SecretFate, Utterance

_MISQUOTED = "Some of the coach's remarks are left out, as they misquote."


class Advice(Asked):
    answer: Phrase


def review(briefing: Briefing, played: Played) -> Review | None:
    connection, tries = briefing.connection, count()

    def admit(reply: ArrivingReply[Review]) -> Review:
        given = reply.value()
        if (true := _quoted(played, given)) != given and not next(tries):
            raise Refusal(
                "Every quotation must be copied exactly, and from the turn that it names."
            )
        if true != given:
            connection.notify(_MISQUOTED)
        return _as_typed(played, true)

    connection.wake()
    return admitted(
        connection,
        lambda: Request("open/coach", _blanks(briefing, played), REPLY, 0.3),
        Review,
        admit,
    )


def advise(briefing: Briefing, played: Played, wanted: Consulting) -> str | None:
    def request() -> Request:
        values = {
            "said": "\n".join(first(reversed(wanted.said), briefing.room // 8)[::-1]),
            "question": wanted.question,
            "hint": wanted.hint,
            "second": "\n".join(_script(wanted.second)),
            "turn": wanted.second[0].turn if wanted.second else 0,
        }
        return Request("open/advice", _blanks(briefing, played) | values, 600, 0.5)

    briefing.connection.wake()
    return admitted(briefing.connection, request, Advice, lambda reply: plain(reply.value().answer))


def preparation(briefing: Briefing, notes: Sequence[str]) -> Preparation | None:
    def request() -> Request:
        values = {"notes": "\n".join(briefing.fitted_notes(notes, briefing.room))}
        return Request("open/prep", values, briefing.reply, 0.4)

    def admit(reply: ArrivingReply[Preparation]) -> Preparation:
        """A finding stands without a quotation that is not in the notes."""
        given = reply.value()
        lists = {key: getattr(given, key) for key in ("thin_clues", "idle_scenes", "surprises")}
        return given.but(
            **{
                key: tuple(
                    each if found(each.quote, notes) else each.but(quote="") for each in items
                )
                for key, items in lists.items()
            }
        )

    return admitted(briefing.connection, request, Preparation, admit)


def _blanks(briefing: Briefing, played: Played) -> dict[str, object]:
    script = _script(played.lines)
    kept = first(reversed(script), briefing.room * 2 // 3)[::-1]
    if len(kept) < len(script):
        briefing.connection.notify("The coach has room to read only the later turns.")
    return {
        "game": played.game.title,
        "guide": played.game.guide.read_text(encoding="utf-8").strip(),
        "heroes": listed(played.heroes),
        "lines": "\n".join(kept),
        "notes": "\n".join(briefing.fitted_notes(played.notes, briefing.room // 3)),
        "focus": played.focus,
    }


def _script(lines: Iterable[Utterance]) -> list[str]:
    return [f"[turn {each.turn}] {each.label}: {each.text}" for each in lines]


def _quoted(played: Played, given: Review) -> Review:
    """Those parts of the review whose quotations are real."""
    said = [line.text for line in played.lines if line.speaker == "player"]

    def is_real(fate: SecretFate) -> bool:
        told = fate.fate == "kept" or found(fate.quote, _typed(played, fate.turn))
        return bool(told and found(fate.secret, played.notes))

    return Review(
        remarks=tuple(r for r in given.remarks if found(r.quote, _typed(played, r.turn))),
        secrets=tuple(filter(is_real, given.secrets)),
        missed=tuple(quote for quote in given.missed if found(quote, played.notes)),
        strayed=tuple(quote for quote in given.strayed if played.notes and found(quote, said)),
    )


def _as_typed(played: Played, true: Review) -> Review:
    remarks = (r.but(quote=found(r.quote, _typed(played, r.turn))) for r in true.remarks)
    secrets = (s.but(quote=found(s.quote, _typed(played, s.turn))) for s in true.secrets)
    return true.but(remarks=tuple(remarks), secrets=tuple(secrets))


def _typed(played: Played, turn: int) -> list[str]:
    return [
        each.text for each in played.lines if (each.speaker, each.turn) == ("storyteller", turn)
    ]
