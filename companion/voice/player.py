"""The speaker's child process: it mixes sounds into an open stream. It avoids numpy, to save memory."""

import contextlib
import queue
import random
import threading
import time
from array import array
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple

from companion.native.child import Parent
from companion.native.sound_devices import StreamClock, Unavailable, open_stream

BLOCK_S = 0.005
"""A tone waits for the next block. Twice this would halve the callbacks, and sound it about 13 ms later."""
BUFFER_S = 0.04
"""The buffer at the start. A shorter one sounds a tone sooner, but underflows on a busy machine or a slow driver.

Each underflow crackles, and throws the echo canceller off for long enough to lose a shout.
"""
MAX_BUFFER_S = 0.16
UNDERFLOWS, UNDERFLOWS_WITHIN_S = 4, 5.0
"""This many underflows within this time double the buffer, at the next silence. A single one is ignored."""
HISS = 2 / 32768
"""Played in place of silence, at -84 dB. A speaker that sleeps on pure zeros would swallow the next tone."""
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
    """A block of the mix. In silence an empty one is sent now and then, to show that the stream still runs."""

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
        self.commands: deque[Play | Cut | Gain] = deque()
        self._sounds: dict[int, _Sound] = {}
        self._gain = 1.0

    def mix(self, frames: int) -> tuple["array[float]", list[int]]:
        """The next block, which is empty in silence, and the numbers of the sounds that end in it."""
        self._apply_commands()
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

    def _apply_commands(self) -> None:
        while self.commands:
            match self.commands.popleft():
                case Play(number, samples):
                    self._sounds[number] = _Sound(memoryview(samples).cast("f"), cut=len(self._sounds) >= MAX_SOUNDS)
                case Cut(number) if number in self._sounds:
                    self._sounds[number].cut = True
                case Gain(factor):
                    self._gain = factor


class Output:
    """The stream that the mixer fills."""

    def __init__(self, device: str | None, mixer: Mixer, report: Callable[[Played], None]) -> None:
        """Raises `Unavailable`."""
        self._mixer, self._report = mixer, report
        self._buffer_s = BUFFER_S
        self._reported_at = 0.0
        self._open(device)

    @property
    def needs_more_buffer(self) -> bool:
        """Whether the stream keeps underflowing, and its buffer may still grow."""
        times = self._underflows
        frequent = len(times) == UNDERFLOWS and times[-1] - times[0] < UNDERFLOWS_WITHIN_S
        return frequent and self._buffer_s < MAX_BUFFER_S

    def grow(self) -> None:
        """Start again with twice the buffer. It cuts off whatever is sounding."""
        before = self.opened
        self.stream.close()
        self._buffer_s *= 2
        self._open(before.name)
        if self.opened.rate != before.rate:
            raise RuntimeError("the speaker changed its rate")
        self.stream.start()

    def _open(self, device: str | None) -> None:
        self._clock = StreamClock()
        self._underflows: deque[float] = deque(maxlen=UNDERFLOWS)
        self.stream, self.opened = open_stream("speaker", device, self._fill, block_s=BLOCK_S, latency_s=self._buffer_s)
        self._hiss = array("f", random.choices((-HISS, HISS), k=self.opened.rate // 4))

    def _fill(self, out: Any, frames: int, times: Any, status: Any) -> None:
        now, ahead_s = time.monotonic(), times.outputBufferDacTime - times.currentTime
        if not 0 < ahead_s < 1:  # some drivers do not say
            ahead_s = self._buffer_s
        if status.output_underflow:
            self._underflows.append(now)
        at = self._clock.stamp(now + ahead_s, frames / self.opened.rate, broken=status.output_underflow)
        block, finished = self._mixer.mix(frames)
        start = random.randrange(len(self._hiss) - frames)
        interleaved = array("f", bytes(len(out)))
        for channel in range(min(self.opened.channels, 2)):
            interleaved[channel :: self.opened.channels] = block or self._hiss[start : start + frames]
        out[:] = interleaved.tobytes()
        if block or finished or now - self._reported_at > HEARTBEAT_S:
            self._reported_at = now
            self._report(Played(block.tobytes(), at, finished))


def play(parent: Parent, device: str | None) -> None:
    """Send `Opened`, then `Played` blocks. Take `Play`, `Cut` and `Gain`."""
    mixer = Mixer()
    reports: queue.Queue[Played] = queue.Queue()

    def take_commands() -> None:
        with contextlib.suppress(EOFError):
            while True:
                mixer.commands.append(parent.receive())

    try:
        output = Output(device, mixer, reports.put)
    except Unavailable as error:
        parent.send(error)
        return
    parent.send(output.opened)
    threading.Thread(target=take_commands, daemon=True).start()
    output.stream.start()
    while True:
        try:
            played = reports.get(timeout=2 * HEARTBEAT_S)
        except queue.Empty:
            if not output.stream.active:
                raise RuntimeError("the stream ended") from None
            continue
        parent.send(played)
        if output.needs_more_buffer and not (played.samples or played.finished or mixer.commands) and reports.empty():
            output.grow()
