"""The price of a success: from the tables, or begun by the engine and ended by a model."""

import re
import threading
from functools import cache

from solo.core.events import Suggested
from solo.core.questions import Suggest
from solo.core.text import COMMON_WORDS, as_clause, inert, mentions, sentences, touches, words
from solo.core.values import Value
from solo.model.request import Request
from solo.seats import checks
from solo.seats.counsel import Counsel
from solo.story import reading
from solo.story.stock import packaged, stock
from solo.table.state import State

_AFTERTHOUGHT = r",? (?:who|which|as|and (?:you|he|she|it|they))\b|, (?:an?|the|but|so|\w+ing)\b"
_HARM = 25
"""The chance in a hundred that the price is a hurt, where one could be."""


class Price(Value):
    opening: str
    suits: tuple[str, ...]
    endings: tuple[str, ...] = ()
    harm: bool = False


def from_the_model(
    counsel: Counsel, asked: Suggest, cancel: threading.Event | None = None
) -> Suggested | None:
    voice, price = counsel.voice, _drawn(counsel.state, asked)
    request = _request(counsel, asked, price)
    if (reply := voice.ask(request, cancel)) is None:
        return None
    said = checks.tidy(reply.text)
    whole = said if re.match(r"You\b.*, but ", said) else inert(f"{request.lead} {said}")
    text = as_clause(sentences(whole)[0].partition(", but ")[2])
    if voice.small:
        text = re.split(_AFTERTHOUGHT, text)[0]
    led = voice.client.quirks.prefill or whole == said
    ended = re.search(rf"(?<!\.)[.!](?!\.)|{_AFTERTHOUGHT}", said)
    dangles = voice.small and not COMMON_WORDS.isdisjoint(words(text)[-1:])
    cancels = checks.cancels(text, asked.proposition.goal)
    usable = checks.usable_clause(counsel.state, text) and not (dangles or cancels)
    if led and ended and usable and text not in (price.opening, asked.refused):
        return Suggested(text=text, harm=price.harm and text.startswith(price.opening))
    if not cancel:
        voice.fell_back()
    return None


def from_the_tables(state: State, asked: Suggest) -> Suggested:
    tale, refused = state.tale, asked.refused
    used = {refused, *(thread.text for thread in tale.memory.threads)}
    own, spare = (
        [c for c in table if c.text not in used and not touches(c.text, tale.taste.avoid)]
        for table in (tale.scenario.complications, stock().complications)
    )
    any_other = [each for each in stock().complications if each.text != refused]
    harm = False if asked.harm is None and _kind(asked) in ("talk", "trick") else asked.harm
    alike = [c for c in own if c.harm == harm] or [c for c in spare if c.harm == harm]
    drawn = state.now.at(state.choices).pick("complication", alike or own or spare or any_other)
    return Suggested(text=drawn.text, harm=drawn.harm)


def scripted(state: State, refused: str = "") -> bool:
    """Now and then even a model offers the scenario's own complication, which has a sequel."""
    used = {thread.text for thread in state.tale.memory.threads}
    left = any(each.text not in used for each in state.tale.scenario.complications)
    return left and not refused and state.now.chance("scripted", 25)


def _kind(asked: Suggest) -> str:
    tried = asked.proposition
    kind = reading.approach(tried.action) or reading.approach(tried.goal)
    return kind or ("trick" if reading.speaks(tried.action) else "")


def _drawn(state: State, asked: Suggest) -> Price:
    lots, kind = state.now.at(asked.refused), _kind(asked)
    fitting = [price for price in _prices() if kind in price.suits]
    harm = lots.chance("harm", _HARM) if asked.harm is None else asked.harm
    return lots.pick("price", [price for price in fitting if price.harm == harm] or fitting)


def _request(counsel: Counsel, asked: Suggest, price: Price) -> Request:
    """Nothing is lost that the attempt was about, or that has been lost already."""
    state, small = counsel.state, counsel.voice.small
    tried, refused = asked.proposition, asked.refused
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
        seed=state.now.at(refused).model_seed,
        endings=(endings or price.endings) if small else (),
    )


@cache
def _prices() -> tuple[Price, ...]:
    return tuple(map(Price.model_validate, packaged("solo.seats", "prices.yaml")))
