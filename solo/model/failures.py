"""Whatever a server or a library raised, as a cause in plain words that never holds a key."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from time import time
from urllib.parse import urlsplit

import openai

from solo.core.text import inert
from solo.model.request import Endpoint, ModelFailure, Trouble

_OVERFLOW = r"context[ _](length|size|window)|(prompt|input|message)s? (is |are |was )?too long"
_ROLES = r"must alternate|system (role|message|prompt)s? (is |are )?not|developer instruction"
_SCHEMA = r"response_format|json.schema|grammar"
_NO_PROVIDER = r"no endpoints found that (can handle|support)"
_NO_MODEL = r"model_not_found|(not a valid|invalid|unknown) model|model \S+ (not found|does not ex)"
_RETRY_IN = r"retry(?: in |delay\W+)(\d+(?:\.\d+)?)s"
_DROPPED = ("RemoteProtocolError", "ReadError")


class FalseSuccess(Exception):
    """An error or a web page that came with status 200."""

    def __init__(self, body: object) -> None:
        self.body = body


def explain(error: Exception, endpoint: Endpoint) -> ModelFailure:
    where = "the built-in server" if endpoint.own else urlsplit(endpoint.base_url).netloc
    where = where.rpartition("@")[2]
    error = next((each for each in _causes(error) if isinstance(each, FalseSuccess)), error)
    if isinstance(error, openai.APIConnectionError):
        if any(type(each).__name__ in _DROPPED for each in _causes(error)):
            return ModelFailure(f"the connection to {where} was cut off", "down")
        return ModelFailure(f"nothing answers at {where}", "down")
    if isinstance(error, ConnectionError):
        return ModelFailure(f"nothing answers at {where}", "down")
    if not isinstance(error, openai.APIError | FalseSuccess):
        return ModelFailure(f"the reply from {where} was cut off, or was not a chat stream")
    body, whole = _unwrapped(error.body), str(error.body).lower()
    status, wait = 200, None
    if isinstance(error, openai.APIStatusError):
        status, wait = error.status_code, _asked_to_wait(error.response.headers)
    elif isinstance(body, dict) and re.fullmatch(r"[45]\d\d", str(body.get("code"))):
        status, wait = int(body["code"]), _asked_to_wait(body.get("headers") or {})
    if wait is None and (asked := re.search(_RETRY_IN, whole)):
        wait = float(asked[1])
    said = _said(body or str(error), endpoint.key)
    unknown = status == 404 or (status in (200, 400, 422) and bool(re.search(_NO_MODEL, whole)))
    if unknown and not re.search(_NO_PROVIDER, whole):
        cause = f"{where} has no model '{endpoint.model}', or the URL is wrong ({status})"
        return ModelFailure(cause, "setup", status=status, unknown_model=True)
    if status == 413:
        # Groq counts the room for a reply against its tokens a minute, and names the limit.
        limit = re.search(r"limit (\d+)", whole)
        cause = f"{where} takes no request so large (413), so prompts are now shorter"
        return ModelFailure(cause, "overflow", limit=int(limit[1]) if limit else None)
    cause, trouble = _diagnose(status, said, whole, where, endpoint)
    return ModelFailure(cause, trouble, wait, status)


def _diagnose(
    status: int, said: str, whole: str, where: str, endpoint: Endpoint
) -> tuple[str, Trouble]:
    if re.search(_OVERFLOW, whole):
        return "the prompt was too long for the model's context", "overflow"
    # A chat template's complaint can come with any status, and deep inside a trace.
    if re.search(_ROLES, whole):
        return f"{where} takes no system turn: roles must alternate", "refused"
    if "prefill" in whole:
        return f"{where} will not continue a reply: {said}", "refused"
    match status:
        case 200 | 500 | 501 if re.search(_SCHEMA, said.lower()):
            return f"{where} refused the request ({status}): {said}", "refused"
        case 200:
            return f"{where} reported an error: {said}", "reply"
        case 301 | 302 | 303 | 307 | 308:
            return f"{where} redirects to another address ({status}): check the URL", "setup"
        case 403 if "key" not in whole and endpoint.key:
            return f"{where} forbids the request (403): {said}", "setup"
        case 401 | 403:
            cure = "check" if endpoint.key else "set"
            return f"{where} refused the key ({status}): {cure} {endpoint.key_name}", "setup"
        case 429 if "quota" not in said.lower() or _is_brief(whole):
            return f"{where} is limiting the rate (429)", "busy"
        case 402 | 429:
            return f"{where} wants payment ({status}): {said}", "setup"
        case 400 | 404 | 422:
            return f"{where} refused the request ({status}): {said}", "refused"
    return (
        f"{where} failed ({status}): {said}",
        "busy" if status >= 500 or status == 408 else "reply",
    )


def _is_brief(whole: str) -> bool:
    """Whether a quota error is a short rate limit. Gemini calls per-minute limits quotas too."""
    return bool(re.search(_RETRY_IN, whole)) and not re.search(r"per ?day|limit: 0\b", whole)


def _unwrapped(body: object) -> object:
    """The innermost error. Gemini wraps it in a list, and OpenRouter in `metadata.raw`."""
    match body:
        case [first, *_]:
            return _unwrapped(first)
        case {"error": dict(inner)}:
            return _unwrapped(inner)
        case {"metadata": {"raw": raw}, **outer} if raw:
            with suppress(ValueError, TypeError):
                raw = json.loads(raw)
            return outer | {"message": _message(_unwrapped(raw))}
    return body


def _message(body: object) -> str:
    return str(body.get("message", body) if isinstance(body, dict) else body)


def _said(body: object, key: str) -> str:
    if re.search(r"(?i)<html|<!doctype", message := _message(body)):
        return "it sent a web page"
    message = inert(message).replace(key, "[key]") if key else inert(message)
    return message[:200].rstrip(".")


def _causes(error: BaseException) -> Iterator[BaseException]:
    while error.__cause__:
        yield (error := error.__cause__)


def _asked_to_wait(headers: Mapping[str, str]) -> float | None:
    milliseconds = _seconds(headers.get("retry-after-ms"))
    return _seconds(headers.get("retry-after")) if milliseconds is None else milliseconds / 1000


def _seconds(retry_after: str | None) -> float | None:
    for read in (float, lambda text: parsedate_to_datetime(text).timestamp() - time()):
        try:
            return max(0.0, read(retry_after or ""))
        except (ValueError, OverflowError):
            continue
    return None
