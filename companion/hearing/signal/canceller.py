"""Takes a known sound out of the microphone's, once the two are lined up.

A Kalman filter for each frequency learns the room and subtracts the echo. What it is unsure of is then masked.
WebRTC's canceller mutes the microphone while the speaker talks, which loses the shouts as well.
"""

import numpy as np

from companion.hearing.signal.buffer import Floats

BLOCK = 320
"""Samples. The cleaned sound comes out one block late."""
LEAD = 48
"""The reference must come this many samples before its echo."""
_PARTS = 20  # blocks of reverberation that it learns
MEMORY = (_PARTS + 1) * BLOCK
_PROFILE = (0.6 * 0.62 ** np.arange(_PARTS, dtype=np.float32) + 1e-3)[:, None]  # an echo's likely decay
_DRIFT = 2e-4  # how much of the room may change in a block
_OVERKILL = 3.0
_WINDOW = np.sin(np.pi * (np.arange(2 * BLOCK) + 0.5) / (2 * BLOCK)).astype(np.float32)
_BINS = BLOCK + 1
_TURN = np.linspace(0, np.pi, _BINS)  # of each bin's phase, in a sample
_TRUST = 0.03  # bins and blocks overlap, and the room is not known exactly


def _power(spectrum: np.ndarray) -> Floats:
    power: Floats = spectrum.real**2 + spectrum.imag**2
    return power


class Canceller:
    def __init__(self) -> None:
        self._played = np.zeros((_PARTS, _BINS), np.complex64)
        self._room = np.zeros((_PARTS, _BINS), np.complex64)
        self._doubt = np.zeros((_PARTS, _BINS), np.float32)
        self._near = np.zeros(_BINS, np.float32)
        self._noise: np.ndarray = np.zeros(_BINS, np.float32)
        self._echo = np.zeros(_BINS, np.float32)
        self._leak = 1.0
        self.lateness = 0.0, 0.0
        """How many samples later than expected the last echo that it learnt from came, and that figure's weight."""
        self._reference, self._error, self._overlap = (np.zeros(BLOCK, np.float32) for _ in range(3))

    def expect(self, gain: float) -> None:
        """Start learning afresh, for an echo with about `gain` times the reference's power."""
        self._room[:] = 0
        self._doubt[:] = gain * _PROFILE
        self._leak = 1.0

    def recall(self, reference: Floats) -> None:
        """The reference has been moved, and this is how its last `MEMORY` samples now read."""
        blocks = reference.reshape(-1, BLOCK)
        self._played[:] = np.fft.rfft(np.hstack([blocks[:-1], blocks[1:]]))[::-1]
        self._reference = blocks[-1]

    def note_noise(self, heard: Floats) -> None:
        """Follow the room's own noise in two blocks without echo. Masking stops there, so that it leaves no holes."""
        power = np.convolve(_power(np.fft.rfft(_WINDOW * heard)), np.full(9, 1 / 9), "same") + 1e-12
        if not self._noise.any():
            self._noise = power
        self._noise = np.minimum(1.04 * self._noise, 0.9 * self._noise + 0.1 * power)

    def rest(self, heard: Floats) -> Floats:
        """Pass a block through while nothing echoes."""
        both = np.concatenate([self._error, heard])
        self.note_noise(both)
        self._played[:] = self._echo[:] = self._reference[:] = 0
        return self._emit(np.fft.rfft(_WINDOW * both), heard)

    def cancel(self, heard: Floats, reference: Floats, *, lined_up: bool) -> Floats:
        """Unless it is sure that the two are `lined_up` to the sample, it learns nothing and masks all of the echo."""
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._reference, reference]))
        self._reference = reference.copy()
        played = _power(self._played)
        echo = np.fft.irfft((self._room * self._played).sum(0))[BLOCK:]
        error = (heard - echo).astype(np.float32)
        unsure = (self._doubt * played).sum(0) / 2
        if lined_up:
            self._learn(error, unsure, played)
            self._time(error, echo)
            self._follow_leak(float(error @ error), float(echo @ echo))
        self._echo = np.maximum((_power(self._room) * played).sum(0) / 2, 0.6 * self._echo)

        spectrum = np.fft.rfft(_WINDOW * np.concatenate([self._error, error]))
        left = _OVERKILL * (0.1 * unsure + (self._leak if lined_up else 2.0) * self._echo)
        power = np.convolve(_power(spectrum), (0.25, 0.5, 0.25), "same") + 1e-12
        keep = np.clip(np.maximum(1 - left / power, self._noise / power), 0, 1)
        if left.sum() > power.sum():  # nothing but echo, so spare not even the bins that stick out
            keep = np.minimum(keep, self._noise / power)
        return self._emit(spectrum * np.sqrt(keep), error)

    def _learn(self, error: Floats, unsure: Floats, played: Floats) -> None:
        spectrum = np.fft.rfft(np.concatenate([np.zeros(BLOCK, np.float32), error]))
        self._near += 0.5 * (_power(spectrum) - self._near)
        step = self._doubt / (2 * unsure + self._near + 1e-10)
        change = np.fft.irfft(step * np.conj(self._played) * spectrum)
        self._room += np.fft.rfft(change[:, :BLOCK], 2 * BLOCK)
        self._doubt *= 1 - 0.25 * step * played  # blocks overlap, so each teaches less than theory says
        self._doubt += _DRIFT * _power(self._room)

    def _time(self, error: Floats, echo: np.ndarray) -> None:
        """An echo that is slightly late leaves its own slope behind. Bins with other sound in them count for less."""
        left, expected = np.fft.rfft(_WINDOW[::2] * np.stack([error, echo]), 2 * BLOCK)
        slope = -1j * _TURN * expected
        trust = _TRUST / (np.convolve(_power(left), np.full(9, 1 / 9), "same") + 0.01 * _power(slope) + 1e-10)
        weight = float(trust @ _power(slope))
        self.lateness = float(trust @ (left * np.conj(slope)).real) / (weight + 1e-9), weight

    def _follow_leak(self, error: float, echo: float) -> None:
        """The share of the echo that subtraction misses. It rises slowly, so that a shout is not taken for it."""
        if echo > 10 * float(self._noise.sum()) / BLOCK:
            self._leak = min(max(self._leak * (1.04 if error > self._leak * echo else 0.9), 1e-3), 1.0)

    def _emit(self, spectrum: np.ndarray, error: Floats) -> Floats:
        both = (np.fft.irfft(spectrum) * _WINDOW).astype(np.float32)
        cleaned, self._overlap, self._error = self._overlap + both[:BLOCK], both[BLOCK:], error.copy()
        return cleaned
