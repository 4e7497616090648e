"""Finding and opening the machine's pins, if it has any."""

import contextlib
import os
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any

from companion.inputs import Health
from companion.panel.boards import fitted_board
from companion.panel.pinmap import PinMap, bundled_pin_maps, load_pin_map

GLITCH_S = 0.002
"""lgpio ignores a level that lasts less than this, such as a spike on a long wire. Much more would lose taps."""
PWM_HZ = 200
DEVICES = Path("/dev")
HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
"""The chip behind the header of a Pi 5, a Pi 4, and older ones. Its number changes between kernels; its label stays."""


class NoPins(Exception):
    """Its arguments are the fault and the cure."""


class Clash(NoPins):
    """The pins are there, but driving them could do harm."""


def open_pins(pin_map: PinMap) -> tuple[dict[int, Any], list[Health]]:
    """gpiozero's device for each pin of the map, and a fault for each pin that is refused. Raises `NoPins`."""
    _check_board(pin_map)
    factory = pin_factory()
    devices, faults = {}, []
    for pin, part in pin_map.parts().items():
        try:
            devices[pin] = _led(pin, factory) if part.is_led else _button(pin, factory)
        except Exception as error:  # each pin library has errors of its own
            cure = f"Free GPIO {pin} from SPI, the serial port or another program, or change the pin map ({error})."
            faults.append(Health("panel", f"The {part.label} cannot have its pin.", cure))
    return devices, faults


def _button(pin: int, factory: Any) -> Any:
    from gpiozero import DigitalInputDevice

    return DigitalInputDevice(pin, pull_up=True, bounce_time=GLITCH_S, pin_factory=factory)


def _led(pin: int, factory: Any) -> Any:
    from gpiozero import LED, PWMLED, PinPWMUnsupported

    try:
        return PWMLED(pin, frequency=PWM_HZ, pin_factory=factory)
    except PinPWMUnsupported:
        return LED(pin, pin_factory=factory)


def _check_board(pin_map: PinMap) -> None:
    """Raise `Clash` if the map wants pins that belong to the audio board that is fitted."""
    if not (pin_map.detect_board and (board := fitted_board()) and (pins := pin_map.clashes(board))):
        return
    fitting = " or ".join(f'"{name}"' for name in bundled_pin_maps() if not load_pin_map(name).clashes(board))
    raise Clash(
        "The buttons and lights are off, because their pins clash with the audio board.",
        f'The "{pin_map.name}" pin map uses GPIO {", ".join(map(str, pins))}, which the {board.title} board has. '
        f"Choose {fitting}, or a map of your own, with: companion settings pins=NAME",
    )


def pin_factory() -> Any:
    """gpiozero's factory: the one already set, the one that GPIOZERO_PIN_FACTORY names, or lgpio on a Pi's header."""
    chosen = os.environ.get("GPIOZERO_PIN_FACTORY", "").lower()
    if not chosen and "gpiozero" not in sys.modules:
        _chips()  # a laptop is spared the import
    from gpiozero import Device

    try:
        if Device.pin_factory is None and chosen in ("", "lgpio"):
            Device.pin_factory = _lgpio_factory()
        with warnings.catch_warnings(action="ignore"):
            Device.ensure_pin_factory()
    except NoPins:
        raise
    except Exception as error:  # each pin library has errors of its own
        cure = "Check GPIOZERO_PIN_FACTORY" if chosen else "They need a Raspberry Pi 4 or 5"
        raise NoPins("The buttons and lights cannot be reached.", f"{cure} ({error}).") from None
    return Device.pin_factory


def _chips() -> list[int]:
    chips = sorted(int(path.name.removeprefix("gpiochip")) for path in DEVICES.glob("gpiochip[0-9]*"))
    if not chips:
        raise _not_a_pi()
    return chips


def _not_a_pi() -> NoPins:
    return NoPins("There are no pins for buttons and lights.", "They need a Raspberry Pi. Keys work in their place.")


def _lgpio_factory() -> Any:
    chips = _chips()
    lgpio = _import_lgpio()
    from gpiozero.pins.lgpio import LGPIOFactory

    refused = False
    for chip in chips:
        try:
            handle = lgpio.gpiochip_open(chip)
        except lgpio.error:
            refused = True
            continue
        *_, label = lgpio.gpio_get_chip_info(handle)
        lgpio.gpiochip_close(handle)
        if label in HEADER_CHIPS:
            return LGPIOFactory(chip)
    if refused:
        raise NoPins("The pins may not be used.", "On a Raspberry Pi, run: sudo adduser $USER gpio, and log in again.")
    raise _not_a_pi()


def _import_lgpio() -> Any:
    # The import makes a FIFO in the working directory, which may be read-only. Once open, the FIFO needs no name.
    memory = DEVICES / "shm"
    with (
        tempfile.TemporaryDirectory(dir=memory if os.access(memory, os.W_OK) else None) as folder,
        contextlib.chdir(folder),
    ):
        try:
            import lgpio
        except ImportError:
            cure = "On a Raspberry Pi, run: sudo apt install python3-lgpio, and use a venv with --system-site-packages."
            raise NoPins("The buttons and lights need a library that is missing.", cure) from None
    return lgpio
