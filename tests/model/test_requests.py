"""From a request and its prompt file to the conversation that is sent."""

import pytest

from solo.model import prompts
from solo.model.request import Request
from solo.model.schemas import portable
from solo.seats.open.schema import Newcomer
from tests.model.faults import client


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    write(tmp_path / "shipped/risk.md", "## user\nRisky?")
    write(tmp_path / "shipped/open/turn.md", "## system\nRun it. {{schema}}\n## user\n{{action}}")
    monkeypatch.setattr(prompts, "SHIPPED", tmp_path / "shipped")


def test_history_is_sent_as_typed_before_the_last_turn(server):
    history = (("user", "{{action}}"), ("assistant", "One."), ("user", "{{#two"))
    client(server).ask(Request("open/turn", {"action": "I jump"}, 50, history=history))
    (sent,) = server.asked("open/turn")
    turns = [tuple(message.values()) for message in sent.body["messages"]]
    assert turns == [("system", "Run it."), *history, ("user", "I jump")]


def test_the_schema_fills_its_blank_unasked(server):
    client(server).ask(Request("open/turn", {}, 50, schema=portable(Newcomer)))
    shown = server.requests[0].prompt
    assert 'Run it. The answer = {\n  "name": string' in shown
    assert (
        '  "rank": "minor" | "mob" | "major"  // major:' in shown and '"bad_at": [string]' in shown
    )


def test_a_prompt_in_a_subfolder_is_overridden_at_the_same_path(tmp_path):
    write(tmp_path / "mine/open/turn.md", "## user\nMine.")
    write(tmp_path / "mine/drafts/old.md", "No prompt at all.")
    assert prompts.load(tmp_path / "mine")["open/turn"] == [("user", "Mine.")]
    assert prompts.overridden(tmp_path / "mine") == ["open/turn"]
    assert prompts.overridden(tmp_path / "absent") == prompts.overridden(None) == []


def test_a_misspelt_override_in_a_subfolder_is_named_once(tmp_path, capsys):
    write(tmp_path / "mine/open/trun.md", "## user\nMine.")
    assert prompts.load(tmp_path / "mine") == prompts.load(tmp_path / "mine") == prompts.load()
    assert capsys.readouterr().err.count("trun.md: it overrides no prompt") == 1
