"""`/avoid`, applied to every move that the player did not make, whichever seat it came from."""

from collections.abc import Sequence

from solo.core import events as shared
from solo.core.errors import Refusal
from solo.core.events import Move
from solo.core.text import listed
from solo.core.topics import masked, topics_in, touches, without_topics
from solo.story import events as ev
from solo.story.scenario import Scenario, Threat

_COST = "it goes badly for you"
_PRICE = "it costs you more than you meant it to"


def kept_clear(move: Move, avoid: Sequence[str]) -> Move | None:
    """The move, with prose on these topics left out and plain words for its stakes."""

    def clear(text: str, otherwise: str = "") -> str:
        return without_topics(text, avoid) or (otherwise if text else "")

    match move if avoid else None:
        case ev.Told() as told:
            return told.but(text=text) if (text := clear(told.text)) else None
        case shared.SceneOpened() | shared.Attacked() | ev.Climaxed() as telling:
            return telling.but(text=clear(telling.text))
        case ev.WorldMoved() as turned:
            return turned.but(text=clear(turned.text, "Time goes by."))
        case ev.DangerAppeared(threat=threat):
            danger = clear(threat.danger, "Something stands in your way.")
            return move.but(threat=threat.but(setup=clear(threat.setup, danger), danger=danger))
        case shared.Posed(proposition=posed):
            goal, cost = masked(posed.goal, avoid), clear(posed.cost, _COST)
            return move.but(proposition=posed.but(goal=goal, cost=cost))
        case shared.Suggested() as price:
            return price.but(text=clear(price.text, _PRICE))
    return move


def refuse_avoided(text: str, avoid: Sequence[str]) -> str:
    """Raise `Refusal` if the text touches an avoided topic, so that a model can be asked again."""
    if touches(text, avoid):
        raise Refusal(f"“{text}” touches on what is to be kept out: {listed(avoid)}.")
    return text


def unavoidable(scenario: Scenario, avoid: Sequence[str], *premises: str) -> str:
    """A warning, if a topic is in the very frame of the story, where it cannot be left out."""
    last: Sequence[Threat] = scenario.climax.threats if scenario.climax else ()
    frame = (
        *(scenario.title, scenario.goal, scenario.clock.name, scenario.places[0].name, *premises),
        *(person.name for person in scenario.people),
        *((scenario.climax.name,) if scenario.climax else ()),
        *(threat.goal for threat in last),
    )
    topics = (topic for typed in avoid for topic in topics_in(typed))
    if found := [topic for topic in topics if any(touches(text, [topic]) for text in frame)]:
        return (
            f"This story is partly about {listed(found)}, which cannot be kept out of it. "
            "The words will be blanked on the screen. You may prefer another story."
        )
    return ""
