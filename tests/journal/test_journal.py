import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from companion.errors import UserError
from companion.inputs import Command
from companion.journal import Entry, Kind
from companion.journal.lock import AlreadyRunning, exclusive_use
from companion.journal.store import FORMAT_VERSION, Store
from tests.runner import Sitting


@pytest.fixture
def path(tmp_path):
    """A closed journal with an exam of two throws."""
    path = tmp_path / "journal.sqlite3"
    Sitting(started=True, journal=path).play("Enemy!", "Cheat!").journal.close()
    return path


def run(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def test_it_is_versioned_and_syncs_every_commit(path):
    assert run(path, "PRAGMA user_version") == [(FORMAT_VERSION,)]
    db = Sitting(journal=path).journal._store._db
    names = "journal_mode", "synchronous", "fullfsync"
    assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == ["wal", 2, 1]


def test_a_newer_format_is_refused_and_left_alone(path):
    run(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(UserError, match="newer companion"):
        Sitting(journal=path)
    assert path.read_bytes() == before


def test_text_that_is_not_utf_8_is_no_damage(path):
    sitting = Sitting(journal=path).play("Sensei, resume")
    sitting.table.take(Command("point", {"note": "caf\udce9"}, "caf\udce9"))
    assert sitting.restart().state["score"] == 3
    assert sitting.play("Sensei, undo").said[-1].startswith("I took back caf?")
    assert not sitting.notices


@pytest.mark.parametrize("existing", [False, True])
def test_it_is_its_owners_alone(path, existing):
    if existing:
        path.with_name("journal.damaged-1.sqlite3").touch()
        Sitting(journal=path).play("Sensei, resume", "Point!")  # it leaves a log
        for file in path.parent.glob("journal*"):
            file.chmod(0o644)
    sitting = Sitting(journal=path).play("Sensei, louder")
    assert [file.stat().st_mode & 0o777 for file in path.parent.glob("journal*")] == [0o600] * (3 + existing)
    sitting.journal.close()


def test_the_services_administrators_may_still_read_it(path):
    path.parent.chmod(0o2750)
    sitting = Sitting(journal=path).play("Sensei, louder")
    assert {file.stat().st_mode & 0o777 for file in path.parent.glob("journal*")} == {0o640}
    sitting.journal.close()


def test_a_state_that_keeps_growing_takes_the_same_room_for_each_step():
    store, rng, times, states = Store.in_memory(), random.Random(0), [], []
    for seq in range(1, 2001):
        times.append(rng.randrange(10**6))
        states.append(msgspec.json.encode({"front": rng.random(), "calls": times, "over": seq % 2}))
        store.write([Entry(seq, 1, Kind.STEP, 0, None, (), states[-1])], [], {})
    room = "SELECT sum(length(state)) FROM entries WHERE seq BETWEEN ? AND ?"
    early, late = (store._db.execute(room, (first, first + 499)).fetchone()[0] for first in (1, 1501))
    assert late < early
    assert [store.entry(seq).state for seq in range(1, 2001, 7)] == states[::7]


def test_an_exams_end_reads_no_past_game(path):
    sitting = Sitting(journal=path).play("Sensei, we passed", "Sensei, new game", "Sensei, start", "Point!").restart()
    statements = []
    sitting.journal._store._db.set_trace_callback(statements.append)
    sitting.play("Sensei, we passed")
    assert (sitting.table.ledger.count(), sitting.table.ledger.best_score()) == (1, 2)
    assert not [each for each in statements if each.startswith("SELECT")]


def test_what_a_full_disk_held_back_is_saved_when_there_is_room(path):
    sitting = Sitting(journal=path).play("Sensei, resume")
    db = sitting.journal._store._db
    db.execute("PRAGMA max_page_count = 1")
    sitting.play(*["Point!"] * 30, "Sensei, undo")
    assert sitting.state["score"] == 31
    assert sum("not saving" in text for text in sitting.said) == 1
    db.execute("PRAGMA max_page_count = 100000")
    assert "The journal is working again." in sitting.play("Point!").said
    assert sitting.restart().play("Sensei, undo", "Sensei, undo").state["score"] == 30


def test_a_home_that_cannot_be_made_plays_in_memory(tmp_path):
    (tmp_path / "file").touch()
    sitting = Sitting(started=True, journal=tmp_path / "file" / "journal.sqlite3").play(
        "Point!", "Point!", "press undo"
    )
    assert sitting.state["score"] == 1
    assert "not saving" in sitting.said[0]


def test_only_one_companion_may_use_a_home(tmp_path):
    with exclusive_use(tmp_path), pytest.raises(AlreadyRunning, match="already running"), exclusive_use(tmp_path):
        pass


def test_a_journal_in_format_1_opens_whole(tmp_path):
    path = tmp_path / "journal.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(Path(__file__).with_name("format-1.sql").read_text(encoding="utf-8"))
    sitting = Sitting(journal=path)
    exam = sitting.state
    assert (exam["front"], exam["score"], exam["seconds_left"], exam["roles"]["blue"]) == ("blue", 4, 1700, "goal")
    assert (sitting.table.scene().volume, sitting.table.ledger.best_score()) == (9, 1)
    assert sitting.play("Sensei, redo").state["score"] == 5
    story = sitting.play("Sensei, play Shinobishonen").state
    assert (story["title"], story["hour"], story["turmoil"]) == ("The Winter Garden", "ram", "1'1")
    assert sitting.play("Sensei, play Shinobigami").state["ninjas"]["red"]["life"] == 5
    assert sitting.play("Sensei, play the raid").state["turn"] == 2
    sitting.play(*["Sensei, undo"] * 40)
    assert sitting.said[-1] == "There is nothing to undo."
    assert (sitting.state["game"], sitting.state["score"], sitting.notices) == ("ninjas", 0, [])


def test_a_game_keeps_its_date_through_undo_and_redo_but_a_new_start_has_a_new_one(tmp_path):
    path, old = tmp_path / "journal.sqlite3", "2020-01-02T03:04:05+00:00"
    Sitting(journal=path).play("Sensei, start", "Point!").journal.close()
    run(path, f"UPDATE sittings SET began = '{old}'")
    sitting = Sitting(journal=path).play(*["Sensei, undo"] * 3)
    assert not sitting.journal.sittings()[0].record
    assert sitting.restart().play("Sensei, redo").journal.sittings()[0].began == old
    assert sitting.play("Sensei, undo", "Sensei, start").journal.sittings()[0].began > old


def test_the_main_file_alone_has_each_game_s_start_and_end_and_all_that_came_before_a_kill(tmp_path):
    def copied():
        copy = shutil.copy(tmp_path / "journal.sqlite3", tmp_path / "copy.sqlite3")
        with closing(Store.for_reading(copy)) as store:
            return [(each.record.score, each.record.finished) for each in store.sittings() if each.record]

    sitting = Sitting(journal=tmp_path / "journal.sqlite3").play("Sensei, start")
    assert copied() == [(0, False)]
    sitting.play("Point!", "Point!").restart()
    assert copied() == [(2, False)]
    sitting.play("Sensei, resume", "Point!", "Sensei, we passed")
    assert copied() == [(3, True)]
