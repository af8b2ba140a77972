"""Plain text: making it harmless, cutting it into sentences and words, and finding names."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

LINE_LIMIT = 4000
"""The most characters that a person may type as one line."""

_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\u200b]")
_UNSEEN = "[\u00ad\u034f\u200c-\u200f\u2060-\u2064\ufe00-\ufe0f]*"
LABELS = re.compile(
    rf"\b(?:{'|'.join(map(_UNSEEN.join, 'DICE RISK RULE SHEET MADE CLOCK WORLD FOE'.split()))})"
)
_ENDED = r"[.!?…。！？।؟][\"”’')*]*(?: ?[»」』])?$|—[\"”’»]$"
_OOC = r"(?:ooc\b|out[ -]of[ -](?:character|game)(?=:))"
"""An out-of-character marker. Spelt out it needs a colon, as a deed can be out of character."""
_ASIDE = (
    rf"(?i)\(\((.+?)\)\)|\[\[(.+?)\]\]|\(\s*{_OOC}[\s:,-]*((?:\([^()]*\)|[^()])*)\)?|"
    rf"[\[{{]\s*{_OOC}[\s:,-]*([^\]}}]*).?|(?:^{_OOC}[\s:,-]*|\b{_OOC}:|^//)(.*)"
)
_WORD = re.compile(r"\w[^ ']*(?:'\w[^ ']*)?")
_FULL_WIDTH_STOPS = ("。", "！", "？", "」", "』", "）", "。”", "！”", "？”")
_END = re.compile(r"[.!?…]+[\"”’')]*\s+(?=[^\sa-z])|[。！？]+[」』]?")
_TITLE = re.compile(r"\b(?:Mrs?|Ms|Dr|St|Lt|Sgt|Capt|Prof|No|[A-Z])\.\s+$")
_COMMON = """
a about after again all also am an and any are around as at away back be because been before being
but by can could did do does don't down even ever for from get gets go goes going got had has have
he her here hers him his how i i'll i'm if in into is it it's its just like make me more my myself
next no not now of off on one only onto or other our out over own she should so some still such
than that the their them then there these they this those through to too toward towards try under
until up us very was way we were what when where which while who whom why will with without would
yet you your yours yourself
"""
COMMON_WORDS = frozenset(_COMMON.split())


def inert(text: str) -> str:
    """The text as one line, with no terminal escape sequences or control characters."""
    visible = _CONTROL.sub(lambda found: " " if found[0].isspace() else "", _ESCAPE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def unforged(line: str) -> str:
    """Put `…` before a line that starts like an engine label or heading, to mark it as neither."""
    first = line.partition(" ")[0][:80]
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFKD", first)))
    alike = letters.isupper() and 3 <= len(letters) <= 5 and not letters.isascii()
    return f"… {line}" if alike or LABELS.fullmatch(letters) or first.startswith("==") else line


def asides(line: str) -> tuple[str, str]:
    """Split a line into its out-of-character part, marked in any usual way, and the rest."""
    said = (" ".join(filter(None, found.groups())) for found in re.finditer(_ASIDE, line))
    return inert(" ".join(said)), inert(re.sub(_ASIDE, "", line))


class _WordCharacters(dict[int, str]):
    """A translation table that keeps letters, digits, marks and apostrophes, and blanks the rest.

    `\\w` alone would drop the marks, which are the vowels of Hindi and Thai.
    """

    def __missing__(self, code: int) -> str:
        self[code] = chr(code) if unicodedata.category(chr(code))[0] in "LMN" else " "
        return self[code]


_WORD_CHARACTERS = _WordCharacters({ord("'"): "'", ord("’"): "'"})


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold().translate(_WORD_CHARACTERS))


def first_word(text: str) -> str:
    """Empty if there is none: a name or a line can be all signs."""
    return "".join(words(text)[:1])


def last_word(text: str) -> str:
    return "".join(words(text)[-1:])


def space_after(sentence: str) -> str:
    """The space that follows this sentence: none after a Chinese or Japanese stop."""
    return "" if sentence.endswith(_FULL_WIDTH_STOPS) else " "


def joined(parts: Iterable[str]) -> str:
    return "".join(part + space_after(part) for part in parts).strip()


def split_sentences(text: str) -> tuple[list[str], str]:
    """The finished sentences, and the rest. Speech in quotation marks stays in one piece."""
    done, start = [], 0
    for end in _END.finditer(text):
        sentence = text[start : end.end()]
        if not _TITLE.search(sentence) and not open_quote(sentence):
            done.append(sentence.strip())
            start = end.end()
    return done, text[start:]


def open_quote(text: str) -> bool:
    return text.count('"') % 2 == 1 or text.count("“") > text.count("”")


def sentences(text: str) -> list[str]:
    done, rest = split_sentences(text)
    return [*done, rest.strip()] if rest.strip() else done


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_sentence(text: str) -> str:
    text = capital(text.strip().rstrip(",;:"))
    return text if not text or re.search(_ENDED, text) else f"{text}."


def as_clause(text: str) -> str:
    """Fit to stand inside a sentence: no full stop, and no capital on a common first word."""
    text = text.strip().rstrip(".!,;: ")
    first = text.partition(" ")[0]
    common = first.lower() in COMMON_WORDS and first.partition("'")[0] != "I"
    return text[:1].lower() + text[1:] if common else text


def listed(items: Iterable[str], last: str = "and") -> str:
    """Join as `a, b and c`, or with semicolons if any item has a comma of its own."""
    *first, final = every = [*items] or [""]
    if first and any(", " in item for item in every):
        return f"{'; '.join(first)}; {last} {final}"
    return f"{', '.join(first)} {last} {final}" if first else final


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def pick_name(typed: str, names: Sequence[str]) -> str | None:
    """The name that the typed words match exactly, or else the only one that they partly match."""
    wanted = words(typed)
    for name in names:
        if wanted == words(name):
            return name
    partial = [
        name
        for name in names
        if wanted and all(any(word.startswith(part) for word in words(name)) for part in wanted)
    ]
    return partial[0] if len(partial) == 1 else None


def without_images(text: str) -> str:
    """Strip base64 `data:` URIs, which can be most of a file's size and say nothing to a reader."""
    header = r"data:[\w/+.-]{0,60}(?:;[\w=-]{1,40}){0,3};base64,"
    return re.sub(rf"{header}(?:[A-Za-z\d+/=]++|\r?\n(?=[A-Za-z\d+/=]{{40}}))*+", "", text)
