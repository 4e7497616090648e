"""The speaker, which may be plugged in or pulled out at any time."""

import contextlib
import itertools
import threading
from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from companion.cues import Tone
from companion.inputs import Health, Input
from companion.native.child import Child, ChildError
from companion.native.sound_devices import Opened
from companion.native.supervisor import DeviceSupervisor
from companion.voice.player import Cut, Gain, Play, Played
from companion.voice.tones import synthesize

OnPlay: TypeAlias = Callable[[NDArray[np.float32], int, float], None]


class Speaker:
    """No method waits. `changed` guards the attributes, and is notified when any of them changes."""

    def __init__(
        self, device: str | None, put: Callable[[Input], None], on_play: OnPlay | None, changed: threading.Condition
    ) -> None:
        self.opened: Opened | None = None
        self.missing = False
        """It was looked for and does not work. While it is merely being opened, this is false."""
        self.sounding: set[int] = set()
        self._put, self._on_play, self._changed = put, on_play, changed
        self._numbers = itertools.count()
        self._gain = 1.0
        self._supervisor = DeviceSupervisor(
            "speaker",
            "companion.voice.player:play",
            device,
            self._report,
            on_open=self._open,
            on_message=self._played,
            on_close=self._lose,
        )

    def start(self) -> None:
        self._supervisor.start()

    def close(self) -> None:
        self._supervisor.close()

    def play(self, samples: NDArray[np.float32]) -> int:
        """Mix in mono samples at the rate of `opened`. The number is in `sounding` until they end."""
        with self._changed:
            number = next(self._numbers)
            if self._send(Play(number, samples.tobytes())):
                self.sounding.add(number)
            return number

    def play_tone(self, tone: Tone) -> None:
        if opened := self.opened:
            self.play(synthesize(tone, opened.rate))

    def cut(self, number: int) -> None:
        self._send(Cut(number))

    def set_volume(self, volume: int) -> None:
        """From 0 to 10, on a curve that makes the steps sound about even."""
        gain = (max(0, min(volume, 10)) / 10) ** 1.5
        with self._changed:
            if gain != self._gain:
                self._gain = gain
                self._send(Gain(gain))

    def _send(self, command: Play | Cut | Gain) -> bool:
        with contextlib.suppress(ChildError):  # the supervisor finds that out too, and reports it
            if self.opened and self._supervisor.child:
                self._supervisor.child.send(command)
                return True
        return False

    def _open(self, child: Child, opened: Opened) -> None:
        for tone in Tone:
            synthesize(tone, opened.rate)  # now, so that none is late the first time
        with self._changed:
            self.opened, self.missing = opened, False
            child.send(Gain(self._gain))
            self._changed.notify_all()

    def _played(self, block: Played) -> None:
        if block.samples and self._on_play and self.opened:
            self._on_play(np.frombuffer(bytearray(block.samples), np.float32), self.opened.rate, block.at)
        if block.finished:
            with self._changed:
                self.sounding.difference_update(block.finished)
                self._changed.notify_all()

    def _lose(self) -> None:
        with self._changed:
            self.opened = None
            self.sounding.clear()
            self._changed.notify_all()

    def _report(self, health: Input) -> None:
        with self._changed:
            self.missing = isinstance(health, Health) and health.fault is not None
            self._changed.notify_all()
        self._put(health)
