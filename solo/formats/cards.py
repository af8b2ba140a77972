"""Character cards and lorebooks, read leniently. Their prompts are never obeyed."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from solo.core.characters import STORYTELLER
from solo.core.errors import BadInput
from solo.core.files import warn
from solo.core.text import counted, inert, listed
from solo.formats.card_files import read_json
from solo.formats.macros import Macros, readable, without_staging
from solo.table.setup import Logic, Lore

SUFFIXES = (".json", ".png", ".apng", ".charx", ".lorebook", ".webp", ".jpg", ".jpeg")
"""The file suffixes of cards and lorebooks. A JPEG may have a CHARX zip appended."""
MOST_ENTRIES = 20_000
MOST_KEYS = 200_000
MOST_LORE = 4_000_000
"""The most characters in a lorebook. The journal's header holds a copy, and must stay readable."""
LONGEST_CARD = 200_000

Fields = dict[str, Any]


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


def read(path: Path) -> Card | tuple[Lore, ...]:
    data = _unwrapped(path)
    return _lore(data, path) if "entries" in data else _card(data, path)


def read_card(path: Path) -> Card:
    return _card(_unwrapped(path), path)


def read_lore(path: Path) -> tuple[Lore, ...]:
    """Read the entries of a lorebook, or of the lorebook inside a card."""
    return _lore(_unwrapped(path), path)


def _card(data: Fields, path: Path) -> Card:
    if not (name := _name(data)) or "entries" in data:
        raise BadInput(f"{path} is not a character card: it names no character.")
    if name.casefold() == STORYTELLER:
        raise BadInput(f"{path}: a hero cannot be called '{STORYTELLER}'.")
    if len(name) > 80:
        warn(path, f"a name is limited to 80 characters, so it is '{(name := name[:80].strip())}'.")
    about = data.get("description") or data.get("char_persona")
    given = about, data.get("personality"), data.get("scenario") or data.get("world_scenario")
    if sum(len(text) for text in given if isinstance(text, str)) > LONGEST_CARD:
        raise BadInput(f"{path}: a card's own text is limited to {LONGEST_CARD:,} characters.")
    macros = Macros(name)
    description, personality, scenario = (readable(macros.filled(text)) for text in given)
    lore = _entries(data.get("character_book") or {}, macros, path)
    if not (description or personality):
        warn(path, f"it says nothing of {name} but the name.")
    itself = (Lore(content=description, keys=(name,)),) if description else ()
    description = readable(without_staging(Macros(name).filled(about), name)) or description
    return Card(name, description, personality, (*itself, *lore), scenario)


def _lore(data: Fields, path: Path) -> tuple[Lore, ...]:
    book = data.get("character_book") or data
    if not isinstance(book, dict) or "entries" not in book:
        raise BadInput(f"{path} is not a lorebook, and has none inside it: there are no 'entries'.")
    name = _name(data)[:80] if book is not data else ""
    if not (lore := _entries(book, Macros(name or "the character"), path)):
        warn(path, "it gives no lore. Each entry needs text and a key, and must be switched on.")
    return lore


def _name(data: Fields) -> str:
    names = (data.get(key) for key in ("nickname", "name", "char_name"))
    texts = (inert(str(name)[:1000]) for name in names if isinstance(name, str | int))
    return next(filter(None, texts), "")


def _unwrapped(path: Path) -> Fields:
    data = _folded(read_json(path))
    return data | {key: value for key, value in _folded(data.get("data")).items() if value}


def _folded(data: object) -> Fields:
    """The fields with one spelling for each key: `caseSensitive` becomes `case_sensitive`."""
    pairs = data.items() if isinstance(data, dict) else ()
    plain = {key.strip().lower(): value for key, value in pairs if value is not None}
    return {_SPELLINGS.get(key, key): value for key, value in plain.items()}


_SPELLINGS = {
    "casesensitive": "case_sensitive",
    "key": "keys",
    "keysecondary": "secondary_keys",
    "order": "insertion_order",
    "text": "content",
    "forceactivation": "constant",
    "matchwholewords": "match_whole_words",
    "groupweight": "group_weight",
    "groupoverride": "group_override",
    "delayuntilrecursion": "delay_until_recursion",
    "scandepth": "scan_depth",
}
_DECORATOR = r"(?m)^[ \t]*+@@+(\w+)(.*)$"
_OBEYED = ("activate", "dont_activate", "activate_only_after")
_NOT_OBEYED = ("sticky", "cooldown", "scan_depth", "vectorized", "triggers")
"""Settings that say when an entry is sent, and that this game has no use for."""


def _entries(book: Any, macros: Macros, path: Path) -> tuple[Lore, ...]:
    given = (_folded(book).get("entries") or []) if isinstance(book, dict) else None
    given = list(given.values()) if isinstance(given, dict) else given
    if not isinstance(given, list) or not all(isinstance(entry, dict) for entry in given):
        raise BadInput(f"{path}: a lorebook's 'entries' should be a list of objects.")
    if len(given) > MOST_ENTRIES:
        raise BadInput(f"{path}: a lorebook is limited to {MOST_ENTRIES:,} entries.")
    entries = [e for e in (_folded(e) for e in given) if _switched_on(e)]
    keys = [key for e in entries for kind in ("keys", "secondary_keys") for key in _keys(e, kind)]
    texts = (*keys, *(entry.get("content") for entry in entries))
    if len(keys) > MOST_KEYS or sum(len(t) for t in texts if isinstance(t, str)) > MOST_LORE:
        raise BadInput(
            f"{path}: a lorebook is limited to {MOST_LORE:,} characters and {MOST_KEYS:,} keys."
        )
    lore = tuple(found for entry in entries if (found := _entry(entry, macros)))
    if ignored := sorted({name for entry in entries for name in _ignored(entry)}):
        warn(path, f"these settings are ignored: {inert(listed(ignored))[:300]}.")
    if waiting := sum(map(_waits_for_another, entries)):
        count = counted(waiting, "entry", "entries")
        warn(
            path, f"left out, as one entry never brings up another: {count} with a recursion delay."
        )
    if patterns := sum(bool(re.fullmatch(r"/.+/[a-z]*", key)) for key in keys):
        warn(path, f"keys that are /patterns/ never match, and it has {patterns}.")
    if macros.left_out:
        warn(path, f"left out for depending on macros: {counted(macros.left_out, 'passage')}.")
    return lore


def _switched_on(entry: Fields) -> bool:
    return _on(entry.get("enabled", True)) and not _on(entry.get("disable"))


def _settings(entry: Fields) -> Fields:
    """An entry's fields, overridden by any that SillyTavern keeps under `extensions`."""
    return entry | _folded(entry.get("extensions"))


def _waits_for_another(entry: Fields) -> bool:
    level = _settings(entry).get("delay_until_recursion")
    return _on(level) or _number(level, 0) > 0


def _ignored(entry: Fields) -> list[str]:
    decorators = (name for name, _ in re.findall(_DECORATOR, str(entry.get("content"))))
    settings = _settings(entry)
    return [
        *(name for name in _NOT_OBEYED if settings.get(name)),
        *(f"@@{name}" for name in decorators if name not in _OBEYED),
    ]


def _entry(own: Fields, macros: Macros) -> Lore | None:
    entry, text = _settings(own), macros.filled(own.get("content"))
    decorators = dict(re.findall(_DECORATOR, text))
    keys, also = (
        tuple(filter(None, (inert(macros.filled(key)) for key in _keys(own, kind))))
        for kind in ("keys", "secondary_keys")
    )
    constant = _on(entry.get("constant")) or "activate" in decorators
    chancy = _on(entry.get("useprobability", True))
    chance = _number(entry.get("probability"), 100) if chancy else 100
    stopped = chance <= 0 or "dont_activate" in decorators or _waits_for_another(own)
    content = inert(re.sub(_DECORATOR, "", text))
    if not (content and (keys or constant)) or (stopped and "activate" not in decorators):
        return None
    also = also if _on(entry.get("selective")) else ()
    logic = int(_number(entry.get("selectivelogic"), 0)) if also else 0
    return Lore(
        content=content,
        keys=keys,
        also=also,
        logic=get_args(Logic)[logic if 0 <= logic < 4 else 0],
        constant=constant,
        case_sensitive=_on(entry.get("case_sensitive")),
        chance=min(100, chance),
        order=_number(entry.get("insertion_order"), 0),
        whole_words=_on(entry.get("match_whole_words", True)),
        # A delay counts messages, of which a turn has two.
        from_turn=int(
            max(
                _number(entry.get("delay"), 0) / 2,
                _number(decorators.get("activate_only_after"), 0),
            )
        ),
        groups=tuple(filter(None, map(inert, _keys(entry, "group")))),
        weight=max(1, int(_number(entry.get("group_weight"), 100))),
        preferred=_on(entry.get("group_override")),
    )


def _on(flag: object) -> bool:
    return str(flag).strip().lower() in ("true", "1", "yes")


def _number(given: object, default: float) -> float:
    text = str(given).strip()
    return float(text) if re.fullmatch(r"-?\d{1,9}(\.\d+)?", text) else default


def _keys(entry: Fields, kind: str) -> list[str]:
    given = entry.get(kind)
    keys = given.split(",") if isinstance(given, str) else given if isinstance(given, list) else []
    return [str(key) for key in keys if isinstance(key, str | int)]
