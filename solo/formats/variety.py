"""How much a batch of stories repeats itself."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from solo.core.text import sentences, words
from solo.formats.transcript import Transcript
from solo.table.display import Heading, Prose


def variety(journals: Iterable[Path]) -> dict[str, int]:
    """Count all and distinct scenes, endings and sentences.

    Scenes and endings are compared by their first sentences.
    """
    counts = Counter[str]()
    seen: dict[str, set[int]] = {"scenes": set(), "endings": set(), "sentences": set()}

    def count(kind: str, sentence: str) -> None:
        counts[kind] += 1
        seen[kind].add(hash(tuple(words(sentence))))

    for path in journals:
        opening = ""
        for block in Transcript(path).blocks():
            if isinstance(block.entry, Heading):
                opening = "endings" if block.moment.after.story.ending else "scenes"
            for sentence in sentences(block.entry.text) if isinstance(block.entry, Prose) else ():
                count("sentences", sentence)
                if opening:
                    count(opening, sentence)
                opening = ""
    pairs = ({kind: counts[kind], f"distinct_{kind}": len(seen[kind])} for kind in seen)
    return {key: value for pair in pairs for key, value in pair.items()}
