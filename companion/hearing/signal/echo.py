"""Keeps the box from hearing itself: lines up what the speaker plays with what the microphone hears."""

from collections import deque
from typing import Any

import numpy as np
import soxr

from companion.hearing.signal.buffer import RATE, Floats, Sound
from companion.hearing.signal.canceller import BLOCK, LEAD, MEMORY, Canceller
from companion.hearing.signal.drift import REACH, Drift, between

# In samples.
_EARLIEST, _LATEST = -RATE // 8, 6 * RATE // 10  # how long after its stamp an echo may come
_RING_OUT = 6 * RATE // 10
_COMPARED = RATE // 2
_IDLE = RATE // 8  # how often the noise is noted, until something is played
_FFT = 20480
_LOOP = 8 * RATE
_JUMP = RATE // 50  # a stamp that is off by less is only jitter
_SKIPPED_S = 0.002, 0.05  # a gap of this length is silence between two sentences, which the speaker does not report
_CLEAR_PEAK = 7.0  # times the correlation around it
_SLIP = 3  # a delay that seems to change by no more within a sound is left to the drift
_NEW_PATH = RATE // 12  # a delay that changes by more is another speaker or route


class Echo:
    """Positions count the microphone's samples."""

    def __init__(self) -> None:
        self._canceller = Canceller()
        self._drift = Drift(BLOCK)
        self._played = np.zeros(_LOOP, np.float32)
        self._heard = np.zeros(_COMPARED, np.float32)
        self._origin_s: float | None = None
        self._position = self._written = 0
        self._sounds_until = -_LOOP
        self._next_s, self._rate = 0.0, 0
        self._resampler: Any = None
        self._delay: int | None = None
        self._lined_up = False
        self._checked = self._suspected = 0
        self._began = -_LOOP
        self._leaked = False
        self._beginnings: deque[int] = deque(maxlen=8)

    def set_clock(self, at_s: float, ahead: int) -> None:
        """The sample that comes `ahead` after the next one to be cleaned was heard at this time."""
        origin_s = at_s - (self._position + ahead) / RATE
        if self._origin_s is None or abs(origin_s - self._origin_s) * RATE > 2 * _JUMP:
            self._origin_s = origin_s

    def play(self, sound: Sound) -> None:
        if self._origin_s is None:
            return
        gap_s, samples = sound.at - self._next_s, np.ascontiguousarray(sound.samples, np.float32)
        if sound.rate == self._rate and _SKIPPED_S[0] < gap_s < _SKIPPED_S[1]:
            samples = np.pad(samples, (round(gap_s * sound.rate), 0))
        elif sound.rate != self._rate or abs(gap_s) * RATE > _JUMP / 2:
            self._rate, self._written = sound.rate, round((sound.at - self._origin_s) * RATE)
            self._resampler = soxr.ResampleStream(sound.rate, RATE, 1, quality="LQ")
            self._beginnings.append(self._written)
        self._next_s = sound.at + sound.seconds
        samples = self._resampler.resample_chunk(samples)
        start, self._written = self._written, self._written + len(samples)
        if start > self._position - _LOOP // 4 and self._written < self._position + _LOOP // 2:
            self._played.put(np.arange(start, self._written) % _LOOP, samples)
            self._sounds_until = max(self._sounds_until, self._written)

    def has_leaked(self) -> bool:
        """Whether it has just found that the echo was not where it thought, and so let some through. It tells once."""
        leaked, self._leaked = self._leaked, False
        return leaked

    def clean(self, heard: Floats) -> Floats:
        """Take two or more whole blocks."""
        if self._resampler is None:  # nothing was ever played, as in a replay
            self._position += len(heard)
            if self._position % _IDLE < len(heard):
                self._canceller.note_noise(heard[-2 * BLOCK :])
            return heard
        return np.concatenate([self._clean(block) for block in heard.reshape(-1, BLOCK)])

    def _clean(self, block: Floats) -> Floats:
        start, self._position = self._position, self._position + BLOCK
        self._heard = np.concatenate([self._heard[BLOCK:], block])
        self._played.put(np.arange(start, self._position) + _LOOP * 3 // 4, 0, mode="wrap")
        if start > self._sounds_until + (_LATEST if self._delay is None else self._delay + _RING_OUT):
            return self._canceller.rest(block)
        while self._beginnings and self._beginnings[0] + (self._delay or 0) < self._position + _JUMP:
            self._began, self._lined_up = self._beginnings.popleft(), False  # each sound's stamp has its own error
        if start >= self._checked + (RATE // 3 if self._lined_up else RATE // 16):
            self._checked = start
            self._line_up()
        if self._delay is None:
            return self._canceller.rest(block)
        self._delay = min(max(self._delay + self._drift.step(), _EARLIEST + 1), _LATEST)
        reference = between(self._reference(start - self._delay + LEAD - REACH, BLOCK + 2 * REACH), self._drift.slip)
        cleaned = self._canceller.cancel(block, reference, lined_up=self._lined_up)
        if self._lined_up:
            self._drift.observe(*self._canceller.lateness)
        return cleaned

    def _reference(self, start: int, length: int) -> Floats:
        return self._played.take(np.arange(start, start + length) % _LOOP)

    def _line_up(self) -> None:
        """Find the delay of the direct sound, by correlating the phases of the last half second."""
        first = self._position - _COMPARED - _LATEST
        reference = self._reference(first, _COMPARED + _LATEST - _EARLIEST)
        if self._delay is not None:
            reference[: max(0, self._began - first)] = 0
        if not reference.any():
            return
        fade = np.minimum(1, np.minimum(np.arange(_COMPARED), np.arange(_COMPARED)[::-1]) / 80).astype(np.float32)
        played = np.fft.rfft(reference, _FFT)
        cross = np.conj(np.fft.rfft(self._heard * fade, _FFT)) * played
        strength = np.abs(played)
        cross *= strength / (strength + 0.05 * strength.mean()) / (np.abs(cross) + 1e-12)
        match = np.abs(np.fft.irfft(cross)[: _LATEST - _EARLIEST])
        best = int(match.argmax())
        delay = _LATEST - best
        if match[best] <= _CLEAR_PEAK * np.sqrt(np.mean(match[max(best - 800, 0) : best + 800] ** 2)):
            return
        if self._delay is not None and match[_LATEST - self._delay] > 0.7 * match.max():
            delay = self._delay
        if self._lined_up and self._delay is not None and abs(delay - self._delay) <= _SLIP:
            delay = self._delay
        suspected, self._suspected = self._suspected, delay
        if delay != self._delay and abs(delay - suspected) > 2:
            self._leaked |= self._lined_up
            self._lined_up = False  # a new delay must be found twice
            return
        if self._delay is None or abs(delay - self._delay) > _NEW_PATH:
            source = self._reference(self._position - _COMPARED - delay, _COMPARED)
            if (energy := float(source @ source)) < 0.02 * float(reference @ reference):
                return
            self._leaked, self._drift = True, Drift(BLOCK)
            self._canceller.expect(2 * float(self._heard @ self._heard) / energy)
        if delay != self._delay:
            self._canceller.recall(self._reference(self._position - BLOCK - delay + LEAD - MEMORY, MEMORY))
        if delay != self._delay or not self._lined_up:
            self._drift.begin()
        self._delay, self._lined_up = delay, True
