"""Set-up offers what is there. Every address that it looks at is one of the test's own."""

from unittest.mock import Mock

import pytest

from solo.cli import settings
from solo.cli.models import configuring, finding
from solo.cli.sitting import first_run
from tests.scripted import ScriptedServer


@pytest.fixture
def ports(server, monkeypatch):
    """Ollama answers, LM Studio never does, and the others are not servers of models."""
    with ScriptedServer() as silent, ScriptedServer() as other:
        silent.routes["/v1/models"] = lambda reply: silent.closing.wait(30)
        other.routes["/v1/models"] = lambda reply: reply.status(200, "<html>")
        for name, each in zip(finding.LOCAL, (server, silent, other, other), strict=True):
            monkeypatch.setitem(finding.LOCAL, name, each.url)
            monkeypatch.setitem(configuring.SERVERS, name, each.url)
        for variable in finding.KEYS.values():
            monkeypatch.delenv(variable, raising=False)
        monkeypatch.setenv("SOLO_LOOK_FOR_SERVERS", "true")
        yield


def test_a_running_server_comes_before_a_key_and_is_sent_no_key(server, ports, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "secret")
    assert finding.found() == {
        "Ollama": "running, with scripted and another",
        "Anthropic": "paid; ANTHROPIC_API_KEY is set",
    }
    assert "secret" not in str(server.gets[0].headers)


def test_on_a_first_run_enter_takes_what_was_found(server, ports, monkeypatch):
    for module in (first_run, configuring):
        monkeypatch.setattr(module, "pick", lambda *_: 0)
    chosen = first_run.storyteller(Mock(interactive=True), settings.load(), None)
    assert (chosen.base_url, chosen.model) == (server.url, "another")
    assert settings.load().base_url == server.url


@pytest.mark.parametrize("name", ["anthropic", "gemini"])
def test_a_provider_is_set_up_with_its_own_key_variable(name):
    answers = configuring.server(Mock(), settings.Settings(), name, model="any")
    assert answers["api_key_env"] == f"{name.upper()}_API_KEY"
