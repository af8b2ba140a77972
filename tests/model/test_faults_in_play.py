"""Whatever a server does, the player is told why once, and the story and its dice go on."""

import json
import socket
from itertools import count
from pathlib import Path

import pytest

from tests.model import faults
from tests.model.faults import always, error, page, play
from tests.playing import solo

_serial = count()
FAULTS = {
    "401": (error(401), "refused the key (401): set SOLO_API_KEY"),
    "402": (error(402, "Add credit."), "wants payment (402): Add credit"),
    "404": (error(404), "has no model 'scripted', or the URL is wrong (404)"),
    "429": (error(429, Retry_After="0"), "is limiting the rate (429)"),
    "429 for an hour": (error(429, Retry_After="3600"), "is limiting the rate (429)"),
    "no quota": (error(429, "You exceeded your quota."), "wants payment (429)"),
    "500": (error(500, "Out of memory.", Retry_After="0"), "failed (500): Out of memory"),
    "500 with a request number": (
        lambda reply: reply.error(500, f"Request {next(_serial)}", {"Retry-After": "0"}),
        "failed (500)",
    ),
    "overflow": (error(400, "This model's maximum context length is 512."), "too long for"),
    "refusal": (error(400, "Not today."), "refused the request (400): Not today"),
    "stall": (faults.stall, "silent for 0.2 s"),
    "keep-alives": (faults.keep_alive, "silent for 0.2 s"),
    "cut": (faults.cut, "was cut off"),
    "dropped": (faults.dropped, "was cut off"),
    "endless": (faults.endless, "would not end"),
    "web page": (page(200), "it sent a web page"),
    "web page with 405": (page(405), "it sent a web page"),
    "empty": ("", "reply was empty"),
    "only thinking": (lambda reply: reply.say("<think>Hm", "length"), "whole reply on thinking"),
    "error with 200": (
        lambda reply: reply.status(200, {"error": "Unexpected endpoint."}),
        "reported an error: Unexpected endpoint",
    ),
}


def rolls(journal):
    lines = solo("export", journal, "--format", "rolls").out.splitlines()
    return [json.loads(line)["dice"] for line in lines]


@pytest.mark.parametrize("fault", FAULTS)
def test_the_cause_is_told_once_and_the_oracle_plays_on_with_the_same_die(
    server, monkeypatch, fault
):
    step, cause = FAULTS[fault]
    always(server, step)
    monkeypatch.setenv("SOLO_TIMEOUT", "0.2" if "silent" in cause else "45")
    shown = play(*server.options, "--journal", "faulty.jsonl")
    play("--model", "none", "--journal", "oracle.jsonl")
    assert shown.count(cause) == 1
    assert "The oracle answers" in shown
    assert shown.count("DICE") == 1
    assert rolls("faulty.jsonl") == rolls("oracle.jsonl")
    verified = json.loads(solo("verify", "faulty.jsonl", "--json").out)
    assert (verified["ok"], verified["rolls"], verified["passages"]["model"]) == (True, 1, 0)


def test_a_server_that_is_not_running_is_named():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        where = f"127.0.0.1:{unanswered.getsockname()[1]}"
        shown = play("--model", "scripted", "--base-url", f"http://{where}/v1")
    assert shown.count(f"nothing answers at {where}") == 1
    assert shown.count("DICE") == 1


def test_a_server_that_failed_is_tried_again_on_the_next_turn(server):
    server.script = [error(401)]
    server.answers["narrate"] = "A gull lands on the skylight."
    shown = play(*server.options)
    assert shown.index("(401)") < shown.index("DICE") < shown.index("A gull lands")


def test_a_cut_stream_that_may_have_been_thinking_is_not_shown(server):
    server.answers["narrate"] = lambda reply: reply.delta(content="The spy is Odo. The zeppelin is")
    shown = play(*server.options, typed=["I look around"])
    assert "Odo" not in shown and "zeppelin" not in shown and "cut off" in shown


def test_after_an_overflow_the_passage_is_asked_for_again_and_no_fault_is_shown(server):
    server.script = ["No", error(400, "the request exceeds the available context size")]
    server.answers["narrate"] = "A gull lands on the skylight."
    shown = play(*server.options, typed=["I look around"])
    first, second = server.asked("narrate")
    assert len(second.prompt) < len(first.prompt)
    assert "A gull lands on the skylight." in shown
    assert "oracle" not in shown


@pytest.mark.parametrize("opening", ["<think>", ""])
def test_thinking_that_outruns_the_token_limit_is_never_shown_or_saved(server, opening):
    thinking = f"{opening}{'The user wants a zeppelin. ' * 80}</think>"
    always(server, faults.within_its_tokens(f"{thinking}No gull stirs on the skylight."))
    shown = play(*server.options, "--journal", "story.jsonl", typed=["I look around"])
    assert "No gull stirs on the skylight." in shown
    assert "zeppelin" not in shown + Path("story.jsonl").read_text(encoding="utf-8")


def test_escape_sequences_in_an_error_do_not_reach_the_screen(server):
    always(server, error(400, "\x1b[2Jbad\x1b]0;title\x07 [bold]news"))
    assert "refused the request (400): bad [bold]news." in play(*server.options)


def test_generate_stops_on_a_refused_key_and_does_not_pass_off_the_oracle(server):
    always(server, error(401))
    ran = solo("generate", *server.options, "--scenes", 1, "--out", "out")
    assert ran.code == 1
    assert "refused the key (401)" in ran.err
    assert not list(Path("out").glob("*.md"))
