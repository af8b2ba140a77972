"""A second opinion on whether an action is risky: kernel ridge regression on labelled examples."""

import hashlib
from contextlib import suppress
from importlib.resources import files

import numpy as np

from solo.model.local.embeddings import Embedder, Vectors

_RIDGE = 0.3


class Precedents:
    def __init__(self, embed: Embedder) -> None:
        """The first fit takes some seconds, so it is kept beside the embedding model."""
        self.embed = embed
        table = files("solo.seats.guided").joinpath("precedents.tsv").read_bytes()
        kept = embed.folder / f"precedents-{hashlib.sha256(table).hexdigest()[:12]}.npy"
        try:
            fit = np.load(kept)
        except (OSError, ValueError, EOFError):
            fit = self._fit([line.split("\t") for line in table.decode().splitlines()])
            with suppress(OSError):
                np.save(kept, fit)
        self._examples, self._weights = fit[:, :-1], fit[:, -1]

    def lean(self, scene: str, action: str) -> float:
        """About 1 for an action like the risky ones, and about -1 for one like the safe ones."""
        return float(_kernel(self._features(scene, action), self._examples) @ self._weights)

    def _features(self, scene: str, action: str) -> Vectors:
        return self.embed([action, f"{action} {scene}"]).ravel()

    def _fit(self, rows: list[list[str]]) -> Vectors:
        examples = np.array([self._features(scene, action) for _, scene, action in rows])
        labels = np.array([1.0 if label == "risky" else -1.0 for label, _, _ in rows])
        weights = np.linalg.solve(_kernel(examples, examples) + _RIDGE * np.eye(len(rows)), labels)
        return np.column_stack([examples, weights]).astype(np.float32)


def _kernel(ours: Vectors, theirs: Vectors) -> Vectors:
    return np.asarray(np.exp(ours @ theirs.T - 2))
