"""A person's skills over all their sittings, read from the debriefs in their journals."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from solo.coach.skills import SKILLS
from solo.core.errors import BadInput
from solo.core.text import counted
from solo.journal.reading import Reader
from solo.story.events import Debriefed

_CHARTED = 20
_RECENT = 6
"""The sittings in which a habit is looked for."""
_BY_TITLE = {skill.title.lower(): name for name, skill in SKILLS.items()}
_NAMED = re.compile(rf"(?i)({'|'.join(map(re.escape, _BY_TITLE))})(?:, | \()turn (\d+)")


@dataclass(frozen=True)
class Sitting:
    rules: str
    faults: Counter[str]
    praise: Counter[str]


def remarked(lines: Iterable[Sequence[str]], good: bool = False) -> set[tuple[str, int]]:
    """The skill and the turn of each fault that these lines of a debrief name, or each praise."""
    labels = ("WELL",) if good else ("TRY", "ALSO", "FACT")
    texts = (text.partition("Your words:")[0] for label, text in lines if label in labels)
    return {
        (_BY_TITLE[title.lower()], int(n)) for text in texts for title, n in _NAMED.findall(text)
    }


def sittings(journals: Sequence[Path]) -> list[Sitting]:
    """Those that have had a debrief, oldest first, given the journals latest first."""
    found = []
    for path in reversed(journals):
        with suppress(BadInput):  # `solo list` names a journal that is damaged.
            if (reader := Reader(path)).header.setup.seating != "practise":
                continue
            events = (step.events[0] for step in reader.written())
            lines = [line for e in events if e.get("kind") == Debriefed.kind for line in e["lines"]]
            counts = (
                Counter(skill for skill, _ in remarked(lines, good)) for good in (False, True)
            )
            found += [Sitting(reader.header.rules, *counts)] if lines else []
    return found


def habit(past: Sequence[Sitting]) -> str:
    """The skill that has gone wrong in most of the recent sittings, if any has in two."""
    recent = past[-_RECENT:]
    last_seen = {skill: at for at, each in enumerate(recent) for skill in each.faults}
    counts = Counter(skill for each in recent for skill in each.faults)
    repeated = sorted(skill for skill, count in counts.items() if count > 1)
    return max(repeated, key=lambda skill: (counts[skill], last_seen[skill]), default="")


def chart(past: Sequence[Sitting]) -> Iterator[str]:
    shown = past[-_CHARTED:]
    yield f"{counted(len(past), 'sitting')}, the latest on the right."
    yield "A number counts faults; + is praise and no fault; a dot is no remark."
    yield ""
    skills = [s for s in SKILLS if any(each.faults[s] or each.praise[s] for each in past)]
    width = max((len(SKILLS[skill].title) for skill in skills), default=0)
    for skill in skills:
        marks = (min(each.faults[skill], 9) or ".+"[each.praise[skill] > 0] for each in shown)
        total = counted(sum(each.faults[skill] for each in past), "fault")
        yield f"{SKILLS[skill].title:<{width}}  {' '.join(map(str, marks))}   {total} in all"
    if not skills:
        yield "The coach has made no remark yet. With a capable model it can judge your words."
