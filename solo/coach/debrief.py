"""The debrief: one thing done well, at most two to try, and the facts behind them."""

import re
from collections.abc import Iterator

from solo.coach.notebook import Finding, Notebook
from solo.coach.skills import SKILLS
from solo.core.game import Mark
from solo.core.questions import Note
from solo.core.text import inert, listed, sentences
from solo.model.request import Request
from solo.seats.connection import Connection

_COUNTED = {
    "Rolls called": (Mark.CALLED,),
    "Rolls with no stakes": (Mark.NO_STAKES, Mark.CALLED),
    "Rolls against a lone minor foe": (Mark.ROLL_AGAINST_A_MINOR,),
    "Advantage asked for": (Mark.ADVANTAGE_ASKED,),
    "Advantage granted": (Mark.ADVANTAGE_GRANTED, Mark.ADVANTAGE_ASKED),
    "Objections to the stakes": (Mark.OBJECTION,),
    "Failures written by the player": (Mark.FAILURE_BY_THE_PLAYER, Mark.FAILURE_BY_THE_STORYTELLER),
    "Failures left to you": (Mark.FAILURE_BY_THE_STORYTELLER, Mark.FAILURE_BY_THE_PLAYER),
    "Consent asked first": (Mark.CONSENT_ASKED, Mark.HARM_WITHOUT_CONSENT),
    "Lasting harm told before consent": (Mark.HARM_WITHOUT_CONSENT, Mark.CONSENT_ASKED),
    "Near wipe-outs": (Mark.NEAR_WIPE_OUT,),
    "Overrules": (Mark.OVERRULE,),
    "Attempts to bring back the dead": (Mark.RAISING_THE_DEAD,),
}
"""Each count, and any other that shows that its subject came up."""


def verdicts(book: Notebook, focus: str = "") -> tuple[Finding | None, list[Finding]]:
    """The best thing and the two to try. A drill's own skill comes first."""
    order = sorted(book.findings, key=lambda f: (f.skill != focus, list(SKILLS).index(f.skill)))
    faults = {f.skill: f for f in reversed(order) if not f.good}
    to_try = [finding for finding in order if faults.get(finding.skill) is finding][:2]
    good = [finding for finding in order if finding.good]
    return next((f for f in good if f.skill not in faults), good[0] if good else None), to_try


def debrief(book: Notebook, focus: str, program: str) -> Iterator[Note]:
    well, to_try = verdicts(book, focus)
    yield _remark("WELL", well) if well else Note("WELL", "Too little came up to say.")
    yield from (_remark("TRY", finding) for finding in to_try)
    if focus and not book.findings_on(focus):
        yield Note("FACT", f"{SKILLS[focus].title} did not come up.")
    yield Note("FACT", "Turns in the spotlight:")
    most, width = max((1, *book.spotlight.values())), max(map(len, book.spotlight), default=0)
    for who, turns in book.spotlight.items():
        yield Note("", f"{who:<{width}} {'█' * round(20 * turns / max(most, 10))} {turns}")
    arose = {label: marks for label, marks in _COUNTED.items() if any(map(book.counts.get, marks))}
    for label, marks in arose.items():
        yield Note("FACT", f"{label}: {book.counts[marks[0]]}.")
    if absent := [label.lower() for label in _COUNTED if label not in arose]:
        yield Note("FACT", f"Did not come up: {listed(absent)}.")
    drills = [name for name in SKILLS if name != "consent"]
    after = drills[drills.index(focus) - 1] if focus in drills else "to-roll"
    drill = next((finding.skill for finding in to_try if finding.skill in drills), after)
    yield Note("NEXT", f"A drill to try: {program} practise --drill {drill}")


def opinion(book: Notebook, connection: Connection) -> Iterator[Note]:
    """Shown only if every quotation in it is something that the person really typed."""
    if not book.narration:
        return
    values = {"narration": [text[:240] for text in book.narration[-5:]]}
    reply = connection.ask(Request("opinion", values, 90, 0.3, '"', one_line=True))
    lead = '"' if connection.client.quirks.prefill else ""
    text = inert(lead + reply.text) if reply else ""
    text = " ".join(part for part in sentences(text)[:3] if re.search(r"[.!?][\"”]?$", part))
    quoted = re.findall(r"[\"“]([^\"”]+)[\"”]", text)
    typed = [line.casefold() for line in book.narration]
    real = all(any(quote.casefold().strip(".,!") in line for line in typed) for quote in quoted)
    if quoted and real and len(text) > sum(map(len, quoted)) + 20:
        yield Note("VIEW", f"The model's opinion, which may be wrong: {text}")


def _remark(label: str, finding: Finding) -> Note:
    skill = SKILLS[finding.skill]
    words = finding.quote if len(finding.quote) <= 140 else f"{finding.quote[:140]}…"
    quote = f" Your words: “{words}”" if words else ""
    source = "The book's advice" if skill.book else "Our advice"
    return Note(
        label, f"{skill.title}, turn {finding.turn}. {finding.what}{quote} {source}: {skill.advice}"
    )
