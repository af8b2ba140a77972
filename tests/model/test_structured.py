"""Typed answers: what can be read of them, and when, and what is refused."""

import json
import signal
import threading
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from solo.model.request import Cancelled, ModelFailure
from solo.model.schemas import portable
from solo.model.structured import Answer, Invalid
from tests.model import faults
from tests.model.faults import RISK, always, client, refusing


class Safe(BaseModel):
    kind: Literal["safe"] = "safe"


class Roll(BaseModel):
    kind: Literal["roll"]
    title: str = Field("", max_length=9, pattern=r"\w*", description="What is tried.")
    harm: int = Field(0, ge=0, le=3)


class Turn(BaseModel):
    ruling: Annotated[Safe | Roll, Field(discriminator="kind")]
    telling: str
    signs: list[str] = Field([], max_length=2)
    count: int = 0


TELLING = 'A "gull" \\ {lands}, [é] 🐦\nand stays.'
TURN = Turn(ruling=Safe(), telling=TELLING, signs=["}"], count=12)
WHOLE = json.dumps(TURN.model_dump())
DRAFT = '{"ruling": {"kind": "roll"}, "telling": "A spy."}'


def answer(server, *script, asking=None):
    server.script = list(script)
    return Answer(asking or client(server), RISK.but(tokens=2000), Turn, prose="telling")


def read(asked):
    return asked.head("ruling"), "".join(asked.prose()), asked.value()


READ = ({"ruling": {"kind": "safe"}}, TELLING, TURN)


class Paused:
    """Sends each part once the test has asked for it."""

    def __init__(self, *parts, field="content"):
        self.parts, self.field, self.turns = parts, field, threading.Semaphore()
        self.go_on = self.turns.release

    def __call__(self, reply):
        for part in self.parts:
            if not self.turns.acquire(timeout=20):
                return
            reply.delta(**{self.field: part})
        reply.say("")


@pytest.mark.parametrize("chat", ["", "```json\n"])
def test_the_first_answer_from_a_server_streams_before_it_is_whole(server, chat):
    step = Paused(
        f'{chat}{{"ruling": {{"kind": "safe"}}', ', "telling": "A gull', ' lands.", "count"', ": 0}"
    )
    asked = answer(server, step)
    assert asked.head("ruling") == {"ruling": {"kind": "safe"}}
    pieces = asked.prose()
    assert [step.go_on() or next(pieces) for _ in range(2)] == ["A gull", " lands."]
    assert list(pieces) == []
    assert asked.text.endswith('"count"')
    step.go_on()
    assert asked.value().telling == "A gull lands."


@pytest.mark.parametrize("half", ["\\", "\\u00", "\\ud83d", "\\ud83d\\udc"])
def test_half_an_escape_is_kept_back(server, half):
    rest = {"\\": "n", "\\u00": "e9", "\\ud83d": "\\udc26", "\\ud83d\\udc": "26"}[half]
    step = Paused(f'{{"telling": "A {half}', f'{rest}", "ruling": {{"kind": "safe"}}}}')
    pieces = answer(server, step).prose()
    assert next(pieces) == "A "
    step.go_on()
    assert list(pieces) == [json.loads(f'"{half}{rest}"')]


def test_a_surrogate_pair_that_is_split_between_chunks_is_joined(server):
    step = Paused('{"telling": "A \ud83d', '\udc26", "ruling": {"kind": "safe"}}')
    pieces = answer(server, step).prose()
    assert next(pieces) == "A "
    step.go_on()
    assert list(pieces) == ["🐦"]


def test_a_number_is_not_given_until_it_has_ended(server):
    step = Paused('{"telling": "A", "count": 1', '2, "ruling": {"kind": "safe"}}')
    asked = answer(server, step)
    assert next(asked.prose()) == "A"
    threading.Timer(0.05, step.go_on).start()
    assert asked.head("count") == {"count": 12}


@pytest.mark.parametrize(
    "said",
    [
        WHOLE,
        json.dumps(dict(reversed(TURN.model_dump().items())), indent=2, ensure_ascii=False),
        f"Sure, {{friend}}! {WHOLE}",
        f"Here you are.\n```json\n{WHOLE}\n```\n",
        f"<think>\n{DRAFT}</think>{WHOLE}",
        f"Perhaps {DRAFT}, or {{ not.</think>\n{WHOLE}",
        f"Hm.\nA draft:\n{DRAFT}\n</think>\n{WHOLE}",
        f"<|channel|>analysis<|message|>{DRAFT}<|end|><|start|>assistant"
        f"<|channel|>final <|constrain|>json<|message|>{WHOLE}",
    ],
)
def test_the_answer_is_found_in_any_order_and_wrapping_a_letter_at_a_time(server, said):
    def step(reply):
        for letter in said:
            reply.delta(content=letter)
        reply.say("")

    assert read(answer(server, step)) == READ


def test_reasoning_that_opens_with_an_object_is_dropped_at_its_closing_tag(server):
    asked = answer(server, f"{DRAFT} No.</think>{WHOLE}")
    assert asked.value() == TURN
    assert (read(asked), asked.text) == (READ, WHOLE)


def test_a_field_that_was_left_out_has_its_default(server):
    assert answer(server, DRAFT).head("signs") == {"signs": []}


@pytest.mark.parametrize(
    ("said", "fault"),
    [
        (WHOLE[:60], "cut off before its JSON object ended"),
        ("A gull lands.", "not a JSON object"),
        (f"{WHOLE}\n{DRAFT}", "more than one"),
        ('{"telling": "\ud800 b"}', "ruling: Field required"),
        ('{"ruling": {"kind": "safe"}}', "telling: Field required"),
        ('{"ruling": {"kind": "roll", "harm": 9}, "telling": ""}', "ruling.roll.harm: .* 3"),
    ],
)
def test_a_faulty_answer_is_refused_with_its_fault_named(server, said, fault):
    asked = answer(server, said)
    for _ in range(2):
        with pytest.raises(Invalid, match=fault):
            asked.value()


@pytest.mark.parametrize(
    "said", [f"[{WHOLE}]", f"{TURN.model_dump_json()[:-1]},}}", f"{WHOLE}<|end|>{WHOLE}"]
)
def test_a_slip_of_syntax_is_repaired(server, said):
    assert answer(server, said).value() == TURN


def test_the_head_and_the_prose_of_a_cut_answer_raise_too(server):
    asked = answer(server, lambda reply: reply.say('{"telling": "A gu', "length"))
    with pytest.raises(Invalid, match="cut off"):
        asked.head("telling")
    with pytest.raises(Invalid, match="cut off"):
        list(asked.prose())


@pytest.mark.parametrize("wait", [lambda a: a.head("count"), lambda a: [*a.prose()], Answer.value])
def test_ctrl_c_while_waiting_loses_nothing(server, wait):
    step = Paused(WHOLE[:50], WHOLE[50:])
    asked = answer(server, step)
    asked.head("ruling")
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
        wait(asked)
    signal.signal(signal.SIGINT, usual)
    step.go_on()
    assert asked.value() == TURN


def test_closing_an_answer_hangs_up(server):
    hung_up = threading.Event()

    def drip(reply):
        try:
            reply.delta(content=WHOLE[:50])
            faults.keep_alive(reply)
        except OSError:
            hung_up.set()

    asked = answer(server, drip)
    asked.head("ruling")
    asked.close()
    assert hung_up.wait(20)
    with pytest.raises(Cancelled):
        asked.value()


def test_a_model_that_declines_is_not_asked_again(server):
    with pytest.raises(ModelFailure, match="declined: I cannot") as raised:
        answer(server, lambda reply: reply.delta("stop", refusal="I cannot.")).value()
    assert (raised.value.trouble, len(server.requests)) == ("declined", 1)


def test_an_answer_in_the_reasoning_field_is_taken_and_streams_from_then_on(server):
    asking, step = client(server), Paused(WHOLE[:50], WHOLE[50:], field="reasoning_content")
    first = answer(
        server, lambda reply: reply.delta("stop", reasoning_content=WHOLE), asking=asking
    )
    assert read(first) == READ
    second = answer(server, step, asking=asking)
    assert second.head("ruling") == READ[0]
    step.go_on()
    assert (second.value(), asking.quirks.thinks) == (TURN, False)


def test_a_draft_in_the_reasoning_field_is_not_the_answer(server):
    asked = answer(server, lambda reply: (reply.delta(reasoning_content=DRAFT), reply.say(WHOLE)))
    assert read(asked) == READ


@pytest.mark.parametrize(
    ("code", "why"), [(400, "{} is unavailable"), (500, "invalid JSON schema"), (400, "Bad input")]
)
def test_a_server_that_refuses_the_schema_is_asked_without_it_from_then_on(server, code, why):
    always(server, refusing("response_format", says=WHOLE, why=why, code=code))
    asking = client(server)
    assert answer(server, asking=asking).value() == TURN
    server.requests.clear()
    assert answer(server, asking=asking).value() == TURN
    (sent,) = server.requests
    assert "reasoning_effort" in sent.body


def test_a_refusal_that_has_another_cause_does_not_cost_the_schema(server):
    always(server, faults.error(400, "Not today."))
    asking = client(server)
    assert faults.failure(asking, RISK.but(schema=portable(Turn))).status == 400
    answer(server, WHOLE, asking=asking).value()
    assert server.requests[-1].body == server.requests[0].body | {"max_tokens": 2000}


def test_openrouter_must_honour_the_schema_even_if_the_other_parameters_have_to_go(
    server, monkeypatch
):
    faults.pose_as(monkeypatch, "openrouter")
    why = "No endpoints found that can handle the requested parameters."
    always(server, refusing("reasoning", "temperature", says=WHOLE, why=why, code=404))
    assert answer(server).value() == TURN
    body = server.requests[-1].body
    assert body["provider"] == {"require_parameters": True}
    form = {"name": "answer", "strict": True, "schema": portable(Turn)}
    assert body["response_format"] == {"type": "json_schema", "json_schema": form}


def test_a_portable_schema_keeps_only_what_every_server_takes():
    def closed(**fields):
        shut = {"required": list(fields), "additionalProperties": False}
        return {"type": "object", "properties": fields, **shut}

    text, number = {"type": "string"}, {"type": "integer"}
    title = text | {"description": "What is tried."}
    assert portable(Turn) == closed(
        ruling={"anyOf": [{"$ref": "#/$defs/Safe"}, {"$ref": "#/$defs/Roll"}]},
        telling=text,
        signs={"type": "array", "items": text},
        count=number,
    ) | {
        "$defs": {
            "Safe": closed(kind=text | {"enum": ["safe"]}),
            "Roll": closed(kind=text | {"enum": ["roll"]}, title=title, harm=number),
        }
    }


def test_a_shape_with_free_keys_has_no_portable_schema():
    class Free(BaseModel):
        things: dict[str, int]

    with pytest.raises(TypeError, match="cannot be put to every server"):
        portable(Free)
