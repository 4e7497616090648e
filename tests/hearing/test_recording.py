import json

import numpy as np
import pytest
import soundfile
import soxr

from companion.errors import UserError
from companion.hearing.running.recording import Recording
from companion.inputs import Command
from tests.hearing.speech import MODEL, RATE, attention, reverberate, room, say, texts

CALLS = ["point", "front", "undo"]


def table():
    return reverberate(room("We creep along the wall", 0.5, 2 * say("Point!"), 1, "Blue, Front!", 1, "Sensei, undo"))


def replay(path, model=MODEL, **manner):
    listening = attention(**manner)
    with Recording(path, model) as recording:
        return [command.call for _, commands in recording.listen(lambda: listening) for command in commands]


@pytest.mark.parametrize(("name", "rate"), [("a.wav", 44100), ("b.opus", 48000), ("c.mp3", 22050), ("d.flac", 8000)])
def test_any_format_and_rate_with_a_dead_channel(tmp_path, name, rate):
    sound = soxr.resample(table(), RATE, rate)
    dead = np.random.default_rng(0).normal(0.1, 0.0003, len(sound))
    kind = {"format": "OGG", "subtype": "OPUS"} if name.endswith("opus") else {}
    soundfile.write(tmp_path / name, np.column_stack([dead, sound]), rate, **kind)
    assert replay(tmp_path / name) == CALLS


@pytest.mark.parametrize("gain", [0.1, 8])
def test_a_quiet_or_a_clipping_microphone_hears_the_same(gain):
    sound = np.round(np.clip(gain * table(), -1, 1) * 32767) / 32767
    assert texts(sound) == ["point", "blue front", "undo"]


def test_a_word_at_the_very_end_is_heard_unless_muted(tmp_path):
    soundfile.write(tmp_path / "bare.wav", say("Point!"), RATE)
    assert replay(tmp_path / "bare.wav") == ["point"]
    assert replay(tmp_path / "bare.wav", muted=True) == []


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "cannot be read"), (b"", "not a recording"), (b"RIFFjunk" * 99, "not a recording")]
)
def test_a_file_that_is_no_recording_is_refused(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "game.wav").write_bytes(content)
    with pytest.raises(UserError, match=f"game.wav: .*{cause}"):
        replay(tmp_path / "game.wav")


def test_a_damaged_model_is_named(tmp_path, damaged_model):
    soundfile.write(tmp_path / "game.wav", room(), RATE)
    with pytest.raises(UserError, match=r"damaged: .*--model"):
        replay(tmp_path / "game.wav", damaged_model)


def test_the_record_holds_the_sound_and_the_corrected_labels(tmp_path):
    sound = room("Point!", 1, "Enemy!", 1, "Cheat!", 1, "Goal!")
    soundfile.write(tmp_path / "game.wav", sound, RATE)
    listening = attention()
    corrections = {
        "point": Command("that_was", {"who": "green"}),
        "cheat": Command("cancel", {"role": "enemy"}),
        "goal": Command("undo"),
    }
    with Recording(tmp_path / "game.wav", MODEL, tmp_path / "kept", lambda: {"level": 3}) as recording:
        for _, commands in recording.listen(lambda: listening):
            for command in commands:
                recording.correct(corrections.get(command.call, command))
    [path] = (tmp_path / "kept").glob("*.json")
    labels = json.loads(path.read_text())
    assert [(call["call"], call.get("by")) for call in labels["calls"]] == [("point", "green"), ("cheat", None)]
    assert [(call["call"], call["struck_by"]) for call in labels["struck"]] == [("enemy", "cancel"), ("goal", "undo")]
    assert (labels["level"], labels["calls"][0]["start"]) == (3, pytest.approx(1, abs=0.15))
    assert soundfile.read(path.with_suffix(".wav"))[0][: len(sound)] == pytest.approx(sound, abs=1e-3)


def test_a_record_folder_that_cannot_be_made_is_refused(tmp_path):
    soundfile.write(tmp_path / "game.wav", room(), RATE)
    with pytest.raises(UserError, match="--record"):
        Recording(tmp_path / "game.wav", MODEL, tmp_path / "game.wav" / "kept")
