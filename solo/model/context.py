"""Ask a server how large its context is. Each kind has its own route, all on its own origin."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

if TYPE_CHECKING:
    from solo.model.transport import Transport

NOT_LOADED = 0
"""Stands for the context size while the server has yet to load the model."""
Reader = Callable[[Any, str], Any]
"""Finds a model's context in a page."""


async def ask(transport: "Transport") -> int | None:
    if ollama := await transport.ollama():
        return ollama.context
    endpoint = transport.endpoint
    model, root = endpoint.model, endpoint.root
    routes: dict[str, Reader] = {f"{endpoint.base_url}/models": _listed}
    if endpoint.vendor == "gemini":
        name = quote(model.removeprefix("models/"), safe="")
        native = f"{root.removesuffix('/openai')}/models/{name}"
        routes = {native: lambda page, _: page["inputTokenLimit"]}
    elif not endpoint.vendor:
        routes |= {
            f"{root}/props": lambda page, _: page["default_generation_settings"]["n_ctx"],
            f"{root}/api/v1/models": _lm_studio,
            f"{root}/api/extra/true_max_context_length": lambda page, _: page["value"],
        }
    pages = await asyncio.gather(*map(transport.peek, routes))
    sizes = []
    for reader, page in zip(routes.values(), pages, strict=True):
        with suppress(AttributeError, LookupError, TypeError):
            if type(size := reader(page, model)) is int and size >= 0:
                sizes.append(size)
    return next(filter(None, sizes), NOT_LOADED) if sizes else None


def _listed(page: Any, model: str) -> Any:
    """The context size from a `/models` listing: llama.cpp's, vLLM's or OpenRouter's.

    A lone entry is used whatever its name, since llama.cpp answers to any.
    """
    listed = page["data"]
    named = [each for each in listed if each["id"] == model]
    named = named or [each for each in listed if each["id"] == model.partition(":")[0]]
    entry = (listed if len(listed) == 1 else named)[0]
    return entry.get("max_model_len") or entry.get("context_length") or entry["meta"]["n_ctx"]


def _lm_studio(page: Any, model: str) -> Any:
    for entry in page["models"]:
        for loaded in entry["loaded_instances"]:
            if model in (entry.get("key"), loaded.get("id")):
                return loaded["config"]["context_length"]
    return NOT_LOADED
