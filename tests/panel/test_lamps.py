from itertools import groupby

from companion.cues import Glow, Lights, Tone
from companion.events import Rolled, Scene, Status
from companion.inputs import NearMiss
from companion.panel.lamps import Lamps
from companion.panel.pinmap import load_pin_map


def watch(map_name, *events, status=Status.LISTENING, bar_glow=Glow.ON):
    """The status LED for eight seconds, as its number of flashes and the share of the time that it is lit."""
    pin_map = load_pin_map(map_name)
    lamps = Lamps(pin_map)
    for event in (Scene("game", "Game", None, Lights(bar_glow=bar_glow), status, False, 5, 0), *events):
        lamps.show(event, 0)
    lit = [lamps.levels(frame / 50)[pin_map.leds["status"]] > 0.25 for frame in range(400)]
    assert lamps.moving(0) == (len(set(lit)) > 1)
    return sum(on for on, _ in groupby(lit)), round(sum(lit) / len(lit), 1)


def test_a_near_miss_flickers_the_status_light_on_every_panel():
    assert watch("full", NearMiss("point")) == watch("minimal", NearMiss("point")) == (3, 0.9)


def test_the_four_statuses_differ_even_without_dimming():
    assert {status: watch("full", status=status) for status in Status} == {
        Status.STARTING: (5, 0.5),
        Status.LISTENING: (1, 1),
        Status.MUTED: (4, 0.1),
        Status.FAULTY: (18, 0.4),
    }


def test_a_lone_led_counts_out_the_dice_and_then_is_lit_again():
    assert watch("minimal", Rolled((3, 4), total=7), Tone.DICE)[0] == 3 + 4 + 1
    assert watch("minimal", Tone.DICE, Rolled((1, 1, 4, 5, 6), sting=2))[0] == 2 + 1


def test_a_lone_led_winks_at_a_call_and_blinks_when_time_is_low():
    assert watch("minimal", Tone.PING)[0] == 1
    assert watch("minimal", bar_glow=Glow.BLINK) == (20, 0.5)


def test_beside_a_bar_the_status_led_shows_only_the_status():
    assert watch("full", Rolled((3, 4)), Tone.DICE) == (1, 1)
