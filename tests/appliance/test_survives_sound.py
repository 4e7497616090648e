"""The running program against a sound card, a voice and a recognizer that fail. The speech is synthetic."""

import os
import shutil
import signal
import time
from pathlib import Path

import numpy as np
import pytest

from tests.appliance.exam import assert_play_goes_on, shows_fault, synthetic, timed_exam
from tests.sound_card import wait_for

pytestmark = pytest.mark.live

HEARS_AGAIN_S = 5


@pytest.fixture
def assert_hears(sound_card, tmp_path):
    speech = synthetic("Sensei, score.", tmp_path / "score.wav")

    def check(program):
        sound_card.play(speech)
        program.expect("heard", call="score", timeout_s=5)

    return check


def test_the_microphone_is_absent_at_boot_then_stalls_then_returns_under_another_number(home, sound_card, assert_hears):
    (home / "settings.toml").write_text('microphone = "table"\nvolume = 0')
    sound_card.name_devices("table")
    sound_card.unplug()

    def comes_back(program, repair):
        assert shows_fault(program)
        assert_play_goes_on(program)
        repair()
        repaired = time.monotonic()
        assert program.expect_said("The microphone is working again")["arrived"] - repaired < HEARS_AGAIN_S
        assert_hears(program)

    with timed_exam(card=sound_card) as program:
        program.expect("ready", listening=False)
        comes_back(program, sound_card.plug_in)

        sound_card.stall()
        program.expect_said("The microphone has stopped")
        comes_back(program, lambda: sound_card.stall(False))

        sound_card.unplug()
        program.expect_said("The microphone has stopped")
        sound_card.name_devices("camera", "screen", "table")
        comes_back(program, sound_card.plug_in)

        assert program.times_said("microphone") == 6  # three faults and their ends
        assert program.stop() == 0


def test_the_voice_hangs_and_the_speaker_vanishes(sound_card, cache):
    (cache / "sentences").unlink()  # so that the voice has work to hang in

    def assert_speaks(line, words):
        program.type(line)
        program.expect_said(words)
        with sound_card.record() as room:
            wait_for(lambda: (np.abs(room.samples) > 0.05).sum() > room.rate // 10)

    with timed_exam(card=sound_card) as program:
        program.expect("ready", listening=True)
        os.kill(wait_for(lambda: program.children("libespeak"))[0], signal.SIGSTOP)
        program.type("Sensei, roles")
        assert_play_goes_on(program)
        program.expect_said("The voice does not work")
        program.expect_said("The voice is working again")
        assert_speaks("Sensei, volume nine", "Volume 9")

        sound_card.unplug()
        program.expect_said("The speaker has stopped")
        assert_play_goes_on(program)
        sound_card.plug_in()
        program.expect_said("The speaker is working again")
        assert_speaks("Sensei, volume eight", "Volume 8")
        assert (program.times_said("The voice"), program.times_said("speaker")) == (2, 2)


def test_the_recognizer_aborts_once_and_then_over_and_over(home, sound_card, assert_hears):
    (home / "settings.toml").write_text("volume = 0")
    aborted = set()

    def abort():
        (recognizer,) = wait_for(lambda: set(program.children("libvosk")) - aborted)
        aborted.add(recognizer)
        os.kill(recognizer, signal.SIGABRT)

    with timed_exam(card=sound_card, under=["prlimit", "--core=0"]) as program:
        program.expect("ready", listening=True)
        abort()
        program.expect_said("My hearing has stopped")
        program.expect_said("The recognizer is working again")
        assert_hears(program)
        for _ in range(3):
            abort()
            assert_play_goes_on(program)
        assert shows_fault(program)
        assert program.times_said("My hearing has stopped") == 2


@pytest.mark.parametrize(
    ("part", "size", "fault", "listening"),
    [("am/final.mdl", 100_000, "My hearing has stopped", False), ("graph/Gr.fst", 0, "I have no speech model", True)],
)
def test_a_model_file_is_truncated(tmp_path, sound_card, part, size, fault, listening):
    model = shutil.copytree(Path(os.environ["COMPANION_MODEL"]), tmp_path / "model", copy_function=os.symlink)
    start = (model / part).read_bytes()[:size]
    (model / part).unlink()
    (model / part).write_bytes(start)
    with timed_exam(card=sound_card, env={"COMPANION_MODEL": model}) as program:
        program.expect("ready", listening=listening)
        assert shows_fault(program)
        assert_play_goes_on(program)
        assert program.stop() == 0
        assert program.times_said(fault) == 1
        assert sum(str(model) in notice for notice in program.notices) == 1
