import itertools

import numpy as np
import pytest
from pyopen_wakeword import OpenWakeWordFeatures

from companion.grammar import phonemes
from companion.grammar.phonemes import PHONEMES, homophones, phonemes_of
from companion.hearing.shouts import ctc, embedding
from companion.hearing.shouts.embedding import Embedding
from companion.hearing.shouts.network import StreamingNetwork
from tests.hearing.speech import room

BLOCK = 1280


def whole_blocks(sound):
    return sound[: len(sound) // BLOCK * BLOCK]


def test_the_embedding_is_the_librarys_own(monkeypatch):
    library, sound = OpenWakeWordFeatures.from_builtin(), whole_blocks(room("Blue, Front!"))[: 24 * BLOCK]
    for block in sound.reshape(-1, BLOCK):
        *_, theirs = library.process_streaming((block * 32767).astype("<i2").tobytes())
    mels = library.mels[-80:-4]
    monkeypatch.setattr(Embedding, "_spectrum", lambda *_: (mels, mels[:, 0], mels))
    last_tap = Embedding().run(sound)[-6:, 480:672].reshape(3, 2, 2, 96).max((1, 2))
    *_, (kernel, bias) = embedding.constants("embedding_model", embedding.tflite.BuiltinOperator.CONV_2D)
    assert kernel.reshape(96, -1) @ last_tap.ravel() + bias == pytest.approx(theirs.ravel(), abs=1e-2)


def test_sound_gives_the_same_however_it_is_cut_up_and_however_loud_it_is():
    def chances(sound, size):
        steps, network = Embedding(), StreamingNetwork("spotter")
        return np.vstack([network.run(steps.run(block)) for block in sound.reshape(-1, size)])[:, : len(PHONEMES)]

    sound = whole_blocks(room("Point!"))
    at_once = np.exp(chances(sound, len(sound)))
    assert np.exp(chances(sound, BLOCK)) == pytest.approx(at_once, abs=1e-3)
    assert np.exp(chances(sound / 10, BLOCK)) == pytest.approx(at_once, abs=0.1)


def spelled(*words):
    return " ".join(PHONEMES[phoneme] for phoneme in phonemes_of(words))


def test_any_word_has_sounds():
    assert spelled("stealth") == "s t ɛ l θ"
    assert spelled("blue", "kunai").startswith("b l u k")
    assert phonemes_of(["--version"]) and phonemes_of(["服部"])


def test_the_bundled_sounds_are_espeaks(monkeypatch):
    bundled = {word: spelled(word) for word in phonemes._KNOWN}
    monkeypatch.setattr(phonemes, "_KNOWN", {})
    monkeypatch.setattr(phonemes, "_learned", {})
    phonemes.look_up(bundled)
    assert {word: spelled(word) for word in bundled} == bundled


def test_without_espeak_the_spelling_serves(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(phonemes, "_learned", {})
    assert [spelled("trick"), spelled("shout"), spelled("point")] == ["t ɹ ɪ k", "ʃ aʊ t", "p ɔɪ n t"]


def test_a_word_that_sounds_the_same_is_no_rival():
    assert homophones("right", ["write", "ride", "night"]) == {"write"}


@pytest.mark.parametrize("phrase", [(1,), (1, 2), (2, 2), (1, 2, 1)])
def test_the_likelihood_sums_every_way_to_say_a_phrase(phrase):
    chances = np.random.default_rng(0).dirichlet(np.ones(3), 5)
    ways = itertools.product(range(3), repeat=5)
    saying = [way for way in ways if tuple(sound for sound, _ in itertools.groupby(way) if sound) == phrase]
    total = sum(chances[range(5), way].prod() for way in saying)
    assert ctc.likelihoods([phrase, (2, 1, 2, 1)], np.log(chances))[0] == pytest.approx(np.log(total))


def test_the_search_finds_where_a_phrase_began_and_does_not_run_one_into_the_next():
    search = ctc.Search([(1, 2), (3,), (2, 3, 1)])
    for step, phoneme in enumerate([3, 0, 1, 0, 2]):
        search.advance(np.where(np.arange(4) == phoneme, 0.0, -10.0), step)
    assert [(place, began) for place, score, began in search.peaks(0) if score > -1] == [(0, 2)]
