"""The price of a success: the engine draws how it starts, and a model ends the sentence."""

import re
import threading
from functools import cache

from solo.core.events import Proposition, Suggested
from solo.core.text import as_clause, inert, mentions, sentences, touches
from solo.core.values import Value
from solo.model.request import Request
from solo.seats import checks
from solo.seats.counsel import Counsel
from solo.story import reading
from solo.story.stock import packaged, stock
from solo.table.state import State

_HARM = 25
"""The chance in a hundred that the price is a hurt, where one could be."""


class Price(Value):
    opening: str
    suits: tuple[str, ...]
    endings: tuple[str, ...] = ()
    harm: bool = False


def from_the_model(
    counsel: Counsel, tried: Proposition, refused: str = "", cancel: threading.Event | None = None
) -> Suggested | None:
    voice, price = counsel.voice, _drawn(counsel.state, tried, refused)
    request = _request(counsel, tried, price, refused)
    if (reply := voice.ask(request, cancel)) is None:
        return None
    said = checks.tidy(reply.text)
    whole = said if re.match(r"You\b.*, but ", said) else inert(f"{request.lead} {said}")
    text = as_clause(sentences(whole)[0].partition(", but ")[2])
    if voice.small:
        text = re.split(r",| and (?:you|he|she|it|they)\b| (?:as|who|which) ", text)[0]
    led = voice.client.quirks.prefill or whole == said
    ended = re.search(r"(?<!\.)[.!](?!\.)|,| who ", said) and text != price.opening
    usable = checks.usable_clause(counsel.state, text) and not checks.cancels(text, tried.goal)
    if led and ended and usable:
        return Suggested(text=text, harm=price.harm)
    if not cancel:
        voice.fell_back()
    return None


def from_the_tables(state: State, refused: str) -> Suggested:
    tale = state.tale
    used = {refused, *(thread.text for thread in tale.memory.threads)}
    own, spare = (
        [c for c in table if c.text not in used and not touches(c.text, tale.taste.avoid)]
        for table in (tale.scenario.complications, stock().complications)
    )
    any_other = [each for each in stock().complications if each.text != refused]
    drawn = state.now.at(refused).pick("complication", own or spare or any_other)
    return Suggested(text=drawn.text, harm=drawn.harm)


def scripted(state: State, refused: str = "") -> bool:
    """Now and then even a model offers the scenario's own complication, which has a sequel."""
    used = {thread.text for thread in state.tale.memory.threads}
    left = any(each.text not in used for each in state.tale.scenario.complications)
    return left and not refused and state.now.chance("scripted", 25)


def _drawn(state: State, tried: Proposition, refused: str) -> Price:
    lots = state.now.at(refused)
    kind = reading.approach(tried.action) or reading.approach(tried.goal)
    kind = kind or ("trick" if reading.speaks(tried.action) else "")
    fitting = [price for price in _prices() if kind in price.suits]
    harm = lots.chance("harm", _HARM)
    return lots.pick("price", [price for price in fitting if price.harm == harm] or fitting)


def _request(counsel: Counsel, tried: Proposition, price: Price, refused: str) -> Request:
    """Nothing is lost that the attempt was about, or that has been lost already."""
    state, small = counsel.state, counsel.voice.small
    spoken_for = " ".join(
        (tried.action, tried.goal, refused, *(t.text for t in state.tale.memory.threads[-12:]))
    )
    endings = tuple(each for each in price.endings if not mentions(spoken_for, each))
    request = counsel.request(
        "complication", 20 if small else 80, goal=tried.goal, opening=price.opening, refused=refused
    )
    return request.but(
        lead=f"You {tried.goal}, but {price.opening}",
        temperature=0.4,
        seed=state.now.at(refused).key % 2**31,
        endings=(endings or price.endings) if small else (),
    )


@cache
def _prices() -> tuple[Price, ...]:
    return tuple(map(Price.model_validate, packaged("solo.seats", "prices.yaml")))
