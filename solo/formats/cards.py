"""Character cards and lorebooks, read leniently. Their prompts and macros are never obeyed."""

import base64
import json
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from solo.core.characters import STORYTELLER
from solo.core.errors import BadInput
from solo.core.text import inert
from solo.formats.yaml_files import decode, read_bytes
from solo.table.setup import Lore

SUFFIXES = (".json", ".png", ".webp", ".jpg", ".jpeg", ".charx")
"""How cards come. All but the first two are known only so as to be refused clearly."""
LARGEST_CARD = 32 * 2**20
_PNG = b"\x89PNG\r\n\x1a\n"
_OTHER_WRAPPINGS = (b"\xff\xd8\xff", b"RIFF", b"GIF8", b"PK\x03\x04")
_LONGEST_TEXT = 4000
_UNLESS = ("1", "2")
"""SillyTavern's NOT ALL and NOT ANY, with which the secondary keys keep an entry out."""


@dataclass(frozen=True)
class Card:
    name: str
    description: str
    personality: str
    lore: tuple[Lore, ...]
    scenario: str = ""

    @property
    def background(self) -> str:
        return f"{self.name}: {self.description} {self.scenario}".strip()


def read_card(path: Path) -> Card:
    data = _unwrapped(read_json(path))
    name = _text(data.get("name") or data.get("char_name"), "")[:80].strip()
    if not name or "entries" in data:
        raise BadInput(f"{path} is not a character card: it names no character.")
    if name.casefold() == STORYTELLER:
        raise BadInput(f"{path}: a hero cannot be called '{STORYTELLER}'.")
    description = _text(data.get("description") or data.get("char_persona"), name)
    lore = _entries(data.get("character_book") or {}, name, path)
    about = (Lore(content=description, keys=(name,)),) if description else ()
    personality, scenario = (_text(data.get(key), name) for key in ("personality", "scenario"))
    return Card(name, description, personality, (*about, *lore), scenario)


def read_lore(path: Path) -> tuple[Lore, ...]:
    """From a lorebook, or from the one inside a card."""
    data = _unwrapped(read_json(path))
    book = data.get("character_book") or data
    if not isinstance(book, dict) or "entries" not in book:
        raise BadInput(f"{path} is not a lorebook, and has none inside it: there are no 'entries'.")
    name = _text(data.get("name"), "") if book is not data else ""
    return _entries(book, name or "the character", path)


def is_lorebook(path: Path) -> bool:
    return "entries" in _unwrapped(read_json(path))


def read_json(path: Path) -> dict[str, Any]:
    raw = read_bytes(path, LARGEST_CARD)
    if raw.startswith(_OTHER_WRAPPINGS):
        raise BadInput(f"{path} is neither JSON nor a PNG. Export the card as one of those.")
    try:
        text = decode(_embedded(raw, path) if raw.startswith(_PNG) else raw, path)
        data = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise BadInput(f"{path}, line {error.lineno}: not valid JSON ({error.msg}).") from None
    except (ValueError, RecursionError):
        raise BadInput(f"{path} holds no readable JSON.") from None
    if not isinstance(data, dict):
        raise BadInput(f"{path} should hold a JSON object.")
    return data


def _embedded(png: bytes, path: Path) -> bytes:
    texts = {key.lower(): value for key, value in _text_chunks(png)}
    if not (packed := texts.get(b"ccv3") or texts.get(b"chara")):
        raise BadInput(f"{path} is a picture with no character card in it.")
    return base64.b64decode(packed + b"==")


def _text_chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_PNG)
    while at + 8 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"tEXt":
            key, _, value = png[at + 8 : at + 8 + length].partition(b"\0")
            yield key, value
        at += length + 12


def _unwrapped(data: dict[str, Any]) -> dict[str, Any]:
    data = _folded(data)
    inner = _folded(data["data"]) if isinstance(data.get("data"), dict) else {}
    return data | {key: value for key, value in inner.items() if value}


def _folded(data: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in data.items()}


def _entries(book: Any, name: str, path: Path) -> tuple[Lore, ...]:
    entries = (_folded(book).get("entries") or []) if isinstance(book, dict) else None
    entries = list(entries.values()) if isinstance(entries, dict) else entries
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise BadInput(f"{path}: a lorebook's 'entries' should be a list of objects.")
    found = []
    for entry in map(_folded, entries):
        content = _text(entry.get("content"), name)
        if not content or _on(entry.get("disable")) or not _on(entry.get("enabled"), True):
            continue
        also = _keys(entry.get("secondary_keys") or entry.get("keysecondary"), name)
        extensions = entry["extensions"] if isinstance(entry.get("extensions"), dict) else {}
        logic = str(entry.get("selectivelogic", extensions.get("selectiveLogic")))
        order = str(entry.get("insertion_order", entry.get("order"))).strip()
        found.append(
            Lore(
                content=content,
                keys=_keys(entry.get("keys") or entry.get("key"), name),
                also=also if _on(entry.get("selective")) and logic not in _UNLESS else (),
                constant=_on(entry.get("constant")),
                case_sensitive=_on(entry.get("case_sensitive") or entry.get("casesensitive")),
                order=float(order) if re.fullmatch(r"-?\d{1,9}(\.\d+)?", order) else 0,
            )
        )
    return tuple(found)


def _on(flag: object, default: bool = False) -> bool:
    return default if flag is None else str(flag).strip().lower() in ("true", "1", "yes")


def _keys(given: object, name: str) -> tuple[str, ...]:
    keys = given.split(",") if isinstance(given, str) else given if isinstance(given, list) else []
    return tuple(filter(None, (_text(key, name) for key in keys)))


def _text(given: object, name: str) -> str:
    text = str(given)[: 2 * _LONGEST_TEXT] if isinstance(given, str | int) else ""
    text = re.sub(r"(?m)^@@.*$", "", text)
    text = re.sub(r"(?i)\{\{\s*char\s*\}\}|<(?:bot|char)>", lambda _: name, text)
    text = re.sub(r"(?i)\{\{\s*user\s*\}\}|<user>", "the player", text)
    return inert(re.sub(r"\{\{[^{}]*\}\}", "", text))[:_LONGEST_TEXT]
