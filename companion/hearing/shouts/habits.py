"""How often a word said alone at this table is a call: mostly in the thick of a game, and seldom over dinner."""

import math

from companion.hearing.signal.buffer import FPS

_MEMORY = 30 * FPS
_IDLE = 300 * FPS
_OPEN_MIND = 1.5  # how many calls, and how many other words, it always reckons to have heard
_SAME_WORD = 30  # frames


class Habits:
    def __init__(self) -> None:
        self._words: list[tuple[int, bool]] = []
        self._last_call = -math.inf

    def leaning(self, now: int) -> float:
        """The log odds that a lone word is a call, by those that ended before `now`."""
        counts = [_OPEN_MIND, _OPEN_MIND]
        for end, is_call in self._words:
            counts[is_call] += math.exp((end - now) / _MEMORY) * (end < now)
        return math.log(counts[True] / counts[False])

    def has_called_lately(self, now: int) -> bool:
        return now - self._last_call < _IDLE

    def note(self, end: int, *, is_call: bool) -> None:
        """Count a lone word. One that proves to be a call is counted again, in its own place."""
        self._words = [word for word in self._words if _SAME_WORD < abs(end - word[0]) < 5 * _MEMORY]
        self._words.append((end, is_call))
        if is_call:
            self._last_call = end
