import os
import re
import threading
from pathlib import Path

import numpy as np
import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from companion.appliance.doctor import panel
from companion.appliance.doctor.findings import Verdict
from companion.appliance.doctor.levels import judge_level, measure
from companion.appliance.doctor.sound import SoundCheck
from companion.appliance.doctor.speed import judge_speed
from companion.journal import Journal
from companion.panel.pinmap import PinMap
from companion.play.request import Request
from companion.table.settings import read_setup
from tests.appliance.exam import synthetic
from tests.program import Program
from tests.sound_card import SoundCard, wait_for


def verdicts(report):
    return {part: verdict for verdict, part in re.findall(r"^(ok|note|FAIL) +(\w+)", report, re.MULTILINE)}


@pytest.mark.live
def test_the_report_checks_a_box_whose_service_is_running(sound_card, companion, tmp_path):
    with Program(command="serve", card=sound_card) as service:
        service.expect("ready")
        service.type("Sensei, play Shinobigami", "Sensei, Red Secret is Moonflower", "load Moonflower.toml")
        wait_for(lambda: any("Moonflower" in notice for notice in service.notices))
        done = companion("doctor", "--report", cwd=tmp_path, env={**os.environ, "GPIOZERO_PIN_FACTORY": "mock"})
        assert service.wait() == 0  # for systemd to start again
    report = (tmp_path / "sensei-report.txt").read_text(encoding="utf-8")
    assert (done.stdout.startswith(report), report.startswith("Sensei "), "Moonflower" in report) == (True, True, False)
    found = verdicts(done.stdout)
    assert found.pop("free") == found.pop("meaning") == "note"  # the tests switch both off
    assert {found.pop("speed"), found.pop("storage")} <= {"ok", "note"}  # a busy machine may be slow
    parts = ("settings", "journal", "service", "model", "devices", "speaker", "echo", "microphone", "panel")
    assert (found, done.returncode) == (dict.fromkeys(parts, "ok"), 0), done.stdout


@pytest.mark.live
def test_a_box_with_everything_wrong_gets_a_cure_for_each(home, tmp_path, companion):
    (home / "settings.toml").write_text("volme = 3")
    (home / "journal.sqlite3").write_bytes(b"not a journal" * 100)
    with SoundCard() as card:
        card.unplug()
        done = companion("doctor", "--model", tmp_path, env=card.env)
    failed = {part for part, verdict in verdicts(done.stdout).items() if verdict == "FAIL"}
    assert (failed, done.returncode) == ({"settings", "journal", "model", "microphone", "speaker"}, 1)
    for cure in ('Did you mean "volume"', "will set it aside", "alphacephei.com", "Plug one in"):
        assert cure in " ".join(done.stdout.split())


class Person:
    def __init__(self, tell, ask):
        self.tell, self.ask = tell, ask


@pytest.mark.live
def test_a_person_is_asked_to_listen_and_to_speak(home, sound_card, tmp_path):
    setup = read_setup(home)
    table = Request().table(setup, Journal(None), [])
    speech = synthetic("Sensei, score.", tmp_path / "score.wav")
    person = Person(tell=lambda _: sound_card.play(speech, wait=False), ask=lambda _: False)
    check = SoundCheck(setup.settings, person).run(
        Path(os.environ["COMPANION_MODEL"]), table.attention(), table.scene()
    )
    found = {finding.part: finding.verdict for finding in check}
    assert found == {"speaker": "FAIL", "echo": "ok", "microphone": "ok", "hearing": "ok"}


@pytest.mark.live
def test_each_miswired_button_and_led_is_named(monkeypatch):
    factory = MockFactory()
    monkeypatch.setattr(Device, "pin_factory", factory)
    monkeypatch.setattr(panel, "PRESS_S", 0.5)
    pin_map = PinMap("mine", {"red": 5, "blue": 6, "dice": 26, "undo": 8}, {"red": 23, "status": 12}, (17,))
    wired_to = {"Press the red button.": 5, "Press the blue button.": 5}
    sound_leds = {"red LED": 23, "bar LED 1": 17}
    shorted = factory.pin(8)
    monkeypatch.setattr(type(shorted), "_get_state", lambda pin: pin is not shorted and pin._state)

    def press(request):
        if number := wired_to.get(request):
            factory.pin(number).drive_low()
            threading.Timer(0.1, factory.pin(number).drive_high).start()

    def look(question):
        return "Try" in question or any(led in question and factory.pin(pin).state for led, pin in sound_leds.items())

    findings = list(panel.check_panel(pin_map, Person(press, look)))
    assert {each.part for each in findings if each.verdict is Verdict.OK} == {"red button", "red LED", "bar LED 1"}
    failed = {each.part: each.text for each in findings if each.verdict is Verdict.FAIL and each.cure}
    assert set(failed) == {"blue button", "dice button", "undo button", "status LED"}
    assert "as the red button" in failed["blue button"]
    assert "no hand on it" in failed["undo button"]


def level(amplitude):
    """A tone on one channel, beside a dead one that sits at an offset."""
    tone = np.clip(amplitude * np.sin(np.arange(960) / 5), -1, 1)
    return measure([np.column_stack([np.full(960, 0.3), tone])] * 20)


@pytest.mark.parametrize(
    ("room", "speech", "person_spoke", "verdict", "words"),
    [
        (0.002, 0.2, True, "ok", "Nothing clips"),
        (0.002, 3.0, True, "FAIL", "clips"),
        (0.0, 0.002, True, "FAIL", "too faint"),
        (0.1, 0.2, True, "FAIL", "drowns"),
        (0.002, 0.002, False, "ok", "Nothing clips"),
        (0.002, 3.0, False, "note", "clips"),
        (3.0, 3.0, False, "FAIL", "clips"),
        (0.0, 0.0, False, "note", "pure silence"),
    ],
)
def test_levels(room, speech, person_spoke, verdict, words):
    finding = judge_level(level(room), level(speech), person_spoke=person_spoke)
    assert finding.verdict == verdict
    assert words in finding.text
    assert bool(finding.cure) == (verdict != "ok")


def test_a_machine_that_decodes_no_faster_than_speech_fails():
    assert [judge_speed(share).verdict for share in (0.2, 0.7, 1.0)] == ["ok", "note", "FAIL"]
