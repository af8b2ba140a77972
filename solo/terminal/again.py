"""`/again`: play one turn of a rehearsal a second time, and hear how the two tries compare."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from solo.coach.debrief import comparison
from solo.coach.notebook import Notebook
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.journal.branching import copy_up_to
from solo.journal.reading import standing
from solo.journal.writing import opened
from solo.story.events import Debriefed
from solo.story.review import Consulting
from solo.terminal import coaching
from solo.terminal.desk import Desk


def again(play_a_turn: Callable[[Desk], bool], desk: Desk, typed: str) -> Iterator[Move]:
    """The rehearsal goes on from where it was. Only the comparison is added to its journal."""
    path, last = desk.journal.secure(), desk.state.story.passages_told
    if not last:
        raise Refusal("No turn has been played yet.")
    number = typed.lower().removeprefix("turn").strip()
    if number and not (number.isdecimal() and len(number) < 9 and 1 <= int(number) <= last):
        raise Refusal(f"Give the number of a turn, from 1 to {last}.")
    turn = int(number) if number else coaching.first_fault(desk) or last
    book = Notebook.of(standing(path))
    own = (m for m in standing(path) if m.step.by == "human")
    start = next(m.step.number for m in own if m.before.story.passages_told + 1 == turn)
    first = [line for line in book.lines if line.turn == turn]
    with TemporaryDirectory() as folder:
        copy_up_to(path, start - 1, copy := Path(folder, "again.jsonl"))
        with opened(copy) as journal:
            desk.screen.heading(f"Turn {turn}, again")
            for line in Notebook.of(standing(copy)).lines[-3:]:
                desk.screen.said("You" if line.speaker == "storyteller" else line.label, line.text)
            if not play_a_turn(replace(desk, journal=journal)):
                raise EOFError
        retried = Notebook.of(standing(copy))
    second = [line for line in retried.lines if line.turn == turn]
    played = coaching.played(desk, book)
    played = replace(played, lines=tuple(line for line in played.lines if line.turn <= turn))
    opinion = coaching.consulted(desk, played, Consulting(second=tuple(second)))
    notes = comparison(turn, (book, first), (retried, second), opinion)
    yield Debriefed(
        title=f"Turn {turn}: the two tries", lines=tuple((n.label, n.text) for n in notes)
    )
