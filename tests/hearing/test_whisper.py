import hashlib
import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from companion.disk import hub, paths
from companion.hearing.whisper import background, model
from companion.hearing.whisper.background import WhisperThread
from companion.hearing.whisper.features import MELS, spectrogram
from companion.hearing.whisper.model import PUBLISHED, find_whisper, kept_whisper
from companion.words import words
from tests.hearing.speech import room, say

WHISPER = Path(os.environ["COMPANION_TEST_WHISPER"])


@pytest.fixture
def cache(monkeypatch, tmp_path):
    """An empty one, with no network."""

    def unplugged(*_, **__):
        raise ValueError

    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "cache")
    monkeypatch.setattr(hub, "_download", unplugged)
    monkeypatch.delenv("COMPANION_WHISPER")


def test_a_request_is_written_once_in_the_prompt_s_spellings_however_faint():
    sound = 0.01 * room("Sensei, how many guards does Amy have left?")
    [text, *_] = WhisperThread(WHISPER).write(sound, "Sensei, Aimee is here.").result(0)
    assert words(text) == words("Sensei, how many guards does Aimee have left?")


def test_the_spectrogram_has_whisper_s_bands_and_bears_silence():
    assert (MELS[1, 0], MELS[199, 79]) == pytest.approx((0.02486259, 0.00044876), rel=1e-4)  # as published
    assert np.isfinite(spectrogram(np.zeros(1600, np.float32), 1000)).all()


def test_a_slow_box_does_without(monkeypatch):
    monkeypatch.setattr(WhisperThread, "_transcriber", None)
    monkeypatch.setattr(WhisperThread, "time_a_request", lambda self: vars(self).setdefault("_transcriber", 6.0))
    slow = WhisperThread(WHISPER, live=True)
    assert slow.write(say("Hello"), "").result(10) is None
    assert f"over {background.TOO_SLOW_S:g} s" in slow.fault


def test_a_damaged_model_is_a_fault_with_a_cure(tmp_path):
    (tmp_path / "model.bin").write_bytes((WHISPER / "model.bin").read_bytes()[:5000])
    damaged = WhisperThread(tmp_path)
    assert damaged.write(say("Hello"), "").result(0) is None
    assert f"Delete {tmp_path}" in damaged.fault


def test_it_is_chosen_by_the_environment_then_the_setting(cache, monkeypatch):
    assert (find_whisper("Off"), find_whisper(str(WHISPER))) == (None, WHISPER)
    with pytest.raises(hub.NoModel, match=r"model\.safetensors .* into nowhere"):
        find_whisper("nowhere")
    with pytest.raises(hub.NoModel, match="could not be fetched"):
        find_whisper()
    monkeypatch.setenv("COMPANION_WHISPER", "off")
    assert find_whisper(str(WHISPER)) is None


def publish(folder):
    folder.mkdir(parents=True)
    for name in PUBLISHED.files:
        (folder / name).write_text(json.dumps({}))


def test_a_download_is_converted_once_and_only_the_conversion_is_kept(cache, monkeypatch):
    publish(PUBLISHED.folder)
    for name in PUBLISHED.files:
        monkeypatch.setitem(PUBLISHED.files, name, hashlib.sha256(b"{}").hexdigest())
    monkeypatch.setattr(model, "_convert", lambda _, into: shutil.copytree(WHISPER, into, dirs_exist_ok=True))
    assert find_whisper() == find_whisper(fetch=False) == kept_whisper()
    assert list(kept_whisper().parent.iterdir()) == [kept_whisper()]


def test_another_model_s_files_are_refused_and_left_alone(cache, tmp_path):
    publish(tmp_path / "brought")
    save_file({"weight": np.zeros(3, np.float32)}, tmp_path / "brought" / "model.safetensors")
    with pytest.raises(hub.NoModel, match=r"could not be made ready.*whisper-tiny\.en"):
        find_whisper(str(tmp_path / "brought"))
    assert (len(list((tmp_path / "brought").iterdir())), list(kept_whisper().parent.glob("*"))) == (3, [])
