"""The speaker's child process: mixes into a stream that never closes. It does without numpy, to stay small."""

import contextlib
import queue
import threading
import time
from array import array
from collections import deque
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple

from companion.native.child import Parent
from companion.native.sound_devices import StreamClock, Unavailable, open_stream

BLOCK_S = 0.005
"""A tone waits for the next block. Twice this would halve the callbacks, and sound it about 13 ms later."""
BUFFER_S = 0.02
"""Less makes a tone sooner, and crackles on a busy machine."""
HEARTBEAT_S = 0.2
MAX_SOUNDS = 5


class Play(NamedTuple):
    number: int
    samples: bytes
    """Mono float32, at the stream's rate."""


class Cut(NamedTuple):
    number: int


class Gain(NamedTuple):
    factor: float


class Played(NamedTuple):
    """A block of the mix. In silence an empty one is sent now and then, to show that the stream lives."""

    samples: bytes
    at: float
    """The `time.monotonic()` at which it reaches the speaker."""
    finished: list[int]


@dataclass
class _Sound:
    samples: "memoryview[float]"
    cut: bool = False


class Mixer:
    def __init__(self) -> None:
        self.orders: deque[Play | Cut | Gain] = deque()
        self._sounds: dict[int, _Sound] = {}
        self._gain = 1.0

    def mix(self, frames: int) -> tuple["array[float]", list[int]]:
        """The next block, which is empty in silence, and the numbers of the sounds that end in it."""
        self._obey()
        parts, finished = [], []
        for number, sound in list(self._sounds.items()):
            part, sound.samples = list(sound.samples[:frames]), sound.samples[frames:]
            if sound.cut:  # faded, since a sudden stop clicks
                part = [sample * (1 - index / frames) for index, sample in enumerate(part)]
            if sound.cut or not sound.samples:
                finished.append(number)
                del self._sounds[number]
            parts.append(part)
        if not parts or not self._gain:
            return array("f"), finished
        gain = self._gain
        block = [total * gain for total in map(sum, zip_longest(*parts, [0.0] * frames, fillvalue=0.0))]
        if len(parts) > 1:
            block = [-1.0 if sample < -1 else 1.0 if sample > 1 else sample for sample in block]
        return array("f", block), finished

    def _obey(self) -> None:
        while self.orders:
            match self.orders.popleft():
                case Play(number, samples):
                    self._sounds[number] = _Sound(memoryview(samples).cast("f"), cut=len(self._sounds) >= MAX_SOUNDS)
                case Cut(number) if number in self._sounds:
                    self._sounds[number].cut = True
                case Gain(factor):
                    self._gain = factor


def play(parent: Parent, device: str | None) -> None:
    """Send `Opened`, then `Played` blocks. Take `Play`, `Cut` and `Gain`."""
    mixer, clock = Mixer(), StreamClock()
    reports: queue.SimpleQueue[Played] = queue.SimpleQueue()
    reported_at = 0.0

    def fill(out: Any, frames: int, times: Any, status: Any) -> None:
        nonlocal reported_at
        now, ahead_s = time.monotonic(), times.outputBufferDacTime - times.currentTime
        if not 0 < ahead_s < 1:  # some drivers do not say
            ahead_s = BUFFER_S
        at = clock.stamp(now + ahead_s, frames / opened.rate, broken=status.output_underflow)
        block, finished = mixer.mix(frames)
        interleaved = array("f", bytes(len(out)))
        for channel in range(min(opened.channels, 2) if block else 0):
            interleaved[channel :: opened.channels] = block
        out[:] = interleaved.tobytes()
        if block or finished or now - reported_at > HEARTBEAT_S:
            reported_at = now
            reports.put(Played(block.tobytes(), at, finished))

    def take_orders() -> None:
        with contextlib.suppress(EOFError):
            while True:
                mixer.orders.append(parent.receive())

    try:
        stream, opened = open_stream("speaker", device, fill, block_s=BLOCK_S, latency_s=BUFFER_S)
    except Unavailable as error:
        parent.send(error)
        return
    parent.send(opened)
    threading.Thread(target=take_orders, daemon=True).start()
    stream.start()
    while True:
        try:
            parent.send(reports.get(timeout=2 * HEARTBEAT_S))
        except queue.Empty:
            if not stream.active:
                raise RuntimeError("the stream ended") from None
