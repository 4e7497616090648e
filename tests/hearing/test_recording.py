import json
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile
import soxr

from companion.documents import Document
from companion.errors import UserError
from companion.events import Heard
from companion.games.game import Opening
from companion.hearing.running.recording import Recording
from companion.play import replay as replaying
from companion.play.request import Request
from companion.table.settings import setup_from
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


@pytest.mark.parametrize("with_whisper", [False, True])
@pytest.mark.parametrize("gain", [0.1, 8])
def test_a_quiet_or_a_clipping_microphone_hears_the_same(gain, with_whisper):
    sound = np.round(np.clip(gain * table(), -1, 1) * 32767) / 32767
    assert texts(sound, with_whisper) == ["point", "blue front", "undo"]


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


def play_script(folder, lines, **request):
    """Each line in quotes is spoken, and given as a recording."""
    script = []
    for number, line in enumerate(lines):
        if line.startswith('"'):
            soundfile.write(folder / f"clip {number}.wav", room(line.strip('"')), RATE)
        script.append(f"hear clip {number}.wav  # spoken" if line.startswith('"') else line)
    (folder / "case.txt").write_text("\n".join(script))
    shown = []
    request = Request(opening=Opening(level=3, started=True), model=MODEL, **request)
    output = SimpleNamespace(show=lambda event, at: shown.append((event, at)))
    replaying.replay(folder / "case.txt", setup_from(Document()), request, output)
    return [(event.call, at) for event, at in shown if isinstance(event, Heard)]


def test_a_script_hears_recordings_and_each_takes_its_own_time(tmp_path):
    heard = play_script(tmp_path, ["wait 10", '"Point!"', '"Sensei, undo"', "Sensei, score"])
    first, second = (len(room(words)) / RATE for words in ("Point!", "Sensei, undo"))
    assert [call for call, _ in heard] == ["point", "undo", "score"]
    assert 11 < heard[0][1] < 10 + first < heard[1][1]
    assert heard[2][1] == pytest.approx(10 + first + second, abs=0.01)


def test_a_script_that_names_no_such_recording_is_refused_with_its_line(tmp_path):
    with pytest.raises(UserError, match=r"case.txt, line 2: there is no such file as .*gone.opus"):
        play_script(tmp_path, ["Point!", "hear gone.opus"])


def test_the_record_holds_the_sound_and_the_labels_as_the_rules_mended_them(tmp_path):
    lines = ['"Point!"', '"Blue, Front!"', "Sensei, that was Green", '"Enemy!"', '"Cheat!"', "Sensei, cancel Enemy"]
    play_script(tmp_path, [*lines, '"Goal!"', "Sensei, score", "Sensei, undo"], record_to=tmp_path / "kept")
    [path] = (tmp_path / "kept").glob("*.json")
    labels = json.loads(path.read_text())
    assert [call["call"] for call in labels["calls"]] == ["point", "front", "cheat"]
    assert [call["by"] for call in labels["calls"][:2]] == ["green", "red"]
    assert [(call["call"], call["struck_by"]) for call in labels["struck"]] == [("enemy", "cancel"), ("goal", "undo")]
    assert (labels["level"], labels["calls"][0]["start"]) == (3, pytest.approx(1, abs=0.15))
    sound = room("Point!")
    assert soundfile.read(path.with_suffix(".wav"))[0][: len(sound)] == pytest.approx(sound, abs=1e-3)


def test_a_record_folder_that_cannot_be_made_is_refused(tmp_path):
    soundfile.write(tmp_path / "game.wav", room(), RATE)
    with pytest.raises(UserError, match="--record"):
        Recording(tmp_path / "game.wav", MODEL, tmp_path / "game.wav" / "kept")
