"""The box's spoken check of itself. The speech is synthetic."""

from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from companion.cues import Tone
from companion.inputs import Command, Health, Source
from companion.play.self_check import LISTEN_S, REQUEST, SelfCheck
from tests.hearing.speech import RATE, room
from tests.program import Program
from tests.runner import Sitting
from tests.sound_card import wait_for

POINT = Command("point", source=Source.SPEECH)


def checking(game="ninjas", **opening):
    """A table that has been asked to check itself, and has finished asking for the shout."""
    sitting, hearing = Sitting(game, **opening), SimpleNamespace(blocks=None)
    for part in ("microphone", "recognizer"):
        sitting.table.take(Health(part))
    check = SelfCheck(sitting.table, hearing, SimpleNamespace(drain=lambda _: True))
    sitting.table.box.check = check.start
    assert (sitting.play("Sensei, check yourself").said[-1], sitting.tones[-1]) == (REQUEST, Tone.PING)
    check.tick()
    return sitting, check, hearing.blocks


def shout(amplitude):
    tone = np.sin(np.arange(960) / 5)[:, None]
    return [0.001 * tone] * 40 + [np.clip(amplitude * tone, -1, 1)] * 15


@pytest.mark.parametrize(
    ("amplitude", "understood", "verdict"),
    [
        (0.2, True, "I heard you, and the level is good"),
        (0.003, True, "too low"),
        (3.0, True, "clipped"),
        (0.001, False, "too low"),
        (0.2, False, "did not make out the word"),
    ],
)
def test_it_says_how_the_shout_sounded_and_scores_nothing(amplitude, understood, verdict):
    sitting, check, blocks = checking(started=True)
    blocks += shout(amplitude)
    check.take(POINT) if understood else sitting.play(f"wait {LISTEN_S}")
    check.tick()
    assert (verdict in sitting.said[-1], sitting.state["score"]) == (True, 0)
    check.take(POINT)
    assert sitting.state["score"] == 1


def test_any_other_command_ends_it_quietly():
    sitting, check, _ = checking(started=True)
    check.take(Command("enemy", source=Source.SPEECH))
    check.take(POINT)
    sitting.play(f"wait {LISTEN_S}")
    check.tick()
    assert (sitting.state["score"], [text for text in sitting.said if "level" in text]) == (2, [])


def test_another_game_listens_for_the_shout_only_during_the_check():
    sitting, check, blocks = checking("raid")
    assert "point" in {each.call for each in check.attention().expectations.shouts}
    check.take(Command("front", {"who": "red"}, source=Source.SPEECH))
    blocks += shout(0.2)
    check.take(POINT)
    assert sitting.said[-2:] == [REQUEST, "I heard you, and the level is good."]
    assert check.attention() is sitting.table.attention()


def test_it_says_why_it_cannot_check():
    sitting, *_ = checking()
    assert "I am muted" in sitting.play("Sensei, mute", "Sensei, check yourself").said[-1]
    assert "only in live play" in Sitting().play("Sensei, check yourself").said[-1]


@pytest.mark.live
def test_a_box_checks_itself_at_its_first_start_and_then_offers_the_lesson(sound_card, tmp_path):
    soundfile.write(tmp_path / "point.wav", room("Point!"), RATE)
    with Program(command="serve", card=sound_card) as program:
        with sound_card.record() as sound:
            program.expect_said("shout: Point!")
            wait_for(lambda: np.count_nonzero(np.abs(sound.samples) > 0.005) > sound.rate)
            wait_for(lambda: np.abs(sound.samples[-sound.rate :]).max() < 0.001, timeout_s=20)
        sound_card.play(tmp_path / "point.wav")
        program.expect_said("I heard you, and the level is good")
        program.expect_said("Is this your first game?")
        assert not [line for line in program.events if line["event"] == "heard"]
    with Program(command="serve", card=sound_card) as program:
        program.expect_said("Is this your first game?")
        assert not program.times_said("test tone")
