"""Settings, `solo setup`, `solo doctor`, prompt overrides, and the commands about the model."""

import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from solo.cli import settings
from solo.cli.models.connecting import Models
from solo.cli.settings import Settings
from solo.model.local import downloads
from tests.model.faults import RISK, always, error, play
from tests.playing import solo

EXAMPLE = Path(__file__).parents[2] / "config.example.yaml"
SERVERS = ["openai", "openrouter", "ollama", "lm-studio", "llama.cpp", "vllm", "custom"]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_the_example_config_shows_every_setting_at_its_default(monkeypatch):
    monkeypatch.delenv("SOLO_LOOK_FOR_SERVERS")
    assert set(yaml.safe_load(EXAMPLE.read_bytes())) == set(Settings.model_fields)
    assert settings.load(EXAMPLE).model_dump() == Settings(model="builtin").model_dump()


def test_an_option_beats_a_variable_which_beats_the_config_which_beats_a_default(home, monkeypatch):
    write(home / "config.yaml", "scenes: 3\ntone: wry\nlength: short\n")
    monkeypatch.setenv("SOLO_SCENES", "4")
    monkeypatch.setenv("SOLO_TONE", "grim")
    monkeypatch.setenv("SOLO_LENGTH", "")
    chosen = settings.load(scenes=5)
    assert (chosen.scenes, chosen.tone, chosen.length, chosen.timeout) == (5, "grim", "short", 45)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SOLO_TIMEOUT", "soon"),
        ("SOLO_TIMEOUT", "nan"),
        ("SOLO_CONTEXT", "12"),
        ("SOLO_BASE_URL", "models.invalid:8080"),
        ("SOLO_BASE_URL", "http://models.invalid:port/v1"),
    ],
)
def test_a_bad_variable_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    ran = solo("doctor", "--model", "none")
    assert ran.code == 2
    assert name in ran.err


def test_what_was_said_of_one_server_is_not_assumed_of_another(home):
    said = "model: m\nbase_url: http://a.invalid/v1\nprefill: true\nthink_ahead: true\ntone: wry"
    write(home / "config.yaml", said)
    moved = settings.load(base_url="http://b.invalid/v1/chat/completions")
    assert (moved.base_url, moved.tone) == ("http://b.invalid/v1", "wry")
    assert (moved.prefill, moved.think_ahead) == (False, None)
    assert settings.load(model="other").prefill
    assert settings.load(model="builtin").base_url == ""


def test_naming_the_configured_model_again_keeps_what_was_said_of_it(home):
    write(home / "config.yaml", "model: builtin\nsmall: false\n")
    assert settings.load(model="builtin").small is False


def test_a_server_is_never_asked_for_the_built_in_model(server, home):
    write(home / "config.yaml", "model: builtin\n")
    ran = solo("play", "--base-url", server.url)
    assert (ran.code, server.requests) == (2, [])
    assert "--model" in ran.err


@pytest.mark.parametrize("kind", SERVERS)
def test_setup_lists_the_servers_models_and_writes_a_config_that_doctor_passes(server, kind):
    ran = solo("setup", "--server", kind, "--base-url", server.url, typed=["2"])
    assert ran.code == 0
    assert "another" in ran.out
    chosen = settings.load()
    assert (chosen.model, chosen.base_url) == ("scripted", server.url)
    assert chosen.prefill == (kind == "llama.cpp")
    assert "All is well." in solo("doctor").out


def test_setup_replaces_the_model_and_keeps_the_rest(home):
    write(home / "config.yaml", "# Mine\ntone: wry\nmodel: m\nbase_url: http://a.invalid/v1\n")
    assert solo("setup", "--model", "none").code == 0
    assert (home / "config.yaml").read_text() == '# Mine\ntone: wry\nmodel: "none"\n'


@pytest.mark.parametrize(
    ("devices", "offered", "recommended"),
    [
        ({"CPU": 8}, False, False),
        ({"CPU": 16}, True, False),
        ({"CPU": 16, "GPU": 4}, True, False),
        ({"CPU": 32, "GPU": 24}, True, True),
    ],
)
def test_setup_offers_the_large_model_by_what_the_computer_has(
    monkeypatch, devices, offered, recommended
):
    found = [
        {"type": SimpleNamespace(name=f"DEVICE_TYPE_{kind}"), "memory_total": size * 2**30}
        for kind, size in devices.items()
    ]
    monkeypatch.setattr("xllamacpp.get_device_info", lambda: found)
    shown = solo("setup", typed=["larger", "11"]).out
    assert "2 GB download" in shown and ("7 GB download" in shown) == offered
    assert ("recommended" in shown) == recommended
    assert settings.load().model == ("builtin-12b" if offered else "builtin")


def test_setup_saves_nothing_unfinished_or_malformed(server, home):
    assert solo("setup", "--base-url", server.url).code == 2
    assert solo("setup", "--model", "hf:nonsense").code == 2
    assert not (home / "config.yaml").exists()


def test_setup_saves_a_model_file_so_that_it_is_found_from_any_folder():
    Path("mine.gguf").write_bytes(b"GGUF")
    solo("setup", "--model", "mine.gguf")
    assert settings.load().model == str(Path.cwd() / "mine.gguf")


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        (error(401), "set SOLO_API_KEY"),
        (error(404), "Its models are: another and scripted."),
        (error(200, "No model is loaded"), "No model is loaded. Its models are"),
    ],
)
def test_doctor_says_what_to_mend(server, step, advice):
    always(server, step)
    ran = solo("doctor", *server.options)
    assert ran.code == 1
    assert advice in ran.err


def test_doctor_warns_of_a_model_that_thinks(server):
    always(server, "<think>Hm.</think>Yes")
    assert "It thinks before it answers" in solo("doctor", *server.options).out


def test_doctor_finds_a_scenario_that_does_not_exist(home):
    write(home / "config.yaml", "scenario: no-such-story\n")
    ran = solo("doctor")
    assert ran.code == 2
    assert "no-such-story" in ran.err


@pytest.mark.parametrize("model", ["builtin", "builtin-3b", "builtin-12b"])
def test_doctor_downloads_nothing(tmp_path, monkeypatch, model):
    monkeypatch.setattr(downloads, "cache", lambda: tmp_path / "cache")
    ran = solo("doctor", "--model", model)
    assert ran.code == 1
    assert "has not been downloaded" in ran.err
    assert not (tmp_path / "cache").exists()


def test_a_prompt_can_be_overridden_even_from_notepad(server, home):
    (home / "prompts").mkdir(parents=True)
    mine = "## system\r\nYou referee, señor.\r\n## user\r\nWell? {{ action }}\r\n"
    (home / "prompts" / "risk.md").write_bytes(mine.encode("utf-16"))
    shown = play(*server.options, typed=["I wave & nod", "/prompt risk"])
    assert server.asked("risk")[0].prompt == "You referee, señor.\nWell? I wave & nod"
    assert "Well? I wave & nod" in shown


def test_a_shapeless_override_is_refused(server, home):
    write(home / "prompts/risk.md", "Hm")
    ran = solo("play", *server.options)
    assert ran.code == 2 and "risk.md must end with" in ran.err


def test_a_mistake_in_one_override_is_named_and_costs_only_that_question(server, home, monkeypatch):
    monkeypatch.delenv("SOLO_SMALL")
    write(home / "prompts" / "stakes.md", "## user\n{{#open}} never closed")
    server.answers["narrate"] = "A gull lands on the skylight."
    shown = play(*server.options, typed=["/roll jump it", "1", "1"])
    assert shown.count("stakes.md has a mistake") == 1
    assert len(server.asked("trait")) == 1
    assert "stakes.md has a mistake" in solo("doctor", *server.options).err


def test_usage_counts_calls_and_tokens(server):
    server.script = [error(418), "A gull lands on the skylight."]
    shown = play(*server.options, typed=["I look around", "/usage"])
    assert "2 calls, 1 failed" in shown
    assert "100 read (0 from the cache), 10 written" in shown
    assert "answered 1 question for the model" in shown


def test_the_model_can_be_switched_to_the_oracle_and_back_to_the_same_server(server):
    typed = ["/model none", "I look around", "/model another", "what is here?"]
    shown = play(*server.options, typed=typed)
    assert "The model is none (the oracle)." in shown
    assert {request.body["model"] for request in server.requests} == {"another"}


def test_a_server_that_is_switched_away_from_is_hung_up_on(server):
    hung_up = threading.Event()

    def keep_alive(reply):
        reply.handler.protocol_version = "HTTP/1.1"
        reply.status(409, "no")
        if not reply.handler.rfile.read(1):
            hung_up.set()

    server.script = [keep_alive]
    with Models(Settings(model="scripted", base_url=server.url)) as models:
        assert models.connection.ask(RISK) is None
        models.switch("none")
        assert hung_up.wait(30)


@pytest.mark.parametrize("spec", ["missing.gguf ftp://x.invalid", "hf:nonsense", "m http://"])
def test_a_switch_that_fails_keeps_the_game_and_the_model(server, spec):
    play(*server.options, typed=[f"/model {spec}", "I look around"])
    assert {request.body["model"] for request in server.requests} == {"scripted"}
