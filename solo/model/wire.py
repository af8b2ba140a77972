"""One streamed call through langchain and openai. Slow to import, so only `client` does, late."""

import os
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import contextmanager
from email.utils import parsedate_to_datetime
from time import time
from typing import Any
from urllib.parse import urlsplit

import langsmith
import openai
from langchain_core.outputs import ChatGenerationChunk
from langchain_core.prompts import ChatPromptTemplate
from langchain_openai import ChatOpenAI

from solo.core.text import inert
from solo.model.prompts import Turns
from solo.model.request import Endpoint, ModelFailure

# These would upload the story to a tracing service, or make langchain refuse to start.
for _name in [name for name in os.environ if name.startswith(("LANGCHAIN_", "LANGSMITH_"))]:
    del os.environ[_name]
langsmith.configure(enabled=False)

_OVERFLOW = ("context length", "context_length", "context size", "context window", "too long")


class _Chat(ChatOpenAI):
    def _convert_chunk_to_generation_chunk(
        self, chunk: dict[str, Any], *args: Any, **kwargs: Any
    ) -> ChatGenerationChunk | None:
        """Keep the server's own chunk: langchain drops its reasoning fields and timings."""
        converted = super()._convert_chunk_to_generation_chunk(chunk, *args, **kwargs)
        if converted:
            converted.message.additional_kwargs["raw"] = [chunk]
        return converted


def render(turns: Turns, values: Mapping[str, object]) -> Turns:
    try:
        template = ChatPromptTemplate.from_messages(turns, template_format="mustache")
        messages = template.format_messages(
            **{**dict.fromkeys(template.input_variables, ""), **values}
        )
    except (SyntaxError, ValueError, LookupError) as error:
        raise ModelFailure(f"a prompt file has a mistake: {inert(str(error))}", "setup") from None
    return [(role, each.text.strip()) for (role, _), each in zip(turns, messages, strict=True)]


class Wire:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        host = urlsplit(endpoint.base_url).hostname
        near = host in ("localhost", "::1") or str(host).startswith("127.")
        with _without_openai_variables(keep=host == "api.openai.com"):
            self._chat = _Chat(
                model=endpoint.model,
                base_url=endpoint.base_url,
                api_key=endpoint.key or "none",  # type: ignore[arg-type]
                max_retries=0,
                use_responses_api=False,
                require_finish_signal=True,
                stream_chunk_timeout=None,
                http_client=openai.DefaultHttpxClient(trust_env=not near),
                http_async_client=openai.DefaultAsyncHttpxClient(trust_env=not near),
            )

    async def chunks(
        self, turns: Turns, body: dict[str, Any], usage: bool
    ) -> AsyncIterator[dict[str, Any]]:
        try:
            async for chunk in self._chat.astream(turns, extra_body=body, stream_usage=usage):
                for raw in chunk.additional_kwargs.get("raw", ()):
                    yield raw
        except Exception as error:  # The libraries let many kinds escape on a malformed reply.
            raise self._explain(error) from None

    async def models(self) -> list[str]:
        try:
            page = await self._chat.root_async_client.models.list()
            return sorted(inert(str(model.id)) for model in page.data)
        except Exception as error:
            raise self._explain(error) from None

    async def close(self) -> None:
        await self._chat.root_async_client.close()

    def _explain(self, error: Exception) -> ModelFailure:
        endpoint = self.endpoint
        where = "the built-in server" if endpoint.own else urlsplit(endpoint.base_url).netloc
        where = where.rpartition("@")[2]
        said = self._said(error)
        if any(sign in f"{said} {getattr(error, 'code', '')}".lower() for sign in _OVERFLOW):
            return ModelFailure("the prompt was too long for the model's context", "overflow")
        if isinstance(error, openai.APIConnectionError):
            return ModelFailure(f"nothing answers at {where}", "down")
        if not isinstance(error, openai.APIStatusError):
            if isinstance(error, openai.APIError):
                return ModelFailure(f"{where} reported an error: {said}")
            return ModelFailure(f"the reply from {where} was cut off, or was not a chat stream")
        match status := error.status_code:
            case 401 | 403:
                cure = "check" if endpoint.key else "set"
                cause = f"{where} refused the key ({status}): {cure} {endpoint.key_name}"
                return ModelFailure(cause, "setup")
            case 404:
                cause = f"{where} has no model '{endpoint.model}', or the URL is wrong (404)"
                return ModelFailure(cause, "setup")
            case 429 if "quota" not in said.lower():
                wait = _seconds(error.response.headers.get("retry-after"))
                return ModelFailure(f"{where} is limiting the rate (429)", "busy", wait)
            case 402 | 429:
                return ModelFailure(f"{where} wants payment ({status}): {said}", "setup")
            case 400 | 422:
                return ModelFailure(f"{where} refused the request ({status}): {said}", "refused")
        return ModelFailure(
            f"{where} failed ({status}): {said}", "busy" if status >= 500 else "reply"
        )

    def _said(self, error: Exception) -> str:
        body = getattr(error, "body", None)
        message = str(body.get("message", body) if isinstance(body, dict) else body or error)
        if self.endpoint.key:
            message = message.replace(self.endpoint.key, "[key]")
        return (
            "it sent a web page" if "<html" in message.lower() else inert(message)[:200].rstrip(".")
        )


def _seconds(retry_after: str | None) -> float | None:
    for read in (float, lambda text: parsedate_to_datetime(text).timestamp() - time()):
        try:
            return max(0.0, read(retry_after or ""))
        except ValueError:
            continue
    return None


@contextmanager
def _without_openai_variables(keep: bool) -> Iterator[None]:
    """The libraries would send an OpenAI key, organisation and headers to any server."""
    names = [] if keep else [name for name in os.environ if name.startswith("OPENAI_")]
    hidden = {name: os.environ.pop(name) for name in names}
    try:
        yield
    finally:
        os.environ.update(hidden)
