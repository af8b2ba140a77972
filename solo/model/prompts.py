"""Prompt files: turns headed `## system`, `## user` or `## assistant`, with Mustache blanks."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import groupby
from pathlib import Path

from solo.core.errors import BadInput
from solo.core.files import read_text, warn
from solo.core.text import inert, listed
from solo.model.request import ModelFailure, Request, Turn
from solo.model.schemas import in_words

_INSTALLED = Path(__file__).parents[1] / "prompts"
SHIPPED = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[2] / "prompts"

Turns = list[Turn]
_warn_once = cache(warn)


def load(overrides: Path | None = None) -> dict[str, Turns]:
    """Every prompt by name. A file at the same path in `overrides` takes a shipped one's place."""
    return {name: _turns(path) for name, path in (_shipped() | _overrides(overrides)).items()}


def overridden(folder: Path | None) -> list[str]:
    """The names of the prompts that this folder overrides."""
    return sorted(_overrides(folder))


def fingerprint_of_overrides(folder: Path | None) -> str:
    own = {name: _turns(path) for name, path in sorted(_overrides(folder).items())}
    return hashlib.sha256(json.dumps(own).encode()).hexdigest()[:16] if own else ""


def fill(template: Turns, request: Request) -> Turns:
    """The whole conversation that a request sends."""
    values = dict(request.values)
    if request.schema:
        values.setdefault("schema", in_words(request.schema))
    try:
        *before, last = render(template, values)
    except ModelFailure as mistake:
        raise ModelFailure(f"the prompt {request.prompt}.md has a mistake: {mistake}") from None
    return [*before, *request.history, last]


def render(turns: Turns, values: Mapping[str, object]) -> Turns:
    """Fill in the Mustache templates.

    They are only formatted, never invoked, so langchain has no run to trace or upload.
    """
    from langchain_core.prompts import ChatPromptTemplate

    try:
        template = ChatPromptTemplate.from_messages(turns, template_format="mustache")
        messages = template.format_messages(
            **{**dict.fromkeys(template.input_variables, ""), **values}
        )
    except (SyntaxError, ValueError, LookupError) as error:
        raise ModelFailure(inert(str(error))) from None
    return [(role, each.text.strip()) for (role, _), each in zip(turns, messages, strict=True)]


def estimated_tokens(turns: Turns) -> int:
    return sum(len(text) for _, text in turns) // 4


def alternating(turns: Iterable[Turn]) -> Turns:
    """Merge consecutive turns of one role, which chat templates such as Gemma's refuse."""
    runs = groupby(turns, key=lambda turn: turn[0])
    return [(role, "\n\n".join(text for _, text in run)) for role, run in runs]


def _shipped() -> dict[str, Path]:
    return {_name(path, SHIPPED): path for path in sorted(SHIPPED.rglob("*.md"))}


def _overrides(folder: Path | None) -> dict[str, Path]:
    """The user's prompt files, by name. Subfolders that the shipped prompts lack are ignored."""
    if not folder:
        return {}
    shipped = _shipped()
    places = sorted({(folder / name).parent for name in shipped})
    paths = {_name(path, folder): path for place in places for path in sorted(place.glob("*.md"))}
    for name in paths.keys() - shipped.keys():
        _warn_once(paths.pop(name), f"it overrides no prompt. The prompts are {listed(shipped)}.")
    return paths


def _name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).with_suffix("").as_posix()


def _turns(path: Path) -> Turns:
    text = read_text(path)
    # The files write {{name}}. Mustache would escape that for HTML, so it gets a third brace.
    text = re.sub(r"(?<!\{)\{\{\s*([\w.]+)\s*\}\}", r"{{{\1}}}", "\n".join(text.splitlines()))
    _, *parts = re.split(r"(?im)^## *(system|user|assistant) *$", text)
    turns = [
        (role.lower(), body.strip()) for role, body in zip(parts[::2], parts[1::2], strict=True)
    ]
    if not turns or turns[-1][0] != "user":
        raise BadInput(f"{path} must end with a turn headed '## user'.")
    return turns
