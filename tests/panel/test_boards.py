import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from companion.appliance.doctor.findings import Verdict
from companion.appliance.doctor.panel import check_panel
from companion.inputs import Health
from companion.panel import boards
from companion.panel.panel import Panel
from companion.panel.pinmap import bundled_pin_maps, load_pin_map

CARDS, CONFIG = "asound/cards", "boot/config.txt"


@pytest.fixture
def fit(monkeypatch, tmp_path):
    monkeypatch.setattr(boards, "PROC", tmp_path)
    monkeypatch.setattr(boards, "BOOT_CONFIG", tmp_path / CONFIG)
    monkeypatch.setattr(Device, "pin_factory", MockFactory())

    def fit(file, text):
        (tmp_path / file).parent.mkdir(parents=True)
        (tmp_path / file).write_text(text)

    return fit


def start(name):
    """What the panel reports, and whether it touched a pin."""
    Device.pin_factory.reset()
    reports = []
    panel = Panel(load_pin_map(name), reports.append)
    panel.start()
    panel.close()
    return reports[0], bool(Device.pin_factory.pins)


@pytest.mark.parametrize(
    ("file", "text", "pins", "fitting"),
    [
        (CARDS, " 2 [seeed2micvoicec]: simple-card - seeed-2mic-voicecard", "10, 11, 12, 13, 17", {"respeaker"}),
        (CARDS, " 1 [DigiAMP        ]: RPi_DigiAMP_ - RPi DigiAMP+", "22", {"minimal"}),
        (CARDS, " 1 [sndrpigooglevoi]: RPi-simple - snd_rpi_googlevoicehat_soundcar", "23", {"minimal"}),
        (CARDS, " 0 [Zero           ]: RPi_Codec_Zero - RPi Codec Zero", "27", {"minimal", "respeaker"}),
        (CARDS, " 1 [seeed8micvoicec]: seeed-8mic-voicecard", "5, 10, 11, 17, 22", {"minimal"}),
        (CARDS, " 1 [aiyvoicebonnet ]: aiy-voicebonnet", "23, 24", {"minimal"}),
        (CONFIG, "dtoverlay=hifiberry-dac\ngpio=25=op,dh", "7, 9, 10, 11, 13, 24, 25", {"minimal"}),
        (CONFIG, "dtoverlay=hifiberry-digi-pro", "5, 6", {"minimal"}),
        ("device-tree/soc/sound/clock44-gpio", "", "5, 6", {"minimal"}),
        ("device-tree/soc/sound/mute-gpio", "", "17", {"minimal"}),
        ("device-tree/hat/product", "Raspberry Pi DigiAMP+\0", "22", {"minimal"}),
        ("device-tree/soc@107c000000/sound/compatible", "iqaudio,iqaudio-codec\0", "27", {"minimal", "respeaker"}),
    ],
)
def test_a_map_that_clashes_with_the_board_drives_nothing_and_says_why(fit, file, text, pins, fitting):
    fit(file, text)
    health, touched = start("full")
    assert (touched, health.optional) == (False, False)
    assert f"GPIO {pins}, which" in health.cure
    assert {name for name in bundled_pin_maps() if f'"{name}"' in health.cure} == {"full", "none", *fitting}
    assert {name for name in bundled_pin_maps() if start(name) == (Health("panel"), True)} == fitting
    assert [finding.verdict for finding in check_panel(load_pin_map("full"), None)] == [Verdict.FAIL]


def test_the_max98357a_keeps_its_shutdown_pin(fit):
    fit(CARDS, " 1 [MAX98357A      ]: simple-card - MAX98357A")
    health, touched = start("five-players")
    assert (touched, "GPIO 4, which" in health.cure, start("full")) == (False, True, (Health("panel"), True))


def test_an_overlay_that_is_commented_out_is_no_board(fit):
    fit(CONFIG, "#dtoverlay=hifiberry-amp100\ndtparam=audio=on")
    assert start("full") == (Health("panel"), True)


def test_a_usb_respeaker_takes_no_pins(fit):
    fit(CARDS, " 1 [ArrayUAC10     ]: USB-Audio - ReSpeaker 4 Mic Array (UAC1.0)\n  SEEED ReSpeaker 4 Mic Array")
    assert start("full") == (Health("panel"), True)


def test_a_map_may_vouch_for_a_bare_board_that_borrows_a_driver(fit, tmp_path):
    fit(CARDS, "snd_rpi_googlevoicehat_soundcar")
    (tmp_path / "mine.toml").write_text("detect_board = false\n[leds]\nred = 23")
    assert start(str(tmp_path / "mine.toml")) == (Health("panel"), True)
