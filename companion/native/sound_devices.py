"""Choosing and opening a sound device. Opening loads PortAudio, so only a child process does it."""

import itertools
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

Part: TypeAlias = Literal["microphone", "speaker"]

ALSA = Path("/proc/asound")
_CARD_NUMBER = re.compile(r"\s*\((?:plug)?(hw:\d+,\d+)\)")
_SOUND_SERVERS = {"pulse", "pipewire"}
_TABLE_DEVICES = re.compile(r"usb|seeed|respeaker|wm8960|voicehat|hifiberry|iqaudio|codec zero|max98357|rpi", re.I)
_SCREENS = re.compile(r"hdmi|displayport|iec958|loopback", re.I)
_MAX_CHANNELS = 8
_RATES = (48000, 44100, 32000, 16000)
_BUSY = -9985  # paDeviceUnavailable


class Device(NamedTuple):
    number: int
    name: str
    channels: int
    rate: int
    default: bool = False

    @property
    def card(self) -> str | None:
        """ALSA's number for its card, in this boot."""
        found = re.search(r"hw:(\d+),", self.name)
        return found[1] if found else None

    @property
    def is_card(self) -> bool:
        """Whether it is an ALSA hardware device, and not a plug-in, a sound server or another system's device."""
        return bool(_CARD_NUMBER.search(self.name))


class Opened(NamedTuple):
    """The first message of a child process that has opened a stream."""

    name: str
    rate: int
    channels: int
    second_best: bool = False
    """A better device is there, but was busy or refused."""


class Unavailable(Exception):
    """The first message of a child process that could open no stream. Its arguments are the fault and the cure."""


def choose(devices: Iterable[Device], wanted: str | None) -> list[Device]:
    """The devices worth trying, best first."""
    devices = list(devices)
    if wanted:
        named = [device for device in devices if _plain(wanted) in _plain(device.name)]
        return sorted(named, key=lambda device: _plain(device.name) != _plain(wanted))
    desktop = any(device.name in _SOUND_SERVERS for device in devices) or not any(d.is_card for d in devices)

    def rank(device: Device) -> int:
        if desktop and (device.default or device.name in _SOUND_SERVERS):
            return 0 if device.default else 1  # the user has chosen it in the system's settings
        if _SCREENS.search(device.name):
            return 5
        if _TABLE_DEVICES.search(device.name):
            return 2
        return 3 if device.is_card else 4

    return sorted((d for d in devices if d.is_card or d.default or d.name in _SOUND_SERVERS), key=rank)


def find_devices(part: Part) -> list[Device]:
    import sounddevice

    side = int(part == "speaker")
    return [
        Device(number, info["name"], count, int(info["default_samplerate"]), number == sounddevice.default.device[side])
        for number, info in enumerate(sounddevice.query_devices())
        if (count := info[("max_input_channels", "max_output_channels")[side]])
    ]


def open_stream(
    part: Part, wanted: str | None, callback: Callable[..., None], *, block_s: float, latency_s: float
) -> tuple[Any, Opened]:
    """A raw float32 stream, not yet started, on the best device that opens. Raises `Unavailable`."""
    try:
        import sounddevice
    except OSError:
        cure = "Install PortAudio: sudo apt install libportaudio2"
        raise Unavailable(f"The {part} needs a sound library that is missing.", cure) from None
    side, devices = int(part == "speaker"), find_devices(part)
    refusal = ""
    for place, device in enumerate(choose([*devices, *_busy_cards(part, devices)], wanted)):
        if not device.channels:
            refusal = refusal or f'"{device.name}" is busy.'
            continue
        for rate, channels in itertools.product(_rates(part, device), _channel_counts(part, device)):
            try:
                stream = (sounddevice.RawInputStream, sounddevice.RawOutputStream)[side](
                    device=device.number,
                    samplerate=rate,
                    channels=channels,
                    dtype="float32",
                    blocksize=round(rate * block_s),
                    latency=latency_s,
                    callback=callback,
                )
            except sounddevice.PortAudioError as error:
                refusal = refusal or f'"{device.name}" answered: {error.args[0]}.'
                if _BUSY in error.args:  # each try waits a second for it
                    break
            else:
                return stream, Opened(device.name, rate, channels, second_best=place > 0)
    if refusal:
        raise Unavailable(f"The {part} cannot be opened.", f"Close any program that is using it. {refusal}")
    if wanted and devices:
        names = ", ".join(f'"{_CARD_NUMBER.sub("", device.name)}"' for device in devices)
        cure = f'No {part} has "{wanted}" in its name. Plug it in, or choose one of: {names}.'
        raise Unavailable(f"The chosen {part} is not there.", cure)
    raise Unavailable(f"There is no {part}.", "Plug one in. It will be found within a few seconds.")


def _plain(name: str) -> str:
    """Card numbers change between boots, so they are left out when names are compared."""
    return " ".join((_CARD_NUMBER.sub("", name) or name).casefold().split())


def _busy_cards(part: Part, listed: list[Device]) -> list[Device]:
    """The kernel's devices that PortAudio left out, having found them in use. Each is given 0 channels."""
    try:
        cards, streams = ((ALSA / name).read_text(errors="replace") for name in ("cards", "pcm"))
    except OSError:
        return []
    names = dict(re.findall(r"^ *(\d+) \[.*?\]: .*? - (.*)$", cards, re.M))
    way = "playback" if part == "speaker" else "capture"
    seen = {found[1] for device in listed if (found := _CARD_NUMBER.search(device.name))}
    return [
        Device(-1, f"{names[card]}: {name} (hw:{card},{number})", 0, 0)
        for card, number, name in re.findall(rf"^0*(\d+)-0*(\d+): .*? : (.*?) : .*{way} \d", streams, re.M)
        if card in names and f"hw:{card},{number}" not in seen
    ]


def _rates(part: Part, device: Device) -> list[int]:
    # A card has one default rate, which may suit only its other direction. Some speakerphones play 16 kHz too fast.
    own_first = part == "microphone" and device.rate >= min(_RATES)
    return list(dict.fromkeys([device.rate, *_RATES] if own_first else [*_RATES, device.rate]))


def _channel_counts(part: Part, device: Device) -> list[int]:
    # A card may take nothing but its own count. A sound server claims dozens of channels that it does not have.
    own = device.channels if device.channels <= _MAX_CHANNELS else 2
    # A Pi 4's jack offers eight, and distorts on more than two.
    return list(dict.fromkeys([min(2, own), 1, own] if part == "speaker" else [own, min(2, own), 1]))


class StreamClock:
    """Gives a stream's blocks timestamps without gaps or jitter, although its callbacks come unevenly."""

    FOLLOW = 0.01
    """The share of each timing error that is corrected: enough to follow a card's drift, too little to show jitter."""
    JUMP_S = 0.04
    MAX_OUTLIERS = 5
    """After this many blocks in a row that are out by `JUMP_S`, frames were lost, and the clock is set anew."""

    def __init__(self) -> None:
        self._next: float | None = None
        self._outliers = 0

    def stamp(self, measured: float, duration_s: float, *, broken: bool = False) -> float:
        error = 0.0 if self._next is None else measured - self._next
        self._outliers = self._outliers + 1 if abs(error) > self.JUMP_S else 0
        if self._next is None or broken or self._outliers >= self.MAX_OUTLIERS:
            start, self._outliers = measured, 0
        else:
            start = self._next + self.FOLLOW * error
        self._next = start + duration_s
        return start
