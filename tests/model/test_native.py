"""Ollama's and Anthropic's own APIs, imitated. `make ollama` runs a real Ollama."""

import json

import pytest
from langchain_core.tracers.langchain import wait_for_all_tracers

from solo.model import request as wire
from solo.model.client import Client
from solo.model.request import Endpoint, ModelFailure, Request
from solo.model.schemas import portable
from solo.seats.open.verdict import Reading

TURN = Request(
    "open/turn", {}, 50, 0.8, schema=portable(Reading), history=tuple(("user", t) for t in "abc")
)


def as_ollama(server, version="0.24.0", most=131072, loaded=()):
    def chat(reply):
        part = {"model": "scripted", "message": {"role": "assistant", "content": "{}"}}
        end = {"done": True, "done_reason": "stop", "prompt_eval_count": 3000, "eval_count": 2}
        last = {**part, "message": {"role": "assistant", "content": ""}, **end}
        lines = f"{json.dumps(part | {'done': False})}\n{json.dumps(last)}\n"
        reply.status(200, lines, content_type="application/x-ndjson")

    server.routes |= {
        "/api/version": {"version": version},
        "/api/show": {"model_info": {"llama.context_length": most}},
        "/api/ps": {"models": [{"name": "scripted:latest", "context_length": n} for n in loaded]},
        "/api/chat": chat,
    }


@pytest.mark.parametrize(
    ("most", "loaded", "given", "asked"),
    [
        (131072, [4096], None, 16384),
        (131072, [32768], None, 32768),
        (8192, [], None, 8192),
        (131072, [], 12000, 12000),
    ],
)
def test_ollama_is_asked_for_the_context_that_the_game_needs(server, most, loaded, given, asked):
    as_ollama(server, most=most, loaded=loaded)
    client = Client(Endpoint(server.url, "scripted", context=given))
    assert client.ask(TURN).text == "{}" and client.context() == asked
    sent = server.posts[-1].body
    assert sent["options"] == {"num_ctx": asked, "num_predict": 50, "temperature": 0.8}
    assert (sent["format"], sent["think"], client.usage.read) == (TURN.schema, False, 3000)


def test_an_ollama_that_sorts_a_schemas_keys_is_asked_only_for_json(server):
    as_ollama(server, "0.31.2")
    Client(Endpoint(server.url, "scripted")).ask(TURN)
    assert server.posts[-1].body["format"] == "json"


def test_ollamas_errors_are_explained_like_any_others(server):
    as_ollama(server)
    server.routes["/api/chat"] = lambda reply: reply.status(404, {"error": "model 'x' not found"})
    with pytest.raises(ModelFailure, match="has no model 'scripted'"):
        Client(Endpoint(server.url, "scripted")).ask(TURN)


def messages(reply):
    usage = {"input_tokens": 10, "output_tokens": 2, "cache_read_input_tokens": 3000}
    start = {"id": "1", "type": "message", "role": "assistant", "model": "scripted", "content": []}
    for event in (
        {"type": "message_start", "message": start | {"usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "{}"}},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": usage},
        {"type": "message_stop"},
    ):
        reply.raw(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n")


@pytest.fixture
def claude(server, monkeypatch):
    monkeypatch.setitem(wire.VENDORS, "127.0.0.1", "anthropic")
    server.routes["/v1/messages"] = messages
    return lambda model="scripted": Client(
        Endpoint(server.url, model, "secret", "ANTHROPIC_API_KEY")
    )


def test_anthropic_gets_its_cache_marks_a_schema_and_no_thinking(server, claude):
    client = claude()
    assert client.ask(TURN).text == "{}" and (client.usage.read, client.usage.cached) == (
        3010,
        3000,
    )
    (sent,) = server.posts
    blocks = [block for message in sent.body["messages"] for block in message["content"]]
    marked = [block["text"][:12] for block in blocks if "cache_control" in block]
    assert marked == ["# Your notes", "b", "c"]
    assert "secret" in str(sent.headers)
    assert sent.body["output_config"]["format"]["schema"] == TURN.schema
    assert sent.body["thinking"] == {"type": "disabled"}


def test_a_claude_that_always_thinks_is_asked_for_little_of_it(server, claude):
    assert claude("claude-opus-5-6").ask(TURN).text == "{}"
    (sent,) = server.posts
    assert sent.body["output_config"]["effort"] == "low" and sent.body["max_tokens"] > 50
    assert not {"thinking", "temperature"} & set(sent.body)


def test_anthropics_refusal_of_a_key_names_its_variable(server, claude):
    server.routes["/v1/messages"] = lambda reply: reply.error(401, "invalid x-api-key")
    with pytest.raises(ModelFailure, match="check ANTHROPIC_API_KEY"):
        claude().ask(TURN)


def test_no_other_key_and_no_trace_leaves_by_langchain(server, monkeypatch):
    for name in ("OLLAMA_API_KEY", "ANTHROPIC_AUTH_TOKEN", "LANGSMITH_API_KEY"):
        monkeypatch.setenv(name, "hidden")
    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    monkeypatch.setenv("LANGSMITH_ENDPOINT", f"{server.url}/traces")
    as_ollama(server)
    Client(Endpoint(server.url, "scripted")).ask(TURN)
    monkeypatch.setitem(wire.VENDORS, "127.0.0.1", "anthropic")
    server.routes["/v1/messages"] = messages
    Client(Endpoint(server.url, "scripted")).ask(TURN)
    wait_for_all_tracers()
    heard = [*server.posts, *server.gets, *server.requests]
    assert not [
        each for each in heard if "hidden" in str(each.headers) or "traces" in each.handler.path
    ]
