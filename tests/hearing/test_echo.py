import numpy as np
import pytest
import soxr

from companion.hearing.running import own_speech
from companion.hearing.running.messages import Sound
from companion.hearing.running.own_speech import SpokenSentences
from companion.hearing.signal.canceller import BLOCK
from companion.hearing.signal.echo import Echo
from tests.hearing.speech import RATE, Ear, attention, reverberate, room, say

SPEAKER_RATE = 48000
LINES = ("Point!", "Blue, Front!", "Sensei, undo.", "There are five minutes left, and Green has four stars.", "Pass!")


def play(delay_s, *, shout=None, tell=True, ppm=0, knows_its_words=False):
    """The box says each line into a room where it is louder than the players. Its stamps are a few ms off."""
    starts = np.cumsum([1] + [len(say(line, "slt")) / RATE + 1 for line in LINES])
    voice = room(*(part for line in LINES for part in (say(line, "slt"), 1)))
    voice = soxr.resample(voice, RATE, RATE * (1 + ppm / 1e6))
    heard = 1.5 * reverberate(np.concatenate([np.zeros(round(delay_s * RATE)), voice]))[: len(voice)]
    if shout:
        at = round((starts[3] + delay_s + 1) * RATE)
        heard[at : at + len(say(shout))] += say(shout)
    errors = np.random.default_rng(0).uniform(-0.005, 0.005, len(LINES))
    played = [
        Sound(soxr.resample(np.pad(say(line, "slt"), (0, 320)), RATE, SPEAKER_RATE), SPEAKER_RATE, start + error)
        for line, start, error in zip(LINES, starts, errors, strict=False)
    ]
    ear, commands = Ear(attention()), []
    for first in range(0, len(heard), 6400):
        due = [sound for sound in played if tell and first <= (sound.at - 0.1) * RATE < first + 6400]
        spoken = zip(LINES, starts, starts[1:] - 1, strict=False)
        saying = [line for line, began, ended in spoken if began * RATE < first + 6400 and first < ended * RATE]
        commands += ear.hear(heard[first : first + 6400], played=due, saying=" ".join(saying * knows_its_words))
    return [command.call for command in commands]


def test_it_would_obey_itself_if_it_did_not_know_what_it_played():
    assert len(play(0.05, tell=False)) >= 3


def test_it_does_not_obey_its_own_words_though_the_echo_is_not_cancelled_at_all():
    assert play(0.05, tell=False, knows_its_words=True) == []


def test_it_knows_which_sentences_sounded_during_a_block(monkeypatch):
    spoken = SpokenSentences()
    for at, sentence in [(1, "Red is Goal."), (2, None), (5, "Begin.")]:
        monkeypatch.setattr(own_speech.time, "monotonic", lambda at=at: at)
        spoken.note(sentence)
    blocks = [Sound(np.zeros((RATE // 10, 1)), RATE, at) for at in (0.5, 1.5, 2.1, 3, 60)]
    assert [spoken.during(block) for block in blocks] == ["", "Red is Goal.", "Red is Goal.", "", "Begin."]


@pytest.mark.parametrize("delay_s", [0.05, 0.2, 0.4])
def test_it_ignores_its_own_voice_and_hears_a_shout_over_it(delay_s):
    assert play(delay_s, shout="Enemy!") == ["enemy"]


def test_it_hears_the_shout_when_the_two_clocks_disagree():
    assert play(0.05, shout="Enemy!", ppm=300) == ["enemy"]


@pytest.mark.parametrize("ppm", [100, -300])
def test_clocks_that_drift_apart_leave_no_more_echo_than_one_clock(ppm):
    def removed_db(ppm):
        voice = np.tile(say(LINES[3], "slt"), 3)
        heard = 1.5 * reverberate(soxr.resample(room(voice), RATE, RATE * (1 + ppm / 1e6)))
        echo, step, cleaned = Echo(), 2 * BLOCK, []
        echo.set_clock(0.0, 0)
        for first in range(0, RATE + len(voice) - 4 * step, step):
            if (ahead := first + 3 * step - RATE) >= 0:
                echo.play(Sound(voice[ahead : ahead + step], RATE, 0.98 + ahead / RATE))
            cleaned.append(echo.clean(heard[first : first + step]))
        last = slice(5 * RATE, len(cleaned) * step)
        return 10 * np.log10(np.square(heard[last]).sum() / np.square(np.concatenate(cleaned)[last]).sum())

    assert removed_db(ppm) > removed_db(0) - 2 > 25


def test_a_silent_block_between_two_sentences_does_not_let_the_second_through():
    first, second = say("There are five minutes left.", "slt"), say("Point!", "slt")
    lead, gap = np.zeros(RATE, np.float32), np.zeros(RATE // 200, np.float32)
    heard = np.concatenate([lead, first, gap, second, lead])
    played = [Sound(first, RATE, 1.0), Sound(second, RATE, 1 + (len(first) + len(gap)) / RATE)]
    echo = Echo()
    echo.set_clock(0.0, 0)
    echo.play(played[0])
    cut = len(lead) + len(first) - RATE // 2
    cut -= cut % BLOCK
    echo.clean(heard[:cut])
    echo.play(played[1])
    rest = heard[cut : len(heard) - len(heard) % BLOCK]
    after_the_gap = echo.clean(rest)[len(lead) + len(first) - cut + 2 * BLOCK :]
    assert np.square(after_the_gap).sum() < np.square(second).sum() / 1000


def test_a_speaker_that_the_microphone_cannot_hear_costs_nothing():
    played = [Sound(say(LINES[3], "slt"), RATE, 0.3)]
    assert [command.call for command in Ear(attention()).hear(room("Point!"), played=played)] == ["point"]
