import os
import signal
import time
from contextlib import closing

import numpy as np
import pytest
import soundfile

from companion.grammar import build_grammar
from companion.grammar.attention import Attention
from companion.hearing.running import live as module
from companion.hearing.running.live import LiveHearing
from companion.hearing.running.messages import Sound
from companion.hearing.running.sound_queue import MOST_S, SoundQueue
from companion.inputs import Command, Health
from tests.hearing.speech import MODEL, RATE, attention, say
from tests.sound_card import wait_for


class Box:
    def __init__(self, sound_card, folder, model=MODEL, **options):
        self.inputs = []
        self.hearing = LiveHearing(model, self.inputs.append, microphone=None, **options)
        self._card, self._folder = sound_card, folder
        self.hearing.attend(attention())
        self.hearing.start()

    def close(self):
        self.hearing.close()

    def faults(self, part):
        return [bool(each.fault) for each in self.inputs if isinstance(each, Health) and each.part == part]

    def calls(self):
        return [each.call for each in self.inputs if isinstance(each, Command)]

    def ready(self):
        wait_for(lambda: self.faults("recognizer")[-1:] == self.faults("microphone")[-1:] == [False], 30)

    def say(self, text, then_s=0.4):
        soundfile.write(self._folder / "said.wav", np.pad(2 * say(text), (RATE // 2, int(then_s * RATE))), RATE)
        self._card.play(self._folder / "said.wav")


@pytest.mark.live
def test_it_hears_through_a_crash_and_a_hang_and_says_so_once_each(sound_card, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "HUNG_S", 1.5)
    monkeypatch.setattr(module, "STEADY_S", 0.0)
    with closing(Box(sound_card, tmp_path)) as box:
        box.ready()
        for outages, ending in enumerate((signal.SIGKILL, signal.SIGSTOP), 1):
            os.kill(box.hearing.recognizer.child.pid, ending)
            wait_for(lambda n=outages: box.faults("recognizer") == [False, *[True, False] * n], 30)
        box.say("Point!")
        assert wait_for(box.calls) == ["point"]


@pytest.mark.live
def test_after_falling_behind_it_says_so_and_does_not_act_late(sound_card, tmp_path):
    with closing(Box(sound_card, tmp_path)) as box:
        box.ready()
        os.kill(box.hearing.recognizer.child.pid, signal.SIGSTOP)
        box.say("Enemy!", then_s=MOST_S + 0.5)
        os.kill(box.hearing.recognizer.child.pid, signal.SIGCONT)
        box.say("Point!")
        assert wait_for(box.calls) == ["point"]
        assert box.faults("hearing") == [True]


@pytest.mark.live
def test_a_recognizer_that_never_starts_is_retried_and_reported_once(sound_card, tmp_path, damaged_model):
    with closing(Box(sound_card, tmp_path, damaged_model)) as box:
        tried = set()
        wait_for(lambda: tried.add(box.hearing.recognizer) or len(tried - {None}) >= 3, 30)
        assert box.faults("recognizer") == [True]


@pytest.mark.live
def test_muted_it_neither_hears_nor_records_and_a_lost_name_is_reported_once(sound_card, tmp_path):
    with closing(Box(sound_card, tmp_path, record_to=tmp_path / "kept")) as box:
        box.ready()
        box.hearing.attend(attention(muted=True))
        box.say("Enemy!")
        assert box.hearing.level == 0
        for _ in range(2):
            grammar = build_grammar("ninjas", {"role": {"Zorblax": "zorblax"}})  # only commands name it
            box.hearing.attend(Attention(grammar, attention().expectations))
            box.say("Point!")
        wait_for(lambda: box.calls() == ["point", "point"])
        assert box.faults("name zorblax") == [True]
    kept, _ = soundfile.read(next((tmp_path / "kept").glob("*.wav")))
    assert np.sum(kept**2) == pytest.approx(2 * np.sum((2 * say("Point!")) ** 2), rel=0.1)


def test_the_backlog_keeps_only_the_newest_sound():
    backlog, start = SoundQueue(), time.monotonic()
    for n in range(100):
        backlog.hear(Sound(np.full((RATE // 10, 1), n, np.float32), RATE, start + n / 10))
    request, dropped = backlog.take(0)
    assert (dropped, request.after_gap, request.sound.samples[-1, 0]) == (True, True, 99)
    assert request.sound.seconds <= MOST_S


def test_sound_from_another_device_is_not_joined_on():
    backlog = SoundQueue()
    backlog.hear(Sound(np.zeros((320, 1), np.float32), RATE, 0.0))
    backlog.hear(Sound(np.zeros((960, 2), np.float32), 48000, 0.02))
    request, dropped = backlog.take(0)
    assert (dropped, request.after_gap, request.sound.samples.shape) == (False, True, (960, 2))
