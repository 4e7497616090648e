import time

import numpy as np
import pytest
import soundfile

from companion.hearing.running.microphone import Microphone
from companion.inputs import Health
from companion.native import supervisor
from tests.sound_card import wait_for

pytestmark = pytest.mark.live


class Listener:
    def __init__(self, device=None):
        self.blocks, self.health = [], []
        self.microphone = Microphone(device, lambda *block: self.blocks.append(block), self.health.append)

    def __enter__(self):
        self.microphone.start()
        return self

    def __exit__(self, *_):
        self.microphone.close()

    def hears(self):
        count = len(self.blocks)
        return wait_for(lambda: len(self.blocks) > count + 2)

    def faults(self, count):
        wait_for(lambda: len(self.health) >= count)
        return [health.fault for health in self.health]


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(supervisor, "RETRY_S", 0.1)
    monkeypatch.setattr(supervisor, "SETTLE_S", 0.05)


def test_it_hears_the_room_in_short_stamped_blocks(sound_card, tmp_path):
    soundfile.write(tmp_path / "a.wav", 0.5 * np.sin(2 * np.pi * 440 * np.arange(6400) / 16000), 16000)
    with Listener() as listener:
        listener.hears()
        before = time.monotonic()
        sound_card.play(tmp_path / "a.wav")
        listener.hears()
    loud = [block for block in listener.blocks if block[0].max() > 0.4]
    samples, rate, at = loud[len(loud) // 2]
    assert (samples.dtype, samples.shape) == (np.float32, (rate // 50, 2))
    assert np.abs(np.fft.rfft(samples[:, 0], rate)).argmax() == pytest.approx(440, abs=10)
    assert before < at < time.monotonic()
    assert np.median(np.diff([at for *_, at in listener.blocks])) == pytest.approx(0.02, abs=0.001)
    assert listener.health == [Health("microphone")]


def test_absent_at_boot_then_unplugged_then_back_under_another_number(sound_card):
    sound_card.name_devices("table_mic")
    sound_card.unplug()
    with Listener("Table_Mic") as listener:
        assert listener.faults(1) == ["There is no microphone."]
        sound_card.plug_in()
        listener.hears()
        sound_card.unplug()
        listener.faults(3)
        sound_card.name_devices("another", "table_mic")
        sound_card.plug_in()
        listener.hears()
        assert listener.faults(4) == ["There is no microphone.", None, "The microphone has stopped.", None]
        assert listener.microphone.opened.name == "table_mic"


def test_a_device_that_stops_sending_is_reported_once(sound_card, monkeypatch):
    with Listener() as listener:
        listener.hears()
        monkeypatch.setattr(supervisor, "STALL_S", 0.5)
        sound_card.stall()
        listener.faults(2)
        sound_card.stall(False)
        assert listener.faults(3) == [None, "The microphone has stopped.", None]
        listener.hears()


def test_a_new_card_makes_it_choose_again_without_a_fault(sound_card, monkeypatch, tmp_path):
    monkeypatch.setattr(supervisor, "CARDS", tmp_path / "cards")
    sound_card.name_devices("spare_usb")
    with Listener("usb") as listener:
        listener.hears()
        sound_card.name_devices("spare_usb", "usb")
        supervisor.CARDS.write_text("1 [USB]")
        wait_for(lambda: listener.microphone.opened.name == "usb")
    assert listener.health == [Health("microphone")]


def test_a_wrong_name_lists_the_right_ones(sound_card):
    with Listener("jabra") as listener:
        assert listener.faults(1) == ["The chosen microphone is not there."]
    assert '"jabra"' in listener.health[0].cure
    assert '"default"' in listener.health[0].cure


def test_without_portaudio_it_names_the_package(monkeypatch, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    with Listener() as listener:
        listener.faults(1)
    assert "libportaudio2" in listener.health[0].cure
