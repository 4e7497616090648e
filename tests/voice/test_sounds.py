import os
from array import array
from itertools import combinations

import numpy as np
import pytest

from companion.cues import Tone
from companion.disk import paths
from companion.errors import UserError
from companion.voice import clips, piper
from companion.voice.clips import SentenceCache
from companion.voice.player import Cut, Mixer, Play
from companion.voice.tones import synthesize


@pytest.mark.parametrize("tone", Tone)
def test_a_tone_is_short_starts_at_once_and_does_not_click(tone):
    samples = synthesize(tone, 16000)
    assert len(samples) / 16000 <= (2 if tone in (Tone.GONG, Tone.FAIL, Tone.ALARM, Tone.CHIME) else 0.45)
    assert np.abs(samples[:80]).max() > 0.05
    assert max(abs(samples[0]), abs(samples[-1])) < 0.001


def test_no_two_tones_have_the_same_pattern_in_time_and_pitch():
    def pattern(tone):
        spectrogram = np.abs(np.fft.rfft(np.pad(synthesize(tone, 16000), (0, 32000))[:32000].reshape(-1, 320)))
        return spectrogram.ravel() / np.linalg.norm(spectrogram)

    patterns = {tone: pattern(tone) for tone in Tone}
    assert [(a, b) for a, b in combinations(Tone, 2) if patterns[a] @ patterns[b] > 0.75] == []


def test_the_mixer_adds_limits_and_fades_what_is_cut():
    mixer = Mixer()
    mixer.commands += [Play(1, array("f", [0.75] * 20).tobytes()), Play(2, array("f", [0.5, -0.5]).tobytes())]
    assert mixer.mix(4) == (array("f", [1, 0.25, 0.75, 0.75]), [2])
    mixer.commands.append(Cut(1))
    assert mixer.mix(3) == (array("f", [0.75, 0.5, 0.25]), [1])
    assert mixer.mix(4) == (array("f"), [])


def test_the_cache_ignores_a_torn_file_and_another_voice(tmp_path):
    SentenceCache(tmp_path, "plain").keep("Red.", b"sound of red")
    assert SentenceCache(tmp_path, "plain").get("Red.") == b"sound of red"
    assert SentenceCache(tmp_path, "natural").get("Red.") is None
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:-3])
    assert SentenceCache(tmp_path, "plain").get("Red.") is None


def test_the_cache_drops_what_was_used_least_lately(tmp_path, monkeypatch):
    monkeypatch.setattr(clips, "DISK_BYTES", 250)
    monkeypatch.setattr(clips, "MEMORY_BYTES", 0)
    cache = SentenceCache(tmp_path, "plain")
    for sentence in "ab":
        cache.keep(sentence, bytes(100))
    for file in tmp_path.iterdir():
        os.utime(file, (1, 1))
    cache.get("a")
    cache.keep("c", bytes(100))
    cache.trim()
    assert [sentence for sentence in "abc" if cache.get(sentence)] == ["a", "c"]


def test_the_piper_voice_is_kept_only_if_its_checksum_is_right(hub_server, monkeypatch):
    hub_server.publish(piper.PUBLISHED, b"whole", monkeypatch)
    hub_server.body = b"who"
    with pytest.raises(UserError, match="checksum"):
        piper.find_piper_voice()
    assert not any(piper.PUBLISHED.folder.iterdir())
    hub_server.body = b"whole"
    assert piper.find_piper_voice() == paths.cache() / "piper" / piper.MODEL
    assert piper.find_piper_voice(fetch=False).read_bytes() == b"whole"
