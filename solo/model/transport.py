"""One streamed call through langchain and openai. Slow to import, so it is imported late."""

import os
import re
import warnings
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import contextmanager, suppress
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
# A chunk of an odd shape would print this in the middle of the story.
warnings.filterwarnings("ignore", "Pydantic serializer warnings")

_OVERFLOW = r"context[ _](length|size|window)|(prompt|input|message)s? (is |are |was )?too long"
_ROLES = r"must alternate|system (role|message|prompt)s? (is |are )?not|developer instruction"
_DROPPED = ("RemoteProtocolError", "ReadError")
_LOOPBACK = r"(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1"


class _FalseSuccess(Exception):
    """An error or a web page that came with status 200."""

    def __init__(self, body: object) -> None:
        self.body = body


async def _see_through(response: Any) -> None:
    """The libraries would read either as an empty stream, and lose what the server said."""
    kind = response.headers.get("content-type", "")
    if response.status_code == 200 and ("json" in kind or "html" in kind):
        await response.aread()
        if response.text.lstrip().startswith("<"):
            raise _FalseSuccess("<html>")
        with suppress(ValueError, AttributeError):
            if error := response.json().get("error"):
                raise _FalseSuccess(error)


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
        raise ModelFailure(inert(str(error))) from None
    return [(role, each.text.strip()) for (role, _), each in zip(turns, messages, strict=True)]


class Transport:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        host = urlsplit(endpoint.base_url).hostname or ""
        # A redirect would take the story to an address that nobody configured.
        http: dict[str, Any] = {"follow_redirects": False}
        http["trust_env"] = not re.fullmatch(_LOOPBACK, host)
        try:
            with _without_openai_variables(keep=host == "api.openai.com"):
                self._chat = _Chat(
                    model=endpoint.model,
                    base_url=endpoint.base_url,
                    api_key=endpoint.key or "none",  # type: ignore[arg-type]
                    max_retries=0,
                    use_responses_api=False,
                    require_finish_signal=True,
                    stream_chunk_timeout=None,
                    openai_proxy=None,
                    http_socket_options=(),
                    http_client=openai.DefaultHttpxClient(**http),
                    http_async_client=openai.DefaultAsyncHttpxClient(
                        **http, event_hooks={"response": [_see_through]}
                    ),
                )
        except Exception:  # Its message may quote a proxy's password.
            cause = "no connection can be made: check the URL, and any proxy or SSL variables"
            raise ModelFailure(cause, "setup") from None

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
        error = next((each for each in _causes(error) if isinstance(each, _FalseSuccess)), error)
        said, whole = self._said(error), str(getattr(error, "body", "")).lower()
        if re.search(_OVERFLOW, whole):
            return ModelFailure("the prompt was too long for the model's context", "overflow")
        # A chat template's complaint can come with any status, and deep inside a trace.
        if re.search(_ROLES, whole):
            return ModelFailure(f"{where} takes no system turn: roles must alternate", "refused")
        if "prefill" in whole:
            return ModelFailure(f"{where} will not continue a reply: {said}", "refused")
        if isinstance(error, openai.APIConnectionError):
            if any(type(each).__name__ in _DROPPED for each in _causes(error)):
                return ModelFailure(f"the connection to {where} was cut off", "down")
            return ModelFailure(f"nothing answers at {where}", "down")
        if not isinstance(error, openai.APIStatusError):
            if isinstance(error, openai.APIError | _FalseSuccess):
                return ModelFailure(f"{where} reported an error: {said}")
            return ModelFailure(f"the reply from {where} was cut off, or was not a chat stream")
        wait = _seconds(error.response.headers.get("retry-after"))
        match status := error.status_code:
            case 301 | 302 | 303 | 307 | 308:
                cause = f"{where} redirects to another address ({status}): check the URL"
                return ModelFailure(cause, "setup")
            case 403 if "key" not in whole and endpoint.key:
                return ModelFailure(f"{where} forbids the request (403): {said}", "setup")
            case 401 | 403:
                cure = "check" if endpoint.key else "set"
                cause = f"{where} refused the key ({status}): {cure} {endpoint.key_name}"
                return ModelFailure(cause, "setup")
            case 404:
                cause = f"{where} has no model '{endpoint.model}', or the URL is wrong (404)"
                return ModelFailure(cause, "setup")
            case 429 if "quota" not in said.lower():
                return ModelFailure(f"{where} is limiting the rate (429)", "busy", wait)
            case 402 | 429:
                return ModelFailure(f"{where} wants payment ({status}): {said}", "setup")
            case 400 | 422:
                return ModelFailure(f"{where} refused the request ({status}): {said}", "refused")
        cause = f"{where} failed ({status}): {said}"
        return ModelFailure(cause, "busy" if status >= 500 else "reply", wait)

    def _said(self, error: Exception) -> str:
        body = getattr(error, "body", None)
        message = str(body.get("message", body) if isinstance(body, dict) else body or error)
        if re.search(r"(?i)<html|<!doctype", message):
            return "it sent a web page"
        message = inert(message)
        if self.endpoint.key:
            message = message.replace(self.endpoint.key, "[key]")
        return message[:200].rstrip(".")


def _causes(error: BaseException) -> Iterator[BaseException]:
    while error.__cause__:
        yield (error := error.__cause__)


def _seconds(retry_after: str | None) -> float | None:
    for read in (float, lambda text: parsedate_to_datetime(text).timestamp() - time()):
        try:
            return max(0.0, read(retry_after or ""))
        except (ValueError, OverflowError):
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
