"""Any microphone's sound as mono at 16 kHz."""

from typing import Any

import numpy as np
import soxr

from companion.hearing.signal.buffer import RATE, Floats

_SWITCH_AT = 4  # how many times stronger another channel must be


class Intake:
    """Follows the strongest channel. Mixing would add a dead one's hiss, and cancel one that is wired backwards."""

    def __init__(self) -> None:
        self._format = (0, 0)
        self._resampler: Any = None
        self._strength = np.zeros(0)
        self._channel = 0

    def take(self, samples: Floats, rate: int) -> Floats:
        if (rate, samples.shape[1]) != self._format:
            self._format = rate, samples.shape[1]
            self._resampler = None if rate == RATE else soxr.ResampleStream(rate, RATE, 1, quality="MQ")
            self._strength, self._channel = np.zeros(samples.shape[1]), 0
        if not np.isfinite(samples).all():
            samples = np.nan_to_num(samples, posinf=0, neginf=0)
        if samples.shape[1] > 1 and len(samples) > 1:
            # Differences, since a dead channel may sit at a steady offset or hum.
            change = np.square(np.diff(samples, axis=0)).sum(0)
            self._strength = self._strength * np.exp(-len(samples) / rate / 5) + change
            if self._strength.max() > _SWITCH_AT * self._strength[self._channel]:
                self._channel = int(self._strength.argmax())
        mono = np.ascontiguousarray(samples[:, self._channel])
        return mono if self._resampler is None else self._resampler.resample_chunk(mono)
