"""Ollama's and Anthropic's own APIs, through LangChain's chat models, imported on first use.

Both take the body and give the chunks of OpenAI's chat completions, so that nothing else need know.
Ollama's own API is the only way to ask it for a context, and Anthropic's the only way to cache.
"""

import os
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager
from typing import TYPE_CHECKING, Any, cast

from solo.model.failures import FalseSuccess
from solo.model.request import Endpoint

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessageChunk

Body = dict[str, Any]
_FINISHES = {"max_tokens": "length", "length": "length", "refusal": "content_filter"}
_SORTS_KEYS = (0, 30)
"""From this version Ollama sorts a schema's keys, which would put the record before the story."""


@contextmanager
def without_variables(*prefixes: str) -> Iterator[None]:
    """Hides a vendor's environment variables, whose values its library would send to any server."""
    hidden = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith(prefixes)}
    try:
        yield
    finally:
        os.environ.update(hidden)


def ollama(endpoint: Endpoint) -> "BaseChatModel":
    from langchain_ollama import ChatOllama

    headers = {"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}
    client = {"follow_redirects": False, "trust_env": not endpoint.local, "headers": headers}
    with without_variables("OLLAMA_"):
        return ChatOllama(model=endpoint.model, base_url=endpoint.root, client_kwargs=client)


def for_ollama(body: Body, context: int, version: tuple[int, ...]) -> Body:
    sampling = {name: body[name] for name in ("temperature", "top_p") if name in body}
    tokens = body.get("max_tokens") or body.get("max_completion_tokens")
    asked: Body = {"options": {"num_ctx": context, "num_predict": tokens, **sampling}}
    if schema := _schema(body):
        asked["format"] = schema if version < _SORTS_KEYS else "json"
    if effort := body.get("reasoning_effort"):
        asked["reasoning"] = False if effort == "none" else effort
    return asked


def anthropic(endpoint: Endpoint) -> "BaseChatModel":
    from anthropic import AsyncAnthropic, DefaultAsyncHttpxClient
    from langchain_anthropic import ChatAnthropic

    where: Body = {"base_url": endpoint.root, "api_key": endpoint.key or "none", "max_retries": 0}
    with without_variables("ANTHROPIC_", "LANGSMITH_", "LANGCHAIN_"):
        http = DefaultAsyncHttpxClient(follow_redirects=False, trust_env=not endpoint.local)
        client = AsyncAnthropic(**where, timeout=None, http_client=http)
        return ChatAnthropic.model_validate(
            {"model": endpoint.model, "async_client": client, **where}
        )


def for_anthropic(body: Body) -> Body:
    asked: Body = {
        name: body[name] for name in ("temperature", "top_p", "thinking") if name in body
    }
    asked["max_tokens"] = body.get("max_tokens") or body.get("max_completion_tokens")
    output: Body = {"effort": body["reasoning_effort"]} if "reasoning_effort" in body else {}
    if schema := _schema(body):
        output["format"] = {"type": "json_schema", "schema": schema}
    return asked | ({"output_config": output} if output else {})


async def chunks(
    model: "BaseChatModel", messages: list[Body], asked: Body
) -> AsyncGenerator[Body, None]:
    """A server's error is raised as `FalseSuccess`, with its status as the `code`."""
    from langchain_core.messages.ai import add_usage
    from langsmith import tracing_context

    usage = None
    stream = cast("AsyncGenerator[AIMessageChunk, None]", model.astream(messages, **asked))
    try:
        # LangChain would upload the story if the environment had tracing switched on.
        with tracing_context(enabled=False):
            async with aclosing(stream):
                async for chunk in stream:
                    usage = add_usage(usage, chunk.usage_metadata)
                    yield _as_openai(chunk, cast(Body, usage))
    except Exception as error:
        raise _translated(error) from None


def _as_openai(chunk: "AIMessageChunk", usage: Body) -> Body:
    about = chunk.response_metadata
    reason = about.get("done_reason") or about.get("stop_reason")
    delta = {
        "content": chunk.content,
        "reasoning": chunk.additional_kwargs.get("reasoning_content"),
    }
    cached = (usage.get("input_token_details") or {}).get("cache_read")
    counts = {"prompt_tokens": usage["input_tokens"], "completion_tokens": usage["output_tokens"]}
    return {
        "choices": [{"delta": delta, "finish_reason": reason and _FINISHES.get(reason, "stop")}],
        "usage": counts | {"prompt_tokens_details": {"cached_tokens": cached}},
    }


def _translated(error: Exception) -> Exception:
    """LangChain's own check of a request counts as the server's refusal of it."""
    status = getattr(error, "status_code", 400 if type(error) is ValueError else None)
    if status is None:
        return ConnectionError() if "Connect" in type(error).__name__ else error
    body = getattr(error, "body", None)
    said = body.get("error", {}).get("message") if isinstance(body, dict) else None
    headers = dict(getattr(getattr(error, "response", None), "headers", {}))
    waits = {name: value for name, value in headers.items() if name.startswith("retry-after")}
    message = said or getattr(error, "error", None) or str(error)
    return FalseSuccess({"message": message, "code": status, "headers": waits})


def _schema(body: Body) -> Body | None:
    return cast(Body | None, body.get("response_format", {}).get("json_schema", {}).get("schema"))
