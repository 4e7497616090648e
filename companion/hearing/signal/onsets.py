"""Finds, from power alone, where someone begins to speak after a pause."""

from dataclasses import dataclass

import numpy as np

from companion.hearing.signal.buffer import AudioBuffer

# Lengths are in frames, and levels are ratios of power.
LONGEST = 180
"""An onset is forgotten after this long."""
_RISE, _GAP, _TALK = 20, 14, 70  # the stretches that an onset compares: after it, just before it, and long before it
_APART = 8
_AUDIBLE = 2.2  # lower hears softer answers, and decodes more noise


@dataclass(eq=False)
class Onset:
    start: int
    background: float
    """The power of what it rose out of."""
    after_pause: bool
    """False when it rose out of talk."""
    peak: float

    @property
    def lead_in(self) -> int:
        """Where to start decoding: early enough for a soft first consonant."""
        return self.start - (20 if self.after_pause else 6)


def onset_at(audio: AudioBuffer, start: int) -> Onset:
    gap, rise = audio.mean(start - _GAP, start), audio.mean(start, start + _RISE)
    after_pause = gap < max(3.5 * audio.floor, min(rise, audio.peak(start - _TALK, start)) / 25, rise / 300)
    background = max(gap, audio.floor) if after_pause else audio.mean(start - _TALK, start)
    return Onset(start, background, after_pause, audio.peak(start, audio.now))


def onset_near(audio: AudioBuffer, start: int) -> Onset:
    """The spotter may place a word's start after its first consonant, so a pause is also looked for earlier."""
    onsets = [onset_at(audio, start - earlier) for earlier in (0, _APART, 2 * _APART)]
    return next((onset for onset in onsets if onset.after_pause), onsets[0])


class Onsets:
    def __init__(self, audio: AudioBuffer) -> None:
        self._audio = audio
        self._searched = audio.now
        self._open: list[Onset] = []

    def recent(self) -> list[Onset]:
        """Oldest first."""
        self._searched = max(self._searched, self._audio.now - LONGEST)
        self._find_onsets()
        self._open = [onset for onset in self._open if onset.after_pause and self._audio.now - onset.start <= LONGEST]
        return self._open

    def _find_onsets(self) -> None:
        audio = self._audio
        first, last = self._searched, audio.now - _RISE - _APART
        if last <= first:
            return
        self._searched = last
        if audio.mean(first, audio.now) < 1.5 * audio.floor:
            return
        total = np.cumsum(audio.power(first - _APART - _GAP - 1, audio.now), dtype=np.float64)
        gaps = (total[_GAP:-_RISE] - total[: -_GAP - _RISE]) / _GAP
        rises = (total[_GAP + _RISE :] - total[_GAP:-_RISE]) / _RISE
        leaps = (rises / gaps).tolist()
        for at in range(_APART, _APART + last - first):
            if leaps[at] > _AUDIBLE and leaps[at] == max(leaps[at - _APART : at + _APART + 1]):
                self._open.append(onset_at(audio, first - _APART + at))
