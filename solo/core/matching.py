"""Finding a word or a phrase in text, in any script."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from solo.core.text import COMMON_WORDS

_SPELLINGS = str.maketrans("’‘ʼأإآ", "'''ااا")
_OPTIONAL_MARKS = re.compile("[\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f\u0670]")
"""The vowel points of Hebrew and Arabic, which most writers leave out."""
_ATTACHED = re.compile("[وف]?(?:[بك]?ال|لل|[بكل])?|ו?ש?[בכלמ]?ה?")
"""The articles, prepositions and conjunctions that those scripts join to the start of a word."""
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
"""Scripts in which a word may be written hard against the next."""


def folded(text: str, keep_case: bool = False) -> str:
    """Normalise text for matching: NFKC, apostrophes, optional vowels and, by default, case."""
    text = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFKC", text)).translate(_SPELLINGS)
    # Turkish has a dotted and a dotless i, each with a capital of its own.
    return text if keep_case else text.casefold().replace("i\u0307", "i").replace("ı", "i")


def has_phrase(text: str, phrase: str) -> bool:
    """Whether the text has the phrase, or its plural, as whole words. Both must be `folded`."""
    forms = (phrase, *_plurals(phrase))
    return any(
        text.startswith(form, start) and _ends_a_word(text, start + len(form))
        for start in word_starts(text, phrase)
        for form in forms
    )


def word_starts(text: str, beginning: str) -> Iterator[int]:
    """Each offset at which `beginning` starts a word, or follows a Hebrew or Arabic prefix."""
    at = -1
    while beginning and (at := text.find(beginning, at + 1)) >= 0:
        first = at
        while first > max(0, at - 5) and not _is_edge(text, first):
            first -= 1
        if first == at or (_is_edge(text, first) and _ATTACHED.fullmatch(text, first, at)):
            yield at


def is_unspaced(text: str) -> bool:
    return any(unicodedata.name(each, "").startswith(_UNSPACED) for each in text)


def _plurals(phrase: str) -> list[str]:
    """The phrase's English plurals. `times` must not count for `Tim`, nor `his` for `Hi`."""
    if phrase.endswith(("s", "x", "z", "ch", "sh")):
        endings = ["es"]
    else:
        endings = ["s", "es"] if phrase.endswith("o") else ["s"]
    plurals = (phrase + ending for ending in endings if len(phrase) > 2)
    return [plural for plural in plurals if plural.lower() not in COMMON_WORDS]


def _ends_a_word(text: str, at: int) -> bool:
    """Whether a word ends at this offset. `Don` ends in `Don's`, but not in `don't`."""
    negation = text.startswith("n't", at - 1) and _is_edge(text, at + 2)
    return _is_edge(text, at) and not negation


def _is_edge(text: str, at: int) -> bool:
    return not (0 < at < len(text) and _is_letter(text[at - 1]) and _is_letter(text[at]))


@cache
def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" and not is_unspaced(character)
