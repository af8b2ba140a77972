"""Ways for the scripted server to misbehave, and short ways to put a question to it."""

import pytest

from solo.model.client import Client
from solo.model.request import VENDORS, Endpoint, ModelFailure, Request
from tests.playing import solo

KINDS = ("risk", "trait", "stakes", "complication", "hero", "narrate", "other")
RISK = Request("risk", {"scene": "A gorge.", "action": "I jump"}, 8)
STAKES = Request("stakes", {"scene": "A gorge.", "action": "I jump"}, 40, lead="You try to")
SWITCHES = ("reasoning_effort", "chat_template_kwargs")
TURNS = ("I look around", "/roll I jump the gap", "1", "1")
ODD_CHUNKS = pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
PAGE = "<!DOCTYPE html><html><body>Welcome</body></html>"


def client(server, **endpoint):
    made = Client(Endpoint(server.url, "scripted", **endpoint))
    made.notices = []
    made.notify = made.notices.append
    return made


def pose_as(monkeypatch, vendor):
    """The scripted server is taken for this vendor's."""
    monkeypatch.setitem(VENDORS, "127.0.0.1", vendor)


def failure(asking, request=RISK):
    with pytest.raises(ModelFailure) as raised:
        asking.ask(request)
    return raised.value


def roles(request):
    return [message["role"] for message in request.body["messages"]]


def refusing(*names, says="Yes", why="Unsupported parameter: '{}'.", code=400):
    def step(reply):
        if refused := [name for name in names if name in reply.body]:
            return reply.error(code, why.format(refused[0]))
        return reply.say(says)

    return step


def always(server, step):
    server.answers = dict.fromkeys(KINDS, step)


def play(*options, typed=TURNS):
    """What was shown, on one line, since wrapping depends on the length of a port's number."""
    seed = () if "--seed" in options else ("--seed", 1)
    ran = solo("play", *seed, *options, typed=typed)
    assert (ran.code, ran.err) == (0, "")
    return " ".join(ran.out.split())


def error(code, message="No.", **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return lambda reply: reply.error(code, message, named)


def stall(reply):
    reply.handler.server.closing.wait()


def keep_alive(reply):
    while not reply.handler.server.closing.wait(0.02):
        reply.raw(": still here\n\n")
        reply.delta(content="")


def endless(reply):
    while not reply.handler.server.closing.wait(0.001):
        reply.delta(content="and on " * 300)


def cut(reply):
    reply.delta(role="assistant", content="The door swings")


def dropped(reply):
    """The connection ends in the middle of a body whose length was promised."""
    reply.handler.send_response(200)
    reply.handler.send_header("Content-Type", "text/event-stream")
    reply.handler.send_header("Content-Length", "9999")
    reply.handler.end_headers()
    reply.handler.wfile.write(b'data: {"choices": [{"delta": {"content": "The door"}}]}\n\n')


def page(code):
    return lambda reply: reply.status(code, PAGE, content_type="text/html")


def within_its_tokens(text, **fields):
    """Honours max_tokens, at four characters each. `fields` come first, and count too."""

    def step(reply):
        room = 4 * reply.body["max_tokens"] - sum(map(len, fields.values()))
        if fields:
            reply.delta(**fields)
        reply.say(text[: max(0, room)], "stop" if len(text) <= room else "length")

    return step
