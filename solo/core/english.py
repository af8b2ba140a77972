"""Rough stemming and keyword matching for English. No saved story depends on them."""

import re
from functools import lru_cache

from solo.core.text import COMMON_WORDS, sentences, words

_ASKING = (
    "is|are|was|were|do|does|did|has|have|can|could|will|would|should|any|anyone|anything|"
    "what|whats|who|whose|where|when|why|how|which"
)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """A rough stem, the same for `climb`, `climbs`, `climbed` and `climbing`."""
    word = re.sub(r"(?<=\w{3})men$", "man", word.removesuffix("'s"))
    for ending in ("ing", "ed", "es", "s", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            break
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


@lru_cache(maxsize=2**15)
def keywords(text: str) -> frozenset[str]:
    """The stems of the words that carry the meaning."""
    return frozenset(stem(word) for word in words(text) if word not in COMMON_WORDS)


def mentions(text: str, name: str) -> bool:
    """Whether the text uses any keyword of the name: `Orrel` for `Magistrate Orrel`."""
    return bool(keywords(name) & keywords(text)) or f" {' '.join(words(name))} " in (
        f" {' '.join(words(text))} "
    )


def is_question(text: str) -> bool:
    """Whether the text is a single question to the storyteller, with no action besides."""
    text = re.sub(r"(?i)^(?:(?:so|and|but|well|ok|okay|wait|hmm)\W+)+", "", text)
    asks = re.match(rf"(?:{_ASKING})\b", text, re.IGNORECASE)
    unmarked = re.match(r"(?:is|are|does|what|who|where|why|how)\b[^.!,]*$", text, re.IGNORECASE)
    return bool(asks and (text.endswith("?") or unmarked)) and len(sentences(text)) == 1
