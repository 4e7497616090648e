import os
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.appliance.doctor.speed import check_free_speech, judge_free_speech
from companion.cli import app
from companion.disk import hub, paths
from companion.hearing.running.model import find_model
from companion.hearing.whisper.model import find_whisper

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
