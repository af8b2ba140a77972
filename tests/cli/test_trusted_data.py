"""Rows that say where they are from, turns and pairs, a batch's options, and the judge."""

import json
import shutil
from pathlib import Path

import pytest

from solo.judging.comparison import interval
from tests import stand_in
from tests.playing import solo
from tests.scripted import text_of
from tests.seats.open import replies as r

SHIPPED = Path(__file__).parents[2] / "transcripts"
SHORT = ("--scenario", "salt-ledger", "--hero", "Ilse", "--scenes", 2)


@pytest.fixture
def capable(server, monkeypatch):
    monkeypatch.setenv("SOLO_SMALL", "false")
    server.answers["other"] = lambda reply: reply.say(stand_in.answer(reply.body["messages"]))
    return server


def rows(*arguments):
    return [json.loads(line) for line in solo("export", *arguments).out.splitlines()]


def manifest(folder="stories"):
    return json.loads(Path(folder, "manifest.json").read_bytes())["stories"]


def sent(request):
    return [{"role": m["role"], "content": text_of(m)} for m in request.body["messages"]]


@pytest.mark.parametrize("form", ["chat", "rolls", "world"])
def test_every_row_joins_the_manifest_and_says_whether_its_story_is_whole(form):
    solo("generate", "--model", "none", "--count", 2, "--scenes", 2)
    first, second = (Path("stories", row["journal"]) for row in manifest())
    shutil.copy(first, "stories/z-copy.jsonl")
    second.write_bytes(b"".join(second.read_bytes().splitlines(keepends=True)[:-6]))
    found = {(row["story"], row["whole"]) for row in rows("stories", "--format", form)}
    assert found == {(first.name, True), (second.name, False)}


def test_a_chat_never_ends_on_the_users_turn():
    solo("play", "--seed", 1, "--journal", "j.jsonl", typed=["/roll I jump"])
    assert rows("j.jsonl", "--format", "chat")[0]["messages"][-1]["role"] == "assistant"


def test_each_turn_has_the_very_prompt_that_play_sent(capable, monkeypatch):
    monkeypatch.setenv("SOLO_CONTEXT", "9000")
    typed = [
        line for action in stand_in.ACTIONS * 2 for line in (action, *"11" * ("try" in action))
    ]
    solo("play", "--seed", 1, "--journal", "j.jsonl", *capable.options, typed=typed)
    turns = rows("j.jsonl", "--format", "turns")
    assert [row["prompt"] for row in turns] == list(map(sent, capable.asked("open/turn")))
    assert len(turns) > 10 and all(json.loads(row["completion"][0]["content"]) for row in turns)


def test_pairs_set_a_refused_reply_and_a_retold_passage_against_those_that_stood(capable):
    bad = r.roll(aim="", cost="Refused")
    capable.script = [r.reply("It begins."), bad, r.safe("He stares."), r.reply("He blinks.")]
    solo("play", "--journal", "j.jsonl", *capable.options, typed=["I wait", "/retell"])
    refused, retold = rows("j.jsonl", "--format", "pairs")
    assert refused["rejected"][0]["content"] == bad and "He stares." in str(retold["rejected"])
    assert refused["prompt"] == retold["prompt"] == sent(capable.requests[1])
    assert all("He blinks." in row["chosen"][0]["content"] for row in (refused, retold))


def test_the_players_have_a_model_of_their_own_and_turns_caps_a_story(capable):
    options = (*SHORT, *capable.options, "--player-model", "another", "--turns", 3, "--count", 2)
    ran = solo("generate", *options)
    asked = {(each.kind, each.body["model"]) for each in capable.requests}
    assert asked == {("open/turn", "scripted"), ("open/player", "another")}
    assert "so all 2 are likely to take" in ran.err
    row = manifest()[0]
    steps = map(json.loads, Path("stories", row["journal"]).read_bytes().splitlines()[1:])
    assert [s.get("model") for s in steps if s["events"][0]["kind"] == "acted"] == ["another"] * 3
    assert (row["ending"], row["models"]) == ("open", ["scripted"])
    assert "2 finished already" in solo("generate", *options).out
    page = Path("stories", row["journal"]).with_suffix(".md").read_text("utf-8")
    assert "Told by the language model scripted" in page


def test_a_key_is_not_sent_to_the_players_server(capable, monkeypatch):
    monkeypatch.setenv("SOLO_API_KEY", "sk-first")
    other = capable.url.replace("127.0.0.1", "localhost")
    players = ("--player-model", "another", "--player-base-url", other)
    solo("generate", *SHORT, *capable.options, *players, "--turns", 1)
    keyed = {e.kind for e in capable.requests if "sk-first" in e.headers.get("Authorization", "")}
    assert keyed == {"open/turn"} and any(e.body["model"] == "another" for e in capable.requests)


def test_journals_alone_tell_the_shipped_large_models_stories_from_the_rest():
    shutil.copytree(SHIPPED, "shipped", ignore=shutil.ignore_patterns("rehearsal*", "campaign*"))
    assert solo("judge", "shipped").code == 0
    large, others = [], []
    for row in manifest("shipped"):
        (large if row["models"] == ["relay"] else others).append(row["scores"]["journal"]["score"])
    assert len(others) >= 3 and min(large) > max(others)


def test_a_models_findings_quote_the_story_and_its_scores_reach_the_rows(capable):
    server = capable
    solo("generate", "--model", "none", *SHORT)
    faults = [{"kind": "agency", "quote": q, "why": "So."} for q in ("past midnight", "at noon")]
    marks = dict.fromkeys(("verdicts", "consistency", "agency", "pushback"), 4)
    server.answers["open/judge"] = json.dumps({"faults": faults, **marks})
    for _ in range(2):
        out = solo("judge", "stories", *server.options).out
    assert "“past midnight”" in out and "noon" not in out and len(server.requests) == 1
    assert manifest()[0]["scores"]["model"]["misquoted"] == 1
    (row,) = rows("stories", "--format", "chat")
    assert (row["model_score"], row["judged_by_model"]) == (75, "scripted")


@pytest.mark.parametrize("biased", [False, True])
def test_two_folders_are_compared_blind_in_both_orders(capable, biased):
    solo("generate", *SHORT, "--count", 5, "--turns", 1, "--out", "a", "--model", "none")
    solo("generate", *SHORT, "--count", 5, "--turns", 1, "--out", "b", *capable.options)

    def prefer(reply):
        first = reply.prompt.partition("# The second story")[0]
        assert "scripted" not in reply.prompt
        ours = any(word.strip(".").isdecimal() and len(word) > 5 for word in first.split())
        reply.say(json.dumps({"better": "first" if ours or biased else "second"}))

    marks = dict.fromkeys(("verdicts", "consistency", "agency", "pushback"), 3)
    capable.answers |= {"open/compare": prefer, "open/judge": json.dumps({"faults": [], **marks})}
    out = solo("judge", "a", "b", *capable.options).out
    assert len(capable.asked("open/compare")) == 10 and "Tokens" in out and "Seconds" in out
    assert ("do not settle it" if biased else "scripted (b) should tell your stories") in out
    assert "95% interval" in Path("a/versus-b.html").read_text("utf-8")


def test_the_interval_is_wilsons():
    assert interval(0.8, 10) == pytest.approx((0.490, 0.943), abs=0.001)
