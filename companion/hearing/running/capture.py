"""The microphone's child process. It does without numpy, to stay small."""

import contextlib
import queue
import time
from typing import Any

from companion.native.child import Parent
from companion.native.sound_devices import StreamClock, Unavailable, open_stream

BLOCK_S = 0.02
BUFFER_S = 0.06
"""How late a callback may be before the card overruns. Each block is still passed on as soon as it is full."""
BACKLOG_BLOCKS = 100
"""Past this, new sound is dropped: a gap does less harm than hearing everything late."""


def capture(parent: Parent, device: str | None) -> None:
    """Send `Opened`, then `(interleaved float32 bytes, time.monotonic() of the first frame)` for each block."""
    blocks: queue.Queue[tuple[bytes, float]] = queue.Queue(BACKLOG_BLOCKS)
    clock = StreamClock()

    def take(data: Any, frames: int, times: Any, status: Any) -> None:
        duration_s = frames / opened.rate
        age_s = times.currentTime - times.inputBufferAdcTime
        if not duration_s <= age_s < 1:  # some drivers do not say
            age_s = duration_s
        at = clock.stamp(time.monotonic() - age_s, duration_s, broken=status.input_overflow)
        with contextlib.suppress(queue.Full):
            blocks.put_nowait((bytes(data), at))

    try:
        stream, opened = open_stream("microphone", device, take, block_s=BLOCK_S, latency_s=BUFFER_S)
    except Unavailable as error:
        parent.send(error)
        return
    parent.send(opened)
    stream.start()
    while True:
        try:
            parent.send(blocks.get(timeout=0.2))
        except queue.Empty:
            if not stream.active:
                raise RuntimeError("the stream ended") from None
