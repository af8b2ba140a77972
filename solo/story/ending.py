"""The one grade for an ending: for every storyteller, for `/end` and for `verify`."""

from solo.story.events import Ending
from solo.story.story import Story

PRICES_FORGIVEN = 1


def grade(story: Story, heroes_left: bool = True) -> Ending:
    """How the story would end if it ended now."""
    climax = story.scene.climax
    if climax is None or climax.won is None:
        return "defeat" if _late(story) or not heroes_left else "open"
    if not climax.won:
        return "defeat"
    return "costly" if blemishes(story) else "triumph"


def blemishes(story: Story) -> list[str]:
    """What keeps a win from being a triumph."""
    goal, debts = story.world.goal, len(story.world.debts)
    left = [each.text for key, each in goal.left.items() if key != goal.last]
    return [
        *(["the deadline has passed"] if _late(story) else []),
        *(f"an obstacle is left ({text})" for text in left),
        *([f"{debts} prices are unpaid"] if debts > PRICES_FORGIVEN else []),
    ]


def _late(story: Story) -> bool:
    return story.out_of_time or story.missed
