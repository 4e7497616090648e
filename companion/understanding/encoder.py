"""A sentence's meaning as a vector, by all-MiniLM-L6-v2."""

import json
import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from companion.disk.hub import NoModel

WIDTH = 384
_BATCH = 32
_MOST_PIECES = 128
_WORD_PIECE = {
    "type": "WordPiece",
    "unk_token": "[UNK]",
    "continuing_subword_prefix": "##",
    "max_input_chars_per_word": 99,
}

Vectors = NDArray[np.float32]


class Encoder:
    def __init__(self, folder: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        try:
            import onnxruntime

            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = 1  # the other cores are hearing's
            options.enable_cpu_mem_arena = False
            options.log_severity_level = 4
            self._session = onnxruntime.InferenceSession(
                str(folder / "model_quantized.onnx"), options, providers=["CPUExecutionProvider"]
            )
            pieces = (folder / "vocab.txt").read_text(encoding="utf-8").split("\n")
            ids = {piece: index for index, piece in enumerate(pieces)}
            self._first, self._last = ids["[CLS]"], ids["[SEP]"]
            model = {**_WORD_PIECE, "vocab": ids}  # a player's own folder has vocab.txt, and no tokenizer.json
            described = {"version": "1.0", "pre_tokenizer": {"type": "BertPreTokenizer"}, "model": model}
            self._tokenizer = Tokenizer.from_str(json.dumps(described)).compile()
        except Exception as error:  # onnxruntime's errors share no narrower class
            cause = type(error).__name__
            raise NoModel(
                f"The meaning model cannot be loaded ({cause}). Delete {folder}, and fetch it again."
            ) from None

    def knows(self, word: str) -> bool:
        """Whether it is a common English word."""
        return self._tokenizer.token_to_id(word) is not None

    def encode(self, sentences: Sequence[Sequence[str]]) -> Vectors:
        """A unit vector for each. Sentences of one length go together, so that none is padded."""
        by_length = defaultdict(list)
        for row, words in enumerate(sentences):
            ids = self._tokenizer.encode(" ".join(words)).ids
            by_length[min(len(ids), _MOST_PIECES)].append((row, [self._first, *ids[:_MOST_PIECES], self._last]))
        vectors = np.zeros((len(sentences), WIDTH), np.float32)
        for alike in by_length.values():
            for start in range(0, len(alike), _BATCH):
                rows, batch = zip(*alike[start : start + _BATCH], strict=True)
                given = np.array(batch, np.int64)
                feed = {"input_ids": given, "attention_mask": np.ones_like(given), "token_type_ids": given * 0}
                vectors[list(rows)] = self._session.run(None, feed)[0].mean(axis=1)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors
