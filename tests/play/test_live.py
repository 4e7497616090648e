"""The whole program: sound goes into a virtual card, and out come the state, speech and lights."""

import signal
import subprocess
import sys
from contextlib import ExitStack

import numpy as np
import pytest
import soundfile

from tests.hearing.speech import RATE, room
from tests.program import Program
from tests.sound_card import wait_for

pytestmark = pytest.mark.live


def test_an_exam_is_heard_through_the_microphone_and_answered_on_speaker_and_pins(sound_card, tmp_path):
    def heard():
        return [line["call"] for line in program.events if line["event"] == "heard"]

    def shout(words):
        """In a synthetic voice."""
        before = len(heard())
        soundfile.write(tmp_path / "shout.wav", room(words), RATE)
        sound_card.play(tmp_path / "shout.wav")
        wait_for(lambda: len(heard()) > before, timeout_s=3)

    def hear_it_out(sound):
        wait_for(lambda: np.count_nonzero(np.abs(sound.samples) > 0.005) > sound.rate / 2)
        wait_for(lambda: np.abs(sound.samples[-sound.rate :]).max() < 0.001, timeout_s=20)

    with Program("--level", 3, "--dice", "4,4,4,1,2", card=sound_card) as program:
        with sound_card.record() as sound:
            program.expect("ready", listening=True)
            program.expect_said("Call the roll")
            hear_it_out(sound)
        assert heard() == []

        for words in ("Red!", "Blue!", "Green!"):
            shout(words)
        program.expect_said("Begin. Red is Front.")
        wait_for(lambda: program.led("red") == 1 and program.bar() == 3)
        shout("Point!")
        shout("Sensei, undo.")
        shout("Enemy!")
        shout("Green, Front!")
        assert program.expect("state", front="green")["thrown"] == {"red": 1, "blue": 1, "green": 0}
        wait_for(lambda: program.led("green") == 1 and program.led("red") == 0)

        shout("Sensei, roll caltrops.")
        with sound_card.record() as sound:
            program.expect("rolled", sting=4)
            program.expect_said("Sting four")
            hear_it_out(sound)
        assert heard() == ["join", "join", "join", "point", "undo", "enemy", "front", "roll_caltrops"]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_with_no_sound_devices_it_plays_on_past_the_end_of_stdin_until_a_signal(ending):
    with Program("--started") as program:
        program.expect("ready", listening=False)
        program.type("wait 0.2", "press bleu", "Enemy!")
        program.process.stdin.close()
        program.expect("state", score=1)
        program.press("green")
        program.expect("state", score=2)
        program.process.send_signal(ending)
        assert program.wait() == 0
        assert program.events[-1]["event"] == "state"
        assert sum("microphone" in notice for notice in program.notices) == 1
        assert any('no "bleu" button' in notice for notice in program.notices)


def test_on_a_busy_machine_it_takes_no_call_from_its_own_reading_of_the_roles(sound_card):
    with ExitStack() as parts:
        program = parts.enter_context(Program("--level", 3, "--started", card=sound_card))
        program.expect("ready", listening=True)
        sound = parts.enter_context(sound_card.record())
        busy = parts.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
        parts.callback(busy.kill)
        program.type("Sensei, roles")
        program.expect_said("Cheat")
        wait_for(lambda: np.count_nonzero(np.abs(sound.samples) > 0.005) > sound.rate, timeout_s=20)
        wait_for(lambda: np.abs(sound.samples[-2 * sound.rate :]).max() < 0.001, timeout_s=30)
        assert len([line for line in program.events if line["event"] == "heard"]) == 1
