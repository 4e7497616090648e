"""Whether ALSA's mixer has a sound device muted, or turned down to zero."""

import re
import subprocess
from collections.abc import Iterator
from typing import NamedTuple

from companion.appliance.doctor.findings import Finding, fail
from companion.native.sound_devices import Device, Part

# A codec has dozens of controls that are rightly off, so only those with these names are judged.
_IN_SERIES = re.compile(r"Master|PCM|Digital|DAC|Playback|Capture|ADC|ADC PCM|PGA")
"""All the sound passes through each of these."""
_SOCKETS = {
    "speaker": re.compile(r"Speaker|Headphone|Headset|HP|Lineout|Line Out"),
    "microphone": re.compile(r"Mic|Mic \d|Headset|Onboard MIC"),
}
"""Only one of these needs to be on."""
_CONTROL = re.compile(r"^Simple mixer control '(.*)',(\d+)\n((?: .*\n?)*)", re.MULTILINE)


class _Control(NamedTuple):
    name: str
    number: str
    trouble: str | None


def check_mixer(part: Part, device: Device) -> Iterator[Finding]:
    """A system without `amixer`, or a device without a mixer, has nothing to report."""
    mixer = f"-c {device.card}" if device.card else "-D default"
    try:
        listing = subprocess.run(["amixer", *mixer.split(), "scontents"], capture_output=True, timeout=10).stdout
    except (OSError, subprocess.TimeoutExpired):
        return
    yield from judge_mixer(part, mixer, listing.decode(errors="replace"))


def judge_mixer(part: Part, mixer: str, listing: str) -> Iterator[Finding]:
    direction, switch = ("Playback", "unmute") if part == "speaker" else ("Capture", "cap")
    controls = [*_controls(listing, direction)]
    sockets = [each for each in controls if _SOCKETS[part].fullmatch(each.name)]
    blocking = [each for each in controls if _IN_SERIES.fullmatch(each.name) and each.trouble]
    if sockets and all(each.trouble for each in sockets):
        blocking.append(sockets[0])
    for name, number, trouble in blocking:
        cure = f"amixer {mixer} sset '{name}',{number} {direction.lower()} 80% {switch}; sudo alsactl store"
        yield fail("mixer", f'The {part}\'s "{name}" control is {trouble}.', f"Run: {cure}")


def _controls(listing: str, direction: str) -> Iterator[_Control]:
    for name, number, lines in _CONTROL.findall(listing):
        # One channel's state reads like "Playback 20 [55%] [-9.00dB] [on]", and may be followed by its capture's.
        channels = re.findall(rf"{direction}(?: -?\d+)?((?: \[[^\]]*\])+)", lines)
        if all("[off]" in state for state in channels) and channels:
            yield _Control(name, number, "muted")
        elif channels:
            # The lowest step of an amplifier's gain is 0 dB, which is not silence.
            silent = all("[0%]" in state and not re.search(r"\[\d[\d.]*dB", state) for state in channels)
            yield _Control(name, number, "at zero" if silent else None)
