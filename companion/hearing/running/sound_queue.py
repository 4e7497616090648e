"""The sound that waits for the recognizer. It is bounded, so a slow recognizer loses sound instead of acting late."""

import threading
from collections import deque
from collections.abc import Iterable

import numpy as np

from companion.expectations import ShoutUpdate
from companion.hearing.running.messages import Feed
from companion.hearing.signal.buffer import Sound

MOST_S = 1.5
_LEAST_S = 0.04  # the recognizer's step: waking it for less would be wasted
_JUMP_S = 0.5
_MOST_PLAYED = 500


class SoundQueue:
    """Any thread may add to it."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._heard: deque[Sound] = deque()
        self._seconds = 0.0
        self._played: deque[Sound] = deque(maxlen=_MOST_PLAYED)
        self._updates: list[ShoutUpdate] = []
        self._last: Sound | None = None
        self._gap = self._dropped = False

    def hear(self, sound: Sound) -> None:
        with self._changed:
            last, self._last = self._last, sound
            if last and not _follows(sound, last):
                self._forget()
            self._heard.append(sound)
            self._seconds += sound.seconds
            while self._seconds > MOST_S and len(self._heard) > 1:
                self._seconds -= self._heard.popleft().seconds
                self._gap = self._dropped = True
            if self._seconds >= _LEAST_S:
                self._changed.notify()

    def play(self, sound: Sound) -> None:
        with self._changed:
            self._played.append(sound)

    def update(self, updates: Iterable[ShoutUpdate]) -> None:
        with self._changed:
            self._updates += updates

    def forget(self) -> None:
        """Throw away what waits, on purpose."""
        with self._changed:
            self._forget()
            self._dropped = False

    def take(self, timeout_s: float) -> tuple[Feed, bool]:
        """All that waits, and whether sound was dropped for want of room."""
        with self._changed:
            self._changed.wait_for(lambda: self._seconds >= _LEAST_S, timeout_s)
            request = Feed(played=list(self._played), updates=self._updates, after_gap=self._gap)
            if self._heard:
                request.sound = self._heard[0]._replace(samples=np.concatenate([s.samples for s in self._heard]))
            dropped = self._dropped
            self._forget()
            self._played.clear()
            self._updates, self._gap, self._dropped = [], False, False
            return request, dropped

    def _forget(self) -> None:
        self._heard.clear()
        self._seconds, self._gap = 0.0, True


def _follows(sound: Sound, last: Sound) -> bool:
    same_device = (sound.rate, sound.samples.shape[1]) == (last.rate, last.samples.shape[1])
    return same_device and abs(sound.at - last.at - last.seconds) < _JUMP_S
