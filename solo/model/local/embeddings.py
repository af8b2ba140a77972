"""Sentence embeddings, which supplement a small model's judgement of risk and of traits."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
_LONGEST = 256


class Embedder:
    def __init__(self, model: Path, vocabulary: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        self._session = onnxruntime.InferenceSession(str(model), options)
        self._tokenizer = Tokenizer.from_file(str(vocabulary)).compile()
        self._one = lru_cache(maxsize=256)(self._embed)

    def __call__(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text."""
        return np.array([self._one(text) for text in texts], dtype=np.float32)

    def _embed(self, text: str) -> Vectors:
        ids = np.array([[token for token in self._tokenizer.encode(text).ids if token][:_LONGEST]])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)
