"""Run a GGUF file in a child process on loopback, so that a native crash costs one answer."""

import json
import os
import secrets
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

from solo.core.errors import BadInput
from solo.model.local.prompt_cache import PromptCache
from solo.model.local.slots import SLOTS
from solo.model.prompts import Turns
from solo.model.request import Endpoint, ModelFailure

LIGHT_FILE = 1.5e9
ROOMY_CONTEXT = 16384
_SLOT_CONTEXT = 1536
_TRIES = 3


class LocalServer:
    def __init__(
        self,
        path: Path,
        log: Path,
        threads: int = 0,
        prompt_cache: Path | None = None,
        roomy: bool | None = None,
        template: str = "",
    ) -> None:
        """`prompt_cache` is a folder in which to keep the prompts that the model has read.

        `roomy` is one long context for every prompt. By default any but a light file gets it.
        """
        try:
            with path.open("rb") as file:
                if file.read(4) != b"GGUF":
                    raise BadInput(f"{path} is not a GGUF model file.")
        except OSError as error:
            raise BadInput(f"The model {path} cannot be read: {error.strerror}.") from None
        self.roomy = path.stat().st_size >= LIGHT_FILE if roomy is None else roomy
        slots = len(SLOTS) + 1
        # A roomy server's context is left None, to be asked for: the model may allow less.
        context = None if self.roomy else _SLOT_CONTEXT
        prompt_cache = None if self.roomy else prompt_cache
        key = secrets.token_hex(16)
        self.endpoint = Endpoint(
            "", path.stem, key, prefill=True, context=context, timeout=120, own=True
        )
        self._cache = PromptCache(prompt_cache, path) if prompt_cache else None
        self._wanted = {
            "path": str(path.resolve()),
            "key": key,
            "template": template,
            "slots": slots,
            "context": slots * context if context else ROOMY_CONTEXT,
            "shared": self.roomy,
            "threads": threads or _cores(),
            "prompt_cache": f"{prompt_cache}{os.sep}" if prompt_cache else "",
        }
        self._log, self._lock, self._failures = log, threading.Lock(), 0
        self.process: subprocess.Popen[str] | None = None
        self.warm: set[str] = set()
        """The names of the prompts whose prefix the server has cached."""

    def locate(self) -> Endpoint:
        """Where the server is, starting it if it is not running."""
        with self._lock:
            if self.process is None or self.process.poll() is not None:
                self._start()
            return self.endpoint

    def has_read(self, prompt: str, turns: Turns) -> None:
        self.warm.add(prompt)
        if self._cache:
            self._cache.keep(self.endpoint, prompt, turns)

    def close(self) -> None:
        self._failures = _TRIES
        if self.process:
            self.process.kill()
            self.process.wait()

    def _start(self) -> None:
        failure = ModelFailure(f"the model would not load; {self._log} says why", "setup")
        if self._failures >= _TRIES:
            raise failure
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            with self._log.open("w") as log:
                # A new session keeps Ctrl-C at the terminal from reaching the server.
                self.process = process = subprocess.Popen(
                    [sys.executable, "-P", str(Path(__file__).with_name("serve.py"))],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=log,
                    text=True,
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
            assert process.stdin and process.stdout
            print(json.dumps(self._wanted), file=process.stdin, flush=True)
            address = process.stdout.readline().strip()
        except OSError as error:
            raise ModelFailure(f"the built-in server cannot start: {error}", "setup") from None
        if not address:
            process.wait()
            self._failures += 1
            raise failure
        self._failures = 0
        self.endpoint = replace(self.endpoint, base_url=f"{address}/v1")
        self.warm = self._cache.restore(self.endpoint) if self._cache else set()


def _cores() -> int:
    """The thread count: every core if there are at most four, or else 0, for llama.cpp's default.

    That default counts physical cores, which would halve a small machine.
    """
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable if usable and usable <= 4 else 0
