from xml.etree import ElementTree

import pytest

from companion.disk import paths
from companion.errors import UserError
from companion.inputs import BUTTONS, COLOURS
from companion.panel.pinmap import PinMap, bundled_pin_maps, load_pin_map
from companion.panel.wiring import HEADER, wiring_svg


@pytest.mark.parametrize("name", ["full", "minimal", "five-players", "respeaker"])
def test_the_picture_and_the_parts_list_are_current(name):
    """To redraw: python -m companion.panel.wiring NAME > hardware/NAME.svg"""
    pin_map, folder = load_pin_map(name), paths.bundled("hardware")
    assert (folder / f"{name}.svg").read_text("utf-8") == wiring_svg(pin_map)
    counts = f"{len(pin_map.buttons)} | {len(pin_map.leds) + len(pin_map.bar)} | {pin_map.total_ma:.0f} mA"
    assert f"({name}.svg) | {counts} |" in (folder / "README.md").read_text("utf-8")


def test_the_header_agrees_with_gpiozero():
    from gpiozero.pins.mock import MockFactory

    pins = MockFactory(revision="c03111").board_info.headers["J8"].pins
    drawn = [f"GPIO{pin}" if isinstance(pin, int) else {"3.3 V": "3V3", "5 V": "5V"}.get(pin, pin) for pin in HEADER]
    assert drawn == [pins[place].name for place in range(1, 41)]


def test_a_name_stays_text_in_the_picture():
    assert "<mine> & yours" in "".join(ElementTree.fromstring(wiring_svg(PinMap("<mine> & yours"))).itertext())


def test_a_panel_can_grow_without_rewiring():
    small, middle, large = map(load_pin_map, ["minimal", "FULL", "Five players"])
    assert small.buttons.items() < middle.buttons.items() < large.buttons.items()
    assert small.leds.items() < middle.leds.items() < large.leds.items()
    assert (tuple(large.buttons), tuple(large.leds), large.bar) == (BUTTONS, (*COLOURS, "status"), middle.bar)


def test_a_map_saved_on_windows_reads_the_same(tmp_path):
    text = bundled_pin_maps()["full"].read_text().upper().replace("= 26", "= GPIO26").replace("\n", "\r\n")
    (tmp_path / "full.toml").write_bytes(text.encode("utf-16"))
    assert load_pin_map(str(tmp_path / "full.toml")) == load_pin_map("full")


def test_every_part_may_be_left_out(tmp_path):
    (tmp_path / "bare.toml").write_text('audio_board = "none"')
    assert load_pin_map(str(tmp_path / "bare.toml")) == PinMap("bare")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[buttons]\nred = 5\n[leds]\nblue = 5", "line 4: the blue LED is on GPIO 5, which the red button already has"),
        ("[leds]\nbar = [5, 6, 5]", "line 2: bar LED 3 is on GPIO 5, which bar LED 1 already has"),
        ("[buttons]\ndice = 18", "line 2: the dice button is on GPIO 18, which the audio board needs"),
        ('audio_board = "respeaker"\n[leds]\nred = 12', "line 3: the red LED is on GPIO 12, which the audio board"),
        ('audio_board = "respeaker"\n[leds]\nred = 17', "line 3: the red LED is on GPIO 17, which the audio board's"),
        ("audio_pins = [16]\n[buttons]\nundo = 16", "line 3: the undo button is on GPIO 16, which audio_pins"),
        ("ohms = 100\n[leds]\nstatus = 5", "line 1: with ohms = 100, the status LED draws 15.0 mA.* 220 ohms"),
        ("ohms = 220\n[leds]\nred = 4\nblue = 5\nbar = [6, 7, 8, 9, 10, 11]", "the 8 LEDs draw 55 mA.* 270 ohms"),
        ("[buttons]\ndice = 37", 'line 2: the dice button cannot be on pin "37".*not its place on the header'),
        ("[buttons]\ndice = true", 'line 2: "dice" cannot be'),
        ("[buttons]\ndise = 5", 'line 2: "dise" is not known here. Did you mean "dice"'),
        ("[leds]\nbar = [4, 5, 6, 7, 8, 9, 10]", "line 2: .*at most 6"),
    ],
)
def test_refusals(tmp_path, text, message):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(UserError, match=f"mine.toml, .*{message}"):
        load_pin_map(str(tmp_path / "mine.toml"))


def test_a_wrong_name_suggests_the_right_one():
    with pytest.raises(UserError, match='Did you mean "respeaker"'):
        load_pin_map("respeeker")
