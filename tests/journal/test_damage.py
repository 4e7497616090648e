"""Rows that do not decode, files that are broken, and what comes back of them."""

import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from companion.cli import app
from companion.errors import UserError
from companion.journal import FILE_NAME, Entry, Kind
from companion.journal import Sitting as SavedSitting
from companion.journal.salvage import recover
from companion.journal.store import Store
from tests.runner import Sitting

PAGE = 4096
EMPTY_STATE = "x'789cabae0500017500f9'"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A story, a passed exam of 40 throws, and an exam in play with two."""
    path = tmp_path_factory.mktemp("played") / FILE_NAME
    sitting = Sitting("shinobishonen", journal=path).play("Sensei, call this story Winter", "Sensei, sting shame")
    sitting.play("Sensei, play ninjas", "Sensei, start", *["Point!"] * 40, "Sensei, we passed", "Sensei, louder")
    sitting.play("Sensei, new game", "Sensei, start", "Point!", "Point!").journal.close()
    return path


@pytest.fixture
def path(played, home):
    return shutil.copy(played, home / FILE_NAME)


def run(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def command(*args):
    return CliRunner().invoke(app, args, catch_exceptions=False)


def history():
    return [(row["game"], row["score"]) for row in json.loads(command("history", "--json").stdout)]


def overwrite(path, offset, size=PAGE, byte=b"\xff"):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(byte * size)


WHOLE = [("shinobishonen", None), ("ninjas", 40), ("ninjas", 2)]


@pytest.mark.parametrize("change", ["state = x'0102'", f"state = {EMPTY_STATE}", "state = 7", "kind = 'hop'"])
def test_undo_passes_over_a_step_that_does_not_decode(path, change):
    run(path, f"UPDATE entries SET {change} WHERE seq = (SELECT max(seq) - 1 FROM entries)")
    sitting = Sitting(journal=path).play("Sensei, undo")
    assert sitting.state["score"] == 0
    assert sitting.notices == ["Skipped 1 saved step that could not be read. The rest of the journal is kept."]
    assert sitting.play("Sensei, redo").state["score"] == 2
    assert history() == WHOLE


def test_a_game_resumes_from_its_last_readable_step(path):
    run(path, "UPDATE entries SET state = x'00' WHERE seq = (SELECT max(seq) FROM entries)")
    viewed = command("view", "--json")
    assert (json.loads(viewed.stdout)["score"], "Skipped 1" in viewed.stderr) == (1, True)
    sitting = Sitting(journal=path)
    assert (sitting.state["score"], len(sitting.notices)) == (1, 1)
    assert sitting.play("Sensei, resume", "Point!").restart().state["score"] == 2
    assert (history(), len(sitting.notices)) == (WHOLE, 1)


def test_a_game_that_cannot_be_read_costs_no_other(path):
    run(path, "UPDATE entries SET state = x'00' WHERE sitting = 1")
    sitting = Sitting(journal=path).play("Sensei, play Shinobishonen")
    assert (sitting.state["game"], sitting.notices[0][:21]) == ("shinobishonen", "Skipped 3 saved steps")
    assert sitting.play("Sensei, play ninjas").state["score"] == 2
    assert history() == WHOLE


def test_a_garbled_line_of_the_history_is_worked_out_from_the_steps(path):
    run(path, "UPDATE sittings SET record = CAST(x'7bff' AS TEXT) WHERE id = 1")
    assert history() == WHOLE
    assert Sitting("shinobishonen", journal=path).state["title"] == "Winter"


def test_a_garbled_line_with_no_readable_step_is_left_out_of_the_history_alone(path):
    run(path, "UPDATE sittings SET record = CAST(x'7bff' AS TEXT) WHERE id = 1")
    run(path, "UPDATE entries SET state = x'00' WHERE sitting = 1")
    assert history() == WHOLE[1:]
    assert "Left out 1 game" in command("history").stderr


def entries_leaf(path):
    """The offset of a page in the middle of the first exam."""
    raw = path.read_bytes()
    return [offset for offset in range(0, len(raw), PAGE) if b'"call":"point"' in raw[offset : offset + PAGE]][1]


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: overwrite(path, 0, 100),
        lambda path: overwrite(path, 0),
        lambda path: overwrite(path, entries_leaf(path)),
        lambda path: run(path, "DROP TABLE preferences"),
        lambda path: path.write_bytes(path.read_bytes().replace(b"began TEXT,", b"began TEXT ")),
        lambda path: overwrite(path, 61, 1),
    ],
    ids=["header", "schema", "a page of steps", "a table", "a column", "the format's number"],
)
def test_a_damaged_journal_is_set_aside_and_what_can_be_read_is_carried_over(path, damage):
    earlier = path.with_name("journal.damaged-1.sqlite3")
    earlier.write_bytes(b"an earlier one")
    damage(path)
    sitting = Sitting(journal=path).play(*["Sensei, undo"] * 44)
    while sitting.said[-1] != "There is nothing to redo.":
        sitting.play("Sensei, redo")
    assert sum("journal.damaged-2.sqlite3" in notice for notice in sitting.notices) == 1
    assert (sitting.restart().state["score"], history()) == (2, WHOLE)
    assert sitting.play("Sensei, play Shinobishonen").state["title"] == "Winter"
    assert earlier.read_bytes() == b"an earlier one"


def test_a_journal_that_was_cut_short_keeps_its_history(path):
    path.write_bytes(cut := path.read_bytes()[: entries_leaf(path)])
    sitting = Sitting("shinobishonen", journal=path)
    assert (sitting.state["title"], history()) == ("Winter", WHOLE)
    assert path.with_name("journal.damaged-1.sqlite3").read_bytes() == cut


@pytest.mark.parametrize("pages", [1, 2], ids=["the list", "the list and its index"])
def test_games_and_their_history_are_rebuilt_when_their_list_is_lost(path, pages):
    playing = Sitting(journal=path).play("Sensei, play the raid", "Sensei, start", "Sensei, play ninjas")
    playing.play(
        "Sensei, we passed", "Sensei, new game", "Sensei, start", "Sensei, undo", "Sensei, undo", "Sensei, undo"
    ).journal.close()
    before = json.loads(command("history", "--json").stdout)
    assert all(row["began"] for row in before)
    sittings = run(path, "SELECT id, game, head, dropped FROM sittings")
    assert any(dropped for *_, dropped in sittings)
    overwrite(path, PAGE, pages * PAGE, b"\0")
    assert "gave back 4 games" in command("doctor", "--recover").stdout
    assert json.loads(command("history", "--json").stdout) == before
    assert run(path, "SELECT id, game, head, dropped FROM sittings") == sittings
    sitting = Sitting(journal=path)
    assert (sitting.state["score"], sitting.table.ledger.best_score()) == (2, 40)
    assert sitting.play("Sensei, play Shinobishonen").state["title"] == "Winter"


@pytest.mark.parametrize("size", [0, 100, PAGE, -100])
def test_an_empty_or_cut_journal_is_reported_and_is_no_first_game(path, size):
    path.write_bytes(path.read_bytes()[:size])
    with pytest.raises(UserError, match="cannot be read"):
        command("history")
    sitting = Sitting(journal=path)
    assert "damaged" in sitting.notices[0]
    assert not any("first game" in text for text in sitting.restart().said)


def test_the_log_of_an_emptied_journal_still_gives_back_its_games(home):
    playing = Sitting(started=True, journal=home / "live" / FILE_NAME)
    with closing(sqlite3.connect(home / "live" / FILE_NAME)) as reader:
        reader.executescript("BEGIN; SELECT * FROM entries")  # so that nothing leaves the log
        playing.play("Point!", "Point!")
        shutil.copy(home / "live" / f"{FILE_NAME}-wal", home)
    (home / FILE_NAME).touch()
    assert Sitting(journal=home / FILE_NAME).state["score"] == 2


@pytest.mark.parametrize("seed", range(6))
def test_play_goes_on_and_is_saved_whatever_is_overwritten(path, seed):
    rng = random.Random(seed)
    raw = bytearray(path.read_bytes())
    for _ in range(rng.choice([1, 10])):
        at, size = rng.randrange(100, len(raw)), rng.choice([1, 50, PAGE])
        raw[at : at + size] = rng.randbytes(size)
    path.write_bytes(b"not a database" * 500 if seed == 0 else raw)
    sitting = Sitting(journal=path).play(*["Sensei, undo"] * 5, "Sensei, new game", "Sensei, start", "Point!")
    assert (sitting.journal.health.fault, sitting.restart().state["score"]) == (None, 1)


def test_the_doctor_recovers_a_journal_that_was_set_aside_long_ago(path):
    [(began,)] = run(path, "SELECT began FROM sittings WHERE id = 2")
    aside = path.rename(path.with_name("journal.damaged-1.sqlite3"))
    overwrite(aside, 0)
    since = Sitting("shinobishonen", journal=path).play("Sensei, play ninjas", "Sensei, start", *["Point!"] * 5)
    since.journal.close()
    run(path, f"UPDATE sittings SET began = '{began}'")  # as on a box with no clock
    assert "gave back 3 games" in command("doctor", "--recover").stdout
    assert "gave back 0 games" in command("doctor", "--recover").stdout
    assert history() == [*WHOLE, ("ninjas", 5)]
    sitting = Sitting(journal=path)
    assert (sitting.state["score"], sitting.table.ledger.best_score()) == (5, 40)
    assert sitting.play("Sensei, play Shinobishonen").state["title"] == "Winter"
    assert not sitting.notices


def test_recovered_patches_find_their_bases(tmp_path):
    noise = random.Random(0).randbytes(3000).hex()
    states = [f'{{"noise":"{noise}","step":{step}}}'.encode() for step in range(3)]
    with closing(Store.for_writing(tmp_path / "old")) as old:
        entries = [Entry(seq, 1, Kind.STEP, 0, None, (), state) for seq, state in enumerate(states, 1)]
        old.write(entries, [SavedSitting(1, "ninjas", 3)], {})
    store = Store.in_memory()
    recover(tmp_path / "old", store, tmp_path)
    assert store.entry(store.sittings()[0].head).state == states[-1]
