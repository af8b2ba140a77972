"""Reading a person's file as text, within a limit."""

import json
import re
import sys
from pathlib import Path

from solo.core.errors import BadInput

LARGEST_FILE = 2**20


def read_text(path: Path, limit: int = LARGEST_FILE) -> str:
    try:
        with path.open("rb") as file:
            return decode(within(file.read(limit + 1), limit, path), path)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None


def within(raw: bytes, limit: int, path: Path) -> bytes:
    if len(raw) > limit:
        raise BadInput(f"{path} is larger than the limit of {limit // 2**20} MB.")
    return raw


def decode(raw: bytes, path: Path) -> str:
    try:
        text = raw.decode(json.detect_encoding(raw)).lstrip("\ufeff").rstrip("\x1a\x00")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}, line {line}: this is not UTF-8. Save the file as UTF-8.") from None
    # Strip the code fence from text copied from a chat, keeping the line numbers.
    fenced = re.fullmatch(r"(\s*+)```\w*+(.*\n)```\s*+", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text


def warn(path: Path, doubt: str, line: int = 0) -> None:
    """Print a warning about a file that is used, but perhaps not as its writer meant."""
    print(f"solo: {path}{f', line {line}' if line else ''}: {doubt}", file=sys.stderr)
