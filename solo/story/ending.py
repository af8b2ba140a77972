"""The one grade for an ending: for every storyteller, for `/end` and for `verify`."""

from solo.story.events import Ending
from solo.story.story import Story


def grade(story: Story, heroes_left: bool = True) -> Ending:
    """How the story would end if it ended now."""
    climax = story.scene.climax
    if climax is None or climax.won is None:
        return "open" if heroes_left else "defeat"
    if not climax.won:
        return "defeat"
    dear = story.ticks + len(story.world.debts) >= len(story.clock.signs)
    return "costly" if dear else "triumph"
