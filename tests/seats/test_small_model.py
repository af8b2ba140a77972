"""What is done only for a small model on the built-in server, which gives probabilities."""

import re

import pytest

from solo.core import events as shared
from solo.core.questions import Suggest
from solo.model.client import Client
from solo.model.request import Endpoint
from solo.seats.audition import Case, answer
from solo.seats.guided import complications
from solo.seats.guided.questions import Questions
from tests.playing import Sitting, guided

WELL, BADLY = "The far bank rises up to meet your boots.", "The torrent closes over your head."


@pytest.fixture
def lineup(server):
    def read(reply):
        well = any(sign in reply.body["messages"][-2]["content"] for sign in ("bank", "cheer"))
        words = (" succeeded", " failed")[:: 1 if well else -1]
        tops = [{"token": words[0], "logprob": 0}, {"token": words[1], "logprob": -5}]
        choice = {"delta": {"content": words[0]}, "logprobs": {"content": [{"top_logprobs": tops}]}}
        reply.event({"choices": [choice]})
        reply.say("")

    server.answers["outcome"] = read
    return guided(Client(Endpoint(server.url, "scripted", prefill=True, own=True)))


def told(server, lineup, outcome, *drafts):
    left = list(drafts)
    server.answers["narrate"] = lambda reply: reply.say(" " + left.pop(0).partition(" ")[2])
    case = Case(task="narrate", scene="A gorge.", action="I jump it", outcome=outcome)
    return answer(case, lineup.storyteller)


@pytest.mark.parametrize(("outcome", "wrong"), [("success", BADLY), ("failure", WELL)])
def test_a_sentence_that_reads_as_the_other_verdict_is_not_shown(server, lineup, outcome, wrong):
    right = WELL if wrong == BADLY else BADLY
    text = told(server, lineup, outcome, wrong, right)["text"]
    assert right[4:] in text and wrong[4:] not in text


def test_a_cost_that_reads_as_a_success_is_replaced(server, lineup):
    server.answers["stakes"] = " cross the gorge. If you fail, the crowd cheers."
    stakes = told(server, lineup, "failure", BADLY)["stakes"]
    assert stakes.startswith("Cross the gorge. If you fail:") and "cheers" not in stakes


def test_a_good_start_stands_when_the_sentence_goes_on_to_play_the_hero(server, lineup):
    given = told(server, lineup, "success", "The far bank holds firm, and you stroll away.")
    assert given["text"].endswith(" The far bank holds firm.")


def test_a_sentence_is_never_cut_in_the_middle_of_a_phrase(server, lineup):
    drafts = "The far bank crumbles as soon as you stroll away.", WELL
    assert "as soon" not in told(server, lineup, "success", *drafts)["text"]


def test_the_price_of_a_success_is_kept_from_the_prompt_that_tells_it(server, lineup):
    server.answers["complication"] = " knee."
    assert " knee." in told(server, lineup, "complication", WELL)["text"]
    assert "knee" not in server.asked("narrate")[0].prompt


def offers(lineup, action, goal, harm=None):
    tried = shared.Proposition(who="Ilse", action=action, goal=goal, cost="x")
    questions = Questions(lineup.storyteller.first.model, Sitting().state)
    asked = (Suggest("complication", tried, f"refusal {n}", harm=harm) for n in range(20))
    return [complications.from_the_model(questions, each) for each in asked]


@pytest.mark.parametrize("harm", [True, False])
def test_a_reworded_price_tells_of_a_hurt_only_if_the_damage_stands(server, lineup, harm):
    server.answers["complication"] = " knee."
    assert {each.harm for each in offers(lineup, "I climb", "reach the roof", harm)} == {harm}


def test_a_lie_is_paid_for_in_standing_and_never_in_bruises(server, lineup):
    server.answers["complication"] = " the tall, thin steward, who glares"
    made = offers(lineup, '"I was invited."', "fool the duchess")
    assert all(
        re.search(r"(enemy of|distrusted by) the tall, thin steward$", each.text) for each in made
    )
    assert not any(each.harm for each in made)


def test_a_price_ends_on_a_real_thing_and_never_on_the_one_being_used(server, lineup):
    server.answers["complication"] = " knife."
    offers(lineup, "I climb the rope", "reach the roof")
    grammars = [request.body["grammar"] for request in server.asked("complication")]
    assert any('" knife."' in grammar for grammar in grammars)
    assert not any("rope" in grammar for grammar in grammars)
