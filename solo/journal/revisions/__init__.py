"""All that exists only to read stories which an earlier revision of the rules wrote.

An old move is turned into today's as its line is read, so the rest of the program, the games
included, knows only today's rules. Where the old rules derived something else, `rederived` says so.
"""

from solo.journal.lines import Unreadable
from solo.journal.revisions import first, second
from solo.journal.revisions.second import Json
from solo.story.story import Story
from solo.table.timeline import Step, Timeline

_MALFORMED = (LookupError, TypeError, AttributeError, ValueError)


def upgraded_header(header: Json) -> Json:
    try:
        return second.upgraded_header(header) if header.get("revision") in (1, 2) else header
    except _MALFORMED:
        raise Unreadable("its set-up is not what its revision wrote") from None


def upgraded(move: Json, revision: int, story: Story) -> Json:
    """The move as today's rules would have written it, given the story before it."""
    try:
        for upgrade in (first.upgraded, second.upgraded)[revision - 1 :]:
            move = upgrade(move, story)
    except _MALFORMED:
        raise Unreadable(f"its move is not one that revision {revision} wrote") from None
    return move


def rederived(timeline: Timeline, step: Step) -> Step:
    """What the rules that the step was written under make of its move, or a `Refusal`."""
    old = timeline.revision <= 2
    return second.rederived(timeline, step) if old else timeline.derive(step.move, step.by)
