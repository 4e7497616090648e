"""How often a word said alone at this table turns out to be a call.

In the thick of a game most are, so a garbled one gets the benefit of the doubt. Over dinner few are, and it does not.
"""

import math

from companion.hearing.signal.tape import FPS, KEPT

_MEMORY = 180 * FPS
_OPEN_MIND = 1.0  # how many calls, and how many other words, it always reckons to have heard
_HOPE = 1.7  # more calls, soon forgotten: a box that was just switched on is there for a game
_PLAINLY_NOT = -5.0  # a word with odds below these could not have been mistaken, and teaches nothing
_LEAST, _MOST = -3.0, 2.5


class Habits:
    def __init__(self) -> None:
        self._calls, self._others = _HOPE, 0.0
        self._at = KEPT
        self._last: tuple[int, float] | None = None

    def leaning(self, now: int) -> float:
        """What to add to the log odds that a lone word is a call."""
        kept = math.exp((self._at - now) / _MEMORY)
        return min(max(math.log((kept * self._calls + _OPEN_MIND) / (kept * self._others + _OPEN_MIND)), _LEAST), _MOST)

    def note(self, odds: float, start: int, end: int) -> None:
        """Count a lone word, which the judge gave these log odds. Each counts when the next comes."""
        if self._last and start < self._last[0]:
            self._last = end, max(odds, self._last[1])  # the same word, looked at again
            return
        if self._last and self._last[1] > _PLAINLY_NOT:
            chance = 1 / (1 + math.exp(-self._last[1] - self.leaning(start)))
            kept, self._at = math.exp((self._at - start) / _MEMORY), start
            self._calls, self._others = kept * self._calls + chance, kept * self._others + 1 - chance
        self._last = end, odds
