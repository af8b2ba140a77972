"""What hosted services want of a request, as their makers describe it. All are imitated."""

import pytest

from solo.model import request as wire
from solo.model.client import Client
from solo.model.request import Endpoint, ModelFailure, Request
from solo.model.wire import parameters
from solo.seats.open.schema import schema_for
from tests.model.test_native import TURN
from tests.playing import Sitting, solo


@pytest.fixture
def service(server, monkeypatch):
    def posing_as(vendor):
        monkeypatch.setitem(wire.VENDORS, "127.0.0.1", vendor)
        server.answers["other"] = "{}"
        return Client(Endpoint(server.url, "scripted"))

    return posing_as


def refusing(message, status=400, **headers):
    return lambda reply: reply.error(status, message, headers)


@pytest.mark.parametrize(
    ("vendor", "mark"), [("openai", "prompt_cache_breakpoint"), ("openrouter", "cache_control")]
)
def test_the_notes_and_the_last_two_turns_are_marked_until_that_is_refused(
    server, service, vendor, mark
):
    server.script = [refusing(f"Unknown parameter: messages[1].content[0].{mark}")]
    service(vendor).ask(TURN)
    first, second = (request.body for request in server.requests)
    assert [at for at, each in enumerate(first["messages"]) if mark in str(each)] == [1, 3, 4]
    assert mark not in first and mark not in str(second)


def test_a_model_that_must_reason_is_asked_for_the_least_that_it_takes(server, service):
    server.script = [
        refusing(f"reasoning_effort does not support '{each}'") for each in ("none", "minimal")
    ]
    client = service("openai")
    client.ask(TURN), client.ask(TURN)
    assert [each.body["reasoning_effort"] for each in server.requests] == [
        "none",
        "minimal",
        "low",
        "low",
    ]


def test_deepseek_has_its_own_switch(server, service):
    service("deepseek").ask(TURN)
    assert server.requests[0].body["thinking"] == {"type": "disabled"}


def test_a_model_on_openrouter_that_takes_no_temperature_keeps_its_reasoning_switch(
    server, service
):
    server.script = [refusing("No endpoints found that can handle the requested parameters", 404)]
    service("openrouter").ask(TURN)
    assert "temperature" not in (sent := server.requests[-1].body) and "reasoning" in sent


def test_a_request_too_large_for_a_minutes_tokens_lowers_the_context_to_the_limit(server, service):
    server.script = [
        refusing("Request too large on tokens per minute: Limit 8000, Requested 9100", 413)
    ]
    client = service("openai")
    with pytest.raises(ModelFailure) as failure:
        client.ask(TURN)
    assert (failure.value.trouble, client.context()) == ("overflow", 8000)


def test_retries_back_off_with_jitter_unless_the_server_names_a_wait(server, service, monkeypatch):
    client, pauses = service("openai"), []
    monkeypatch.setattr("solo.model.calls.random.uniform", lambda low, high: 0.01)
    monkeypatch.setattr(client, "_tell", lambda failure: pauses.append(failure.pause))
    busy, client.retries = refusing("Busy", 503), 3
    server.script = [busy, busy, refusing("Slow down", 429, **{"retry-after-ms": "30"})]
    client.ask(Request("risk", {}, 5))
    assert pauses == [0.01, 0.02, 0.03]


def test_the_config_can_set_how_the_story_is_sampled(server, monkeypatch):
    for name, value in {"TEMPERATURE": "0.3", "TOP_P": "0.9", "REASONING_EFFORT": "Low"}.items():
        monkeypatch.setenv(f"SOLO_{name}", value)
    solo("play", *server.options, typed=["I look around"])
    sent = server.asked("narrate")[0].body
    assert (sent["temperature"], sent["top_p"], sent["reasoning_effort"]) == (0.3, 0.9, "low")
    assert "chat_template_kwargs" not in sent


def test_a_try_out_whose_reply_was_cut_is_held_again_next_time(server, monkeypatch):
    monkeypatch.delenv("SOLO_SMALL")
    server.answers["open/tryout"] = lambda reply: reply.say('{"lantern": "Tu', "length")
    for _ in range(2):
        assert "guided" in solo("play", *server.options).out
    assert len(server.asked("open/tryout")) == 2


@pytest.mark.parametrize(
    ("url", "may_omit"), [("https://api.openai.com/v1", False), ("http://localhost:1/v1", True)]
)
def test_only_a_local_server_is_sent_optional_keys(url, may_omit):
    request = Request("open/turn", {}, 100, schema=schema_for(Sitting().state))
    body = parameters(Endpoint(url, "any"), request, 100, set())
    roll = body["response_format"]["json_schema"]["schema"]["$defs"]["Roll"]
    keys, required = list(roll["properties"]), roll["required"]
    assert keys[: len(required)] == required and {"aim", "cost", "traits"} <= set(required)
    assert (keys != required) == may_omit
