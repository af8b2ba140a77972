"""Prompt files: turns headed `## system`, `## user` or `## assistant`, with Mustache blanks."""

import re
from collections.abc import Mapping
from pathlib import Path

from solo.core.errors import BadInput
from solo.core.text import listed
from solo.model.request import ModelFailure

_INSTALLED = Path(__file__).parents[1] / "prompts"
SHIPPED = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[2] / "prompts"

Turns = list[tuple[str, str]]


def load(overrides: Path | None = None) -> dict[str, Turns]:
    """Every prompt by name. A file of the same name in `overrides` takes a shipped one's place."""
    paths = {path.stem: path for path in sorted(SHIPPED.glob("*.md"))}
    for path in sorted(overrides.glob("*.md")) if overrides else ():
        if path.stem not in paths:
            raise BadInput(f"{path} overrides no prompt. The prompts are {listed(paths)}.")
        paths[path.stem] = path
    return {name: _turns(path) for name, path in paths.items()}


def fill(name: str, template: Turns, values: Mapping[str, object]) -> Turns:
    from solo.model.transport import render

    try:
        return render(template, values)
    except ModelFailure as mistake:
        raise ModelFailure(f"the prompt {name}.md has a mistake: {mistake}") from None


def _turns(path: Path) -> Turns:
    try:
        raw = path.read_bytes()
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise BadInput(f"{path} cannot be read as text: {error}.") from None
    # The files write {{name}}. Mustache would escape that for HTML, so it gets a third brace.
    text = re.sub(r"(?<!\{)\{\{\s*([\w.]+)\s*\}\}", r"{{{\1}}}", "\n".join(text.splitlines()))
    _, *parts = re.split(r"(?im)^## *(system|user|assistant) *$", text)
    turns = [
        (role.lower(), body.strip()) for role, body in zip(parts[::2], parts[1::2], strict=True)
    ]
    if not turns or turns[-1][0] != "user":
        raise BadInput(f"{path} must end with a turn headed '## user'.")
    return turns
