"""A key goes to its own server and nowhere else, and so does the story."""

import os
import subprocess
from pathlib import Path

import pytest

from solo.cli.models.connecting import endpoint
from solo.cli.settings import Settings
from solo.model.request import Endpoint, ModelFailure
from tests.model.faults import RISK, TURNS, always, client, error, play
from tests.playing import SOLO, solo
from tests.scripted import ScriptedServer

KEY = "sk-made-up-4815162342"


@pytest.fixture
def other():
    with ScriptedServer() as running:
        yield running


def keys(server):
    return {request.headers["Authorization"].removeprefix("Bearer ") for request in server.requests}


def test_nothing_meant_for_a_vendor_is_sent_to_another_server(server, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "ORGANIZATION", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Secret: {KEY}")
    monkeypatch.setenv("OPENROUTER_API_KEY", KEY)
    play(*server.options)
    assert keys(server) == {"none"}
    assert KEY not in "".join(str(request.headers) for request in server.requests)
    assert os.environ["OPENAI_API_KEY"] == KEY


@pytest.mark.parametrize(
    ("url", "named", "key"),
    [
        ("https://api.openai.com/v1", "", "openai"),
        ("https://openrouter.ai/api/v1", "", ""),
        ("http://api.openai.com/v1", "", "solo"),
        ("https://api.openai.com.invalid/v1", "", "solo"),
        ("https://models.invalid/v1", "UNSET_KEY", ""),
    ],
)
def test_each_address_is_matched_with_one_variable_and_borrows_no_other(
    monkeypatch, url, named, key
):
    monkeypatch.setenv("OPENAI_API_KEY", "openai")
    monkeypatch.setenv("SOLO_API_KEY", "solo")
    assert endpoint(Settings(model="m", base_url=url, api_key_env=named)).key == key


@pytest.mark.parametrize("variable", ["SOLO_API_KEY", "MY_KEY"])
def test_switching_servers_leaves_the_key_behind_and_finds_it_again(
    server, other, monkeypatch, variable
):
    monkeypatch.setenv("SOLO_API_KEY_ENV", variable)
    monkeypatch.setenv(variable, KEY)
    there, back = f"/model another {other.url}", f"/model scripted {server.url}"
    play(*server.options, typed=[there, "I look around", back, "what is here?"])
    assert (keys(server), keys(other)) == ({KEY}, {"none"})


def test_the_configs_key_does_not_follow_a_base_url_option(server, other, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    Path("c.yaml").write_text(f"model: m\nbase_url: {server.url}\napi_key_env: MY_KEY\n")
    play("--config", "c.yaml", "--base-url", other.url)
    assert (keys(server), keys(other)) == (set(), {"none"})


@pytest.mark.parametrize("code", [200, 400, 401, 403, 418])
def test_a_key_that_the_server_quotes_back_is_shown_and_saved_nowhere(
    server, monkeypatch, home, code
):
    monkeypatch.setenv("SOLO_API_KEY", KEY)
    always(server, error(code, f"{'x' * 180} Bearer {KEY}"))
    shown = play(*server.options, typed=[*TURNS, "/prompt", "/usage", "/model"])
    doctor = solo("doctor", *server.options)
    saved = "".join(path.read_text("utf-8") for path in home.rglob("*") if path.is_file())
    assert keys(server) == {KEY}
    assert "the narrator" in shown
    assert KEY[:10] not in shown + doctor.out + doctor.err + saved
    assert not any(server.url in path.read_text("utf-8") for path in home.rglob("*.jsonl"))


@pytest.mark.parametrize(
    "line",
    [
        f"api_key: {KEY}",
        f"api_key_env: {KEY}",
        f"api_key_env: [{KEY}",
        f"base_url: http://me:{KEY}@models.invalid/v1",
        f"base_url: http://:{KEY}@models.invalid/v1",
        f"base_url: http://models.invalid/v1?key={KEY}",
    ],
)
def test_a_key_pasted_into_the_config_is_refused_and_not_repeated(line):
    Path("c.yaml").write_text(f"model: none\n{line}\n")
    ran = solo("doctor", "--config", "c.yaml")
    assert ran.code == 2
    assert KEY not in ran.out + ran.err


def test_a_redirect_is_not_followed(server, other):
    always(server, error(307, Location=f"{other.url}/chat/completions"))
    with pytest.raises(ModelFailure, match="redirects to another address"):
        client(server, key=KEY).ask(RISK)
    assert other.requests == []


def test_a_broken_proxy_variable_is_a_cause_in_plain_words(monkeypatch):
    from solo.model.transport import Transport

    monkeypatch.delenv("no_proxy", raising=False)
    monkeypatch.setenv("https_proxy", f"gopher://me:{KEY}@proxy.invalid")
    with pytest.raises(ModelFailure, match="proxy or SSL variables") as raised:
        Transport(Endpoint("https://models.invalid/v1", "m"))
    assert KEY not in str(raised.value)


def test_tracing_and_proxy_variables_send_nothing_anywhere(server, other):
    """In a process of its own, since the libraries read these as they are imported."""
    callers = []
    other.verify_request = lambda _, address: callers.append(address)
    addresses = "HTTP_PROXY http_proxy ALL_PROXY OPENAI_PROXY OPENAI_BASE_URL OPENAI_API_BASE"
    addresses += " LANGSMITH_ENDPOINT LANGCHAIN_ENDPOINT"
    switches = "LANGSMITH_TRACING LANGCHAIN_TRACING_V2 LANGCHAIN_HANDLER LANGSMITH_API_KEY"
    variables = dict.fromkeys(addresses.split(), other.url.removesuffix("/v1"))
    variables |= dict.fromkeys(switches.split(), "true") | {"NO_PROXY": "", "no_proxy": ""}
    server.answers["narrate"] = "A gull lands on the skylight."
    ran = subprocess.run(
        [*SOLO, "play", "--seed", "1", *server.options],
        input="\n".join(TURNS),
        env=os.environ | variables,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert (ran.returncode, ran.stderr, callers) == (0, "", [])
    assert "A gull lands on the skylight." in ran.stdout
