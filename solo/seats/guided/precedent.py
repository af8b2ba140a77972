"""A second opinion on what a player has typed: kernel ridge regression on labelled examples.

`precedents.tsv` has tidy actions, and `table_talk.tsv` has rambling ones and asides. A short action
is judged by the tidy ones alone, which measures better.
"""

import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.pool import ThreadPool
from pathlib import Path

import numpy as np

from solo.model.local.embeddings import Embedder, Vectors
from solo.seats.oracle import reading

_RIDGE, _WORDING = 0.35, 0.5
_BUCKETS, _LAST_WORDS, _RAMBLING = 4096, 12, 15


@dataclass(frozen=True)
class Lean:
    """Each is about 1 for a line like the examples of that kind, and about -1 for any other."""

    risky: float
    aside: float


class Precedents:
    def __init__(self, embed: Embedder, tidy: str, talk: str, kept: Path) -> None:
        """Load the fit from `kept`, or else fit and save it there, which takes about a minute."""
        self.embed = embed
        try:
            with np.load(kept) as saved:
                self._fit = dict(saved)
        except Exception:  # It is absent or torn, which numpy has many ways of saying.
            self._fit = self._fitted(tidy.splitlines(), talk.splitlines())
            with suppress(OSError):
                np.savez(kept, **self._fit)  # type: ignore[arg-type]

    def lean(self, scene: str, typed: str) -> Lean:
        fit, meaning = self._fit, self._meaning(scene, typed)
        risky, aside = (
            _alike(meaning, fit["examples"]) @ fit["talk"] + _worded(typed) @ fit["words"]
        )
        if len(typed.split()) < _RAMBLING:
            risky = (
                _alike(_whole(meaning), _whole(fit["examples"][: len(fit["tidy"])])) @ fit["tidy"]
            )
        return Lean(float(risky), float(aside))

    def _meaning(self, scene: str, typed: str) -> Vectors:
        """Embeddings of the action, of it with its scene, and of its last words, end to end.

        The last words are where a rambling player says what they decide.
        """
        action = reading.affirmed(reading.without_table_talk(typed))
        last = " ".join(action.split()[-_LAST_WORDS:])
        return self.embed([action, f"{action} {scene}", last]).ravel()

    def _fitted(self, tidy: list[str], talk: list[str]) -> dict[str, Vectors]:
        rows = [line.split("\t") for line in (*tidy, *talk)]
        with ThreadPool() as pool:
            examples = np.array(pool.starmap(self._meaning, (row[1:] for row in rows)))
        worded = np.array([_worded(typed) for _, _, typed in rows])
        labels = np.array([[row[0] == "risky", row[0] == "aside"] for row in rows]) * 2.0 - 1
        weights = _solved(_alike(examples, examples) + worded @ worded.T, labels)
        first = _whole(examples[: len(tidy)])
        return {
            "examples": examples,
            "talk": weights,
            "words": worded.T @ weights,
            "tidy": _solved(_alike(first, first), labels[: len(tidy), 0]),
        }


def _worded(typed: str) -> Vectors:
    """Hashed word and bigram features, which tell `I could` from `I do` where embeddings cannot."""
    said, counts = re.findall(r"[a-z']+|[?\"]", typed.lower()), np.zeros(_BUCKETS, np.float32)
    for term in (*said, *map(" ".join, zip(["^", *said], said, strict=False))):
        counts[zlib.crc32(term.encode()) % _BUCKETS] = 1
    return np.asarray(_WORDING * counts / max(1.0, float(np.linalg.norm(counts))), np.float32)


def _whole(meaning: Vectors) -> Vectors:
    """The embeddings of the action and of it in its scene, without that of its last words."""
    return meaning[..., : meaning.shape[-1] * 2 // 3]


def _alike(ours: Vectors, theirs: Vectors) -> Vectors:
    return np.asarray(np.exp(2 * (ours @ theirs.T) / (theirs[0] @ theirs[0]) - 2))


def _solved(kernel: Vectors, labels: Vectors) -> Vectors:
    ridged = kernel + _RIDGE * np.eye(len(kernel), dtype=np.float32)
    return np.linalg.solve(ridged, labels.astype(np.float32)).astype(np.float32)
