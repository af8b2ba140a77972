"""Install a real Ollama in a temporary folder, and put a tiny model on it through its paces."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal
from urllib.request import urlopen

from pydantic import BaseModel

from solo.model.client import Client
from solo.model.local.downloads import ModelFile, fetch
from solo.model.request import Endpoint, Request
from solo.model.structured import Answer

TINY = ModelFile(
    "HuggingFaceTB/SmolLM2-135M-Instruct-GGUF",
    "smollm2-135m-instruct-q4_0.gguf",
    weights="HuggingFaceTB/SmolLM2-135M-Instruct",
)
NAME = "tiny"
TURNS = "I look around\n/roll I jump the gap\n1\n1\n/usage\n"


class Safe(BaseModel):
    kind: Literal["safe"]


class Roll(BaseModel):
    kind: Literal["roll"]
    dangerous: bool


class Turn(BaseModel):
    ruling: Safe | Roll
    telling: str


@contextmanager
def ollama(work: Path, model: Path) -> Iterator[str]:
    """Yields its URL."""
    install = ["micromamba", "create", "-qy", "-p", work / "ollama", "-c", "conda-forge"]
    subprocess.run([*install, "ollama=*=cpu*"], check=True)
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    # It writes a key of its own in the home folder.
    env = os.environ | {"HOME": str(work), "OLLAMA_HOST": address, "OLLAMA_NO_CLOUD": "1"}
    env["OLLAMA_MODELS"] = str(work / "models")
    program, log = work / "ollama/bin/ollama", work / "ollama.log"
    (work / "Modelfile").write_text(f'FROM "{model}"\n')

    def run(*command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [program, *command], env=env, cwd=work, text=True, capture_output=True
        )

    with (
        log.open("w") as output,
        subprocess.Popen([program, "serve"], env=env, stdout=output, stderr=output) as server,
    ):
        try:
            deadline = time.monotonic() + 60
            while run("list").returncode:
                if server.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"Ollama did not start:\n{log.read_text()}")
                time.sleep(0.2)
            if (made := run("create", NAME, "-f", "Modelfile")).returncode:
                sys.exit(f"Ollama did not take the model:\n{made.stderr}")
            print(run("--version").stdout.strip())
            yield f"http://{address}/v1"
        finally:
            server.terminate()


def stream_a_typed_answer(url: str) -> None:
    client = Client(Endpoint(url, NAME))
    client.notify = print
    print(f"Context to be asked for: {client.context()}")
    values = {"aim": "cross the gorge", "passage": "You cross. Tell it in one short sentence."}
    answer = Answer(client, Request("open/verdict", values, 300), Turn, prose="telling")
    print(f"Head: {answer.head('ruling')}")
    pieces = list(answer.prose())
    print(f"Prose: {pieces}\nValue: {answer.value()!r}\nContext: {client.context()}")
    assert len(pieces) > 1 and "".join(pieces) == answer.value().telling
    with urlopen(f"{url.removesuffix('/v1')}/api/ps") as page:
        (loaded,) = json.load(page)["models"]
    assert loaded["context_length"] == client.context() == 8192, "the most that this model takes"
    assert not client.quirks.refused


def play(url: str, work: Path) -> None:
    env = {name: value for name, value in os.environ.items() if not name.startswith("SOLO_")}
    shown = subprocess.run(
        [sys.executable, "-m", "solo", "play", "--seed", "1", "--model", NAME, "--base-url", url],
        input=TURNS,
        env=env | {"SOLO_HOME": str(work / "solo")},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
    print(shown)
    assert "DICE" in shown and re.search(r"[1-9]\d* calls", shown)


def main() -> None:
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba, to install Ollama.")
    with tempfile.TemporaryDirectory() as folder, ollama(Path(folder), fetch(TINY)) as url:
        stream_a_typed_answer(url)
        play(url, Path(folder))
    print("Ollama works, and has been stopped.")


if __name__ == "__main__":
    main()
