import struct
import subprocess

import numpy as np
import pytest
import soundfile

from companion.errors import UserError
from companion.hearing.signal.sound_file import SoundFile
from tests.hearing.speech import RATE, say


def read(path):
    with SoundFile(path) as file:
        assert file.rate == RATE
        return np.concatenate(list(file.blocks(7680)))[:, 0]


@pytest.fixture
def speech(tmp_path):
    soundfile.write(tmp_path / "whole.wav", say("There are five minutes left, and Green has four stars."), RATE)
    return soundfile.read(tmp_path / "whole.wav", dtype="float32")[0]


def encode(tmp_path, name):
    subprocess.run(["ffmpeg", "-v", "error", "-i", tmp_path / "whole.wav", tmp_path / name], check=True)
    return tmp_path / name


@pytest.mark.parametrize(("riff", "data"), [(0, 0), (36, 0), (2084, 2048), (0xFFFFFFFF, 0xFFFFFFFF)])
def test_a_wav_whose_header_was_never_finished_is_read_whole_and_left_as_it_is(tmp_path, speech, riff, data):
    wav = bytearray((tmp_path / "whole.wav").read_bytes() + b"\1")
    struct.pack_into("<I", wav, 4, riff)
    struct.pack_into("<I", wav, 40, data)
    (tmp_path / "cut.wav").write_bytes(wav)
    assert np.array_equal(read(tmp_path / "cut.wav"), speech)
    assert (tmp_path / "cut.wav").read_bytes() == wav


def test_tags_after_the_sound_are_not_taken_for_sound(tmp_path, speech):
    (tmp_path / "tagged.wav").write_bytes((tmp_path / "whole.wav").read_bytes() + b"LIST\4\0\0\0INFO")
    assert np.array_equal(read(tmp_path / "tagged.wav"), speech)


def test_an_mp3_is_read_without_a_gap_or_a_complaint(tmp_path, speech, capfd):
    mp3 = encode(tmp_path, "game.mp3")
    assert read(mp3) == pytest.approx(soundfile.read(mp3)[0], abs=1e-5)
    assert capfd.readouterr().err == ""


def test_a_phone_s_recording_is_read_by_ffmpeg_whatever_its_name(tmp_path, speech, monkeypatch):
    memo = encode(tmp_path, "memo.m4a").rename(tmp_path / "-game 21:30.wav")
    assert np.corrcoef(read(memo)[: len(speech)], speech)[0, 1] > 0.95
    memo.write_bytes(memo.read_bytes()[:2000])
    with pytest.raises(UserError, match="damaged"):
        read(memo)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match=r"needs ffmpeg.*apt install ffmpeg"):
        read(memo)
