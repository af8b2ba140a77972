"""All that exists only to read stories which an earlier revision of the rules wrote."""

from solo.journal.revisions import first, second
from solo.story.story import Story
from solo.table.timeline import Step


def upgraded(step: Step, revision: int, story: Story) -> Step:
    """The step as today's rules would have written it, given the story before it."""
    for upgrade in (first.upgraded, second.upgraded)[revision - 1 :]:
        step = upgrade(step, story)
    return step
