"""A typed answer, read while it streams. Bad syntax is repaired, but a cut is never guessed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from json_repair import repair_json
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from solo.core.interrupts import uninterrupted
from solo.core.text import inert
from solo.model.request import ModelFailure, Request
from solo.model.schemas import portable

if TYPE_CHECKING:
    from solo.model.client import Client


Shape = TypeVar("Shape", bound=BaseModel)
_OBJECT = re.compile(r'\{\s*["}]')
_MARK = re.compile(r'(?s)\\.|\\\Z|["{}\[\],]')
_FENCE = re.compile(r"\s*(```\w*\s*)?")
_ENDED = r'"{}"\s*:\s*"(?:[^"\\]|\\.)*+"\s*(?:,\s*"\w+"|}})'
"""A string field and what follows it, which shows that no stray quotation mark ended it."""
_MOST_FAULTS = 3
NO_OBJECT = "the reply was not a JSON object"


class Invalid(ModelFailure):
    """A malformed or off-schema reply. The message can be sent back to the model."""

    def __init__(self, fault: str) -> None:
        super().__init__(fault)
        self.for_a_player = fault.partition(": ")[0]


class Redrafted(Exception):
    """What has been read of a reply has turned out to be a draft, and not the answer."""


class Answer(Generic[Shape]):
    """A streaming typed reply. The request starts at once, and runs until it ends or is closed.

    Each method may raise `ModelFailure` or `Redrafted`, and may be called again after Ctrl-C.
    """

    def __init__(
        self,
        client: "Client",
        request: Request,
        shape: type[Shape],
        prose: str = "",
        bare: bool = False,
    ) -> None:
        """With `bare`, a reply that has no object in it is taken as the `prose` field."""
        self._shape, self._prose, self._quirks, self._bare = shape, prose, client.quirks, bare
        self._draft, self._seen = _Draft(), 0
        self._used = False
        """Whether any of the reply has been given out."""
        self._reply = client.start(request.but(schema=request.schema or portable(shape)))

    @property
    def text(self) -> str:
        """The reply so far, less its reasoning."""
        self._catch_up()
        return self._draft.text

    @property
    def ended(self) -> bool:
        return self._draft.ended or bool(self._draft.end)

    def head(self, *fields: str) -> dict[str, Any]:
        """The raw JSON values of these top-level fields, as soon as all of them are whole."""
        while not (whole := self._so_far(partly=False)).keys() >= set(fields):
            if not self._more():
                whole = self.value().model_dump(mode="json", by_alias=True) | whole
                break
        self._used = True
        return {field: whole[field] for field in fields}

    def glimpse(self, field: str, key: str) -> object:
        """One string inside a top-level object, unchecked, once it is whole. Otherwise None."""
        while True:
            found = self._so_far(partly=True, strings=False).get(field)
            if isinstance(found, dict) and key in found:
                return found[key]
            if field in self._so_far(partly=False) or not self._more():
                return None

    def prose(self) -> Iterator[str]:
        """The pieces of the prose field that have not been given yet, until that field ends."""
        while self._prose:
            told, draft = self._so_far(partly=True).get(self._prose), self._draft
            if isinstance(told, str) and told.startswith(draft.told) and told != draft.told:
                new, draft.told = told[len(draft.told) :], told
                self._used = True
                yield new
            elif isinstance(told, str) and re.search(_ENDED.format(self._prose), draft.text):
                return
            elif not self._more():
                whole = str(getattr(self.value(), self._prose))
                yield from filter(None, [_beyond(draft.told, whole)])
                draft.told = whole
                return

    def value(self) -> Shape:
        while self._more():
            pass
        if self._has_two_objects():
            raise Invalid("the reply held more than one JSON object")
        text, last = self._draft.text.strip(), list(self._shape.model_fields)[-1]
        bare = self._bare and text and "{" not in text
        try:
            return self._shape.model_validate(
                {self._prose: text} if bare else _fields(self._draft, last)
            )
        except ValidationError as error:
            faults = [
                f"{'.'.join(map(str, fault['loc'])) or 'the object'}: {fault['msg']}"
                for fault in error.errors()[:_MOST_FAULTS]
            ]
            raise Invalid(
                inert(f"the reply does not fit the schema: {'; '.join(faults)}")
            ) from None

    def close(self) -> None:
        self._reply.close()

    def _has_two_objects(self) -> bool:
        draft = self._draft
        if not (draft.end and (second := _OBJECT.search(draft.text, draft.end))):
            return False
        first, rest = draft.text[draft.start : draft.end], draft.text[second.start() :]
        if rest.startswith(first) or first.startswith(rest):
            return False  # The model has only said the same again.
        # Stray quotation marks can make one object seem to end early.
        with suppress(ValueError):
            return from_json(_utf8(draft.text[draft.start : draft.end])) is not None
        return False

    def _more(self) -> bool:
        """Wait until there is something new to look at. False if there never will be."""
        if self._reply.wait(self._seen):
            before = self._draft
            self._catch_up()
            if self._used and (self._draft is not before or self._has_two_objects()):
                self._used, self._quirks.drafts = False, True
                raise Redrafted
            return True
        ended, self._draft.ended = self._draft.ended, True
        return not ended

    def _catch_up(self) -> None:
        with uninterrupted():
            for piece in self._reply.pieces[self._seen :]:
                self._draft = _Draft() if piece.restart else self._draft
                self._draft.add(piece.text)
                self._seen += 1

    def _so_far(self, partly: bool, strings: bool = True) -> dict[str, Any]:
        """The fields parsed so far. An object after other text may be a draft, so is held back."""
        draft = self._draft
        plain = not self._quirks.drafts and _FENCE.fullmatch(draft.text, 0, draft.start or 0)
        if draft.ended and self._has_two_objects():
            return {}
        if draft.start is not None and (draft.ended or plain):
            text = draft.text[draft.start : (draft.end or None) if partly else draft.settled]
            # Ignore parse errors here. `value` reports them, once the reply has ended.
            with suppress(ValueError):
                return dict(
                    from_json(_utf8(text), allow_partial="trailing-strings" if strings else True)
                )
        return {}


@dataclass
class _Draft:
    """Where the object lies in a reply. Each character of it is scanned once."""

    text: str = ""
    start: int | None = None
    settled: int = 0
    """The offset in `text` before which every top-level value is complete."""
    end: int = 0
    ended: bool = False
    told: str = ""
    _scanned: int = 0
    _depth: int = 0
    _quoted: bool = False

    @property
    def closes_its_last_value(self) -> bool:
        """Whether only the object's own last brace is missing, or its quotes have misled `add`."""
        text = self.text.rstrip("` \n")
        unclosed = text.count("{") + text.count("[") - text.count("}") - text.count("]")
        return unclosed <= 1 and text.endswith(("}", "]", '"', "null", "true", "false"))

    def add(self, more: str) -> None:
        self.text += more
        if self.start is None:
            if not (found := _OBJECT.search(self.text)):
                return
            self.start = self._scanned = found.start()
        for mark in _MARK.finditer(self.text, self._scanned):
            if self.end or mark[0] == "\\":
                self._scanned = mark.start()
                return
            if mark[0] == '"':
                self._quoted = not self._quoted
            elif not self._quoted:
                self._depth += (mark[0] in "{[") - (mark[0] in "}]")
            if not self._quoted and self._depth <= 1:
                self.settled = mark.end()
                self.end = 0 if self._depth else mark.end()
        self._scanned = len(self.text)


def _fields(draft: _Draft, dispensable: str) -> Any:
    """The object in a reply that has ended. A cut may cost only the last field."""
    start = draft.text.find("{") if draft.start is None else draft.start
    with suppress(ValueError):
        return from_json(_utf8(draft.text[start : draft.end or None]))
    text = _utf8(draft.text[start:]).decode(errors="replace")
    found = None
    with suppress(ValueError):
        found = from_json(repair_json(text, skip_json_loads=True)) if start >= 0 else None
    found = found[0] if isinstance(found, list) and found else found
    if not (found and isinstance(found, dict)):
        raise Invalid(NO_OBJECT)
    if draft.end or draft.closes_its_last_value:
        return found
    if list(found)[-1] != dispensable:
        raise Invalid("the reply was cut off before its JSON object ended")
    return {key: value for key, value in found.items() if key != dispensable}


def _beyond(told: str, whole: str) -> str:
    """The rest of the prose, once a repair has shown where it really ends."""
    return whole[len(told) :] if whole.startswith(told) else ""


def _utf8(text: str) -> bytes:
    """Encode as UTF-8, rejoining surrogate pairs that a server split across chunks."""
    with suppress(UnicodeEncodeError):
        return text.encode()
    if "\ud800" <= text[-1:] <= "\udbff":
        text = text[:-1]
    joined = text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    return joined.encode("utf-8", "surrogatepass")
