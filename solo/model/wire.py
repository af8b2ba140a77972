"""The JSON that goes to a server, and the chunks of JSON that come back."""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from solo.model.local.slots import slot
from solo.model.request import Endpoint, ModelFailure, Request, Turn, Usage
from solo.model.schemas import all_required

LEAST_TOKENS = 16
"""The lowest token limit sent to a remote server. OpenAI's models on OpenRouter refuse less."""
_NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False}}
_CACHED = ("open/turn", "open/player")
_EPHEMERAL: dict[str, Any] = {"cache_control": {"type": "ephemeral"}}
_MARKS: dict[str, dict[str, Any]] = {
    "openai": {"prompt_cache_breakpoint": {"mode": "explicit"}},
    "anthropic": _EPHEMERAL,
    "openrouter": _EPHEMERAL,
}
"""For services that cache only at a mark. `with_messages` moves it from the body to the turns."""


def parameters(
    endpoint: Endpoint, request: Request, tokens: int, refused: set[str], effort: str = "none"
) -> dict[str, Any]:
    """All of a request's body but the model and the messages."""
    limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
    body: dict[str, Any] = {limit: tokens, "stream_options": {"include_usage": True}}
    # Send no temperature to Gemini 3 and later, which may loop at a low one.
    if not re.search(r"gemini-([3-9]|\d\d)", endpoint.model):
        body["temperature"] = request.temperature
    if request.temperature:
        chosen = {"temperature": endpoint.temperature, "top_p": endpoint.top_p}
        body |= {name: value for name, value in chosen.items() if value is not None}
    if request.prompt in _CACHED and (mark := _MARKS.get(endpoint.vendor or "")):
        body |= mark
    if request.schema and "response_format" not in refused:
        schema = request.schema if endpoint.local else all_required(request.schema)
        form = {"name": "answer", "strict": True, "schema": schema}
        body["response_format"] = {"type": "json_schema", "json_schema": form}
        if endpoint.vendor == "openrouter":
            body["provider"] = {"require_parameters": True}
    body |= _built_in(request) if endpoint.own else _reasoning(endpoint, endpoint.effort or effort)
    return {name: value for name, value in body.items() if name not in refused}


def with_messages(turns: Sequence[Turn], parameters: dict[str, Any]) -> dict[str, Any]:
    """The body. Any cache mark goes on the notes and on the last two turns before the question."""
    names = {name for mark in _MARKS.values() for name in mark}
    mark = {name: value for name, value in parameters.items() if name in names}
    before = len(turns) - 1
    marked = {min(1, before - 1), before - 2, before - 1} if mark else set()
    messages = [
        {
            "role": role,
            "content": [{"type": "text", "text": text, **mark}] if at in marked else text,
        }
        for at, (role, text) in enumerate(turns)
    ]
    return {"messages": messages, **{k: v for k, v in parameters.items() if k not in names}}


def _reasoning(endpoint: Endpoint, effort: str) -> dict[str, Any]:
    off = effort == "none"
    match endpoint.vendor:
        case "openrouter":
            return {"reasoning": {"effort": effort}}
        case "anthropic" | "deepseek" if off:
            return {"thinking": {"type": "disabled"}}
        case None if off:
            return {"reasoning_effort": effort, **_NO_THINKING}
    return {"reasoning_effort": effort}


def _built_in(request: Request) -> dict[str, Any]:
    body: dict[str, Any] = {"id_slot": slot(request.prompt), "timings_per_token": True}
    body |= {"min_p": 0.1, **_NO_THINKING}
    body |= {"logprobs": True, "top_logprobs": 20} if request.odds else {}
    body |= {"seed": request.seed} if request.seed is not None else {}
    if request.schema:
        # Ask for progress events, so that a prompt that takes minutes to read does not time out.
        return body | {"return_progress": True}
    body |= {"stop": ["\n"]} if request.one_line else {}
    if request.endings:
        body["grammar"] = "root ::= " + " | ".join(json.dumps(f" {e}.") for e in request.endings)
    return body


@dataclass(frozen=True)
class Delta:
    text: str
    thinking: str
    refusal: str
    odds: dict[str, float]
    finish: str
    progress: bool
    """The server has read more of the prompt."""


def read(chunk: Any, usage: Usage, odds: bool) -> Delta:
    """What a chunk adds to the reply. Its counts go into `usage`."""
    try:
        _count(chunk, usage)
        choice = (chunk.get("choices") or [{}])[0]
        delta = choice.get("delta") or {}
        first = ((choice.get("logprobs") or {}).get("content") or [{}])[0]
        tops = (odds and first.get("top_logprobs")) or ()
        content = delta.get("content")
        thinking = delta.get("reasoning") or delta.get("reasoning_content")
        return Delta(
            content if isinstance(content, str) else _parts(content, "text"),
            str(thinking or _parts(content, "thinking")),
            str(delta.get("refusal") or _parts(content, "refusal")),
            {str(top["token"]): math.exp(top["logprob"]) for top in tops},
            str(choice.get("finish_reason") or ""),
            "prompt_progress" in chunk,
        )
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError):
        raise ModelFailure("the reply was not a chat stream") from None


def _parts(content: Any, kind: str) -> str:
    """The joined text of the content parts of this kind. Parts may be nested."""
    parts = content if isinstance(content, list) else []
    words = (part.get(kind) for part in parts if part.get("type") == kind)
    return "".join(each if isinstance(each, str) else _parts(each, "text") for each in words)


def _count(chunk: Any, usage: Usage) -> None:
    if (timings := chunk.get("timings")) and "prompt_progress" not in chunk:
        usage.cached = int(timings.get("cache_n", 0))
        usage.read = usage.cached + int(timings.get("prompt_n", 0))
        usage.written = int(timings.get("predicted_n", 0))
    if counts := chunk.get("usage"):
        usage.read = int(counts.get("prompt_tokens") or 0)
        said = int(counts.get("completion_tokens") or 0)
        # Gemini counts its thinking only in the total.
        usage.written = max(said, int(counts.get("total_tokens") or 0) - usage.read)
        details = counts.get("completion_tokens_details") or {}
        usage.reasoning = int(details.get("reasoning_tokens") or usage.written - said)
        details = counts.get("prompt_tokens_details") or {}
        usage.cached = int(details.get("cached_tokens") or usage.cached)
