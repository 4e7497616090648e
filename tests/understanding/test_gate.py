"""The gate: a kept sample of typed requests, remarks and spoken requests. One wrong action fails it."""

from collections import Counter

import pytest

from bench.understanding.scoring import trials
from companion.games import NAMES
from companion.inputs import Source
from tests.hearing.test_free_speech import Ear, whisper


@pytest.mark.parametrize("game", NAMES)
def test_typed_requests_and_remarks(interpreter, game):
    found = list(trials(game, interpreter, every=2))
    assert [each for each in found if each.verdict == "wrong"] == []
    requests = Counter(each.verdict for each in found if each.wanted != "-")
    remarks = Counter(each.verdict for each in found if each.wanted == "-")
    assert requests["right"] / requests.total() > 0.8
    assert remarks["asked"] / remarks.total() < 0.1


SPOKEN = {
    "Sensei, unpause.": ["resume"],
    "Sensei, roll a dice.": ["roll_die"],
    "Sensei, roll eight dice.": ["roll_dice"],
    "Sensei, give us five more minutes.": ["add_minutes"],
    "Sensei, cancel the ten minute timer.": ["cancel_timer"],
    "Sensei, do not pause the game.": [],
    "Sensei, undo is my favourite word in the whole language.": [],
}


def test_spoken_requests_in_a_synthetic_voice(sit):
    ear, right = Ear(whisper()), 0
    for said, wanted in SPOKEN.items():
        sitting, done = sit("ninjas", started=True), []
        sitting.table.box.on_command.append(done.append)
        for each in ear.hear(said):
            sitting.table.take(each)
        calls = [command.call for command in done if command.source is Source.SPEECH and command.call != "unclear"]
        assert calls in (wanted, []), said
        assert all(len(roll["faces"]) == (8 if "eight" in said else 1) for roll in sitting.events("rolled")), said
        right += calls == wanted
    assert right >= len(SPOKEN) - 1
