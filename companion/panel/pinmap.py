"""Which pin each button and LED is on, checked against the currents that a Raspberry Pi allows."""

import re
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct, field, structs

from companion.cues import BAR_LEDS
from companion.disk import paths
from companion.documents import Document, Key, fold, read_document
from companion.errors import UserError, suggest
from companion.panel.boards import I2S, RESPEAKER, Board

PINS = range(2, 28)
"""By BCM number. 0 and 1 belong to the memory chip of an add-on board."""
PIN_MA = 8
"""The most that a Pi 4 drives from one pin."""
TOTAL_MA = 50
LED_RESISTOR_V = 3.3 - 1.8
"""Across the resistor of a red LED. Other colours leave less, so this is the worst case."""
STOCK_OHMS = (220, 270, 330, 390, 470, 560, 680, 1000)

_AUDIO_PINS = {"none": (), "i2s": I2S, "respeaker": RESPEAKER.pins}

_Pin: TypeAlias = int | str


class Part(NamedTuple):
    name: str
    """A button's or a colour's name, `status` or `bar`."""
    label: str
    is_led: bool


class PinMap(Struct, frozen=True):
    """Pins are BCM numbers. A part that is not fitted is left out."""

    name: str
    buttons: dict[str, int] = {}
    leds: dict[str, int] = {}
    """By colour, and `status`."""
    bar: tuple[int, ...] = ()
    """From its first LED to its last."""
    ohms: int = 470
    """The resistor of each LED."""
    audio_pins: tuple[int, ...] = ()
    detect_board: bool = True
    """Whether it is checked against the audio board that the machine reports."""

    @property
    def led_ma(self) -> float:
        return 1000 * LED_RESISTOR_V / self.ohms

    @property
    def total_ma(self) -> float:
        """With every LED lit."""
        return self.led_ma * (len(self.leds) + len(self.bar))

    def parts(self) -> dict[int, Part]:
        """Every button and LED, by its pin."""
        return {
            **{pin: Part(name, f"{name} button", is_led=False) for name, pin in self.buttons.items()},
            **{pin: Part(name, f"{name} LED", is_led=True) for name, pin in self.leds.items()},
            **{pin: Part("bar", f"bar LED {number}", is_led=True) for number, pin in enumerate(self.bar, 1)},
        }

    def clashes(self, board: Board) -> list[int]:
        """The pins that both would use, in ways that do not agree."""
        read, driven = set(self.buttons.values()), {*self.leds.values(), *self.bar}
        return sorted(read & {*board.pins, *board.leds} | driven & {*board.pins, *board.buttons})


class _Players(Struct):
    red: _Pin | None = None
    blue: _Pin | None = None
    green: _Pin | None = None
    yellow: _Pin | None = None
    purple: _Pin | None = None


class _Buttons(_Players):
    dice: _Pin | None = None
    sensei: _Pin | None = None
    undo: _Pin | None = None


class _Leds(_Players):
    status: _Pin | None = None
    bar: Annotated[list[_Pin], Meta(max_length=BAR_LEDS)] = []


class _File(Struct):
    audio_board: Literal["none", "i2s", "respeaker"] = "i2s"
    audio_pins: list[_Pin] = []
    detect_board: bool = True
    ohms: Annotated[int, Meta(ge=1, le=100_000)] = 470
    buttons: _Buttons = field(default_factory=_Buttons)
    leds: _Leds = field(default_factory=_Leds)


def bundled_pin_maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted(paths.bundled("hardware").glob("*.toml"))}


def load_pin_map(name_or_path: str, folder: Path = Path()) -> PinMap:
    """One of the bundled maps by its name, or a TOML file, which is looked for in `folder`."""
    path = _find(name_or_path, folder)
    document = read_document(path)
    written = document.convert(_File)
    allocator = _PinAllocator(document, written)
    pin_map = PinMap(
        name=path.stem,
        buttons=allocator.claim_all("buttons", written.buttons),
        leds=allocator.claim_all("leds", written.leds),
        bar=tuple(
            allocator.claim(f"bar LED {number}", pin, "leds", "bar") for number, pin in enumerate(written.leds.bar, 1)
        ),
        ohms=written.ohms,
        audio_pins=allocator.audio_pins,
        detect_board=written.detect_board,
    )
    _check_current(pin_map, document)
    return pin_map


def _find(name_or_path: str, folder: Path) -> Path:
    bundled, path = bundled_pin_maps(), Path(name_or_path).expanduser()
    for name, bundled_path in bundled.items():
        if fold(name) == fold(name_or_path):
            return bundled_path
    if path.suffix or len(path.parts) > 1 or (name_or_path and (folder / path).is_file()):
        return folder / path
    raise UserError(f'There is no pin map "{name_or_path}". {suggest(name_or_path, bundled)} Or name a .toml file.')


class _PinAllocator:
    """Hands out each pin once."""

    def __init__(self, document: Document, written: _File) -> None:
        self._document, self._board = document, written.audio_board
        self._owners: dict[int, str] = {}
        listed = {self._number("the audio board", pin, "audio_pins") for pin in written.audio_pins}
        self.audio_pins = tuple(sorted({*_AUDIO_PINS[self._board], *listed}))

    def claim_all(self, table: str, parts: Struct) -> dict[str, int]:
        kind = "button" if table == "buttons" else "LED"
        return {
            name: self.claim(f"the {name} {kind}", pin, table, name)
            for name, pin in structs.asdict(parts).items()
            if isinstance(pin, _Pin)
        }

    def claim(self, part: str, written: _Pin, *keys: Key) -> int:
        pin = self._number(part, written, *keys)
        if pin in self._owners:
            problem = f"{self._owners[pin]} already has. Give each its own pin"
        elif pin in _AUDIO_PINS[self._board]:
            problem = 'the audio board needs. Move it, or if your sound is on USB put audio_board = "none" at the top'
        elif pin in self.audio_pins:
            problem = "audio_pins keeps for the audio board. Move it"
        elif (self._board, keys[0]) == ("respeaker", "leds") and pin in RESPEAKER.buttons:
            problem = "the audio board's own button would short to ground. Move it"
        else:
            self._owners[pin] = part
            return pin
        raise self._document.error(f"{part} is on GPIO {pin}, which {problem}.", *keys)

    def _number(self, part: str, written: _Pin, *keys: Key) -> int:
        found = re.fullmatch(r"(?:gpio|bcm)? ?([0-9]{1,2})", str(written), re.I)
        if not found or int(found[1]) not in PINS:
            cure = f"Give its GPIO (BCM) number, from {PINS[0]} to {PINS[-1]}, not its place on the header."
            raise self._document.error(f'{part} cannot be on pin "{str(written)[:20]}". {cure}', *keys)
        return int(found[1])


def _check_current(pin_map: PinMap, document: Document) -> None:
    if pin_map.total_ma > TOTAL_MA:
        count = len(pin_map.leds) + len(pin_map.bar)
        problem = f"the {count} LEDs draw {pin_map.total_ma:.0f} mA, over the budget of {TOTAL_MA} mA for all pins"
    elif pin_map.total_ma and pin_map.led_ma > PIN_MA:
        name = next(iter(pin_map.leds), "first bar")
        problem = f"the {name} LED draws {pin_map.led_ma:.1f} mA, over the budget of {PIN_MA} mA for one pin"
    else:
        return
    least = pin_map.ohms * max(pin_map.total_ma / TOTAL_MA, pin_map.led_ma / PIN_MA)
    cure = f"Fit resistors of {next(ohms for ohms in STOCK_OHMS if ohms >= least)} ohms or more, and say so here."
    raise document.error(f"with ohms = {pin_map.ohms}, {problem}. {cure}", "ohms")
