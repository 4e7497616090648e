"""How bright each LED is at a given time. Every pattern stays distinct on a pin that cannot dim."""

import math
from collections.abc import Sequence

from companion.cues import Glow, Lights, Tone
from companion.events import Event, Rolled, Scene, Status
from companion.inputs import NearMiss
from companion.panel.pinmap import PinMap

PULSE_S = 1.6
BLINK_S = 0.4
BEAT_S = 0.16

# A character a beat, lit at "#".
_MUTED = "#..............."
_FAULTY = "#.#.#...."
_WINK = "."
_NEAR_MISS = ".#.#."


MOST_COUNTED = 12
"""The sides of the largest die that is worth counting out in blinks."""


class Lamps:
    def __init__(self, pin_map: PinMap) -> None:
        self._map = pin_map
        self._lights, self._status = Lights(), Status.STARTING
        self._signal, self._signal_began = "", 0.0

    def show(self, event: Event, now: float) -> None:
        match event:
            case Scene():
                self._lights, self._status = event.lights, event.status
            case NearMiss() if not self._signalling(now):
                self._signal, self._signal_began = _NEAR_MISS, now
            # With no bar, the status LED counts out the dice, and winks at whatever else was taken.
            case Rolled() if not self._map.bar and (event.sides or 0) <= MOST_COUNTED:
                counts = event.faces if event.sting is None else (event.sting,)
                self._signal, self._signal_began = _counting(counts), now
            case Tone() if not self._map.bar and not self._signalling(now):
                self._signal, self._signal_began = _WINK, now

    def levels(self, now: float) -> dict[int, float]:
        """From 0 to 1, by pin."""
        lights = self._lights
        levels = {pin: _glow(lights.players.get(name, Glow.OFF), now) for name, pin in self._map.leds.items()}
        if "status" in self._map.leds:
            levels[self._map.leds["status"]] = self._status_level(now)
        for index, pin in enumerate(self._map.bar):
            levels[pin] = _glow(lights.bar_glow if index < lights.bar else Glow.OFF, now)
        return levels

    def moving(self, now: float) -> bool:
        """Whether the levels may change with no new event."""
        glows = {*self._lights.players.values(), self._lights.bar_glow}
        return self._status != Status.LISTENING or self._signalling(now) or bool(glows & {Glow.PULSE, Glow.BLINK})

    def _signalling(self, now: float) -> bool:
        return now - self._signal_began < len(self._signal) * BEAT_S

    def _status_level(self, now: float) -> float:
        if self._signalling(now):
            return _beat(self._signal, now - self._signal_began)
        match self._status:
            case Status.STARTING:
                return _glow(Glow.PULSE, now)
            case Status.MUTED:
                return _beat(_MUTED, now)
            case Status.FAULTY:
                return _beat(_FAULTY, now)
        warning = not self._map.bar and self._lights.bar_glow == Glow.BLINK
        return _glow(Glow.BLINK if warning else Glow.ON, now)


def _glow(glow: Glow, now: float) -> float:
    match glow:
        case Glow.PULSE:
            return math.sin(math.pi * now / PULSE_S) ** 4  # the eye sees this as an even swell
        case Glow.BLINK:
            return float(now % BLINK_S < BLINK_S / 2)
    return float(glow == Glow.ON)


def _beat(pattern: str, now: float) -> float:
    return float(pattern[int(now / BEAT_S) % len(pattern)] == "#")


def _counting(counts: Sequence[int]) -> str:
    return "..." + "".join("#." * count + "...." for count in counts)
