"""A game that the release saved in mid-play opens whole, plays on as it would have, and undoes to its start.

Beside each journal, format-2.json has what the release showed each seat, some more lines, and what it showed then.
"""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.runner import GAMES_FOLDER, Sitting

NOT_SAVED = ("headline", "notes", "choices", "paused")
"""Sentences for the screen, the page's fixed lists, and whether the clock runs. None is a part of a saved game."""


def differences(released, now, path=""):
    """Today's view may have more fields."""
    if isinstance(released, dict) and isinstance(now, dict):
        keys = (key for key in released if key not in NOT_SAVED)
        return [each for key in keys for each in differences(released[key], now.get(key, "absent"), f"{path}.{key}")]
    if isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        return differences(dict(enumerate(released)), dict(enumerate(now)), path)
    return [] if released == now else [(path, released, now)]


@pytest.mark.parametrize("game", ["raid", "shinobigami", "shinobishonen"])
def test_it_opens_whole(game, tmp_path):
    released = json.loads((GAMES_FOLDER / game / "format-2.json").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / "journal.sqlite3")) as db:
        db.executescript((GAMES_FOLDER / game / "format-2.sql").read_text(encoding="utf-8"))
    sitting = Sitting(game, journal=tmp_path / "journal.sqlite3")
    assert differences(released["shown"], {seat: sitting.view(seat) for seat in released["shown"]}) == []

    sitting.play(*released["then"])
    assert differences(released["shown_then"], sitting.view(next(iter(released["shown"])))) == []

    ledger = sitting.table.ledger
    while ledger.here.entry.undo_to is not None:
        sitting.play("Sensei, undo")
    assert (ledger.game.record(ledger.state), sitting.notices) == (None, [])
