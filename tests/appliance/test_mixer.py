import re
import subprocess

import pytest

from companion.appliance.doctor.mixer import check_mixer, judge_mixer
from companion.native.sound_devices import Device


def listing(**controls):
    """As `amixer scontents` prints them."""
    return "".join(
        f"Simple mixer control '{name}',0\n  Capabilities: pvolume\n  Limits: Playback 0 - 11\n  Mono: {state}\n"
        for name, state in controls.items()
    )


ON, OFF, ZERO = "Playback 9 [82%] [-3.00dB] [on]", "Playback 9 [82%] [-3.00dB] [off]", "Playback 0 [0%] [-36.00dB] [on]"


@pytest.mark.parametrize(
    ("part", "controls", "named"),
    [
        ("speaker", {"PCM": ON, "Mic": f"{OFF} Capture 7 [100%] [on]", "Speaker": ON}, []),
        ("speaker", {"PCM": ON, "Mic": f"{OFF} Capture 7 [100%] [on]"}, []),
        ("speaker", {"PCM": OFF}, ['"PCM" control is muted']),
        ("speaker", {"Digital": ZERO, "Deemphasis": "Playback [off]"}, ['"Digital" control is at zero']),
        ("speaker", {"DAC": ON, "Headphone": OFF, "Lineout": ON}, []),
        ("speaker", {"DAC": ON, "Lineout": OFF, "Headphone": ZERO}, ['"Lineout" control is muted']),
        ("microphone", {"PCM": OFF, "Mic": f"{OFF} Capture 7 [100%] [on]"}, []),
        ("microphone", {"Mic": f"{ON} Capture 7 [100%] [off]"}, ['"Mic" control is muted']),
        ("microphone", {"Headset": "Capture 0 [0%] [-18.00dB] [on]"}, ['"Headset" control is at zero']),
        ("microphone", {"PGA": "Capture 0 [0%] [0.00dB] [on]"}, []),
    ],
)
def test_only_a_control_that_silences_the_device_is_named(part, controls, named):
    findings = list(judge_mixer(part, "-c 2", listing(**controls)))
    assert [each.text for each in findings] == [f"The {part}'s {words}." for words in named]
    assert all("amixer -c 2 sset" in each.cure for each in findings)


@pytest.mark.live
@pytest.mark.parametrize(("part", "setting"), [("speaker", "Master mute"), ("microphone", "Capture 0%")])
def test_the_cure_mends_a_real_mixer(sound_card, part, setting):
    device = Device(0, "default", 2, 48000)
    subprocess.run(["amixer", "-q", "sset", *setting.split()], check=True)
    (finding,) = check_mixer(part, device)
    subprocess.run(re.search("amixer [^;]*", finding.cure)[0], shell=True, check=True, capture_output=True)
    assert list(check_mixer(part, device)) == []


def test_a_card_is_known_by_its_number():
    assert [Device(0, name, 2, 48000).card for name in ("Jabra: USB Audio (hw:2,0)", "pulse")] == ["2", None]
