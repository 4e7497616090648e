"""Real espeak into real PortAudio, on a virtual sound card."""

import os
import signal
import time
from pathlib import Path

import numpy as np
import pytest

from companion.cues import Lights, Say, Tone
from companion.disk import paths
from companion.events import Scene, Status
from companion.inputs import Health
from companion.native import supervisor
from companion.voice import voice as voice_module
from companion.voice.player import BLOCK_S
from companion.voice.renderer import plain_engine
from companion.voice.tones import synthesize
from companion.voice.voice import Voice
from tests.sound_card import wait_for

pytestmark = pytest.mark.live

LONG = "This sentence goes on and on, about nothing much, for a good deal longer than anyone would care to listen."


class Table:
    def __init__(self, **options):
        self.health, self.blocks = [], []
        self.voice = Voice(self.health.append, on_play=lambda *block: self.blocks.append(block), **options)

    def __enter__(self):
        self.voice.start()
        wait_for(lambda: self.faults("speaker") and self.faults("voice"))
        return self

    def __exit__(self, *_):
        self.voice.close()

    def faults(self, part):
        return [health.fault for health in self.health if health.part == part]

    def show(self, *events):
        for event in events:
            self.voice.show(event, 0)

    def sound_of(self, *events):
        """All that sounded, and its length in seconds."""
        self.blocks.clear()
        self.show(*events)
        assert self.voice.drain(15)
        samples = np.concatenate([np.zeros(0), *(block[0] for block in self.blocks)])
        return samples, len(samples) / 48000


@pytest.fixture(autouse=True)
def private_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "cache")
    monkeypatch.setattr(supervisor, "RETRY_S", 0.1)


def at_volume(volume):
    return Scene("game", "Game", None, Lights(), Status.LISTENING, False, volume, 0)


def test_the_room_hears_what_the_reference_says(sound_card):
    with Table() as table, sound_card.record() as room:
        before = time.monotonic()
        samples, seconds = table.sound_of(Say("Red."))
        wait_for(lambda: np.sum(room.samples**2) / room.rate > 0.7 * np.sum(samples**2) / 48000)
    assert 0.3 < seconds < 1
    assert samples.max() > 0.3
    stamps = [at for *_, at in table.blocks]
    assert before < stamps[0]
    assert np.median(np.diff(stamps)) == pytest.approx(BLOCK_S, rel=0.1)
    assert sorted(table.health, key=str) == [Health("speaker"), Health("voice")]


def test_tones_follow_the_volume(sound_card):
    tone = synthesize(Tone.TICK, 48000)
    with Table() as table:
        loud, _ = table.sound_of(at_volume(10), Tone.TICK)
        soft, _ = table.sound_of(at_volume(3), Tone.TICK)
        mute, _ = table.sound_of(at_volume(0), Tone.TICK)
    assert np.array_equal(loud[: len(tone)], tone)
    assert 0 < soft.max() < loud.max() / 3
    assert not len(mute)


def test_a_tone_sounds_over_speech_and_an_urgent_say_cuts_it_off(sound_card):
    with Table() as table:
        table.show(Say(LONG))
        wait_for(lambda: len(table.blocks) > 0.3 / BLOCK_S)
        table.show(Tone.CLIMB)
        assert len(table.voice._speaker.sounding) == 2
        _, seconds = table.sound_of(Say("Time.", urgent=True))
    assert 0.4 < seconds < 3


def test_a_vanished_speaker_is_reported_once_and_old_news_is_not_kept(sound_card):
    with Table() as table:
        table.show(Say(LONG), Say(LONG))
        wait_for(lambda: table.blocks)
        sound_card.unplug()
        wait_for(lambda: len(table.faults("speaker")) == 2)
        assert table.sound_of(Say(LONG), Tone.GONG)[1] == 0
        sound_card.plug_in()
        wait_for(lambda: len(table.faults("speaker")) == 3)
        assert 0.3 < table.sound_of(Say("Red."))[1] < 1
    assert table.faults("speaker") == [None, "The speaker has stopped.", None]


def test_a_hung_renderer_is_replaced_and_the_sentence_is_still_said(sound_card, monkeypatch):
    monkeypatch.setattr(voice_module, "plain_engine", lambda: plain_engine()._replace(hung_s=1.5))
    with Table() as table:
        os.kill(table.voice._renderers[0].child.pid, signal.SIGSTOP)
        assert table.sound_of(Say("Blue."))[1] > 0.3
    assert table.faults("voice") == [None, "The voice does not work.", None]


def test_prepared_phrases_need_no_renderer_in_a_later_run(sound_card, monkeypatch):
    monkeypatch.setattr(voice_module, "plain_engine", lambda: plain_engine()._replace(idle_s=0.1))
    with Table() as table:
        table.voice.prepare(["Green. Blue."])
        wait_for(lambda: len(list(paths.cache().rglob("*.clip"))) == 3)
        wait_for(lambda: table.voice._renderers[0].child is None)
    monkeypatch.setattr(voice_module, "plain_engine", lambda: plain_engine()._replace(target="no_espeak:plain"))
    with Table() as table:
        assert 0.3 < table.sound_of(Say("Never rendered. Green."))[1] < 1
    assert table.faults("voice") == ["The voice does not work."]


def test_the_plain_voice_stands_in_for_a_broken_piper_with_no_disk(sound_card, tmp_path):
    paths.cache().write_text("a file, so nothing can be saved under it")
    with Table(piper_voice=tmp_path / "missing.onnx") as table:
        assert table.sound_of(Say("Red."))[1] > 0.3
        (fault,) = wait_for(lambda: [health for health in table.health if health.fault])
    assert (fault.part, fault.optional) == ("natural voice", True)
    assert "missing.onnx" in fault.cure


def test_the_plain_voice_stands_in_for_a_slow_piper_whose_telemetry_is_off(sound_card, monkeypatch, tmp_path):
    seen = tmp_path / "seen"
    (tmp_path / "onnxruntime.py").write_text(
        f"import os, time\nopen({str(seen)!r}, 'w').write(os.environ['ORT_DISABLE_TELEMETRY'])\ntime.sleep(60)"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(voice_module, "PIPER_TIMEOUT_S", 0.1)
    with Table(piper_voice=Path("slow.onnx")) as table:
        assert table.sound_of(Say("Red."))[1] > 0.3
        assert wait_for(lambda: seen.exists() and seen.read_text()) == "1"
