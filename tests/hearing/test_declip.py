import numpy as np
import pytest
import soxr

from companion.hearing.running.listener import BLOCK
from companion.hearing.signal.declip import Declipper
from tests.hearing.speech import RATE, room


def restored(sound):
    declipper = Declipper()
    return np.concatenate([declipper.restore(sound[at : at + BLOCK]) for at in range(0, len(sound), BLOCK)])


@pytest.mark.parametrize("microphone_rate", [RATE, 48000])
def test_most_of_what_clipping_took_is_given_back(microphone_rate):
    shout = soxr.resample(room("Point!"), RATE, microphone_rate)
    shout *= 2.5 / np.abs(shout).max()
    whole, clipped = (soxr.resample(each, microphone_rate, RATE) for each in (shout, shout.clip(-1, 1)))
    assert np.square(restored(clipped) - whole).sum() < np.square(clipped - whole).sum() / 4


@pytest.mark.parametrize("sound", [room("Point!"), np.ones(RATE, np.float32)], ids=["unclipped", "stuck"])
def test_sound_that_needs_no_repair_or_is_past_it_is_unchanged(sound):
    assert np.array_equal(restored(sound), sound)


def test_a_clipped_tone_stays_within_bounds():
    tone = (1.2 * np.sin(np.arange(RATE, dtype=np.float32) / 5)).clip(-1, 1)
    assert np.abs(restored(tone)).max() == pytest.approx(1.2, abs=0.1)
