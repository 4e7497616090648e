"""Restores the peaks that a microphone cut off. A shout near the box often clips, and is then much harder to hear.

The method is Janssen's: fit a linear predictor to the sound, choose the lost samples that it predicts best, and repeat.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.hearing.signal.buffer import Floats

_CLIPPED = 0.97  # under full scale, since resampling puts ripples on a flat top
_ORDER, _ROUNDS = 24, 3
_CONTEXT = 160  # samples
_MOST_LOST = 0.5  # with a greater share, too little is left to go by
_HIGHEST = 8.0


class Declipper:
    def __init__(self) -> None:
        self._before = np.zeros(_CONTEXT)

    def restore(self, block: Floats) -> Floats:
        is_lost = np.abs(block) >= _CLIPPED
        if 0 < is_lost.mean() <= _MOST_LOST:
            sound = np.concatenate([self._before, block])
            block = _interpolated(sound, _CONTEXT + np.flatnonzero(is_lost))[_CONTEXT:].astype(np.float32)
        self._before = block[-_CONTEXT:].astype(float)
        return block


def _interpolated(sound: np.ndarray, lost: np.ndarray) -> np.ndarray:
    sign, least = np.sign(sound[lost]), np.abs(sound[lost])
    lags = np.arange(_ORDER, len(sound))[:, None] - lost
    for _ in range(_ROUNDS):
        windows = sliding_window_view(sound, _ORDER + 1)[:, ::-1]
        whitening = np.array([1, *_least_squares(windows[:, 1:], -windows[:, 0])])
        effects = np.where((lags >= 0) & (lags <= _ORDER), whitening[lags.clip(0, _ORDER)], 0)
        restored = sound[lost] + _least_squares(effects, -windows @ whitening)
        sound[lost] = sign * np.clip(sign * restored, least, _HIGHEST)
    return sound


def _least_squares(matrix: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The small ridge keeps a pure tone from making it singular."""
    return np.linalg.solve(matrix.T @ matrix + 1e-6 * np.eye(matrix.shape[1]), matrix.T @ target)
