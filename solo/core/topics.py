"""The topics that a player wants kept out, and finding them in text of any script."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from solo.core.english import stem
from solo.core.matching import folded, is_unspaced, word_starts
from solo.core.text import COMMON_WORDS, joined, sentences, words

_BETWEEN = r"(?i)[,;/&，、；،]|\s(?:and|n?or|y|o|et|ou|und|oder|e|и|или|أو|और|या)\s"
_PADDING = COMMON_WORDS | set(
    "anything please mention mentions involving related stuff things scared afraid fear phobia "
    "hate want".split()
)
_IRREGULAR = {"mice": "mouse", "lice": "louse", "geese": "goose", "teeth": "tooth", "feet": "foot"}
BLANK = "[…]"


def topics_in(typed: str) -> list[str]:
    """Split typed text into topics: `blood or gore` is two."""
    return [topic.strip() for topic in re.split(_BETWEEN, typed) if words(topic)]


def touches(text: str, avoid: Iterable[str]) -> bool:
    """Whether the text has every keyword of any one topic, in some form."""
    return any(_found(text, avoid))


def without_topics(text: str, avoid: Iterable[str]) -> str:
    """The text without the sentences that touch an avoided topic."""
    if not touches(text, avoid):
        return text
    return joined(sentence for sentence in sentences(text) if not touches(sentence, avoid))


def masked(text: str, avoid: Iterable[str]) -> str:
    """The text with avoided words blanked out, for a name or a line that cannot be dropped."""
    for telling in {word for topic in _found(text, avoid) for word in topic}:
        if is_unspaced(telling):
            text = re.sub(re.escape(telling), BLANK, text)
        else:
            pieces = re.split(r"([\s.,;:!?()\[\]\"“”«»/—–-]+)", text)
            text = "".join(BLANK if _has(piece, telling) else piece for piece in pieces)
    return text


def _found(text: str, avoid: Iterable[str]) -> Iterator[tuple[str, ...]]:
    topics = (topic for typed in avoid for topic in _telling_words(typed))
    return (topic for topic in topics if all(_has(text, word) for word in topic))


@lru_cache(maxsize=256)
def _telling_words(typed: str) -> tuple[tuple[str, ...], ...]:
    topics = (words(folded(topic)) for topic in topics_in(typed))
    return tuple(tuple([w for w in topic if w not in _PADDING] or topic) for topic in topics)


def _has(text: str, word: str) -> bool:
    """Whether the text has a form of the word: `bloodied` for `blood`, `паука` for `пауки`.

    A short English word matches only itself, in the singular or the plural.
    """
    plain = folded(text)
    if is_unspaced(word):
        return word in plain
    if word.isascii():
        if any(_singulars(word) & _singulars(each.removesuffix("'s")) for each in words(plain)):
            return True
        root = stem(word) if len(stem(word)) >= 4 else word.removesuffix("s")
        return len(root) >= 4 and any(at >= 0 for at in word_starts(plain, root))
    word = word.removeprefix("ال") if len(word) > 3 else word
    return any(at >= 0 for at in word_starts(plain, word[: max(4, len(word) - 2)]))


def _singulars(word: str) -> set[str]:
    """An English word, and each word that it might be the plural of."""
    endings = (("s", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("ren", ""))
    forms = {word.removesuffix(end) + base for end, base in endings if word.endswith(end)}
    return {word, _IRREGULAR.get(word, word), re.sub(r"(?<=[sxzho])es$", "", word), *forms}
