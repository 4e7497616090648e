"""Turns sentences into sound, one at a time, in a child that is replaced when it hangs."""

import itertools
import queue
import re
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple, TypeAlias

from companion.disk import paths
from companion.inputs import Health, HealthTracker, Input
from companion.native.child import Child, ChildError
from companion.voice.clips import Clip, SentenceCache, read_clip
from companion.voice.engines import WORDS_A_MINUTE

PROBE = "Ready."
PAUSE_AFTER_RENDER_S = 0.02
"""The pause after each sentence that is rendered ahead, which leaves the processor to others."""
TRIM_EVERY = 20

Rendering: TypeAlias = Future[Clip | None]
"""It ends in None if the engine failed."""


class Engine(NamedTuple):
    target: str
    args: tuple[str, ...]
    identity: str
    """Changes whenever the same sentence would sound different."""
    failure: Health
    hung_s: float
    idle_s: float | None
    """After this long with no work the child ends, to free its memory."""
    retry_s: float
    """How long to wait before it is tried again, after two failures in a row."""


def plain_engine() -> Engine:
    cure = "If it stays so, run: sudo apt install espeak-ng" if sys.platform == "linux" else "Install a system voice"
    failure = Health("voice", "The voice does not work.", cure)
    return Engine("companion.voice.engines:plain", (), f"system {WORDS_A_MINUTE}", failure, 5, idle_s=3, retry_s=2)


def natural_engine(model: Path) -> Engine:
    cure = f'Install "sensei-companion[piper]", and check {model} and the .json file beside it'
    failure = Health("natural voice", "The natural voice does not work, so the plain one speaks.", cure, optional=True)
    # It stays loaded: on a Pi, loading takes longer than anyone would wait for an answer.
    return Engine("companion.voice.engines:natural", (str(model),), str(model), failure, 60, idle_s=None, retry_s=600)


class _Priority(IntEnum):
    CLOSE = 0
    NOW = 1
    PROBE = 2
    AHEAD = 3


class Renderer:
    def __init__(self, engine: Engine, put: Callable[[Input], None]) -> None:
        self._engine, self._put = engine, put
        self._cache = SentenceCache(paths.cache() / "sentences", engine.identity)
        self._jobs: queue.PriorityQueue[tuple[_Priority, int, str, Rendering]] = queue.PriorityQueue()
        self._order = itertools.count()
        self._rendered = 0
        self._health = HealthTracker()
        self._retry_at = 0.0
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._work, name=engine.failure.part, daemon=True)
        self.child: Child | None = None

    def start(self) -> None:
        self._queue(_Priority.PROBE, PROBE)  # a full cache would hide a broken engine until the middle of a game
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._queue(_Priority.CLOSE, "")
        if child := self.child:
            child.kill()
        if self._thread.is_alive():
            self._thread.join(2)

    def render(self, sentence: str) -> Rendering:
        """A sentence that is cached is ready at once, whatever the engine is doing."""
        if cached := self._cache.get(sentence):
            rendering = Rendering()
            rendering.set_result(read_clip(cached))
            return rendering
        return self._queue(_Priority.NOW, sentence)

    def prepare(self, sentence: str) -> None:
        self._queue(_Priority.AHEAD, sentence)

    def _queue(self, priority: _Priority, sentence: str) -> Rendering:
        rendering = Rendering()
        self._jobs.put((priority, next(self._order), sentence, rendering))
        return rendering

    def _work(self) -> None:
        while not self._closed.is_set():
            try:
                priority, _, sentence, rendering = self._jobs.get(timeout=self._engine.idle_s if self.child else None)
            except queue.Empty:
                self._stop_child()
                continue
            if priority != _Priority.PROBE and (cached := self._cache.get(sentence)):
                rendering.set_result(read_clip(cached) if priority == _Priority.NOW else None)
                continue
            rendering.set_result(self._render(sentence))
            if priority == _Priority.AHEAD and self._health.working(self._engine.failure.part):
                self._closed.wait(PAUSE_AFTER_RENDER_S)
        self._stop_child()

    def _render(self, sentence: str) -> Clip | None:
        if time.monotonic() < self._retry_at:
            return None
        for _ in range(2):
            if self._closed.is_set():
                return None
            try:
                return self._ask_child(sentence)
            except (ChildError, ValueError) as error:
                self._stop_child()
                failure = self._engine.failure
                self._report(Health(failure.part, failure.fault, f"{failure.cure} ({error}).", failure.optional))
        self._retry_at = time.monotonic() + self._engine.retry_s
        return None

    def _ask_child(self, sentence: str) -> Clip:
        self.child = self.child or Child(self._engine.target, *self._engine.args)
        self.child.send(sentence)
        sound_file = self.child.receive(0 if self._closed.is_set() else self._engine.hung_s)
        clip = read_clip(sound_file)
        if not clip.samples.any() and re.search("[a-z0-9]", sentence, re.I):
            raise ValueError("it made only silence")
        self._report(Health(self._engine.failure.part))
        self._cache.keep(sentence, sound_file)
        if self._rendered % TRIM_EVERY == 0:
            self._cache.trim()
        self._rendered += 1
        return clip

    def _stop_child(self) -> None:
        if self.child:
            self.child.kill()
            self.child = None

    def _report(self, health: Health) -> None:
        if not self._closed.is_set() and self._health.note(health):
            self._put(health)
