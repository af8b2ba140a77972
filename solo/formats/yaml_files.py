"""Read YAML as people save it. Every scalar is text until a schema says otherwise."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from solo.core.errors import BadInput
from solo.core.files import LARGEST_FILE, read_text, warn
from solo.core.text import counted, inert
from solo.core.values import plain_key
from solo.rules.games import CONTEXT

M = TypeVar("M", bound=BaseModel)
Where = tuple[str, ...]

DEEPEST = 20
MOST_ALIASES = 200
MOST_VALUES = 50_000
LONGEST_KEY = 200
MOST_TEXT = 2 * LARGEST_FILE
_TOO_DEEP = f"nesting is limited to {DEEPEST} levels"
_UNREADABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_CRAMPED = re.compile(r"[^\W\d]:\d$")
_NUMBERED = re.compile(r"(?<=\S) [(\[=]?(\d)[)\]]?$")
_IN_WORDS = frozenset(
    "name concept looks temperament characteristics specialties weaknesses scars title genre goal "
    "opening role wants says look details secrets setup danger cost success failure signs".split()
)
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Document:
    """A YAML file's keys and values, and the line of each."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Where, int] = {}
        self._texts: dict[str, int] = {}
        text = inert_lines(read_text(path))
        self._source = text.split("\n")
        try:
            self._check_limits(text)
            roots = [node for node in yaml.compose_all(text, _LOADER) if node.value]
        except yaml.MarkedYAMLError as error:
            raise self._not_yaml(error, text) from None
        except yaml.YAMLError as error:
            raise BadInput(f"{path} is not valid YAML: {inert(str(error))}") from None
        if roots[1:]:
            reason = "a second document starts here, after '---'; give each a file of its own"
            raise self._refusal(roots[1].start_mark.line + 1, reason)
        self._values = self._characters = 0
        data = self._value(roots[0], ()) if roots else None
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
            reason = cause(errors[0], model)
            # An error about the whole file has no key, so find its line by the name it quotes.
            quoted = (line for text, line in self._texts.items() if f"'{text}'" in reason)
            line = next((self._lines[part] for part in known if part in self._lines), 0)
            raise self._refusal(line or next(quoted, 1), reason) from None

    def _not_yaml(self, error: yaml.MarkedYAMLError, text: str) -> BadInput:
        mark = error.problem_mark or error.context_mark
        if "end of stream" in str(error.problem) or "flow" in str(error.context):
            mark = error.context_mark or mark  # Where the quote or the bracket was opened.
        lines = text.split("\n")
        line = min(mark.line + 1 if mark else 1, len(lines))
        if "nesting depth" in str(error.problem):
            return self._refusal(line, _TOO_DEEP)
        tabbed = "\t" in lines[line - 1]
        cure = "Use spaces, not tabs." if tabbed else "Text with ': ' or '#' needs quotes."
        return self._refusal(line, f"this is not valid YAML ({error.problem}). {cure}")

    def _check_limits(self, text: str) -> None:
        depth = aliases = values = 0
        for event in yaml.parse(text, _LOADER):
            values += isinstance(event, yaml.NodeEvent)
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            aliases += isinstance(event, yaml.AliasEvent)
            line = event.start_mark.line + 1 if event.start_mark else 1
            if depth > DEEPEST:
                raise self._refusal(line, _TOO_DEEP)
            if values > 2 * MOST_VALUES:
                raise self._refusal(line, f"a file is limited to {MOST_VALUES} values")
            if aliases > MOST_ALIASES:
                raise self._refusal(line, f"a file is limited to {MOST_ALIASES} aliases")

    def _value(self, node: yaml.Node, where: Where) -> Any:
        self._values += 1
        line = self._lines.setdefault(where, node.start_mark.line + 1)
        if self._values > MOST_VALUES or len(where) > DEEPEST:
            raise self._refusal(line, f"with its aliases, this has over {MOST_VALUES} values")
        if isinstance(node, yaml.ScalarNode):
            self._characters += len(node.value)
            if self._characters > MOST_TEXT:
                raise self._refusal(line, "with its aliases, this is over the limit of 2 MB")
            self._texts[node.value.strip()] = line
            blank = not node.style and node.value in ("", "~", "null")
            return self._with_its_hash(node, where) or (None if blank else node.value.strip())
        if isinstance(node, yaml.SequenceNode):
            return [self._item(item, (*where, str(n))) for n, item in enumerate(node.value)]
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise self._refusal(line, "a key must be plain text; put braces in quotes")
            if len(key.value) > LONGEST_KEY:
                raise self._refusal(line, f"a key is limited to {LONGEST_KEY} characters")
            self._check_spacing(key)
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

    def _item(self, node: yaml.Node, where: Where) -> Any:
        """Read a list item. The characteristic `- Strong 4` is taken to mean `- Strong: 4`."""
        value = self._value(node, where)
        self._check_spacing(node)
        plain = isinstance(node, yaml.ScalarNode) and not node.style
        numbered = plain and where[-2:-1] == ("characteristics",) and _NUMBERED.search(value or "")
        if numbered and numbered[1] in "12345":
            return {value[: numbered.start()].rstrip(" =-–"): numbered[1]}
        if numbered:
            doubt = f"'{value}' is taken as a name, since a characteristic is from 1 to 5."
            warn(self.path, doubt, node.start_mark.line + 1)
        return value

    def _with_its_hash(self, node: yaml.ScalarNode, where: Where) -> str:
        """The scalar with a `#7` restored that YAML cut off as a comment, as in `Unit #7`, or "".

        Only a number in a prose field is restored. Other `#word` comments get a warning.
        """
        end = node.end_mark
        tail = self._source[end.line][end.column : end.column + 4000] if not node.style else ""
        if not (cut := re.match(r" (#[^\s#].*?)(?: +# .*)?$", tail)) or node.value.isdecimal():
            return ""
        whole = f"{node.value} {cut[1]}".strip()
        if cut[1][1].isdecimal() and _IN_WORDS.intersection(where):
            return whole
        warn(self.path, f'{cut[1]} is a comment. If it is not, write "{whole}".', end.line + 1)
        return ""

    def _check_spacing(self, node: yaml.Node) -> None:
        """Refuse `Locks:5`, which YAML would read as one string and not as a key and a number."""
        if isinstance(node, yaml.ScalarNode) and not node.style and _CRAMPED.search(node.value):
            reason = f"'{inert(node.value)}' needs a space after the colon, or else quotes"
            raise self._refusal(node.start_mark.line + 1, reason)

    def _refusal(self, line: int, reason: str) -> BadInput:
        return BadInput(f"{self.path}, line {line}: {reason.rstrip('.')}.")


def inert_lines(text: str) -> str:
    """Remove control characters, which YAML refuses, and make no-break spaces plain ones."""
    kept = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    lines = (line.rstrip() for line in kept.split("\n"))
    return "\n".join(
        _indent(line) + _UNREADABLE.sub("", inert(line)) if _UNREADABLE.search(line) else line
        for line in lines
    )


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" "))]


def cause(error: ErrorDetails, model: type[BaseModel]) -> str:
    """A validation error in plain words. It omits the value, which might be a misplaced API key."""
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
        case "too_short":
            least = counted(error["ctx"]["min_length"], "item")
            return f"'{key}' needs at least {least}, each on a line of its own or all in [brackets]"
        case "too_long":
            return f"'{key}' can have at most {counted(error['ctx']['max_length'], 'item')}"
        case "string_too_long":
            return f"'{key}' is limited to {error['ctx']['max_length']} characters"
        case "int_parsing" | "int_type":
            return f"'{key}' should be a whole number"
        case "model_type" | "dict_type":
            return f"'{key}' should be made of 'key: value' lines"
    message = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return f"'{key}': {message}" if key else message


def _keys(model: type[BaseModel]) -> Iterator[str]:
    schema = model.model_json_schema()
    for part in (schema, *schema.get("$defs", {}).values()):
        yield from part.get("properties", ())
