import random

import pytest

from companion.native.sound_devices import Device, StreamClock, choose

JACK = "bcm2835 Headphones: - (hw:0,0)"
HDMI = "vc4-hdmi-0: MAI PCM i2s-hifi-0 (hw:1,0)"
USB = "Jabra SPEAK 410 USB: Audio (hw:3,0)"
BOARD = "seeed-2mic-voicecard: bcm2835-i2s-wm8960-hifi wm8960-hifi-0 (hw:2,0)"
MAC = "MacBook Speakers"


@pytest.mark.parametrize(
    ("names", "wanted", "best"),
    [
        ([JACK, HDMI, USB, "sysdefault", "default"], None, USB),
        ([JACK, HDMI, BOARD, "default"], None, BOARD),
        ([HDMI, JACK, "dmix", "default"], None, JACK),
        ([HDMI], None, HDMI),
        ([HDMI, USB, "pulse", "default"], None, "default"),
        (["USB Audio", MAC], None, MAC),
        ([JACK, HDMI, USB], " HDMI ", HDMI),
        ([JACK, USB], "Jabra SPEAK 410 USB: Audio (hw:1,0)", USB),
        (["sysdefault", "default"], "default", "default"),
        ([JACK, HDMI], "jabra", None),
    ],
)
def test_the_choice(names, wanted, best):
    devices = [Device(number, name, 2, 48000, name in ("default", MAC)) for number, name in enumerate(names)]
    assert next((device.name for device in choose(devices, wanted)), None) == best


def test_the_clock_smooths_jitter_and_follows_a_gap():
    clock, jitter = StreamClock(), random.Random(1)
    for block in range(200):
        assert clock.stamp(block * 0.02 + jitter.uniform(-0.01, 0.01) * bool(block), 0.02) == pytest.approx(
            block * 0.02, abs=0.002
        )
    stamps = [clock.stamp(9 + block * 0.02, 0.02) for block in range(10)]
    assert stamps[-1] == pytest.approx(9.18)
