"""The story's clock. This is the only place that moves it."""

from solo.story.events import Ticked
from solo.story.story import Story


def sign_due(story: Story) -> str:
    """If the passage that is owed will move the clock, the way in which that should show."""
    result = story.owed.result if story.owed else None
    failed = result is not None and result.over and not result.won
    if not failed or story.scene.climax or story.out_of_time:
        return ""
    return story.clock.signs[story.ticks] or "Time goes by."


def after_the_passage(story: Story) -> list[Ticked]:
    """A failure before the climax moves the clock, once it has been told."""
    return [Ticked()] if sign_due(story) else []
