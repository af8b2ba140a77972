"""Noticing that a batch pays for replies which are never used."""

from collections import Counter
from collections.abc import Sequence

from solo.core.errors import SoloError
from solo.core.events import Posed
from solo.seats.lineup import Lineup
from solo.story.story import Passage
from solo.table.questions import Act, Judge, Pace, Record
from solo.table.timeline import Step

LIMIT = 4
"""The batch stops after this many fallbacks to the oracle in a row, on one kind of question."""
_KINDS: dict[type, str] = {
    Judge: "rulings",
    Passage: "passages",
    Record: "changes to the record",
    Pace: "choices of what comes next",
    Act: "heroes' turns",
}


class PayingForNothing(SoloError):
    pass


class Waste:
    """Counts unused replies over the whole batch, as a short story may never reach the limit."""

    def __init__(self) -> None:
        self._in_a_row = Counter[str]()

    def note(
        self, lineup: Lineup, question: object, steps: Sequence[Step], fell_back: bool
    ) -> None:
        """Count one question, given the steps that answered it. Raises at the limit."""
        kind = _KINDS.get(type(question))
        # A guided hero who fails a check has stock words to say, which is no waste.
        if not (kind and lineup.connection) or (isinstance(question, Act) and not lineup.open):
            return
        by_the_model = any(step.by == "model" for step in steps)
        if isinstance(question, Judge):
            # Only a roll resets the count: a model may manage safe rulings and never a roll.
            used = any(isinstance(step.move, Posed) for step in steps)
        else:
            used = by_the_model
        if used:
            self._in_a_row[kind] = 0
        elif fell_back and not by_the_model:
            self._in_a_row[kind] += 1
        if self._in_a_row[kind] >= LIMIT:
            why = lineup.connection.last_cause or "they failed the checks on a small model's words"
            raise PayingForNothing(f"{LIMIT} of the model's {kind} could not be used, as {why}")
