"""The ways of particular servers, as the scripted one imitates them."""

import json
import threading

import pytest

from solo.model.client import Client
from solo.model.request import Endpoint
from tests.model import faults
from tests.model.faults import RISK, SWITCHES, always, client, error, failure, pose_as, refusing
from tests.model.test_native import as_ollama

LM_STUDIO = {
    "models": [{"key": "scripted", "loaded_instances": [{"config": {"context_length": 8192}}]}]
}


def limits(server):
    return [request.body["max_tokens"] for request in server.requests]


@pytest.mark.parametrize(
    ("path", "page"),
    [
        ("/v1/models", {"data": [{"id": "any.gguf", "meta": {"n_ctx": 8192}}]}),
        ("/v1/models", {"data": [{"id": "scripted", "max_model_len": 8192}]}),
        ("/v1/models", {"data": [{"id": "a"}, {"id": "scripted", "context_length": 8192}]}),
        ("/props", {"default_generation_settings": {"n_ctx": 8192}}),
        ("/api/extra/true_max_context_length", {"value": 8192}),
        ("/api/v1/models", LM_STUDIO),
    ],
)
def test_a_server_is_asked_once_for_its_context(server, path, page):
    server.routes[path], asking = page, client(server)
    assert asking.context() == 8192
    asking.ask(RISK)
    assert asking.room("narrate", 300) == client(server, context=8192).room("narrate", 300)
    assert [get.handler.path for get in server.gets].count(path) == 1


@pytest.mark.parametrize(
    "page", [{"value": "lots"}, {"value": -1}, [], faults.page(200), faults.stall]
)
def test_a_server_that_will_not_say_is_taken_to_have_4096_tokens(server, monkeypatch, page):
    monkeypatch.setattr("solo.model.transport.PEEK", 0.2)
    server.routes["/api/extra/true_max_context_length"], asking = page, client(server)
    assert asking.context() is None
    assert asking.room("narrate", 300) == client(server, context=4096).room("narrate", 300)
    assert len(server.gets) <= 5


def test_a_redirect_from_a_page_about_the_context_is_not_followed(server):
    server.routes["/props"] = error(307, Location=f"{server.url}/elsewhere")
    assert client(server, key="secret").context() is None
    assert "/v1/elsewhere" not in [get.handler.path for get in server.gets]


def test_lm_studio_says_its_context_once_the_model_is_loaded(server):
    server.routes["/api/v1/models"], asking = {"models": []}, client(server)
    assert asking.context() is None
    asking.ask(RISK)
    server.routes["/api/v1/models"] = LM_STUDIO
    assert asking.context() == 8192


def test_gemini_says_its_context_on_its_native_route(server, monkeypatch):
    pose_as(monkeypatch, "gemini")
    server.routes["/v1/models/flash"] = {"inputTokenLimit": 8192}
    assert Client(Endpoint(f"{server.url}/openai", "models/flash", "secret")).context() == 8192
    assert [get.headers["x-goog-api-key"] for get in server.gets] == ["secret"]


def test_an_overflow_lowers_the_context_that_a_server_gave(server):
    server.routes["/api/v1/models"], asking = LM_STUDIO, client(server)
    server.script = [error(400, "The prompt is too long.")]
    assert asking.context() == 8192
    failure(asking, RISK.but(values={"scene": "x" * 40_000}))
    assert asking.context() == 6144


def test_early_turns_that_a_server_dropped_are_noticed_wherever_the_count_stops(server):
    server.routes["/api/v1/models"], asking = LM_STUDIO, client(server, context=32768)
    server.script = [lambda reply: reply.say("Yes", read=7321)]
    asking.ask(RISK.but(values={"scene": "x" * 36_000}))
    assert asking.context() == 8192
    assert "read only 7321 tokens" in asking.notices[0]


def test_ollama_is_waited_for_while_it_loads_a_model(server):
    told, asking = threading.Event(), client(server, timeout=1)
    asking.notify = lambda notice: "still loading" in notice and told.set()
    as_ollama(server)
    chat = server.routes["/api/chat"]
    server.routes["/api/chat"] = lambda reply: told.wait(20) and chat(reply)
    assert asking.ask(RISK).text == "{}"


def test_a_local_server_is_waited_for_while_it_reads_a_long_prompt(server):
    told, asking = threading.Event(), client(server, timeout=1)
    asking.notify = lambda notice: "still reading" in notice and told.set()
    server.script = [lambda reply: told.wait(20) and reply.say("Yes", read=9000)]
    assert asking.ask(RISK.but(values={"scene": "x" * 36_000})).text == "Yes"


def test_only_the_built_in_server_is_asked_for_under_sixteen_tokens(server):
    client(server).ask(RISK)
    client(server, own=True).ask(RISK)
    assert limits(server) == [16, 8]


def test_the_cause_that_openrouter_passes_on_is_read(server):
    raw = json.dumps({"error": {"message": "The limit is too low."}})
    body = {"error": {"message": "Provider returned error", "metadata": {"raw": raw}}}
    always(server, lambda reply: reply.status(400, body))
    assert str(failure(client(server))).endswith("(400): The limit is too low")


@pytest.mark.parametrize(
    ("quota", "trouble"), [("RequestsPerMinute", "busy"), ("RequestsPerDay", "setup")]
)
def test_geminis_quota_for_a_minute_is_waited_out_and_its_quota_for_a_day_is_not(
    server, quota, trouble
):
    message = "You exceeded your current quota. Please retry in 20.5s."
    body = [{"error": {"code": 429, "message": message, "details": [{"quotaId": quota}]}}]
    server.script, asking = [lambda reply: reply.status(429, body)], client(server)
    asking.retries = 0
    failed = failure(asking)
    assert (failed.trouble, failed.wait, failed.status) == (trouble, 20.5, 429)
    assert "{" not in str(failed)


@pytest.mark.parametrize(
    "step",
    [
        error(408, Retry_After="0"),
        lambda reply: reply.event({"error": {"code": 429, "message": "Slow down."}}),
    ],
)
def test_a_timeout_and_a_rate_limit_inside_the_stream_are_retried(server, step):
    server.script = [step]
    assert client(server).ask(RISK).text == "Yes"


def test_content_in_parts_is_read_less_its_thinking(server):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}
    parts = [thinking, {"type": "text", "text": "Yes"}]
    server.script, asking = [lambda reply: reply.delta("stop", content=parts)], client(server)
    assert (asking.ask(RISK).text, asking.quirks.thinks) == ("Yes", True)


@pytest.mark.parametrize(
    ("code", "message", "unknown"),
    [(404, "No.", True), (400, "x is not a valid model ID", True), (401, "No (404).", False)],
)
def test_a_failure_says_its_status_and_whether_the_model_is_unknown(server, code, message, unknown):
    always(server, error(code, message))
    failed = failure(client(server))
    assert (failed.status, failed.unknown_model) == (code, unknown)


def test_openais_list_has_only_the_models_that_can_chat(server, monkeypatch):
    pose_as(monkeypatch, "openai")
    names = ["gpt-5", "gpt-5-pro", "gpt-5-codex", "text-embedding-3-small"]
    server.routes["/v1/models"] = {"data": [{"id": name} for name in names]}
    assert client(server).models() == ["gpt-5"]


def test_anthropics_list_is_asked_for_with_its_own_headers(server, monkeypatch):
    pose_as(monkeypatch, "anthropic")
    assert client(server, key="secret").models() == ["another", "scripted"]
    (get,) = server.gets
    assert get.headers["x-api-key"] == "secret" and get.headers["anthropic-version"]


@pytest.mark.parametrize(("model", "sent"), [("gemini-2.5-pro", True), ("x/gemini-3-pro", False)])
def test_gemini_3_keeps_its_own_temperature(server, model, sent):
    Client(Endpoint(server.url, model)).ask(RISK)
    assert ("temperature" in server.requests[0].body) == sent


@pytest.mark.parametrize(
    ("vendor", "switch"),
    [
        ("openai", {"reasoning_effort": "none"}),
        ("openrouter", {"reasoning": {"effort": "none"}}),
    ],
)
def test_each_vendor_gets_only_its_own_switch_for_reasoning(server, monkeypatch, vendor, switch):
    pose_as(monkeypatch, vendor)
    client(server).ask(RISK)
    body = server.requests[0].body
    assert {name: body[name] for name in (*SWITCHES, "reasoning") if name in body} == switch


def test_a_switch_that_is_refused_in_other_words_is_sent_no_more(server):
    always(server, refusing(*SWITCHES, why="Budget 0 is invalid."))
    asking = client(server)
    assert [asking.ask(RISK).text for _ in range(2)] == ["Yes", "Yes"]
    assert len(server.requests) == 3


def test_the_room_to_think_grows_until_the_answer_fits(server):
    always(server, faults.within_its_tokens("Yes", reasoning="Hm. " * 2500))
    asking = client(server)
    asking.quirks.allow()
    assert asking.ask(RISK).text == "Yes"
    assert limits(server) == [2008, 4008]


def test_the_room_to_think_stops_at_what_the_context_can_hold(server):
    always(server, lambda reply: reply.say("<think>Hm", "length"))
    assert "whole reply on thinking" in str(failure(client(server, context=4096)))
    assert max(limits(server)) < 4096


@pytest.mark.parametrize(
    "counts",
    [
        {"completion_tokens": 16, "completion_tokens_details": {"reasoning_tokens": 14}},
        {"completion_tokens": 2, "total_tokens": 116},
    ],
)
def test_hidden_thinking_is_counted_and_the_next_reply_has_room_for_it(server, counts):
    def step(reply):
        reply.delta("length", content="A gull")
        reply.event({"choices": [], "usage": {"prompt_tokens": 100, **counts}})

    server.script, asking = [step], client(server)
    asking.ask(RISK)
    assert (asking.usage.written, asking.usage.reasoning) == (16, 14)
    asking.ask(RISK)
    assert limits(server) == [16, 2008]


def test_a_bare_closing_tag_after_a_reply_that_had_none_still_hides_the_thinking(server):
    server.script, asking = ["Yes", "He is a spy, so.</think>No"], client(server)
    asking.ask(RISK)
    assert "".join(piece.text for piece in asking.stream(RISK)) == "No"


def test_prose_that_runs_to_its_limit_is_not_shown_until_it_has_proved_not_to_be_thinking(server):
    thinking = faults.within_its_tokens(f"{'He is a spy. ' * 50}</think>A gull lands.")
    server.script, asking = ["Yes", thinking, thinking], client(server)
    asking.ask(RISK)
    assert "".join(piece.text for piece in asking.stream(RISK.but(prose=True))) == "A gull lands."
    assert limits(server) == [16, 16, 2008]


def test_usage_shows_cached_and_reasoning_tokens(server):
    def step(reply):
        reply.delta("stop", content="No")
        counts = {"prompt_tokens": 100, "prompt_tokens_details": {"cached_tokens": 90}}
        counts |= {"completion_tokens": 16, "completion_tokens_details": {"reasoning_tokens": 14}}
        reply.event({"choices": [], "usage": counts})

    server.script = [step]
    shown = faults.play(*server.options, typed=["I hum", "/usage"])
    assert "(90 from the cache)" in shown and "(14 of them reasoning)" in shown
