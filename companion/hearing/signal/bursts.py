"""Finds, from power alone, the short stretches worth decoding: sound that leaps up and then falls back."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from companion.hearing.signal.tape import Tape

# Lengths are in frames, and levels are ratios of power.
LONGEST = 180
"""No shout lasts longer."""
LULL = 10
"""How long the sound must stay down before a burst is over. Shorter is quicker, and cuts more words in two."""
AFTERMATH = 12
"""How much longer it waits, to hear whether the sentence goes on. Shorter is quicker, and takes more talk for calls."""
_RISE, _GAP, _TALK = 20, 14, 70  # the stretches that an onset compares: after it, just before it, and long before it
_APART = 8
_AUDIBLE = 2.2  # lower hears softer whispers, and decodes more noise
_OVER_TALK = 2.8  # lower hears softer shouts on top of talk, and decodes more talk
_DIED_AWAY = 50
_MOST_LULLS = 3


@dataclass(eq=False)
class Burst:
    start: int
    background: float
    """The power of what it rose out of."""
    after_pause: bool
    """False when it rose out of talk."""
    peak: float
    sounding: bool = True
    lulls: int = 0

    @property
    def lead_in(self) -> int:
        """Where to start decoding: early enough for a soft first consonant."""
        return self.start - (20 if self.after_pause else 6)

    @property
    def quiet(self) -> float:
        """The power under which it counts as over."""
        return max(min(2 * self.background, (self.background * self.peak) ** 0.5), self.peak / _DIED_AWAY)


class Lull(NamedTuple):
    burst: Burst
    at: int
    number: int
    """How many times the burst has fallen quiet, with this one."""
    until: int
    """Where to stop decoding: late enough for a soft last syllable, and before the next sound."""


class Bursts:
    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._searched = tape.now
        self._lulls: list[Lull] = []
        self.open: list[Burst] = []
        """Oldest first. They overlap: "Red, Front!" is a burst, and so is its "Front!"."""

    def step(self) -> list[Lull]:
        """Catch up with the tape, and return the lulls whose aftermath has now been heard."""
        tape = self._tape
        self.open = [burst for burst in self.open if tape.now - burst.start <= LONGEST]
        self._find_onsets()
        latest, lately = tape.mean(tape.now - 5, tape.now), tape.mean(tape.now - LULL, tape.now)
        for burst in self.open:
            burst.peak = max(burst.peak, latest)
            if not burst.sounding:
                burst.sounding = latest > 2 * burst.quiet
            elif max(latest, lately) < burst.quiet and burst.lulls < _MOST_LULLS:
                burst.sounding = False
                burst.lulls += 1
                self._lulls.append(Lull(burst, tape.now, burst.lulls, tape.now))
        due = [lull for lull in self._lulls if tape.now - lull.at >= AFTERMATH]
        del self._lulls[: len(due)]
        return [self._let_ring(lull) for lull in due]

    def _let_ring(self, lull: Lull) -> Lull:
        resumed = np.flatnonzero(self._tape.power(lull.at, self._tape.now) > 3 * lull.burst.quiet)
        return lull._replace(until=lull.at + int(resumed[0]) - 2 if len(resumed) else self._tape.now)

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
                self._consider(first - _APART + at, float(gaps[at]), float(rises[at]))

    def _consider(self, start: int, gap: float, rise: float) -> None:
        tape = self._tape
        talk, peak = tape.mean(start - _TALK, start), tape.peak(start, tape.now)
        if gap < max(3.5 * tape.floor, min(rise, tape.peak(start - _TALK, start)) / 25, rise / 300):
            self.open.append(Burst(start, max(gap, tape.floor), True, peak))
        elif rise > _OVER_TALK * talk:
            self.open.append(Burst(start, talk, False, peak))
