"""The debrief: one thing done well, at most two to try, and the facts behind them.

Words are praised only by a model that has read them.
"""

from collections.abc import Collection, Iterator, Sequence

from solo.coach import drills
from solo.coach.notebook import Finding, Notebook
from solo.coach.skills import SKILLS
from solo.core.game import Game, Mark
from solo.core.questions import Note
from solo.core.text import counted, listed
from solo.story.review import Review, Utterance
from solo.table.setup import Drill
from solo.table.state import State

_COUNTED = {
    "Rolls called": (Mark.CALLED,),
    "Rolls with no stated cost": (Mark.NO_STAKES, Mark.CALLED),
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
"""For each label, the mark to count, then any other that makes a zero count worth showing."""


_WORDED = {
    "stakes": "cost",
    "complication": "price",
    "failing-forward": "told failure",
    "description": "other passage",
}


def findings(book: Notebook, review: Review | None, focus: str = "") -> list[Finding]:
    """The findings to report: the drill's skill first, then those with quotes, then by gravity."""
    found = [each for each in book.findings if not (review and each.guessed)]
    for remark in review.remarks if review else ():
        better = "" if remark.good else remark.better
        found.append(
            Finding(remark.about, remark.good, remark.turn, remark.quote, remark.effect, better)
        )
    named = {each.turn for each in found if each.skill == "secrets" and not each.good}
    for slip in review.secrets if review else ():
        if slip.fate == "slipped" and slip.turn not in named:
            what = f"That gave away, unearned: {slip.secret.rstrip('.')}."
            found.append(Finding("secrets", False, slip.turn, slip.quote, what))
    faulty = {each.turn for each in found if not each.good and each.quote}
    babble = not review and 2 * book.unreadable > book.unjudged.total()
    kept = [each for each in found if not (each.good and (babble or each.turn in faulty))]
    return sorted(kept, key=lambda f: (f.skill != focus, not f.quote, list(SKILLS).index(f.skill)))


def debrief(
    book: Notebook,
    review: Review | None,
    game: Game,
    drill: Drill | None,
    raised: Collection[int] = (),
) -> Iterator[Note]:
    """`raised` are the turns that an earlier debrief has dwelt on."""
    focus = drill.name if drill else ""
    found = findings(book, review, focus)
    faults = [each for each in found if not each.good]
    fresh = [each for each in faults if each.turn not in raised]
    others = [each for each in fresh if each.skill != fresh[0].skill]
    others.sort(key=lambda each: (not each.quote, each.turn == fresh[0].turn))
    to_try = [*fresh[:1], *others[:1]]
    good = (f for f in found if f.good and f.skill not in {each.skill for each in faults})
    if well := next(good, None):
        yield _remark("WELL", well, game)
    yield from (_remark("TRY", finding, game) for finding in to_try)
    yield from (Note("ALSO", _gist(each)) for each in fresh if each not in to_try)
    if before := [f"{SKILLS[f.skill].title}, turn {f.turn}" for f in faults if f not in fresh]:
        yield Note("ALSO", f"As raised before: {'; '.join(before)}.")
    yield from (Note("FACT", what) for what in book.restraint.values())
    if not review:
        yield from _unjudged(book, examples=not (drill and drill.answer))
    if focus and not (
        book.unjudged[focus] or focus in (*book.restraint, *(f.skill for f in found))
    ):
        yield Note("FACT", f"{SKILLS[focus].title} did not come up.")
    yield from _counts(book)
    if drill and drill.answer:
        yield Note("LIKE", f"A good answer, to compare with yours: {drill.answer}")
        yield Note("WHY", drill.why)


def next_drill(book: Notebook, review: Review | None, state: State, or_any: bool) -> str:
    """The options for a drill on one of the faults, in the game that was played. It may be none."""
    names, focus = (
        drills.names(state.game.name),
        state.setup.drill.name if state.setup.drill else "",
    )
    after = names[names.index(focus) - 1] if focus in names else names[0]
    faults = (each.skill for each in findings(book, review, focus) if not each.good)
    name = next((skill for skill in faults if skill in names), after if or_any else "")
    return name and f"--drill {name} --rules {state.game.name}"


def coverage(review: Review, by_words: bool) -> Iterator[Note]:
    caveat = ", going by your words alone" if by_words else ""
    yield Note("NOTES", f"Never came up{caveat}:{'' if review.missed else ' nothing.'}")
    yield from (Note("", each) for each in review.missed)
    nowhere = "" if review.strayed else " nowhere."
    yield Note("NOTES", f"Where the players went that the notes do not cover:{nowhere}")
    yield from (Note("", f"“{each}”") for each in review.strayed)


def _unjudged(book: Notebook, examples: bool) -> Iterator[Note]:
    used = {skill: count for skill in _WORDED if (count := book.unjudged[skill])}
    if book.unreadable:
        total = book.unjudged.total()
        yield Note("FACT", f"{book.unreadable} of your {total} lines do not read as English.")
    if used:
        yield Note(
            "FACT",
            f"Not judged: {listed(counted(n, _WORDED[skill]) for skill, n in used.items())}. "
            "Without a capable model, the coach cannot tell whether your words are good.",
        )
    for skill in list(used)[:2] if examples else ():
        yield Note("LIKE", f"{SKILLS[skill].title}, to compare with yours. {SKILLS[skill].example}")


def _counts(book: Notebook) -> Iterator[Note]:
    yield Note("FACT", "Turns in the spotlight:")
    most, width = max((1, *book.spotlight.values())), max(map(len, book.spotlight), default=0)
    for who, turns in book.spotlight.items():
        yield Note("", f"{who:<{width}} {'█' * round(20 * turns / max(most, 10))} {turns}")
    for label, marks in _COUNTED.items():
        if any(map(book.counts.get, marks)):
            yield Note("FACT", f"{label}: {book.counts[marks[0]]}.")


def _gist(finding: Finding) -> str:
    words = finding.quote if len(finding.quote) <= 140 else f"{finding.quote[:140]}…"
    quote = f" Your words: “{words}”" if words else ""
    return f"{SKILLS[finding.skill].title}, turn {finding.turn}. {finding.what}{quote}"


def _remark(label: str, finding: Finding, game: Game) -> Note:
    skill = SKILLS[finding.skill]
    source = "The book's advice" if skill.book == game.name else "Our advice"
    advice = (
        f"You might have said: {finding.better}" if finding.better else f"{source}: {skill.advice}"
    )
    return Note(label, f"{_gist(finding)} {advice}")


def comparison(
    turn: int,
    first: tuple[Notebook, Sequence[Utterance]],
    second: tuple[Notebook, Sequence[Utterance]],
    opinion: str | None,
) -> Iterator[Note]:
    """Each try's words, and a model's opinion or else what the journal shows of each."""
    for label, (book, lines) in (("FIRST", first), ("THEN", second)):
        said = " ".join(f"“{line.text}”" for line in lines if line.speaker == "storyteller")
        faults = [f.what for f in book.findings if f.turn == turn and not f.good and f.quote]
        plain = "" if opinion else " ".join(faults) or "The journal shows no fault in that."
        yield Note(label, f"{said} {plain}".strip())
    yield Note("COACH", opinion or "Without a capable model, the coach cannot compare your words.")
