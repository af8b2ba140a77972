"""Finding the few texts that share rare words with what has just been said."""

from collections import defaultdict
from collections.abc import Collection

from solo.core.text import words

_FOUND = 6
_TOO_COMMON = 200


class WordIndex:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self._keys: defaultdict[str, set[str]] = defaultdict(set)

    def put(self, key: str, text: str) -> None:
        for word in words(self.texts.get(key, "")):
            self._keys[word].discard(key)
        self.texts[key] = text
        for word in words(text):
            self._keys[word].add(key)

    def best(self, about: str, among: Collection[str]) -> list[str]:
        """Their keys. A word that is in a fifth of the texts points to none."""
        common, scores = (
            min(_TOO_COMMON, max(_FOUND, len(self.texts) // 5)),
            defaultdict[str, float](float),
        )
        for word in dict.fromkeys(words(about)):
            if len(keys := self._keys.get(word, ())) <= common:
                for key in keys:
                    scores[key] += 1 / len(keys)
        return sorted((key for key in scores if key in among), key=lambda key: (-scores[key], key))[
            :_FOUND
        ]
