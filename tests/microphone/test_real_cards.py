"""Cards that the virtual one cannot play, on a stand-in for PortAudio."""

import contextlib
import queue
import sys
import threading
import time
from array import array
from types import SimpleNamespace

import pytest

from companion.native import sound_devices, supervisor
from companion.native.sound_devices import Opened, Unavailable, open_stream
from companion.voice import player
from companion.voice.player import Mixer, Output, Play
from tests.microphone.portaudio import Card, PortAudio
from tests.sound_card import wait_for

MONO, STEREO = range(1, 2), range(2, 3)
JACK = Card("bcm2835 Headphones: - (hw:0,0)", 44100, plays=dict.fromkeys((44100, 48000), range(1, 9)))
JABRA = Card("Jabra SPEAK 510 USB: Audio (hw:1,0)", 16000, {16000: MONO}, {16000: STEREO, 48000: STEREO})


@pytest.fixture
def plug(monkeypatch, tmp_path):
    monkeypatch.setattr(sound_devices, "ALSA", tmp_path)

    def plug(*cards):
        monkeypatch.setitem(sys.modules, "sounddevice", PortAudio(*cards))
        return sys.modules["sounddevice"]

    return plug


def opened(part, wanted=None):
    return open_stream(part, wanted, print, block_s=0.02, latency_s=0.06)[1]


@pytest.mark.parametrize(
    ("card", "part", "rate", "channels"),
    [
        (JACK, "speaker", 48000, 2),
        (JABRA, "speaker", 48000, 2),
        (JABRA._replace(default_rate=48000), "microphone", 16000, 1),
        (Card("Array (hw:2,0)", 16000, {16000: range(6, 7)}), "microphone", 16000, 6),
        (Card("Headset (hw:2,0)", 8000, {8000: MONO, 16000: MONO}), "microphone", 16000, 1),
        (Card("Surround (hw:2,0)", 96000, plays={96000: range(6, 7)}), "speaker", 96000, 6),
    ],
)
def test_each_direction_gets_a_rate_and_channels_that_suit_it(plug, card, part, rate, channels):
    plug(card)
    assert opened(part) == Opened(card.name, rate, channels)


def test_a_busy_card_is_tried_once_and_the_next_is_known_to_be_second_best(plug):
    portaudio = plug(JACK, JABRA._replace(busy=True))
    assert (opened("speaker"), portaudio.tries) == (Opened(JACK.name, 48000, 2, second_best=True), 2)


def test_so_is_the_next_to_a_card_that_another_probe_kept_off_the_list(plug, tmp_path):
    (tmp_path / "cards").write_text(
        " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n                      bcm2835 Headphones\n"
        " 1 [USB            ]: USB-Audio - Jabra SPEAK 510 USB\n                      Jabra SPEAK 510 USB at usb-1.3\n"
        " 2 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n                      vc4-hdmi-0\n"
    )
    (tmp_path / "pcm").write_text(
        "00-00: bcm2835 Headphones : bcm2835 Headphones : playback 8\n"
        "01-00: USB Audio : USB Audio : playback 1 : capture 1\n"
        "02-00: MAI PCM i2s-hifi-0 : MAI PCM i2s-hifi-0 : playback 1\n"
    )
    plug(JACK)
    assert (opened("speaker").second_best, opened("speaker", "headphones").second_best) == (True, False)
    with pytest.raises(Unavailable, match=r"Jabra.* is busy"):
        opened("microphone")
    plug(JACK, JABRA)
    assert opened("speaker") == Opened(JABRA.name, 48000, 2)


@pytest.mark.parametrize(("busy_times", "chosen"), [(1, ["jack", "usb"]), (9, ["jack"] * 3)])
@pytest.mark.live
def test_the_supervisor_looks_again_for_the_best_device_but_not_for_ever(monkeypatch, busy_times, chosen):
    names, blocks = [], []

    class Child(contextlib.AbstractContextManager):
        def __init__(self, *_):
            busy = len(names) < busy_times
            self.first = [Opened("jack" if busy else "usb", 48000, 2, second_best=busy)]

        def receive(self, _):
            return self.first.pop() if self.first else time.sleep(0.001)

        def __exit__(self, *_):
            pass

        def kill(self):
            pass

    for name, value in {"Child": Child, "BUSY_RETRIES_S": (0, 0), "RETRY_S": 0, "SETTLE_S": 0}.items():
        monkeypatch.setattr(supervisor, name, value)
    keeper = supervisor.DeviceSupervisor(
        "speaker", "", None, [].append, on_open=lambda _, opened: names.append(opened.name), on_message=blocks.append
    )
    keeper.start()
    wait_for(lambda: len(blocks) > 30)
    keeper.close()
    assert names == chosen


def test_silence_is_a_faint_hiss_that_the_echo_s_reference_leaves_out(plug):
    plug(JACK)
    reports = []
    block = Output(None, Mixer(), reports.append).stream.pull()
    assert {abs(sample) * 32768 for sample in block} == {2}
    assert [played.samples for played in reports] == [b""]


@pytest.mark.live
def test_the_buffer_doubles_after_underflows_but_only_in_silence_and_up_to_a_limit(plug, monkeypatch):
    portaudio, orders, sent = plug(JACK), queue.Queue(), []
    monkeypatch.setattr(player, "HEARTBEAT_S", 0.005)

    def run():
        with pytest.raises(BrokenPipeError):
            player.play(SimpleNamespace(send=send, receive=orders.get), None)

    def send(message):
        if sent is None:
            raise BrokenPipeError
        sent.append(message)

    def pull(blocks, underflow):
        for _ in range(blocks):
            wait_for(lambda: portaudio.streams and portaudio.streams[-1].active)
            time.sleep(0.006)
            portaudio.streams[-1].pull(underflow)
        return [stream.options["latency"] for stream in portaudio.streams]

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    assert pull(3, True) == pull(3, False) == [0.04]
    orders.put(Play(1, array("f", [0.5] * 240 * 12).tobytes()))
    wait_for(lambda: pull(1, False) and any(played.samples for played in sent[1:]))
    assert pull(8, True) == [0.04]
    wait_for(lambda: pull(1, False) == [0.04, 0.08])
    wait_for(lambda: len(pull(1, True)) == 3)
    assert pull(10, True) == [0.04, 0.08, 0.16]
    sent = None
    pull(2, False)
    thread.join(5)
