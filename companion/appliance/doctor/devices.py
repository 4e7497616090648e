"""The sound devices by name, so that one can be chosen in the settings, and the mixer of each one in use."""

from collections.abc import Iterator
from contextlib import suppress

from companion.appliance.doctor.findings import Finding, ok
from companion.appliance.doctor.mixer import check_mixer
from companion.native.child import Child, ChildError, Parent
from companion.native.sound_devices import Device, Part, choose, find_devices
from companion.native.supervisor import OPEN_S
from companion.table.settings import Settings


def list_devices(settings: Settings) -> Iterator[Finding]:
    """If there are none, or PortAudio fails, the sound check says so."""
    found: dict[Part, list[Device]] = {}
    with suppress(ChildError), Child(f"{__name__}:send_devices") as child:
        found = child.receive(OPEN_S)
    for part, devices in found.items():
        if names := [f'"{device.name}"' for device in choose(devices, None)]:
            chosen = choose(devices, getattr(settings, part))
            first = f' It tries "{chosen[0].name}" first.' if chosen and len(names) > 1 else ""
            yield ok("devices", f"{part.title()}s: {', '.join(names)}.{first}")
            yield from check_mixer(part, chosen[0]) if chosen else ()


def send_devices(parent: Parent) -> None:
    parent.send({"microphone": find_devices("microphone"), "speaker": find_devices("speaker")})
