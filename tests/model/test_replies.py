"""No reply, however it is cut up or whatever it says, breaks the game or leaks thinking."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solo.core.events import Acted
from solo.core.questions import Suggest
from solo.core.text import inert
from solo.model import prompts
from solo.model.client import Client
from solo.model.reasoning import Unthinker
from solo.model.request import Endpoint, ModelFailure, Piece
from solo.rules.games import GAMES
from solo.seats.guided import complications
from solo.seats.guided.questions import Questions
from solo.seats.guided.ruling import AdvisedRuling
from solo.seats.storyteller import Idea, Sketch
from solo.story.events import Told
from tests.model.faults import ODD_CHUNKS, RISK, client
from tests.playing import Sitting, guided

TAGS = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("[THINK]", "[/THINK]"),
    ("<|channel>thought", "<channel|>"),
]
SCRAPS = [
    *("Yes", "No", "None", "You try to ", ". If you fail, ", ", but ", "You ", "I ", "you fall"),
    *("The gull lands", "the clerk", "Quick tongue", "DICE ", "rolled 6", "```json", "{{x}}"),
    *("\x1b[2J", "\x00", "\ud800", "\u202e", "\n", "\r", ". ", "。", "!", ",", '"', "*", " ", "İ"),
]
prose = st.text("ab <>[]/|\n", max_size=30)
sizes = st.integers(1, 20)
junk = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=6), max_size=12).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["stop", "Yes", ""]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("content"), inner),
    max_leaves=3,
)


def unthought(text, size, holding):
    unthinker = Unthinker(holding)
    pieces = [unthinker.feed(text[at : at + size]) for at in range(0, len(text), size)]
    return "".join(pieces) + unthinker.rest()


@given(prose, sizes, st.booleans())
def test_a_reply_with_no_thinking_comes_through_whole(text, size, holding):
    assert unthought(text, size, holding) == text


@given(prose, prose, prose, st.sampled_from(TAGS), sizes, st.booleans())
def test_thinking_is_removed_wherever_the_stream_is_cut(before, hm, after, tags, size, holding):
    assert unthought(f"{before}{tags[0]}{hm}{tags[1]}{after}", size, holding) == before + after
    assert unthought(f"{before}{tags[0]}{hm}", size, holding) == before


@given(prose, prose, st.sampled_from(TAGS), sizes)
def test_thinking_with_only_a_closing_tag_is_removed(hm, after, tags, size):
    assert unthought(f"{hm}{tags[1]}{after}", size, holding=True) == after


@ODD_CHUNKS
def test_a_chunk_of_any_shape_gives_text_or_a_plain_failure(server):
    asking = client(server)

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(["delta", "finish_reason", "logprobs", "usage", "timings"]), values)
    def check(key, value):
        choice = {"delta": {"content": "Yes"}, "finish_reason": "stop", key: value}
        server.answers["risk"] = lambda reply: reply.event({"choices": [choice], key: value})
        try:
            assert asking.ask(RISK.but(odds=True)).text == "Yes"
        except ModelFailure as failure:
            assert failure.trouble == "reply"

    check()


class Babbler(Client):
    """Gives these replies in turn, whatever is asked."""

    def __init__(self, replies, prefill):
        super().__init__(Endpoint("", "babbler", context=4096, prefill=prefill))
        self.replies, self.asked = replies, []

    def stream(self, request, cancel=None):
        self.asked.append(request.prompt)
        yield Piece(self.replies[len(self.asked) % len(self.replies)])


@pytest.mark.parametrize("rules", GAMES)
@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(st.lists(junk, min_size=1, max_size=7), st.booleans())
def test_junk_in_reply_to_every_prompt_leaves_a_story_that_can_be_played(rules, replies, prefill):
    babbler, game = Babbler(replies, prefill), GAMES[rules]
    lineup = guided(babbler)
    hero = lineup.storyteller.hero(Sketch("Ilse", "A smuggler.", "Wry."), game)
    assert len(lineup.storyteller.prepare(Idea(game, "a heist at sea")).places) >= 2
    sitting = Sitting(rules, [hero], lineup=lineup)
    sitting.wait()
    questions = Questions(lineup.storyteller.first.model, sitting.state)
    ruling = AdvisedRuling(sitting.state, Acted(who="Ilse", text="I jump"), questions)
    tried = ruling.proposition(questions.stakes("I jump"))
    assert questions.risk("I jump", "I jump") in (None, -1, 1)
    offer = complications.from_the_model(questions, Suggest("complication", tried))
    for _ in range(40):
        sitting.advance()
    released = {name for name in prompts.load() if "/" not in name}
    assert set(babbler.asked) >= released - {"skill", "outcome"}
    shown = [tried.goal, tried.cost, *(told.text for told in sitting.seen(Told))]
    for text in [*shown, offer.text] if offer else shown:
        assert text and text == inert(text)
        assert not re.match(r"DICE\b", text)
