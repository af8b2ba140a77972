"""The built-in path for real, with a model that is too small to tell a story but quick to run."""

import os
import re
import shutil
import socket
import subprocess
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

import openai
import pytest
from pydantic import BaseModel

from solo.cli.models import seating
from solo.cli.models.connecting import Models
from solo.cli.settings import Settings
from solo.core.errors import BadInput
from solo.model.client import Client
from solo.model.local.downloads import ModelFile, fetch
from solo.model.local.prompt_cache import PromptCache
from solo.model.local.server import LocalServer
from solo.model.request import Endpoint, ModelFailure, Request
from solo.model.structured import Answer
from tests.model.faults import RISK
from tests.playing import SOLO

TINY = ModelFile(
    "HuggingFaceTB/SmolLM2-135M-Instruct-GGUF",
    "smollm2-135m-instruct-q4_0.gguf",
    weights="HuggingFaceTB/SmolLM2-135M-Instruct",
)
SHORT = Request("sheet", {"description": "A smuggler.", "wanted": "3 skills"}, 1)


@pytest.fixture(scope="module")
def model():
    if not TINY.path.exists():
        from huggingface_hub import get_hf_file_metadata, hf_hub_url

        try:
            get_hf_file_metadata(hf_hub_url(TINY.weights, "config.json"))
        except Exception as error:
            pytest.skip(f"the model hub cannot be reached: {error}")
    return fetch(TINY)


def test_the_server_wants_its_key_and_starts_again_if_it_is_killed(model, tmp_path):
    server = LocalServer(model, tmp_path / "server.log", threads=1)
    try:
        asking = Client(server.endpoint, own=server)
        assert len(asking.ask(SHORT.but(odds=True)).odds) >= 10
        with pytest.raises(ModelFailure, match=r"refused the key \(401\)"):
            Client(replace(server.endpoint, key="")).ask(SHORT)
        assert server.endpoint.key not in (tmp_path / "server.log").read_text("utf-8", "replace")

        first = server.process
        first.kill()
        first.wait()
        assert asking.models() != []
        assert server.process is not first
    finally:
        server.close()
    assert server.process.poll() is not None


class Weather(BaseModel):
    """The prose has few choices, so that even this model is sure to finish."""

    wet: bool
    telling: Literal["Rain drums on the roof of the old mill.", "The sun is out over the old mill."]


def test_a_typed_answer_streams_from_a_roomy_server_that_says_its_real_context(model, tmp_path):
    server = LocalServer(model, tmp_path / "server.log", threads=1, roomy=True)
    try:
        asking = Client(server.endpoint, own=server)
        answer = Answer(asking, SHORT.but(tokens=200, seed=1), Weather, prose="telling")
        head, pieces = answer.head("wet"), list(answer.prose())
        assert answer.value() == Weather(**head, telling="".join(pieces))
        assert len(pieces) > 1
        assert asking.context() == 8192
    finally:
        server.close()


def wait_for_the_cache():
    for thread in threading.enumerate():
        if thread.name == "prompt_cache":
            thread.join()


def odds_after_a_start(model, request=RISK):
    """The answer of a newly started server, and the share of the prompt that it did not read."""
    server = LocalServer(
        model, Path("server.log"), threads=1, prompt_cache=Path("prompt_cache").resolve()
    )
    try:
        asking = Client(server.endpoint, own=server)
        odds = asking.ask(request.but(tokens=1, odds=True)).odds
        wait_for_the_cache()
        return odds, asking.usage.cached / asking.usage.read
    finally:
        server.close()


def test_a_prompt_read_once_is_not_read_at_the_next_start_and_gives_the_same_answer(model):
    first, cached = odds_after_a_start(model)
    (kept,) = Path("prompt_cache").iterdir()
    written = kept.stat().st_mtime_ns
    assert cached == 0
    second, cached = odds_after_a_start(model)
    assert cached > 0.9
    best = max(first, key=first.get)
    assert second[best] == pytest.approx(first[best], abs=0.02)
    assert kept.stat().st_mtime_ns == written


def test_a_torn_cache_is_made_again_and_a_changed_prompt_replaces_the_old_one(model):
    stakes = RISK.but(prompt="stakes")
    odds_after_a_start(model, stakes)
    (kept,) = Path("prompt_cache").iterdir()
    size = kept.stat().st_size
    os.truncate(kept, size // 2)
    assert odds_after_a_start(model, stakes)[1] == 0
    assert kept.stat().st_size == size

    assert odds_after_a_start(model, stakes.but(values={**RISK.values, "avoid": "rats"}))[1] < 0.5
    (newer,) = Path("prompt_cache").iterdir()
    assert newer != kept


def test_a_prompt_is_cold_until_it_has_been_read_or_restored(model):
    for cold_at_first in (True, False):
        local = LocalServer(model, Path("server.log"), 1, Path("prompt_cache").resolve())
        with closing(local):
            client = Client(local.locate(), own=local)
            assert client.is_cold("risk") == cold_at_first
            client.ask(RISK)
            wait_for_the_cache()
            assert not client.is_cold("risk") and client.is_cold("skill")


def test_a_cache_that_the_server_dies_of_is_thrown_away(model, server):
    odds_after_a_start(model)
    server.script = [lambda reply: None]
    PromptCache(Path("prompt_cache"), model).restore(Endpoint(server.url, "dying"))
    assert list(Path("prompt_cache").iterdir()) == []


@pytest.mark.parametrize(
    ("name", "folders"),
    [("builtin", ["prompts-read"]), ("Builtin-3B", ["prompts-read"]), ("other.gguf", [])],
)
def test_only_a_built_in_model_has_a_cache(model, tmp_path, monkeypatch, name, folders):
    monkeypatch.setattr("solo.cli.models.connecting._file", lambda name: model)
    monkeypatch.setattr("solo.model.local.downloads.cache", lambda: tmp_path)
    with Models(Settings(model=name, threads=1)) as models:
        assert models.connection.ask(RISK)
        wait_for_the_cache()
    assert [file.parent.name for file in tmp_path.glob("*/risk-*.bin")] == folders


def test_the_built_in_model_is_guided_with_no_try_out_and_is_told_no_date(
    model, tmp_path, monkeypatch
):
    monkeypatch.setattr("solo.cli.models.connecting._file", lambda name: model)
    monkeypatch.setattr("solo.model.local.downloads.cache", lambda: tmp_path)
    monkeypatch.setattr("solo.model.local.server.LIGHT_FILE", 0)
    with Models(Settings(model="builtin", threads=1)) as models:
        assert seating.lineup(models).about == "guided, as it is a small model"
        assert models.connection.client.usage.read == 0
        endpoint = models.server.locate()
        asked = openai.DefaultHttpxClient(trust_env=False).post(
            endpoint.base_url.removesuffix("v1") + "apply-template",
            json={"messages": [{"role": "user", "content": "Hello"}]},
            headers={"Authorization": f"Bearer {endpoint.key}"},
        )
    assert asked.json()["prompt"] == (
        "<|im_start|>user\nHello<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n"
    )


def test_the_large_built_in_model_takes_the_try_out(model, tmp_path, monkeypatch):
    monkeypatch.setattr("solo.cli.models.connecting._file", lambda name: model)
    monkeypatch.setattr("solo.model.local.downloads.cache", lambda: tmp_path)
    with Models(Settings(model="builtin-12b", threads=1)) as models:
        assert "try-out" in seating.lineup(models).about
        assert models.server.roomy and models.connection.client.usage.calls


def test_what_one_model_has_read_is_not_given_to_another(model):
    odds_after_a_start(model)
    assert odds_after_a_start(Path(shutil.copy(model, "other.gguf")))[1] == 0


def test_play_goes_on_with_no_cache_if_it_cannot_be_written_or_the_disk_is_nearly_full(
    model, monkeypatch
):
    Path("prompt_cache").write_text("A file is in the way.")
    assert odds_after_a_start(model)[0]
    Path("prompt_cache").unlink()
    monkeypatch.setattr("solo.model.local.prompt_cache.LEAST_FREE", 2**60)
    assert odds_after_a_start(model)[0]
    assert list(Path("prompt_cache").iterdir()) == []


def test_a_turn_is_played_and_the_server_does_not_outlive_a_killed_game(model, tmp_path):
    """The game has a cache of its own, so that the log that it writes is its own."""
    script = (
        "import pathlib, solo.model.local.downloads as d, solo.cli.main as m;"
        f"d.cache = lambda: pathlib.Path({str(tmp_path)!r}); m.main()"
    )
    with subprocess.Popen(
        [SOLO[0], "-c", script, "play", "--seed", "1", "--model", model],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"SOLO_THREADS": "1", "SOLO_THINK_AHEAD": "false"},
        encoding="utf-8",
    ) as game:
        watchdog = threading.Timer(300, game.kill)
        watchdog.start()
        try:
            print("I look around\n/usage", file=game.stdin, flush=True)
            calls = next(line for line in game.stdout if "Calls" in line)
            assert re.search(r"[2-9] calls, 0 failed", calls)
            assert re.search(r"[1-9]\d+ read .* [1-9]\d* written", next(game.stdout))
            log = (tmp_path / "server.log").read_text("utf-8", "replace")
            port = urlsplit(re.findall(r"http://127\.0\.0\.1:\d+", log)[-1]).port
            assert listening(port)
        finally:
            watchdog.cancel()
            game.kill()
    pause = threading.Event()
    assert any(not listening(port) or pause.wait(0.1) for _ in range(600))


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_damaged_model_is_a_plain_failure_that_points_to_the_log(tmp_path):
    Path("torn.gguf").write_bytes(b"GGUF and no more")
    server = LocalServer(Path("torn.gguf"), tmp_path / "server.log")
    with pytest.raises(ModelFailure, match=r"would not load; .*server\.log says why"):
        server.locate()
    assert "torn.gguf" in (tmp_path / "server.log").read_text("utf-8", "replace")


def test_a_file_that_is_not_a_model_is_refused_at_once(tmp_path):
    Path("page.gguf").write_text("<html>")
    with pytest.raises(BadInput, match="not a GGUF model file"):
        LocalServer(Path("page.gguf"), tmp_path / "server.log")
