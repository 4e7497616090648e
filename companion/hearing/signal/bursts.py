"""Finds, from power alone, where someone begins to speak after a pause."""

from dataclasses import dataclass

import numpy as np

from companion.hearing.signal.tape import Tape

# Lengths are in frames, and levels are ratios of power.
LONGEST = 180
"""A burst is forgotten after this long."""
_RISE, _GAP, _TALK = 20, 14, 70  # the stretches that an onset compares: after it, just before it, and long before it
_APART = 8
_AUDIBLE = 2.2  # lower hears softer answers, and decodes more noise


@dataclass(eq=False)
class Burst:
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


def burst_at(tape: Tape, start: int) -> Burst:
    gap, rise = tape.mean(start - _GAP, start), tape.mean(start, start + _RISE)
    after_pause = gap < max(3.5 * tape.floor, min(rise, tape.peak(start - _TALK, start)) / 25, rise / 300)
    background = max(gap, tape.floor) if after_pause else tape.mean(start - _TALK, start)
    return Burst(start, background, after_pause, tape.peak(start, tape.now))


def burst_near(tape: Tape, start: int) -> Burst:
    """The spotter may place a word's start after its first consonant, so a pause is also looked for earlier."""
    bursts = [burst_at(tape, start - earlier) for earlier in (0, _APART, 2 * _APART)]
    return next((burst for burst in bursts if burst.after_pause), bursts[0])


class Bursts:
    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._searched = tape.now
        self._open: list[Burst] = []

    def recent(self) -> list[Burst]:
        """Oldest first."""
        self._searched = max(self._searched, self._tape.now - LONGEST)
        self._find_onsets()
        self._open = [burst for burst in self._open if burst.after_pause and self._tape.now - burst.start <= LONGEST]
        return self._open

    def _find_onsets(self) -> None:
        tape = self._tape
        first, last = self._searched, tape.now - _RISE - _APART
        if last <= first:
            return
        self._searched = last
        if tape.mean(first, tape.now) < 1.5 * tape.floor:
            return
        total = np.cumsum(tape.power(first - _APART - _GAP - 1, tape.now), dtype=np.float64)
        gaps = (total[_GAP:-_RISE] - total[: -_GAP - _RISE]) / _GAP
        rises = (total[_GAP + _RISE :] - total[_GAP:-_RISE]) / _RISE
        leaps = (rises / gaps).tolist()
        for at in range(_APART, _APART + last - first):
            if leaps[at] > _AUDIBLE and leaps[at] == max(leaps[at - _APART : at + _APART + 1]):
                self._open.append(burst_at(tape, first - _APART + at))
