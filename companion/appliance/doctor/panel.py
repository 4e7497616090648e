"""Each button and LED, one at a time."""

import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from typing import Any

from companion.appliance.doctor.findings import Finding, Person, fail, note, ok
from companion.panel.pinmap import PinMap
from companion.panel.pins import Clash, NoPins, open_pins

PRESS_S = 10.0
LOOK_S = 0.01
_IF_LEFT_OUT = "If it is not fitted, take it out of the pin map."


def check_panel(pin_map: PinMap, person: Person | None) -> Iterator[Finding]:
    try:
        devices, faults = open_pins(pin_map)
    except NoPins as error:
        yield (fail if isinstance(error, Clash) else note)("panel", *error.args)
        return
    yield from (fail("panel", str(health.fault), health.cure) for health in faults)
    parts = pin_map.parts()
    pins = {part.label: pin for pin, part in parts.items()}
    buttons, leds = dict[str, Any](), dict[str, Any]()
    with ExitStack() as claimed:
        for pin, device in devices.items():
            (leds if parts[pin].is_led else buttons)[parts[pin].label] = claimed.enter_context(device)
        for part in [part for part, button in buttons.items() if button.is_active]:
            del buttons[part]
            cure = "Free it, or part its wires. A four-legged button is wired by two opposite corners."
            yield fail(part, f"It is down, on GPIO {pins[part]}, with no hand on it.", cure)
        if person is None or not pins:
            free = f"Buttons that are up: {len(buttons)}. LEDs that have their pins: {len(leds)}."
            yield ok("panel", f'The map is "{pin_map.name}". {free} Nobody pressed or looked.')
        elif person.ask(f'Try the buttons and LEDs of the "{pin_map.name}" pin map?'):
            yield from (_try_button(part, buttons, pins, person) for part in buttons)
            yield from (_try_led(part, led, pins[part], person) for part, led in leds.items())
        else:
            yield note("panel", "The buttons and LEDs were not tried.")


def _try_button(part: str, buttons: Mapping[str, Any], pins: Mapping[str, int], person: Person) -> Finding:
    person.tell(f"Press the {part}.")
    down = _await_buttons(buttons, any_down=True)
    _await_buttons(buttons, any_down=False)
    if down == [part]:
        return ok(part, f"It works, on GPIO {pins[part]}.")
    if other := next((each for each in down if each != part), None):
        return fail(part, f"It came in on GPIO {pins[other]}, as the {other}.", f"Wire it to GPIO {pins[part]} alone.")
    cure = f"Check its wires, to GPIO {pins[part]} and to ground. {_IF_LEFT_OUT}"
    return fail(part, f"No press came in {PRESS_S:.0f} s.", cure)


def _await_buttons(buttons: Mapping[str, Any], *, any_down: bool) -> list[str]:
    deadline = time.monotonic() + PRESS_S
    while True:
        down = [part for part, button in buttons.items() if button.is_active]
        if bool(down) == any_down or time.monotonic() > deadline:
            time.sleep(5 * LOOK_S)  # until it has stopped bouncing
            return down
        time.sleep(LOOK_S)


def _try_led(part: str, led: Any, pin: int, person: Person) -> Finding:
    led.on()
    lit = person.ask(f"Is the {part} lit, and no other?")
    led.off()
    if lit:
        return ok(part, f"It works, on GPIO {pin}.")
    cure = f"Its long leg goes through the resistor to GPIO {pin}, and its short leg to ground. {_IF_LEFT_OUT}"
    return fail(part, "It did not light, or not alone.", cure)
