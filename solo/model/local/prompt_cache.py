"""The built-in server's caches, kept on the disk so that the next start need not read them again.

A file holds its own tokens, and the server reuses only those that match. So a stale or missing
file costs time and never changes an answer, and no failure here is worth a word to the player.
"""

import hashlib
import json
import os
import shutil
import threading
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

from solo.model.local.slots import SLOTS, slot
from solo.model.prompts import Turns
from solo.model.request import Endpoint

LEAST_FREE = 2 * 2**30
"""Free bytes needed to save a cache. Below this, the space is left for the journal."""


class PromptCache:
    def __init__(self, folder: Path, model: Path) -> None:
        self.folder, stat = folder, model.stat()
        self._model = _digest((stat.st_size, stat.st_mtime_ns))
        self._seen: set[str] = set()

    def restore(self, endpoint: Endpoint) -> set[str]:
        """Load the saved caches, and return their prompts' names. A file that fails is deleted."""
        restored = set()
        with suppress(OSError):
            for prompt in SLOTS:
                for file in self.folder.glob(f"{prompt}-{self._model}-*.bin"):
                    taken = False
                    try:
                        taken = _tell(endpoint, "restore", prompt, file)
                    finally:
                        if not taken:
                            file.unlink()
                    restored |= {prompt} if taken else set()
        return restored

    def keep(self, endpoint: Endpoint, prompt: str, turns: Turns) -> None:
        """Save the cache of a prompt just read, in the background, at most once in a run."""
        if prompt in SLOTS and prompt not in self._seen:
            self._seen.add(prompt)
            file = self.folder / f"{prompt}-{self._model}-{_digest(turns[:-1])}.bin"
            work = (endpoint, prompt, file)
            threading.Thread(target=self._save, args=work, name="prompt_cache", daemon=True).start()

    def _save(self, endpoint: Endpoint, prompt: str, file: Path) -> None:
        draft = file.with_suffix(f".{os.getpid()}.part")
        with suppress(OSError):
            if file.exists():
                return
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for old in self.folder.glob(f"{prompt}-*"):
                old.unlink()
            roomy = shutil.disk_usage(self.folder).free >= LEAST_FREE
            if roomy and _tell(endpoint, "save", prompt, draft):
                with draft.open("r+b") as written:
                    os.fsync(written.fileno())
                draft.replace(file)
        with suppress(OSError):
            draft.unlink()


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def _tell(endpoint: Endpoint, action: str, prompt: str, file: Path) -> bool:
    """Have the server save or restore a slot. True on success; `OSError` if it does not answer."""
    from http.client import HTTPConnection, HTTPException

    with closing(HTTPConnection(urlsplit(endpoint.base_url).netloc, timeout=120)) as server:
        body = json.dumps({"filename": file.name})
        key = {"Authorization": f"Bearer {endpoint.key}"}
        try:
            server.request("POST", f"/slots/{slot(prompt)}?action={action}", body, key)
            return server.getresponse().status == 200
        except HTTPException as error:
            raise OSError from error
