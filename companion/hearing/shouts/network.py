"""Runs the ONNX models in `models/`, which `python -m bench.hearing.training` writes."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from companion.hearing.signal.buffer import Floats

MODELS = Path(__file__).with_name("models")


@cache
def load(name: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it is on by default, and read at the import
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(MODELS / f"{name}.onnx", options)


class StreamingNetwork:
    """Takes a stream in pieces. The model's outputs after the first are its `state` inputs for the next piece."""

    def __init__(self, name: str, weights: Mapping[str, Floats] | None = None) -> None:
        self._session, self._weights = load(name), weights or {}
        states = (each for each in self._session.get_inputs() if each.name.startswith("state"))
        self._states = {each.name: np.zeros(each.shape, np.float32) for each in states}

    def run(self, piece: Floats) -> Floats:
        output, *states = self._session.run(None, {"piece": piece, **self._states, **self._weights})
        self._states = dict(zip(self._states, states, strict=True))
        return np.asarray(output)
