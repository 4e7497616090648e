import hashlib
import os
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.appliance.doctor.speed import check_free_speech, check_meaning, judge_free_speech
from companion.cli import app
from companion.disk import hub, paths
from companion.hearing.running.model import find_model
from companion.hearing.whisper.model import PUBLISHED, find_whisper, kept_whisper
from companion.understanding.interpreter import MODEL

WHISPER = os.environ["COMPANION_TEST_WHISPER"]


@pytest.fixture(autouse=True)
def offline(monkeypatch, tmp_path):
    def unplugged(*_, **__):
        raise ValueError

    monkeypatch.setattr(paths, "cache", lambda: tmp_path / "cache")
    monkeypatch.setattr(hub, "_download", unplugged)
    monkeypatch.delenv("COMPANION_WHISPER")


def test_models_that_were_brought_are_kept_for_play_with_no_network(tmp_path):
    brought = shutil.copytree(WHISPER, tmp_path / "stick")
    assert CliRunner().invoke(app, ["models", "--whisper", str(brought)]).exit_code == 0
    shutil.rmtree(brought)
    assert find_whisper(fetch=False).parent == find_model(None, fetch=False).parent == paths.cache() / "models"


def test_a_box_can_do_without_the_free_speech_model_unless_one_was_named():
    done = CliRunner().invoke(app, ["models"])
    assert (done.exit_code, "free-speech model could not be fetched" in done.output) == (0, True)
    assert CliRunner().invoke(app, ["models", "--whisper", "nowhere"]).exit_code == 1


def test_the_doctor_times_free_speech_and_a_slow_box_is_told_that_it_does_without(tmp_path):
    assert "s to write down" in check_free_speech(WHISPER).text
    assert [judge_free_speech(seconds).verdict for seconds in (1, 6)] == ["ok", "note"]
    assert "does without" in judge_free_speech(6).text
    assert "companion models" in check_free_speech(None).cure
    for part in Path(WHISPER).iterdir():
        (tmp_path / part.name).write_text("damaged")
    assert check_free_speech(str(tmp_path)).verdict == "FAIL"


def test_the_damaged_file_of_a_converted_model_is_named(tmp_path):
    brought = shutil.copytree(WHISPER, tmp_path / "stick")
    (brought / "model.bin").write_bytes(b"cut short")
    finding = check_free_speech(str(brought))
    assert finding.verdict == "FAIL"
    assert "model.bin is missing or has changed. Copy that folder again" in finding.cure


@pytest.mark.parametrize(("check", "model"), [(check_free_speech, PUBLISHED), (check_meaning, MODEL)])
def test_a_named_folder_fails_if_a_file_is_cut_short_or_gone_whatever_the_cache_holds(
    tmp_path, monkeypatch, check, model
):
    monkeypatch.delenv("COMPANION_MEANING")
    assert check(None).verdict == "note"
    shutil.copytree(WHISPER, kept_whisper())
    files = [tmp_path / Path(file).name for file in model.files]
    for name, file in zip(model.files, files, strict=True):
        monkeypatch.setitem(model.files, name, hashlib.sha256(b"one\ntwo\n").hexdigest())
        file.write_bytes(b"one\r\ntwo\r\n" if file.suffix in (".json", ".txt") else b"one\ntwo\n")
    assert hub.fetch(model, tmp_path) == tmp_path
    files[1].write_bytes(b"one\n")
    cut_short = check(str(tmp_path))
    files[1].unlink()
    for finding, cause in ((cut_short, "is damaged"), (check(str(tmp_path)), "is not there")):
        assert finding.verdict == "FAIL"
        assert f"{files[1].name} {cause}" in finding.cure
        assert f"{model.repo} straight into {tmp_path}" in finding.cure
