"""Getting understanding ready beside live play, so that the first request does not hold up the loop."""

import os
import subprocess
import sys
import threading
from contextlib import suppress

from companion.errors import UserError
from companion.understanding.interpreter import OFF, Interpreter


class Preparer:
    """Fetching and learning are slow and take much memory, so a child does them. This process only loads the result."""

    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter = interpreter
        self._children: dict[str, subprocess.Popen[bytes]] = {}

    def prepare(self, game: str) -> None:
        choice = self._interpreter.choice
        if game in self._children or choice == OFF:
            return
        self._children[game] = child = subprocess.Popen(
            [sys.executable, "-m", "companion.understanding", game],
            env=os.environ | {"COMPANION_MEANING": choice or "", "OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        # Not a daemon: onnxruntime aborts the process if it is cut off while it loads.
        threading.Thread(target=self._load, args=(game, child), name="understanding").start()

    def close(self) -> None:
        for child in self._children.values():
            child.kill()

    def _load(self, game: str, child: subprocess.Popen[bytes]) -> None:
        if child.wait() == 0:
            with suppress(UserError):  # the first request will tell of it
                self._interpreter.parser(game)
