"""Exams that the releases' own code saved open whole, and can be corrected."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.journal.states import decode_state
from tests.runner import Sitting

HERE = Path(__file__).parent
RELEASED = {each["name"]: each for each in map(json.loads, (HERE / "released.jsonl").read_text().splitlines())}
"""Each has a state as it was `saved`, and what that release had `shown` of it."""


def opened(name):
    sitting = Sitting()
    ledger = sitting.table.ledger
    ledger.commit(decode_state(ledger.game, json.dumps(RELEASED[name]["saved"]).encode()), None)
    return sitting


@pytest.mark.parametrize("name", RELEASED)
def test_it_shows_what_it_did_and_its_calls_replay_to_the_same(name):
    sitting = opened(name)
    assert RELEASED[name]["shown"].items() <= sitting.state.items()
    exam = sitting.table.ledger.state
    replayed = exam.replayed(exam.calls)
    assert (replayed.best.stars, replayed.best.thrown) == (exam.best.stars, exam.best.thrown)
    assert (replayed.best.front, replayed.roles) == (exam.best.front, exam.roles)


@pytest.mark.parametrize("journal_format", [1, 2])
def test_a_swap_in_it_follows_a_correction(journal_format):
    sitting = opened(f"format {journal_format}: swaps")
    assert any(throw.swapped for throw in sitting.table.ledger.state.throws)
    sitting.play("Sensei, strike out number two")
    assert not any(throw.swapped for throw in sitting.table.ledger.state.throws)
    assert sitting.state["recent"][-1] == {"words": "Goal!", "by": "green", "number": 1}


def test_calls_that_were_saved_only_as_totals_stay_in_the_score():
    sitting = opened("format 2: long").play("Sensei, cancel Enemy", "Cheat!", "Sensei, we passed")
    assert sitting.state["thrown"] == {"red": 152, "blue": 151, "green": 2}
    assert (sitting.state["recent"][0]["number"], len(sitting.state["throw_times"])) == (306, 305)


def test_a_journal_in_format_2_opens_and_undoes_to_its_start(tmp_path):
    path = tmp_path / "journal.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((HERE / "format-2.sql").read_text(encoding="utf-8"))
    sitting = Sitting(journal=path)
    assert RELEASED["format 2: swaps"]["shown"].items() <= sitting.state.items()
    scores = [sitting.play("Sensei, undo").state["score"] for _ in range(13)]
    assert (scores, sitting.notices) == ([8, 7, 6, 6, 5, 4, 4, 3, 2, 1, 0, 0, 0], [])
