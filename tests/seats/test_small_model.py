"""What is done only for a small model on the built-in server, which gives probabilities."""

import re
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from solo.core import events as shared
from solo.core.questions import Choose, Suggest
from solo.model.client import Client
from solo.model.request import Endpoint
from solo.seats.audition import Case, _stage, answer
from solo.seats.fallback import Fallback
from solo.seats.guided import complications
from solo.seats.guided.drafting import Drafting
from solo.seats.guided.precedent import Lean
from solo.seats.guided.questions import Questions
from solo.seats.guided.ruling import AdvisedRuling
from solo.seats.guided.storyteller import Guided
from solo.seats.oracle.storyteller import Oracle
from solo.story.events import Told
from solo.table.questions import Act, Judge, Unsure
from tests.playing import Sitting, guided, wait_for_drafts
from tests.seats.open.replies import loaded

WELL, BADLY = "The far bank rises up to meet your boots.", "The torrent closes over your head."
TOPS = [{"token": "Yes", "logprob": 0}, {"token": "No", "logprob": -0.8}]
EVEN = {
    "choices": [{"delta": {"content": "Yes"}, "logprobs": {"content": [{"top_logprobs": TOPS}]}}]
}


@pytest.fixture
def lineup(server):
    def read(reply):
        well = any(sign in reply.body["messages"][-2]["content"] for sign in ("bank", "cheer"))
        words = (" succeeded", " failed")[:: 1 if well else -1]
        tops = [{"token": words[0], "logprob": 0}, {"token": words[1], "logprob": -9}]
        choice = {"delta": {"content": words[0]}, "logprobs": {"content": [{"top_logprobs": tops}]}}
        reply.event({"choices": [choice]})
        reply.say("")

    server.answers["outcome"] = read
    return guided(Client(Endpoint(server.url, "scripted", prefill=True, own=True)))


def told(server, lineup, outcome, *drafts):
    left = list(drafts)

    def go_on(reply):
        draft, led = (left or [""]).pop(0), reply.body["messages"][-1]["content"]
        reply.say(draft.removeprefix("The") if led.endswith("The") else f" {draft}")

    server.answers["narrate"] = go_on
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
    server.answers["complication"] = " the steward, who glares, and you are thrown out"
    made = offers(lineup, '"I was invited."', "fool the duchess")
    assert all(each.text.endswith(" the steward, who glares") and not each.harm for each in made)


def test_a_hurt_is_never_to_the_part_being_used(server, lineup):
    server.answers["complication"] = " knee."
    offers(lineup, "I put my shoulder to the door", "break in", harm=True)
    grammars = [request.body["grammar"] for request in server.asked("complication")]
    assert any('" knee."' in grammar for grammar in grammars)
    assert not any("shoulder" in grammar for grammar in grammars)


def test_a_complication_that_draws_on_the_scene_is_preferred(server, lineup):
    server.answers["stakes"] = " cross. If you fail, you fall."
    endings = [" a passing king.", " the gorge wardens."]
    server.answers["complication"] = lambda reply: reply.say(endings.pop(0))
    assert "the gorge wardens" in told(server, lineup, "complication", WELL)["text"]


def talk(server, lineup, action, reply):
    sitting = Sitting(lineup=lineup)
    sitting.wait()
    server.answers["narrate"] = reply
    for move in (shared.Acted(who="Ilse", text=action), shared.Allowed(who="Ilse")):
        sitting.make(move)
    sitting.wait()
    return sitting


def test_nobody_says_the_heros_own_words_back(server, lineup):
    said = "Who has sold the winter stores?"
    sitting = talk(server, lineup, f'I ask the cook: "Good evening. {said}"', f'Well. {said}"')
    assert not any(said in each.text for each in sitting.seen(Told))


def test_a_speech_that_runs_on_is_closed_after_two_sentences(server, lineup):
    sitting = talk(server, lineup, "I ask the cook for soup", "Never. Go home. It is late. I")
    assert sitting.seen(Told)[-1].text.endswith(', "Never. Go home."')


def test_a_stranger_takes_the_name_that_they_give_and_one_who_is_spoken_of_stays_away(
    server, lineup
):
    sitting = talk(server, lineup, "I ask the cook her name", "I'm Bett. Doctor Fell sent me.\"")
    assert sitting.state.story.scene.people == ("Bett",)


@pytest.mark.parametrize(
    ("sentence", "shown"),
    [
        ("Judge Amaranth steps in from the rain.", False),
        ("The reeve coughs on the stair.", False),
        ("A page bears the seal of Judge Amaranth.", True),
        ("A candle burns at your elbow.", True),
    ],
)
def test_nobody_who_is_elsewhere_walks_in(server, lineup, sentence, shown):
    sitting = talk(server, lineup, "I hum", f" {sentence}")
    assert (sentence in [each.text for each in sitting.seen(Told)]) == shown


@pytest.mark.parametrize(("die", "outcome"), [(1, WELL), (6, BADLY)])
def test_a_rolls_passage_is_drafted_both_ways_before_the_die(server, lineup, die, outcome):
    seat = Guided(replace(lineup.storyteller.first.model, ahead=True))
    sitting = Sitting(lineup=replace(lineup, storyteller=Fallback(seat, Oracle())))
    sitting.wait()
    server.answers["narrate"] = lambda reply: reply.say(
        f" {BADLY if 'You fail' in reply.body['messages'][-1]['content'] else WELL}"
    )
    sitting.make(shared.Acted(who="Ilse", text="I unlock the big chest", insists=True))
    menu = sitting.wait()
    seat.think_ahead(sitting.state, menu)
    wait_for_drafts()
    asked = len(server.requests)
    with loaded(die):
        while isinstance(menu, Choose):
            sitting.make(menu.options[0].move)
            menu = sitting.wait()
    assert outcome in [each.text for each in sitting.seen(Told)]
    assert len(server.requests) == asked


def test_the_aim_is_the_players_own_where_their_words_state_one(server, lineup):
    server.answers["stakes"] = " the landlord shouts."
    server.answers["risk"] = "Yes"
    case = Case(task="ruling", scene="An inn.", action="I steal the cloak from my host")
    given = answer(case, lineup.storyteller)
    assert (given["aim"], given["cost"]) == (
        "steal the cloak from your host",
        "the landlord shouts",
    )


@pytest.mark.parametrize(
    ("action", "speaker"),
    [("I ask the cook for soup", "The cook"), ('"Good evening," I say.', "The night clerk")],
)
def test_someone_who_is_spoken_to_answers(server, lineup, action, speaker):
    sitting = Sitting(lineup=lineup)
    sitting.wait()
    server.answers["narrate"] = 'Not tonight."'
    for move in (shared.Acted(who="Ilse", text=action), shared.Allowed(who="Ilse")):
        sitting.make(move)
    sitting.wait()
    assert re.fullmatch(rf'{speaker} [\w ]+, "Not tonight."', sitting.seen(Told)[-1].text)
    assert speaker.lower() in sitting.state.story.world.cast


def advised(server, risky, aside):
    """A table whose precedents lean so, whatever is typed. No danger is near."""
    server.answers["risk"] = lambda reply: reply.event(EVEN) or reply.say("")
    lineup = guided(Client(Endpoint(server.url, "scripted", prefill=True, own=True)))
    precedents = SimpleNamespace(lean=lambda *_: Lean(risky, aside))
    model = replace(
        lineup.storyteller.first.model, load=lambda: SimpleNamespace(result=lambda: precedents)
    )
    state = _stage(Case(task="risk", scene="An inn.", action="x"))
    acted = shared.Acted(who="Hero", text="I knock on the door")
    return AdvisedRuling(state.after(acted), acted, Questions(model, state))


@pytest.mark.parametrize(
    ("risky", "aside", "outcome"),
    [
        (-1, -1, "allowed"),
        (1, -1, "posed"),
        (-1, 1, "chatted"),
        (0.1, -1, "Could that go wrong?"),
        (-1, -0.2, "How did you mean that?"),
    ],
)
def test_a_small_model_that_cannot_tell_asks_and_does_not_guess(server, risky, aside, outcome):
    try:
        given = advised(server, risky, aside).move()[0].kind
    except Unsure as unsure:
        given = str(unsure)
    assert given == outcome


@pytest.mark.parametrize(
    ("watched", "cold", "first"),
    [(True, True, False), (True, False, True), (False, True, True)],
)
def test_only_a_persons_first_action_does_without_answers_whose_prompts_are_unread(
    server, lineup, monkeypatch, watched, cold, first
):
    monkeypatch.setattr(Client, "is_cold", lambda client, prompt: cold)
    monkeypatch.setattr(Drafting, "start", lambda *_: None)
    precedents = SimpleNamespace(
        lean=lambda *_: Lean(0.4, -1), embed=lambda texts: np.ones((len(texts), 1))
    )
    fitted = SimpleNamespace(result=lambda: precedents)
    seat = Guided(replace(lineup.storyteller.first.model, ahead=True, load=lambda: fitted))
    server.answers["stakes"] = " get over the gorge. If you fail, the torrent takes your pack."
    state = _stage(Case(task="trait", scene="A gorge.", action="x", traits=("Red", "Blue")))
    acted = shared.Acted(who="Hero", text="I jump it")
    if watched:
        seat.think_ahead(state, Act("Hero"))
    for times in (first, first + 1):
        ((posed, _),) = seat.answer(state.after(acted), Judge(acted))
        assert (posed.proposition.cost == "the torrent takes your pack") == bool(times)
        counts = {
            len(server.asked(prompt)) for prompt in ("risk", "stakes", "skill", "trait", "outcome")
        }
        assert counts == {times}
