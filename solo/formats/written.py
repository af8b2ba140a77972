"""Read YAML as people save it. Every scalar is text until a schema says otherwise."""

import codecs
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from solo.core.errors import BadInput
from solo.core.text import inert
from solo.core.values import plain_key
from solo.rules.games import CONTEXT

M = TypeVar("M", bound=BaseModel)
Where = tuple[str, ...]

LARGEST_FILE = 2**20
DEEPEST = 20
MOST_ALIASES = 200
MOST_VALUES = 50_000
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    if len(raw) > limit:
        raise BadInput(f"{path} is larger than the limit of {limit // 2**20} MB.")
    return raw


def decode(raw: bytes, path: Path) -> str:
    encoding = "utf-8-sig"
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in raw[:2]:
        encoding = "utf-16-le" if raw[0] else "utf-16-be"
    try:
        return raw.decode(encoding).lstrip("\ufeff").rstrip("\x1a\x00")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}, line {line}: this is not UTF-8. Save the file as UTF-8.") from None


class Document:
    """A YAML file's keys and values, and the line of each."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Where, int] = {}
        text = inert_lines(decode(read_bytes(path, LARGEST_FILE), path))
        try:
            self._check_limits(text)
            root = yaml.compose(text, _LOADER)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            number = mark.line + 1 if mark else 1
            tabbed = "\t" in text.split("\n")[number - 1 : number][0] if mark else False
            cure = "Use spaces, not tabs." if tabbed else "Text with ': ' or '#' needs quotes."
            raise self._refusal(
                number, f"this is not valid YAML ({error.problem}). {cure}"
            ) from None
        except yaml.YAMLError as error:
            raise BadInput(f"{path} is not valid YAML: {inert(str(error))}") from None
        self._values = 0
        data = self._value(root, ()) if root else None
        if not isinstance(data, dict | None):
            raise self._refusal(1, "the file should be made of 'key: value' lines")
        self.data: dict[str, Any] = data or {}

    def has(self, key: str) -> bool:
        return key in map(plain_key, self.data)

    def read(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data, context=CONTEXT)
        except ValidationError as error:
            errors = sorted(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
            where = tuple(plain_key(part) for part in errors[0]["loc"])
            known = (where[:length] for length in range(len(where), 0, -1))
            line = next((self._lines[part] for part in known if part in self._lines), 1)
            raise self._refusal(line, cause(errors[0], model)) from None

    def _check_limits(self, text: str) -> None:
        depth = aliases = 0
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            aliases += isinstance(event, yaml.AliasEvent)
            line = event.start_mark.line + 1 if event.start_mark else 1
            if depth > DEEPEST:
                raise self._refusal(line, f"nesting is limited to {DEEPEST} levels")
            if aliases > MOST_ALIASES:
                raise self._refusal(line, f"a file is limited to {MOST_ALIASES} aliases")

    def _value(self, node: yaml.Node, where: Where) -> Any:
        self._values += 1
        line = self._lines.setdefault(where, node.start_mark.line + 1)
        if self._values > MOST_VALUES or len(where) > DEEPEST:
            raise self._refusal(line, f"with its aliases, this has over {MOST_VALUES} values")
        if isinstance(node, yaml.ScalarNode):
            blank = not node.style and node.value in ("", "~", "null")
            return None if blank else node.value.strip()
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, (*where, str(n))) for n, item in enumerate(node.value)]
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise self._refusal(line, "a key must be plain text; put braces in quotes")
            if key.value == "<<" and isinstance(value, yaml.MappingNode):
                merged |= self._value(value, (*where, "<<"))
                continue
            inner = (*where, plain_key(key.value))
            if inner in self._lines:
                first = f"first on line {self._lines[inner]}"
                raise self._refusal(line, f"the key '{inert(key.value)}' is given twice, {first}")
            self._lines[inner] = line
            own[key.value.strip()] = self._value(value, inner)
        return merged | own

    def _refusal(self, line: int, reason: str) -> BadInput:
        return BadInput(f"{self.path}, line {line}: {reason.rstrip('.')}.")


def inert_lines(text: str) -> str:
    """YAML refuses control characters, and does not take a no-break space for a space."""
    kept = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    lines = (line.rstrip() for line in kept.split("\n"))
    return "\n".join(
        line if line.replace("\t", " ").isprintable() else _indent(line) + inert(line)
        for line in lines
    )


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" "))]


def cause(error: ErrorDetails, model: type[BaseModel]) -> str:
    """What is wrong, without the value, which might be a key pasted in the wrong place."""
    names = [inert(part) for part in error["loc"] if isinstance(part, str) and part != "[key]"]
    key = names[-1] if names else ""
    match error["type"]:
        case "extra_forbidden":
            close = error.get("ctx", {}).get("close") or get_close_matches(
                key, set(_keys(model)), 1
            )
            return f"unknown key '{key}'" + (f" (did you mean '{close[0]}'?)" if close else "")
        case "missing":
            return f"'{key}' is missing"
        case "string_type":
            return f"'{key}' should be text; if it holds ': ' or brackets, put it in quotes"
        case "tuple_type" | "list_type":
            return f"'{key}' should be a list"
        case "model_type" | "dict_type":
            return f"'{key}' should be made of 'key: value' lines"
    message = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return f"'{key}': {message}" if key else message


def _keys(model: type[BaseModel]) -> Iterator[str]:
    schema = model.model_json_schema()
    for part in (schema, *schema.get("$defs", {}).values()):
        yield from part.get("properties", ())
