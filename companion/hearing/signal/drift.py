"""A speaker and a microphone on separate clocks: the echo slides by up to a few samples a second."""

import numpy as np

from companion.hearing.signal.buffer import Floats

REACH = 12
"""Samples that `between` needs on each side."""
_LIKELY, _MOST = 2e-4, 1e-3  # drift, in samples a sample
_WANDER = 1e-7  # how much it may change in a step, as the crystals warm
_JITTER = 2e-3  # samples a step
_TAPS = np.arange(-REACH, REACH + 1)


class Drift:
    """A Kalman filter for how far the echo has slid, in samples, and how fast. It is stepped once a block."""

    def __init__(self, block: int) -> None:
        self.slip = 0.0
        self._speed = 0.0
        self._doubt = np.diag([0.0, (_LIKELY * block) ** 2])
        self._wear = np.diag([_JITTER**2, (_WANDER * block) ** 2])
        self._most = _MOST * block

    def begin(self) -> None:
        """A sound has been lined up anew, to the nearest sample. The speed stays, as the clocks are the same."""
        self.slip, self._doubt = 0.0, np.diag([1.0, self._doubt[1, 1]])

    def step(self) -> int:
        """Move on by a block. Returns the whole samples that have now slid, which leave `slip`."""
        motion = np.array([[1.0, 1.0], [0.0, 1.0]])
        self._doubt = motion @ self._doubt @ motion.T + self._wear
        self.slip += self._speed
        whole = round(self.slip)
        self.slip -= whole
        return whole

    def observe(self, late: float, weight: float) -> None:
        """The echo came `late` samples after where it was expected. `weight` is one over that figure's variance."""
        gain = self._doubt[0] * weight / (1 + weight * self._doubt[0, 0])
        self.slip += float(gain[0] * late)
        self._speed = float(np.clip(self._speed + gain[1] * late, -self._most, self._most))
        self._doubt -= np.outer(gain, self._doubt[0])


def between(samples: Floats, late: float) -> Floats:
    """The samples, delayed by a fraction of one, without the `REACH` at each end."""
    offsets = _TAPS - late
    kernel = np.sinc(offsets) * np.cos(np.pi * offsets / (2 * REACH + 2)) ** 2
    return np.convolve(samples, kernel.astype(np.float32), "valid")
