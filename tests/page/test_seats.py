import json
import stat

import pytest

from companion.inputs import Source
from companion.page.keys import FILE_NAME, Keys
from tests.page.client import fetch


def test_a_seats_command_is_journalled_as_its_own(serve, connect):
    box = serve(started=True)
    assert connect(box).sit("green").tell("Point!") is None
    command = box.on_loop(lambda: box.table.ledger.here.entry.command)
    assert (command.call, command.by, command.source) == ("point", "green", Source.PAGE)
    assert box.view().thrown["green"] == 1


def test_a_seat_is_claimed_once_and_taken_back_aloud(serve, connect):
    box = serve()
    red, table = connect(box).sit("red"), connect(box)
    assert "taken" in table.ask("claim", seat="red")["refusal"]
    assert "no such seat" in table.ask("claim", seat="table")["refusal"]
    assert "Leave this seat" in red.ask("claim", seat="blue")["refusal"]
    assert "table view" in connect(box).sit("blue").ask("free", seat="red")["refusal"]
    assert "refusal" not in table.ask("free", seat="red")
    assert box.said[-1] == "Red's seat has been taken back, and is free."
    assert red.until(lambda frame: frame["seat"] == "table")["view"]["role_cards"] == {}
    table.sit("red")
    assert connect(box, red.key).frame["seat"] == "table"


def test_a_seat_cannot_end_everyones_game(serve, connect):
    red = connect(serve(started=True)).sit("red")
    for line in ("new game", "play ninjas", "shut down"):
        assert red.tell(line) == "That is done from the table view."
    assert red.ask("renew")["refusal"] == "That is done from the table view."


def test_a_seat_outlasts_a_new_game_and_a_visit_to_another(pages):
    table = pages(started=True)
    (red,) = table.open("red")
    seats = []
    for line in ("new game", "undo", "play raid", "undo"):
        table.play(f"Sensei, {line}")
        seats.append(red.frame["seat"])
    assert seats == ["red", "red", "table", "red"]


def test_the_raids_phones_change_sides_with_their_players(pages):
    table = pages("raid")
    one, two = table.open("attacker", "defender")
    table.play("Sensei, start", "Sensei, the attacker wins", "Sensei, switch sides")
    assert (one.frame["seat"], two.frame["seat"]) == ("defender", "attacker")
    table.play("Sensei, undo")
    assert (one.frame["seat"], two.frame["seat"]) == ("attacker", "defender")


def test_yellow_sits_down_and_stays_for_the_next_exam(pages):
    table = pages(started=True)
    (yellow,) = table.open("yellow")
    assert yellow.tap("point") is None
    (purple,) = table.open("purple")
    assert [*purple.view["stars"]] == ["red", "blue", "green", "yellow", "purple"]
    table.play("Sensei, we passed", "Sensei, start")
    assert [*purple.view["stars"]] == ["red", "blue", "green", "yellow", "purple"]


def test_a_seat_that_left_the_game_is_free_when_it_comes_back(pages):
    table = pages("shinobigami").play("Sensei, Red joins Oni")
    (red,) = table.open("red")
    table.play("Sensei, undo", "Sensei, redo")
    assert red.frame["seat"] == "table"
    table.open("red")


@pytest.mark.parametrize(("sitting", "seat"), [(2, "defender"), (1, None)])
def test_the_releases_file_of_keys_keeps_the_seats_of_its_own_sitting(tmp_path, sitting, seat):
    saved = {"version": 1, "table": "t" * 22, "sitting": sitting, "entry": 3, "seats": {"defender": "d" * 22}}
    (tmp_path / FILE_NAME).write_text(json.dumps(saved))
    for _ in range(2):  # as the release wrote it, and as it is saved now
        keys = Keys(tmp_path / FILE_NAME, lambda health: None)
        keys.follow(2, 5, {"defender": "one", "attacker": "two"}, "raid")
        assert (keys.table, keys.seat_of("d" * 22)) == ("t" * 22, seat)


def test_links_and_seats_outlast_a_restart_but_not_their_journal(serve, connect, home):
    box = serve(journal=home / "journal", started=True)
    box.play("Point")
    key = connect(box).sit("red").key
    box.close()
    assert stat.S_IMODE((home / FILE_NAME).stat().st_mode) == 0o600

    again = serve(journal=home / "journal")
    assert again.path == box.path
    assert connect(again, key).frame["seat"] == "red"
    again.close()
    assert connect(serve(journal=home / "another"), key).frame["seat"] == "table"


def test_a_new_link_ends_the_old_ones(serve, connect):
    box = serve()
    old_path, red = box.path, connect(box).sit("red")
    key = connect(box).ask("renew")["key"]
    assert red.reply() == {"type": "closed"}
    assert box.path == f"/{key}/"
    assert fetch(box, old_path).status == 403
    assert connect(box, red.key).frame["seat"] == "table"


@pytest.mark.parametrize(
    "text", ["", "{", json.dumps({"version": 1, "table": ""}), json.dumps({"version": 2, "table": "k" * 22})]
)
def test_an_unreadable_file_of_keys_gives_new_ones(serve, home, text):
    (home / FILE_NAME).write_text(text)
    key = serve().path.strip("/")
    assert len(key) == 22
    assert key not in text


def test_play_goes_on_when_the_keys_cannot_be_saved(serve, connect, home):
    (home / FILE_NAME).mkdir()
    box = serve(started=True)
    assert connect(box).sit("blue").tell("Point") is None
    assert len([notice for notice in box.notices if "will not outlast a restart" in notice]) == 1
