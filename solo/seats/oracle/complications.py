"""The price of a success, from the scenario's tables or the stock ones."""

from solo.core.events import Suggested
from solo.core.questions import Suggest
from solo.core.topics import touches
from solo.seats.oracle import reading
from solo.seats.oracle.stock import gentle, plot, stock
from solo.table.state import State


def from_the_tables(state: State, asked: Suggest) -> Suggested:
    story, refused = state.story, asked.refused
    used = {refused, *(thread.text for thread in story.world.all_loose_ends)}
    own, spare = (
        [c for c in table if c.text not in used and not touches(c.text, story.taste.avoid)]
        for table in (plot(story).complications, stock().complications)
    )
    any_other = [each for each in stock().complications if each.text != refused]
    harm = (
        False if asked.harm is None and kind_of_attempt(asked) in ("talk", "trick") else asked.harm
    )
    alike = [c for c in own if c.harm == harm] or [c for c in spare if c.harm == harm]
    drawn = state.now.at(state.choices).pick("complication", alike or own or spare or any_other)
    return Suggested(
        text=drawn.text, harm=drawn.harm and not (gentle(state) or story.scenario.peaceful)
    )


def kind_of_attempt(asked: Suggest) -> str:
    attempt = asked.proposition
    kind = reading.approach(attempt.action) or reading.approach(attempt.goal)
    return kind or ("trick" if reading.speaks(attempt.action) else "")
