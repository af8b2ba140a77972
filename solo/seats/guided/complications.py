"""The price of a success: begun by the engine, and ended by a model."""

import re
from functools import cache

from solo.core.english import keywords, mentions
from solo.core.events import Suggested
from solo.core.questions import Suggest
from solo.core.text import COMMON_WORDS, as_clause, inert, sentences, words
from solo.core.values import Value
from solo.model.request import Request
from solo.seats.guided import checks, recall
from solo.seats.guided.questions import Questions
from solo.seats.oracle.complications import kind_of_attempt
from solo.seats.oracle.stock import packaged, plot
from solo.table.state import State

_AFTERTHOUGHT = r",? (?:which|as|and|but|so)\b|, (?!who\b)"
"""Where a complication is cut short. A small model that goes on soon undoes the success."""
_HARM = 12
"""The chance in a hundred that the price is a hurt, where one could be."""
_TRIES = 2


class PriceOpening(Value):
    opening: str
    suits: tuple[str, ...]
    endings: tuple[str, ...] = ()
    harm: bool = False


def from_the_model(questions: Questions, asked: Suggest) -> Suggested | None:
    """The first offer that draws on the scene, or else the first that can be used at all."""
    state, connection, spare = questions.state, questions.connection, None
    scene = state.story.scene
    about = keywords(" ".join((recall.situation(state), *scene.people, *scene.foes)))
    for price in _drawn(state, asked)[: _TRIES if connection.client.endpoint.own else 1]:
        request = _request(questions, asked, price)
        if (reply := connection.ask(request)) is None:
            return spare
        offer = _offer(questions, asked, price, request.lead, checks.tidy(reply.text))
        if offer and (offer.harm or about & keywords(offer.text.removeprefix(price.opening))):
            return offer
        spare = spare or offer
    if not spare:
        connection.fell_back()
    return spare


def _offer(
    questions: Questions, asked: Suggest, price: PriceOpening, lead: str, said: str
) -> Suggested | None:
    whole = said if re.match(r"You\b.*, but ", said) else inert(f"{lead} {said}")
    text = as_clause(sentences(whole)[0].partition(", but ")[2])
    text = re.split(_AFTERTHOUGHT, text)[0]
    led = questions.connection.client.quirks.prefill or whole == said
    ended = re.search(rf"(?<!\.)[.!](?!\.)|{_AFTERTHOUGHT}", said)
    dangles = not (COMMON_WORDS - {"you"}).isdisjoint(words(text)[-1:])
    cancels = checks.cancels(text, asked.proposition.goal)
    usable = checks.usable_clause(questions.state, text) and not (dangles or cancels)
    if led and ended and usable and text not in (price.opening, asked.refused):
        return Suggested(text=text, harm=price.harm and text.startswith(price.opening))
    return None


def scripted(state: State, asked: Suggest) -> bool:
    """Whether the scenario has a complication left. Its own come back as something to face."""
    used = {asked.refused, *(thread.text for thread in state.story.world.all_loose_ends)}
    return any(each.text not in used for each in plot(state.story).complications)


def _drawn(state: State, asked: Suggest) -> list[PriceOpening]:
    draws, kind = state.now.at(asked.refused), kind_of_attempt(asked)
    fitting = [price for price in _prices() if kind in price.suits]
    harm = draws.chance("harm", _HARM) if asked.harm is None else asked.harm
    return draws.shuffled("price", [price for price in fitting if price.harm == harm] or fitting)


def _request(questions: Questions, asked: Suggest, price: PriceOpening) -> Request:
    """The request for a complication.

    It avoids endings that the attempt, a refused offer or a recent thread already mentions.
    """
    state = questions.state
    attempt, refused = asked.proposition, asked.refused
    spoken_for = " ".join(
        (
            attempt.action,
            attempt.goal,
            refused,
            *(t.text for t in state.story.world.all_loose_ends[-12:]),
        )
    )
    endings = tuple(each for each in price.endings if not mentions(spoken_for, each))
    request = questions.request(
        "complication", 24, goal=attempt.goal, opening=price.opening, refused=refused
    )
    return request.but(
        lead=f"You {attempt.goal}, but {price.opening}",
        temperature=0.4,
        seed=state.now.at(refused).model_seed,
        endings=endings or price.endings,
    )


@cache
def _prices() -> tuple[PriceOpening, ...]:
    return tuple(
        map(PriceOpening.model_validate, packaged("solo.seats.guided", "complications.yaml"))
    )
