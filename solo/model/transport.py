"""HTTP to one server, through the openai library or `native`. It is slow to import."""

import asyncio
import re
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import openai

from solo.core.text import inert
from solo.model import native
from solo.model.failures import FalseSuccess, explain
from solo.model.ollama import Ollama, found
from solo.model.prompts import Turns
from solo.model.request import Endpoint, ModelFailure
from solo.model.wire import with_messages

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

PEEK = 3
"""Timeout, in seconds, for optional look-ups such as the context size."""
_NOT_FOR_CHAT = (
    r"-pro\b|codex|deep-research|computer-use|gpt-5\.6-sol|-instruct|babbage|davinci"
    r"|embedding|moderation|whisper|tts|transcribe|audio|realtime|dall-e|image|sora"
)
"""OpenAI's models that take only the Responses API, or no conversation at all."""


async def _see_through(response: Any) -> None:
    """Raise `FalseSuccess` for a web page or a JSON error that came with status 200.

    The openai library would read either as an empty stream, and lose what the server said.
    """
    kind = response.headers.get("content-type", "")
    if response.status_code == 200 and ("json" in kind or "html" in kind):
        await response.aread()
        if response.text.lstrip().startswith("<"):
            raise FalseSuccess("<html>")
        with suppress(ValueError, AttributeError):
            if error := response.json().get("error"):
                raise FalseSuccess(error)


class Transport:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        host = urlsplit(endpoint.base_url).hostname or ""
        local = endpoint.local
        self._chat: BaseChatModel | None = None
        self._finding: asyncio.Task[Ollama | None] | None = None
        try:
            with native.without_variables(*(() if host == "api.openai.com" else ("OPENAI_",))):
                self._api = openai.AsyncOpenAI(
                    base_url=endpoint.base_url,
                    api_key=endpoint.key or "none",
                    max_retries=0,
                    timeout=None,
                    # llama.cpp may close a connection just as the next request is sent on it.
                    default_headers={"Connection": "close"} if local else None,
                    http_client=openai.DefaultAsyncHttpxClient(
                        # A redirect would take the story to an address that nobody configured.
                        follow_redirects=False,
                        trust_env=not local,
                        event_hooks={"response": [_see_through]},
                    ),
                )
        except Exception:  # The error is dropped, as it may quote a proxy's password.
            cause = "no connection can be made: check the URL, and any proxy or SSL variables"
            raise ModelFailure(cause, "setup") from None

    async def chunks(
        self, question: str, turns: Turns, parameters: dict[str, Any]
    ) -> AsyncGenerator[object, None]:
        """Each event's JSON, as an OpenAI server would send it."""
        body = {"model": self.endpoint.model, "stream": True, **with_messages(turns, parameters)}
        try:
            if server := await self.ollama():
                self._chat = self._chat or native.ollama(self.endpoint)
                asked = native.for_ollama(body, server.context, server.version)
                events = native.chunks(self._chat, body["messages"], asked)
            elif self.endpoint.vendor == "anthropic":
                self._chat = self._chat or native.anthropic(self.endpoint)
                events = native.chunks(self._chat, body["messages"], native.for_anthropic(body))
            else:
                events = self._completions(question, body)
            async with aclosing(events):
                async for chunk in events:
                    yield chunk
        except Exception as error:  # The libraries let many kinds escape on a malformed reply.
            raise explain(error, self.endpoint) from None

    async def _completions(self, question: str, body: dict[str, Any]) -> AsyncGenerator[Any, None]:
        async with await self._api.post(
            "/chat/completions",
            body=body,
            options={"headers": {"X-Solo-Question": question}},
            cast_to=object,
            stream=True,
            stream_cls=openai.AsyncStream[object],
        ) as stream:
            async for chunk in stream:
                yield chunk

    async def ollama(self) -> Ollama | None:
        """Asked once, however many requests are waiting to know."""
        self._finding = self._finding or asyncio.create_task(found(self.endpoint, self.peek))
        return await asyncio.shield(self._finding)

    async def models(self) -> list[str]:
        try:
            page = await self._get("/models")
            names = sorted(inert(str(model["id"])) for model in page["data"] or ())
        except Exception as error:
            raise explain(error, self.endpoint) from None
        if self.endpoint.vendor == "openai":
            return [name for name in names if not re.search(_NOT_FOR_CHAT, name)]
        return names

    async def peek(self, url: str, body: object = None) -> Any:
        """The JSON of one of this server's pages, or None if it does not come at once."""
        with suppress(Exception):
            page = self._api.post(url, body=body, cast_to=object) if body else self._get(url)
            return await asyncio.wait_for(page, PEEK)
        return None

    async def close(self) -> None:
        await self._api.close()

    async def _get(self, url: str) -> Any:
        """GET a JSON page. Anthropic's and Gemini's native routes take the key in other headers."""
        key = self.endpoint.key
        headers: dict[str, str | openai.Omit] = {}
        if self.endpoint.vendor == "anthropic":
            headers = {"x-api-key": key, "anthropic-version": "2023-06-01"}
        elif self.endpoint.vendor == "gemini" and url != "/models":
            headers = {"x-goog-api-key": key}
        if headers:
            headers["Authorization"] = openai.omit
        return await self._api.get(url, cast_to=object, options={"headers": headers})
