"""`companion load` with no service."""

import shutil
import sys
from pathlib import Path

import pytest

from companion.cli import main
from companion.cli.service import load
from companion.errors import SecretError, UserError
from companion.inputs import Line
from companion.journal import FILE_NAME
from companion.journal.lock import exclusive_use
from companion.play.loop import Loop
from companion.table.script import Load
from tests.runner import Sitting

EXAMPLES = Path(__file__).parents[2] / "examples"
PLACEMENT = (EXAMPLES / "raid-placement.toml").read_text(encoding="utf-8")


def test_the_saved_game_takes_a_file_whatever_its_name(home, capsys):
    Sitting(started=True, journal=home / FILE_NAME).play("Point!").journal.close()
    load("shinobigami", Path(shutil.copy(EXAMPLES / "shinobigami-sheet.toml", home / "h\udce9ron.toml")))
    assert capsys.readouterr().out == "I have Heron.\n"
    sitting = Sitting("shinobigami", journal=home / FILE_NAME)
    assert sitting.state["ninjas"]["red"]["name"] == "Heron"
    assert (sitting.play("Sensei, play ninjas").state["score"], sitting.notices) == (1, [])


def test_a_name_that_is_not_utf_8_can_be_said_and_saved(home):
    sitting = Sitting("shinobishonen", journal=home / FILE_NAME)
    sitting.table.take(Load(shutil.copy(EXAMPLES / "scroll.toml", home / "caf\udce9.toml")))
    sitting.play("Sensei, undo")
    assert (sitting.said[-1][:30], sitting.notices) == ("I took back loading caf .toml.", [])
    assert sitting.restart().play("Sensei, redo").state["title"] == "The Winter Garden"


def test_a_slip_in_a_placement_loaded_in_play_shows_the_table_only_its_line(home):
    (home / "mine.toml").write_text("figures.bedrom.daimyo = 1")
    sitting, loop = Sitting("raid"), Loop()
    loop.put(Line(f"load {home / 'mine.toml'}"))
    loop.put(loop.stop)
    loop.run(sitting.table)
    (notice,) = sitting.notices
    assert ("mine.toml, line 1" in notice, "bedro" in notice, sitting.said) == (True, False, [])


def test_a_mistyped_room_is_for_whoever_gave_the_file(home):
    (home / "mine.toml").write_text(PLACEMENT.replace("bedroom", "bedrom"), encoding="utf-8")
    with pytest.raises(SecretError, match=r'line \d+: "bedrom" is not a space. Did you mean "bedroom"') as refusal:
        load("raid", home / "mine.toml")
    assert "bedro" not in refusal.value.public


def test_a_file_that_the_rules_refuse_is_an_error(home):
    Sitting("raid", journal=home / FILE_NAME).play("Sensei, start").journal.close()
    with pytest.raises(UserError, match=r"raid-placement\.toml: nothing was loaded\. \w"):
        load("raid", EXAMPLES / "raid-placement.toml")


def test_beside_a_running_game_it_says_what_to_type_there(home):
    with exclusive_use(home), pytest.raises(UserError, match="type at its prompt") as refusal:
        load("shinobishonen", EXAMPLES / "scroll.toml")
    _, play, _, given, _ = str(refusal.value).split('"')
    assert Sitting().play(f"Sensei, {play}", given).state["title"] == "The Winter Garden"


def test_a_message_cannot_steer_the_terminal(home, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["companion", "replay", str(home / "\x1b]0;x\x07.txt")])
    monkeypatch.setattr("companion.cli.guard_streams", lambda playing: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with pytest.raises(SystemExit, match="no such file") as ended:
        main()
    assert str(ended.value).isprintable()
