"""What is there already: a server running on this computer, or a provider's key.

Only loopback is asked, with no key, so nothing reaches a paid service before it is chosen.
"""

import json
import os
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from solo.core.text import inert, listed

LOCAL = {
    "Ollama": "http://localhost:11434/v1",
    "LM Studio": "http://localhost:1234/v1",
    "llama.cpp": "http://localhost:8080/v1",
    "KoboldCpp": "http://localhost:5001/v1",
}
KEYS = {
    "OpenAI": "OPENAI_API_KEY",
    "OpenRouter": "OPENROUTER_API_KEY",
    "Anthropic": "ANTHROPIC_API_KEY",
    "Gemini": "GEMINI_API_KEY",
}
_SECONDS = 0.4
_NAMED = 3


def found() -> dict[str, str]:
    """Each kind of server that was found, with a few words on it. The free ones come first."""
    pool = ThreadPoolExecutor()
    asked = {name: pool.submit(_models, url) for name, url in LOCAL.items()}
    done, _ = wait(asked.values(), _SECONDS)
    pool.shutdown(wait=False)
    running = {name: each.result() for name, each in asked.items() if each in done}
    servers = {name: f"running, with {_some(models)}" for name, models in running.items() if models}
    return servers | {
        name: f"paid; {key} is set" for name, key in KEYS.items() if os.environ.get(key)
    }


def _models(url: str) -> list[str]:
    parts = urlsplit(url)
    connection = HTTPConnection("127.0.0.1", parts.port, timeout=_SECONDS)
    with suppress(OSError, HTTPException, ValueError, LookupError, TypeError), closing(connection):
        connection.request("GET", f"{parts.path}/models")
        page = json.loads(connection.getresponse().read(2**20))
        return [inert(str(each["id"]))[:60] for each in page["data"]]
    return []


def _some(models: list[str]) -> str:
    more = [f"{len(models) - _NAMED} more"] if len(models) > _NAMED else []
    return listed([*models[:_NAMED], *more])
