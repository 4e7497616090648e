"""Restarts the child process of a microphone or a speaker whenever its device fails or changes."""

import contextlib
import math
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from companion.inputs import Health, HealthTracker, Input
from companion.native.child import Child, ChildError
from companion.native.sound_devices import Opened, Part, Unavailable

OPEN_S = 8.0
"""Time for a busy Pi to start an interpreter and probe every card."""
STALL_S = 2.5
"""A child that sends nothing for this long has lost its stream. An idle sound server can take 2 s to wake."""
RETRY_S = 2.0
"""Each search for a missing device starts a new interpreter. This still finds it within 5 s of its return."""
SETTLE_S = 1.0
"""A new card is listed a moment before it may be opened."""
BUSY_RETRIES_S = (3.0, 10.0, 30.0)
"""When the best device was busy, the next best is used for each of these times before the best is tried again."""
CARDS = Path("/proc/asound/cards")

# PortAudio opens every card as it starts, so two children that start together can each find the best one busy.
_probing = threading.Lock()


class DeviceSupervisor:
    """Runs `target(parent, device)`, which sends `Opened` or `Unavailable`, and then keeps sending while sound flows.

    The callbacks run on the supervisor's thread. `on_open` comes once sound flows, and `on_close` after every attempt.
    """

    def __init__(
        self,
        part: Part,
        target: str,
        device: str | None,
        put: Callable[[Input], None],
        *,
        on_open: Callable[[Child, Opened], None],
        on_message: Callable[[Any], None],
        on_close: Callable[[], None] = lambda: None,
    ) -> None:
        self._part, self._target, self._device, self._put = part, target, device, put
        self._on_open, self._on_message, self._on_close = on_open, on_message, on_close
        self._health = HealthTracker()
        self._busy_retries = iter(BUSY_RETRIES_S)
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name=part, daemon=True)
        self.child: Child | None = None

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self.child:
            self.child.kill()
        if self._thread.is_alive():
            self._thread.join(2)

    def _run(self) -> None:
        while not self._closed.is_set():
            began = time.monotonic()
            try:
                self._stream()
            except Unavailable as error:
                self._report(*error.args)
            except Exception as error:  # a callback's failure too: the thread must outlive it
                state = "has stopped" if self._health.working(self._part) else "does not work"
                detail = error if isinstance(error, ChildError) else repr(error)
                self._report(f"The {self._part} {state}.", f"Check its cable, or plug it in again ({detail}).")
            self._on_close()
            self._closed.wait(began + RETRY_S - time.monotonic())

    def _stream(self) -> None:
        """Pass messages on. Returns when another device may now be the best: a card came or went, or may be free."""
        cards = _cards()
        child, opened = self._open()
        with child:
            message = child.receive(STALL_S)
            self._on_open(child, opened)
            self._report(None)
            if not opened.second_best:
                self._busy_retries = iter(BUSY_RETRIES_S)
            until = time.monotonic() + next(self._busy_retries, math.inf) if opened.second_best else math.inf
            changed, look_at = False, 0.0
            while not self._closed.is_set():
                self._on_message(message)
                if time.monotonic() >= look_at:
                    if changed:
                        self._busy_retries = iter(BUSY_RETRIES_S)
                    if changed or look_at >= until:
                        return
                    changed, look_at = _cards() != cards, time.monotonic() + SETTLE_S
                message = child.receive(STALL_S)

    def _open(self) -> tuple[Child, Opened]:
        with contextlib.ExitStack() as turn, contextlib.ExitStack() as unless_opened:
            if _probing.acquire(timeout=OPEN_S):
                turn.callback(_probing.release)
            self.child = child = unless_opened.enter_context(Child(self._target, self._device))
            opened = child.receive(0 if self._closed.is_set() else OPEN_S)
            if isinstance(opened, Unavailable):
                raise opened
            unless_opened.pop_all()
            return child, opened

    def _report(self, fault: str | None, cure: str = "") -> None:
        health = Health(self._part, fault, cure)
        if not self._closed.is_set() and self._health.note(health):
            self._put(health)


def _cards() -> bytes:
    try:
        return CARDS.read_bytes()
    except OSError:
        return b""
