"""The spoken code that lets a phone in when the box has no screen."""

import secrets
import threading
import time
import unicodedata
from collections.abc import Callable

from companion.page.keys import same

DIGITS = 6
LIFE_S = 180
GUESSES = 5
"""Wrong guesses from all phones together. After the last, the code no longer works."""


class Pairing:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._code = ""
        self._until = 0.0
        self._guesses = 0

    def begin(self) -> str:
        with self._lock:
            self._code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
            self._until, self._guesses = self._clock() + LIFE_S, GUESSES
            return self._code

    def end(self) -> None:
        with self._lock:
            self._guesses = 0

    def accepts(self, typed: str) -> bool:
        """Spaces and dashes between the digits do not matter."""
        guess = "".join(str(unicodedata.decimal(letter)) for letter in typed if letter.isdecimal())
        with self._lock:
            if not self._guesses or self._clock() > self._until:
                return False
            right = same(guess, self._code)
            self._guesses -= not right
            return right
