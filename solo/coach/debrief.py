"""The debrief: one thing done well, at most two to try, and the facts behind them."""

import re
from collections.abc import Iterator

from solo.coach.notebook import Finding, Notebook
from solo.coach.skills import SKILLS
from solo.core.questions import Note
from solo.core.text import inert, listed, sentences
from solo.model.request import Request
from solo.seats.voice import Voice

_COUNTED = {
    "Rolls called": ("called",),
    "Rolls with no stakes": ("no stakes", "called"),
    "Rolls against a lone minor foe": ("roll against a minor",),
    "Advantage asked for": ("advantage asked",),
    "Advantage granted": ("advantage granted", "advantage asked"),
    "Objections to the stakes": ("objection",),
    "Failures written by the player": ("failure by the player", "failure by the storyteller"),
    "Failures left to you": ("failure by the storyteller", "failure by the player"),
    "Consent asked first": ("consent asked", "harm without consent"),
    "Lasting harm told before consent": ("harm without consent", "consent asked"),
    "Near wipe-outs": ("near wipe-out",),
    "Overrules": ("overrule",),
    "Attempts to bring back the dead": ("raising the dead",),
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


def opinion(book: Notebook, voice: Voice) -> Iterator[Note]:
    """Shown only if every quotation in it is something that the person really typed."""
    if not book.narration:
        return
    values = {"narration": [text[:240] for text in book.narration[-5:]]}
    reply = voice.ask(Request("opinion", values, 90, 0.3, '"', one_line=True))
    text = inert('"' * voice.client.quirks.prefill + reply.text) if reply else ""
    text = " ".join(part for part in sentences(text)[:3] if re.search(r"[.!?][\"”]?$", part))
    quoted = re.findall(r"[\"“]([^\"”]+)[\"”]", text)
    typed = [line.casefold() for line in book.narration]
    real = all(any(quote.casefold().strip(".,!") in line for line in typed) for quote in quoted)
    if quoted and real and len(text) > sum(map(len, quoted)) + 20:
        yield Note("VIEW", f"The model's opinion, which may be wrong: {text}")


def _remark(label: str, finding: Finding) -> Note:
    skill = SKILLS[finding.skill]
    words = finding.quote if len(finding.quote) <= 140 else f"{finding.quote[:140]}…"
    quote = f" Your words: “{words}”" * bool(words)
    source = "The book's advice" if skill.book else "Our advice"
    return Note(
        label, f"{skill.title}, turn {finding.turn}. {finding.what}{quote} {source}: {skill.advice}"
    )
