"""An OpenAI-compatible server on loopback: it answers from a script, and records requests."""

import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

_THINGS = "lantern shutter gull rope bell ladder kettle coin feather candle anchor".split()
_DEEDS = "rattles gleams topples creaks drips swings settles hums darkens".split()
_KINDS = "risk trait stakes complication hero narrate outcome".split()
_PLACES = "overhead nearby outside below yonder upstairs seaward".split()


def text_of(message):
    content = message["content"]
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


class Reply:
    """What a step of a script is handed: the request, and ways to answer it."""

    def __init__(self, handler, body):
        self.handler, self.body, self.headers = handler, body, handler.headers
        self._begun = False

    @property
    def prompt(self):
        return "\n".join(map(text_of, self.body["messages"]))

    @property
    def kind(self):
        return self.headers.get("X-Solo-Question", "other")

    def status(self, code, body="", headers=(), content_type="application/json"):
        raw = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.handler.send_response(code)
        for name, value in {"Content-Type": content_type, **dict(headers)}.items():
            self.handler.send_header(name, value)
        self.handler.send_header("Content-Length", str(len(raw)))
        self.handler.end_headers()
        self.handler.wfile.write(raw)

    def error(self, code, message, headers=()):
        self.status(code, {"error": {"message": message}}, headers)

    def raw(self, text):
        if not self._begun:
            self._begun = True
            self.handler.send_response(200)
            self.handler.send_header("Content-Type", "text/event-stream")
            self.handler.end_headers()
        self.handler.wfile.write(text.encode())
        self.handler.wfile.flush()

    def event(self, data):
        self.raw(f"data: {json.dumps(data)}\n\n")

    def delta(self, finish=None, **delta):
        self.event({"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})

    def say(self, text, finish="stop", read=100):
        for start in range(0, len(text), 7):
            self.delta(role="assistant", content=text[start : start + 7])
        self.delta(finish)
        usage = {"prompt_tokens": read, "completion_tokens": 10, "total_tokens": read + 10}
        self.event({"choices": [], "usage": usage})
        self.raw("data: [DONE]\n\n")


class ScriptedServer(ThreadingHTTPServer):
    """`script` is used up first, then `answers` by kind of prompt, then a sensible answer.

    A step is the text to reply with, or a function of a `Reply`. The answer for "other" serves
    every kind that has no sensible answer of its own. `routes` holds what each GET is given: JSON,
    or a function of a `Reply`.
    """

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, latency=0.0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.options = ("--model", "scripted", "--base-url", self.url)
        self.script, self.answers, self.requests = [], {}, []
        self.routes = {"/v1/models": {"data": [{"id": "scripted"}, {"id": "another"}]}}
        self.gets, self.posts = [], []
        self.latency, self.closing, self._serial = latency, threading.Event(), count()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def asked(self, kind):
        return [request for request in self.requests if request.kind == kind]

    def sensible(self, reply):
        n = next(self._serial)
        thing, deed, place = _THINGS[n % 11], _DEEDS[n % 9], _PLACES[n % 7]
        last = reply.body["messages"][-1]["content"]
        return {
            "risk": "Yes" if "jump" in last else "No",
            "trait": last.removeprefix("Traits: ").split(",")[0],
            "stakes": "You try to make the leap. If you fail, you land in the yard.",
            "complication": f"You get there, but you lose your {thing}.",
            "hero": f"I reach for the {thing} that {deed} {place}.",
        }.get(reply.kind, f"A {thing} {deed} {place}.")


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        reply = Reply(self, {})
        self.server.gets.append(reply)
        step = self.server.routes.get(self.path, lambda reply: reply.error(404, "No such page."))
        with suppress(OSError):
            step(reply) if callable(step) else reply.status(200, step)

    def do_POST(self):
        server = self.server
        with suppress(OSError, json.JSONDecodeError):
            reply = Reply(self, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            if reply.kind == "open/verdict" and reply.kind not in server.answers:
                reply.say('{"achieved": false}')
                return
            if step := server.routes.get(self.path):
                server.posts.append(reply)
                step(reply) if callable(step) else reply.status(200, step)
                return
            server.requests.append(reply)
            time.sleep(server.latency)
            step = server.script.pop(0) if server.script else server.answers.get(reply.kind)
            if step is None and reply.kind not in _KINDS:
                step = server.answers.get("other")
            step = server.sensible(reply) if step is None else step
            step(reply) if callable(step) else reply.say(step)

    def log_message(self, *_):
        pass
