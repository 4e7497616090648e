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
from companion.inputs import Health, Input
from companion.panel.gestures import Gestures
from companion.panel.lamps import Lamps
from companion.panel.pinmap import PinMap
from companion.panel.pins import Clash, NoPins, check_board, pin_factory

FRAME_S = 0.03
GLITCH_S = 0.002
"""lgpio ignores a level that lasts less than this, such as a spike on a long wire. Much more would lose taps."""
PWM_HZ = 200


class _Contact(NamedTuple):
    button: str
    closed: bool
    at: float


class Panel:
    """One thread does all the work. gpiozero's handlers only queue, since one that raised would end them all."""

    def __init__(self, pin_map: PinMap, put: Callable[[Input], None]) -> None:
        self._map, self._put = pin_map, put
        self._work: queue.SimpleQueue[_Contact | Event | None] = queue.SimpleQueue()
        self._buttons: dict[str, Any] = {}
        self._leds: dict[int, Any] = {}
        self._levels: dict[int, float] = {}
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """Claim the pins. Start it before other threads: on a Pi it changes the working directory for a moment."""
        try:
            check_board(self._map)
            factory = pin_factory()
        except NoPins as error:
            self._put(Health("panel", error.args[0], error.args[1], optional=not isinstance(error, Clash)))
            return
        self._put(self._claim(factory))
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
        if self._thread and isinstance(event, Scene | Rolled | Tone):
            self._work.put(event)

    def _claim(self, factory: Any) -> Health:
        """A pin that is refused costs only its own part."""
        leds = {pin: f"{name} light" for name, pin in self._map.leds.items()} | dict.fromkeys(self._map.bar, "bar")
        buttons = {pin: name for name, pin in self._map.buttons.items()}
        health = Health("panel")
        for pin in (*buttons, *leds):
            try:
                if pin in leds:
                    self._leds[pin] = _led(pin, factory)
                else:
                    self._buttons[buttons[pin]] = self._button(buttons[pin], pin, factory)
            except Exception as error:  # each pin library has errors of its own
                part = leds.get(pin) or f"{buttons[pin]} button"
                cure = f"Free GPIO {pin} from SPI, the serial port or another program, or change the pin map ({error})."
                health = Health("panel", f"The {part} cannot have its pin.", cure)
        return health

    def _button(self, name: str, pin: int, factory: Any) -> Any:
        from gpiozero import DigitalInputDevice

        button = DigitalInputDevice(pin, pull_up=True, bounce_time=GLITCH_S, pin_factory=factory)
        button.when_activated = partial(self._contact, name, True)
        button.when_deactivated = partial(self._contact, name, False)
        return button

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


def _led(pin: int, factory: Any) -> Any:
    from gpiozero import LED, PWMLED, PinPWMUnsupported

    try:
        return PWMLED(pin, frequency=PWM_HZ, pin_factory=factory)
    except PinPWMUnsupported:
        return LED(pin, pin_factory=factory)
