"""What a story's journal proves about how well it was told. No model is asked."""

from collections import Counter
from pathlib import Path

from solo.core.events import Posed
from solo.core.text import sentences, words
from solo.formats.transcript import Transcript
from solo.journal.reading import Reader
from solo.table.display import Prose

_WEIGHTS = {"own_words": 4, "fresh": 3, "admitted": 2, "traits_used": 1}
_RUN = 5
"""Words in a row that count as a repeat, if they have been told before."""


def proved(journal: Path, refusals: int = 0, fallbacks: int = 0) -> dict[str, float]:
    """Shares from 0 to 1, where more is better, and their weighted mean from 0 to 100.

    The counts are a batch's, which knows of replies that never reached the journal.
    """
    story, by, traits = Transcript(journal), Counter[str](), list[str]()
    for moment in story.moments():
        if isinstance(posed := moment.event, Posed):
            attempt = posed.proposition
            traits.append(f"{attempt.who} {attempt.fits[:1] or attempt.ranked[:1]}")
    seen, runs = set[tuple[str, ...]](), 0
    for block in story.blocks():
        for sentence in sentences(block.entry.text) if isinstance(block.entry, Prose) else ():
            said = words(sentence)
            by[block.moment.step.by] += len(said)
            found = [tuple(said[at : at + _RUN]) for at in range(len(said) - _RUN + 1)]
            runs, seen = runs + len(found), seen.union(found)
    steps = list(Reader(journal).written())
    asked = [step.asking for step in steps if step.asking]
    refusals = max(refusals, sum(bool(each.blanks.get("refused")) for each in asked))
    replies = len(asked) or sum(step.by == "model" for step in steps)
    shares = {
        "own_words": by["model"] / max(1, by.total()),
        "fresh": len(seen) / max(1, runs),
        "admitted": replies / max(1, replies + refusals + fallbacks),
        "traits_used": min(1, len(set(traits)) / min(3, len(traits))) if traits else 0,
    }
    score = (
        100 * sum(shares[key] * weight for key, weight in _WEIGHTS.items()) / sum(_WEIGHTS.values())
    )
    rounded = {key: round(float(share), 3) for key, share in shares.items()}
    return {"score": round(score, 1), **rounded, "refusals": refusals, "fallbacks": fallbacks}
