"""Keeps the box from obeying its own words when the echo canceller slips, as it can on a busy machine."""

import math
import time
from collections import deque
from collections.abc import Iterable

from companion.hearing.signal.buffer import Sound
from companion.words import words

_ECHO_S = 0.25  # a sentence's last word may begin to reach the microphone this long after the speaker has finished
_ONSET = 10  # frames
_REMEMBERED = 500  # steps of the listener, which is longer than any request


class SpokenSentences:
    """When the speaker said what, by `time.monotonic()`. The voice's thread writes it, and hearing's reads it."""

    def __init__(self) -> None:
        self._sentences: list[tuple[str, float, float]] = []

    def note(self, sentence: str | None) -> None:
        """The speaker begins this sentence now. None says that it has fallen silent."""
        now = time.monotonic()
        earlier = [(text, began, min(ended, now)) for text, began, ended in self._sentences[-4:]]
        self._sentences = [*earlier, (sentence, now, math.inf)] if sentence else earlier

    def during(self, sound: Sound) -> str:
        until = sound.at + sound.seconds
        return " ".join(text for text, began, ended in self._sentences if began < until and sound.at < ended + _ECHO_S)


class OwnSpeech:
    """The same in the recognizer's process, by frame."""

    def __init__(self) -> None:
        self._said: deque[tuple[int, str]] = deque(maxlen=_REMEMBERED)

    def note(self, frame: int, saying: str) -> None:
        if saying:
            self._said.append((frame, saying))

    def holds(self, heard: Iterable[str], start: int) -> bool:
        """Whether the box was saying all these words when they began."""
        said = {word for frame, saying in self._said if start <= frame <= start + _ONSET for word in words(saying)}
        return bool(said) and said.issuperset(heard)
