"""The real client against a scripted server: what it sends, and what it learns."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from email.utils import formatdate

import pytest

from solo.model.client import Client
from solo.model.request import Cancelled, Endpoint, Usage
from tests.model import faults
from tests.model.faults import (
    RISK,
    STAKES,
    SWITCHES,
    always,
    client,
    error,
    failure,
    refusing,
    roles,
)


@pytest.mark.parametrize("model", ["scripted", "gpt-5-pro", "codex-mini-latest"])
def test_every_model_is_asked_for_a_chat_stream_with_max_tokens_and_usage(server, model):
    asking = Client(Endpoint(server.url, model))
    assert asking.ask(RISK).text == "Yes"
    (request,) = server.requests
    assert request.handler.path == "/v1/chat/completions"
    assert {key: value for key, value in request.body.items() if key != "messages"} == {
        "model": model,
        "stream": True,
        "stream_options": {"include_usage": True},
        "max_tokens": 16,
        "reasoning_effort": "none",
        "chat_template_kwargs": {"enable_thinking": False},
        "temperature": 0,
    }
    assert asking.usage == Usage(calls=1, read=100, written=10)


@pytest.mark.parametrize("code", [429, 503])
@pytest.mark.parametrize("after", ["0", formatdate(0, usegmt=True)])
def test_retry_after_is_honoured_in_plain_sight(server, code, after):
    server.script, asking = [error(code, Retry_After=after)] * 2, client(server)
    assert asking.ask(RISK).text == "Yes"
    assert f"({code})" in asking.notices[0]
    assert asking.notices[1:] == ["Trying again in 0 s"]
    assert (asking.usage.calls, asking.usage.failed) == (3, 2)


def test_a_long_retry_after_is_not_sat_through(server):
    always(server, error(429, Retry_After="100"))
    assert failure(client(server)).wait == 100
    assert len(server.requests) == 1


def test_a_server_that_outlasts_the_retries_is_not_waited_for_on_every_turn(server):
    server.script, asking = [error(500, Retry_After="0")] * 3 + [error(500)], client(server)
    assert [failure(asking).trouble for _ in range(2)] == ["busy", "busy"]
    assert len(server.requests) == 4


def test_a_gateway_that_took_too_long_is_not_an_overflow(server):
    always(server, error(504, "The upstream took too long.", Retry_After="0"))
    asking = client(server)
    assert (failure(asking).trouble, asking.context()) == ("busy", None)


@pytest.mark.parametrize(
    "step",
    [
        error(400, "prompt is too long: 9000 tokens > 8192 maximum"),
        error(500, "Context size has been exceeded."),
        lambda reply: reply.status(400, {"error": {"code": "context_length_exceeded"}}),
        lambda reply: reply.status(200, {"error": "The context length is only 4096 tokens."}),
        lambda reply: reply.event({"error": {"message": "This exceeds the context window."}}),
    ],
)
def test_an_overflow_in_any_form_leaves_less_room_but_never_none(server, step):
    server.script, asking = [step], client(server)
    before = asking.room("narrate", 300)
    assert failure(asking).trouble == "overflow"
    assert 0 < asking.room("narrate", 300) < before


@pytest.mark.parametrize(
    ("characters", "read", "context"), [(10_000, 2048, 2048), (12_000, 1500, 1500)]
)
def test_a_prompt_that_was_cut_in_silence_shortens_the_next(server, characters, read, context):
    server.script, asking = [lambda reply: reply.say("Yes", read=read)], client(server)
    assert asking.ask(RISK.but(values={"scene": "x" * characters})).text == "Yes"
    assert asking.context() == context
    assert f"read only {read} tokens" in asking.notices[0]


def test_a_frugal_tokenizer_is_not_taken_for_a_cut(server):
    server.script, asking = [lambda reply: reply.say("Yes", read=2200)], client(server)
    asking.ask(RISK.but(values={"scene": "x" * 10_000}))
    assert (asking.context(), asking.notices) == (None, [])


@pytest.mark.parametrize(
    "tail",
    [
        'data: {"error": {"message": "Lost the GPU"}}\n\n',
        'error: {"message": "Lost the GPU"}\n\n',
        'event: error\ndata: {"message": "Lost the GPU"}\n\n',
        'data: {"choices": [{"delta": {}, "finish_reason": "error"}]}\n\ndata: [DONE]\n\n',
        'data: {"choices": []}\n\n',
        'data: {"choices": [7]}\n\n',
        "data: {not json\n\n",
        "data: [1, 2]\n\n",
        "data: null\n\n",
    ],
)
@faults.ODD_CHUNKS
def test_a_stream_that_goes_wrong_is_never_taken_for_an_answer(server, tail):
    server.script = [lambda reply: (reply.delta(content="Ye"), reply.raw(tail))]
    assert failure(client(server)).trouble == "reply"


def test_a_stall_after_some_words_is_caught_too(server):
    server.script = [lambda reply: (reply.delta(content="Ye"), faults.keep_alive(reply))]
    assert str(failure(client(server, timeout=0.2))) == "the model was silent for 0.2 s"


def test_a_stream_mislabelled_as_json_is_still_read(server):
    event = 'data: {"choices": [{"delta": {"content": "Yes"}, "finish_reason": "stop"}]}\n\n'
    server.script = [lambda reply: reply.status(200, event)]
    assert client(server).ask(RISK).text == "Yes"


def test_walking_away_from_a_reply_hangs_up_on_the_server(server):
    hung_up = threading.Event()

    def drip(reply):
        try:
            reply.delta(content="Once")
            faults.keep_alive(reply)
        except OSError:
            hung_up.set()

    server.script, asking = ["Yes", drip], client(server, prefill=True)
    asking.ask(RISK)
    pieces = asking.stream(RISK.but(lead="So:"))
    assert next(pieces).text == "Once"
    pieces.close()
    assert hung_up.wait(20)
    assert asking.ask(RISK).text == "Yes"


def test_a_reply_is_counted_before_it_is_read_so_one_left_unfinished_is_never_missed(server):
    asking = client(server, prefill=True)
    asking.ask(RISK)
    server.script = [lambda reply: (reply.delta(content="Once upon a time"), faults.stall(reply))]
    with closing(asking.stream(RISK.but(lead="So:"))) as pieces:
        assert next(pieces).text == "Once upon a time"
        assert (asking.usage.calls, asking.usage.written, asking.usage.failed) == (2, 14, 0)
        assert asking.usage.read > 100
    asking.ask(RISK)
    assert (asking.usage.calls, asking.usage.written, asking.usage.failed) == (3, 24, 0)


def test_work_done_ahead_gives_way(server):
    cancel = threading.Event()
    server.script = [lambda reply: (cancel.set(), faults.stall(reply))]
    with pytest.raises(Cancelled):
        client(server).ask(RISK, cancel)


@pytest.mark.parametrize(
    "step",
    [
        faults.within_its_tokens(f"<think>{'Hm. ' * 50}</think>\n\nYes"),
        faults.within_its_tokens(f"[THINK]{'Hm. ' * 50}[/THINK]Yes"),
        faults.within_its_tokens(f"<|channel>thought\n{'Hm. ' * 50}<channel|>Yes"),
        faults.within_its_tokens(f"<thought>{'Hm. ' * 50}</thought>Yes"),
        faults.within_its_tokens(f"<mm:think>{'Hm. ' * 50}</mm:think>Yes"),
        faults.within_its_tokens(
            f"<|channel|>analysis<|message|>{'Hm. ' * 50}<|end|>"
            "<|start|>assistant<|channel|>final<|message|>Yes<|return|>"
        ),
        faults.within_its_tokens(f"{'Hm. ' * 50}</think>Yes"),
        faults.within_its_tokens(f"Thinking Process:\n{'Hm. ' * 50}\n\nFinal answer: Yes"),
        faults.within_its_tokens("Yes", reasoning="Hm. " * 50),
        faults.within_its_tokens("Yes", reasoning_content="Hm. " * 50),
    ],
    ids="think mistral gemma thought minimax gpt-oss bare prose field content".split(),
)
def test_a_thinking_model_is_given_room_and_only_its_answer_is_kept(server, step):
    always(server, step)
    asking = client(server)
    assert [asking.ask(RISK).text.strip() for _ in range(2)] == ["Yes", "Yes"]
    assert [request.body["max_tokens"] for request in server.requests] == [16, 2008, 2008]
    assert asking.room("narrate", 300) < client(server).room("narrate", 300)


def test_a_model_that_is_merely_wordy_is_given_room_only_once(server):
    always(
        server,
        faults.within_its_tokens(
            "Yes, since the gorge is wide and the rope is old and badly frayed."
        ),
    )
    asking = client(server)
    assert [asking.ask(RISK).text[:4] for _ in range(2)] == ["Yes,", "Yes,"]
    assert [request.body["max_tokens"] for request in server.requests] == [16, 2008, 16]


def test_refused_parameters_are_left_out_from_then_on(server):
    always(server, refusing("max_tokens", "temperature", "stream_options", *SWITCHES))
    asking = client(server)
    assert [asking.ask(RISK).text for _ in range(2)] == ["Yes", "Yes"]
    assert len(server.requests) == 7
    assert set(server.requests[-1].body) == {"model", "messages", "stream", "max_completion_tokens"}
    assert asking.notices == []


def test_calls_that_meet_the_same_refusal_together_are_all_put_again(server):
    together, asking = threading.Barrier(3, timeout=20), client(server)
    server.script = [lambda reply: (together.wait(), refusing("temperature")(reply))] * 3
    with ThreadPoolExecutor(3) as pool:
        assert [piece.text for piece in pool.map(asking.ask, [RISK] * 3)] == ["Yes"] * 3


def test_a_reply_is_begun_only_for_a_server_that_is_said_to_allow_it(server):
    client(server).ask(STAKES)
    client(server, prefill=True).ask(STAKES)
    plain, begun = server.requests
    assert roles(plain)[-1] == "user"
    assert begun.body["messages"][-1] == {"role": "assistant", "content": "You try to"}


@pytest.mark.parametrize(
    "refusal",
    [
        error(400, "The last message must be from the user."),
        error(500, "Assistant response prefill is incompatible with enable_thinking."),
    ],
)
def test_a_server_that_refuses_prefill_is_asked_without_it(server, refusal):
    server.script, asking = [refusal], client(server, prefill=True)
    assert asking.ask(STAKES).text.startswith("You try to make the leap.")
    asking.ask(STAKES)
    assert [roles(request)[-1] for request in server.requests] == ["assistant", "user", "user"]


@pytest.mark.parametrize(
    ("said", "kept"),
    [(" leap.", " leap."), ("You try to leap.", " leap."), ("You tremble.", "You tremble.")],
)
def test_a_repeated_lead_is_dropped_and_a_reply_that_only_starts_like_it_is_whole(
    server, said, kept
):
    asking = client(server, prefill=True)
    server.script = [
        "Yes",
        lambda reply: ([reply.delta(content=letter) for letter in said], reply.say("")),
    ]
    asking.ask(RISK)
    assert asking.ask(STAKES).text == kept


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (400, "System role not supported"),
        (400, "Conversation roles must alternate user/assistant/user/assistant/..."),
        (500, f"{'While executing the template. ' * 20}Conversation roles must alternate"),
    ],
    ids=["no system", "alternate", "deep in a trace"],
)
def test_roles_are_made_to_alternate_for_a_template_that_insists(server, code, message):
    server.script, asking = [error(code, message), " leap."], client(server, prefill=True)
    assert asking.ask(STAKES).text == " leap."
    refused, taken = server.requests
    assert roles(taken) == ["user", "assistant"] * (len(roles(taken)) // 2)
    assert taken.prompt.split() == refused.prompt.split()


def test_template_syntax_in_a_value_reaches_the_model_as_typed(server):
    typed = '{{scene}} {{#x}} {0} <b>&"'
    client(server).ask(RISK.but(values={"scene": "A gorge.", "action": typed}))
    assert f"Action: {typed}\n" in server.requests[0].prompt


def test_a_single_long_token_is_not_taken_for_an_endless_reply(server):
    server.script = ["Blacksmithing"]
    asking = Client(Endpoint(server.url, "scripted", own=True))
    assert asking.ask(RISK.but(tokens=1)).text == "Blacksmithing"
