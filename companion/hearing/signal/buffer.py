"""The last half minute of sound, with its spectrum and its power. Times are counted in frames of 10 ms."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

RATE = 16000
HOP = 160
FPS = RATE // HOP
KEPT = 30 * FPS
BANDS = 32
_WINDOW = np.hanning(400).astype(np.float32)
_FFT = 512
_HERTZ = np.fft.rfftfreq(_FFT, 1 / RATE)
_SILENCE = 1e-7  # about the rounding noise of 16 bits, so that no level is minus infinity


def _mel_bank() -> Floats:
    mels = np.log1p(_HERTZ / 700)
    centres, step = np.linspace(np.log1p(100 / 700), np.log1p(7400 / 700), BANDS, retstep=True)
    return np.maximum(1 - np.abs(mels[:, None] - centres) / step, 0).astype(np.float32)


_MELS = _mel_bank()
# Rooms rumble and crockery rings, so power is weighed towards the middle, where speech stands out most.
_WEIGHTS = (np.clip((_HERTZ - 150) / 1000, 0, 1) / (1 + (_HERTZ / 4500) ** 2)).astype(np.float32)


class Sound(NamedTuple):
    samples: Floats
    """Shaped (frames, channels) from a microphone, and flat from the speaker."""
    rate: int
    at: float
    """When its first frame sounded, in seconds on any one steady clock."""

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


def decibels(ratio: float) -> float:
    return 10 * float(np.log10(max(ratio, 1e-12)))


def spectra(samples: Floats) -> Floats:
    """The power spectrum of each whole frame."""
    count = (len(samples) - len(_WINDOW)) // HOP + 1
    transform = np.fft.rfft(samples[np.arange(count)[:, None] * HOP + np.arange(len(_WINDOW))] * _WINDOW, _FFT)
    power: Floats = (transform.real**2 + transform.imag**2).astype(np.float32)
    return power


class AudioBuffer:
    """It starts as if `KEPT` frames of nothing had gone before, so `now` starts at `KEPT`."""

    def __init__(self) -> None:
        self.now = KEPT
        self.floor = _SILENCE
        """The power of the room when nobody speaks."""
        self._first, self._room_since = 0, KEPT
        self._samples = np.zeros(2 * KEPT * HOP, np.float32)
        self._bands = np.full((2 * KEPT, BANDS), _SILENCE, np.float32)
        self._power = np.full(2 * KEPT, _SILENCE, np.float32)

    def append(self, samples: Floats) -> None:
        """Take a whole number of frames."""
        count = len(samples) // HOP
        if self.now + count - self._first > 2 * KEPT:
            self._rewind()
        at = self.now - self._first
        self._samples[at * HOP : (at + count) * HOP] = samples
        spectrum = spectra(self._samples[(at + 1) * HOP - len(_WINDOW) : (at + count) * HOP])
        self._bands[at : at + count] = spectrum @ _MELS + _SILENCE
        self._power[at : at + count] = spectrum @ _WEIGHTS + _SILENCE
        self.now += count
        if self.now % 20 < count:
            recent = self.power(max(self._room_since, self.now - 8 * FPS), self.now)
            self.floor = float(np.partition(recent, len(recent) // 10)[len(recent) // 10])

    def reset_floor(self) -> None:
        """After a gap in the sound, the floor is measured afresh."""
        self._room_since = self.now

    def samples(self, start: int, end: int) -> Floats:
        return self._samples[(start - self._first) * HOP : (min(end, self.now) - self._first) * HOP]

    def bands(self, start: int, end: int) -> Floats:
        return self._bands[start - self._first : min(end, self.now) - self._first]

    def power(self, start: int, end: int) -> Floats:
        return self._power[start - self._first : min(end, self.now) - self._first]

    def mean(self, start: int, end: int) -> float:
        power = self.power(start, end)
        return float(power.sum()) / len(power) if len(power) else self.floor

    def smooth(self, start: int, end: int) -> Floats:
        """The power of each 50 ms, a frame apart."""
        return np.convolve(self.power(start, end), np.full(5, 0.2), "valid")

    def peak(self, start: int, end: int) -> float:
        """The power of the loudest 50 ms."""
        return float(self.smooth(start, end).max()) if len(self.power(start, end)) > 5 else self.mean(start, end)

    def _rewind(self) -> None:
        gone = self.now - self._first - KEPT
        self._samples[: KEPT * HOP] = self._samples[gone * HOP : (gone + KEPT) * HOP]
        self._bands[:KEPT] = self._bands[gone : gone + KEPT]
        self._power[:KEPT] = self._power[gone : gone + KEPT]
        self._first += gone
