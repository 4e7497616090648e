"""The buttons and LEDs, on gpiozero."""

import contextlib
import math
import queue
import threading
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from companion.cues import Tone
from companion.events import Event, Rolled, Scene
from companion.inputs import Health, Input, NearMiss
from companion.panel.gestures import Gestures
from companion.panel.lamps import Lamps
from companion.panel.pinmap import PinMap
from companion.panel.pins import Clash, NoPins, open_pins

FRAME_S = 0.03


class _Contact(NamedTuple):
    button: str
    closed: bool
    at: float


class Panel:
    """One thread does all the work. gpiozero's handlers only queue, since one that raised would end them all."""

    def __init__(self, pin_map: PinMap, put: Callable[[Input], None]) -> None:
        self._map, self._put = pin_map, put
        self._work: queue.Queue[_Contact | Event | None] = queue.Queue()
        self._buttons: dict[str, Any] = {}
        self._leds: dict[int, Any] = {}
        self._levels: dict[int, float] = {}
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """Claim the pins. Start it before other threads: on a Pi it changes the working directory for a moment."""
        try:
            devices, faults = open_pins(self._map)
        except NoPins as error:
            self._put(Health("panel", error.args[0], error.args[1], optional=not isinstance(error, Clash)))
            return
        self._put(faults[-1] if faults else Health("panel"))
        for pin, device in devices.items():
            part = self._map.parts()[pin]
            if part.is_led:
                self._leds[pin] = device
            else:
                self._buttons[part.name] = device
                device.when_activated = partial(self._contact, part.name, True)
                device.when_deactivated = partial(self._contact, part.name, False)
        closed = [name for name, button in self._buttons.items() if button.is_active]
        gestures = Gestures(self._buttons, closed, time.monotonic())
        self._thread = threading.Thread(target=self._run, args=(gestures,), name="panel", daemon=True)
        self._thread.start()

    def close(self) -> None:
        if thread := self._thread:
            self._thread = None
            self._work.put(None)
            thread.join(2)
            self._light(dict.fromkeys(self._leds, 0.0))
            for device in (*self._buttons.values(), *self._leds.values()):
                with contextlib.suppress(Exception):
                    device.close()

    def show(self, event: Event, at: float) -> None:
        if self._thread and isinstance(event, Scene | Rolled | Tone | NearMiss):
            self._work.put(event)

    def _contact(self, name: str, closed: bool) -> None:
        self._work.put(_Contact(name, closed, time.monotonic()))

    def _run(self, gestures: Gestures) -> None:
        lamps = Lamps(self._map)
        while True:
            now = time.monotonic()
            if self._work.empty():  # contacts that wait come first, or a tap that is read late would be a hold
                self._send(gestures.advance(now))
            self._light(lamps.levels(now))
            wait_s = min(gestures.due - now, FRAME_S if lamps.moving(now) else math.inf)
            try:
                work = self._work.get(timeout=None if wait_s == math.inf else max(wait_s, 0))
            except queue.Empty:
                continue
            if work is None:
                return
            if isinstance(work, _Contact):
                self._send(gestures.contact(*work))
            else:
                lamps.show(work, time.monotonic())

    def _light(self, levels: dict[int, float]) -> None:
        for pin, led in list(self._leds.items()):
            level = round(levels[pin], 2) if hasattr(led, "frequency") else float(levels[pin] > 0.25)
            if self._levels.get(pin) != level:
                try:
                    led.value = self._levels[pin] = level
                except Exception as error:
                    del self._leds[pin]
                    self._send([Health("panel", "A light has stopped.", f"Restart to try GPIO {pin} again ({error}).")])

    def _send(self, inputs: Iterable[Input]) -> None:
        for each in inputs:
            try:
                self._put(each)
            except Exception as error:
                with contextlib.suppress(Exception):
                    self._put(Health("panel", "A button press was lost.", f"Press it again ({error!r})."))
                    self._put(Health("panel"))
