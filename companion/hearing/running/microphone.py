"""The sound of the room, from a microphone that may come and go."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from companion.inputs import Input
from companion.native.child import Child
from companion.native.sound_devices import Opened
from companion.native.supervisor import DeviceSupervisor


class Microphone:
    """`device` is a part of its name, or None for the likeliest one.

    `on_audio(samples, rate, at)` gets blocks of about 20 ms, shaped (frames, channels), with the `time.monotonic()` of
    the first frame. It runs on the microphone's own thread. The rate and the channels change when the device does.
    """

    def __init__(
        self,
        device: str | None,
        on_audio: Callable[[NDArray[np.float32], int, float], None],
        put: Callable[[Input], None],
    ) -> None:
        self._on_audio = on_audio
        self.opened: Opened | None = None
        """The device that was last in use."""
        self._supervisor = DeviceSupervisor(
            "microphone",
            "companion.hearing.running.capture:capture",
            device,
            put,
            on_open=self._open,
            on_message=self._pass_on,
        )

    def start(self) -> None:
        self._supervisor.start()

    def close(self) -> None:
        self._supervisor.close()

    def _open(self, _: Child, opened: Opened) -> None:
        self.opened = opened

    def _pass_on(self, block: tuple[bytes, float]) -> None:
        assert self.opened
        data, at = block
        samples = np.frombuffer(bytearray(data), np.float32).reshape(-1, self.opened.channels)
        self._on_audio(samples, self.opened.rate, at)
