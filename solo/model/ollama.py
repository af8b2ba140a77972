"""Telling whether a server is Ollama, and what context to ask it for."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from solo.model.request import Endpoint

WANTED_CONTEXT = 16384
"""Tokens: room for a whole scene and the record, in memory that an ordinary computer has."""


@dataclass(frozen=True)
class Ollama:
    version: tuple[int, ...]
    context: int


async def found(endpoint: Endpoint, peek: Callable[..., Awaitable[Any]]) -> Ollama | None:
    """Servers that only imitate Ollama's version page have no details of a model to show."""
    root = endpoint.root
    if endpoint.vendor or endpoint.own or root == endpoint.base_url:
        return None
    with suppress(AttributeError, LookupError, TypeError, ValueError, StopIteration):
        version = tuple(
            map(int, re.findall(r"\d+", (await peek(f"{root}/api/version"))["version"]))
        )
        shown, loaded = await asyncio.gather(
            peek(f"{root}/api/show", {"model": endpoint.model}), peek(f"{root}/api/ps")
        )
        most = next(v for k, v in shown["model_info"].items() if k.endswith(".context_length"))
        # A model that is loaded with a larger context is left so, as a change would load it again.
        running = (each for each in loaded["models"] or () if _is(each["name"], endpoint.model))
        wanted = max([WANTED_CONTEXT, *(each["context_length"] for each in running)])
        return Ollama(version, min(int(most), endpoint.context or wanted))
    return None


def _is(name: str, model: str) -> bool:
    return name.lower() in (model.lower(), f"{model.lower()}:latest")
