"""The command line, as a user runs it."""

import csv
import json
import re
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from companion.cli import app, main
from companion.cli.roll import roll
from companion.errors import UserError
from companion.journal import FILE_NAME
from tests.runner import Sitting


def companion(*args):
    return subprocess.run([sys.executable, "-m", "companion", *map(str, args)], capture_output=True, text=True)


def test_replay_prints_json_lines_and_saves_nothing(tmp_path, home):
    script = tmp_path / "exam.txt"
    script.write_text("Enemy!\nSensei, roll caltrops\nwait 20\n")
    done = companion(
        "replay", script, "--started", "--minutes", "0.25", "--dice", "4,4,1,2,3", "--json", "--model", "no"
    )
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, "")
    assert lines[0]["event"] == "state"
    assert {"event": "rolled", "at": 0, "faces": [4, 4, 1, 2, 3], "sting": 3, "sides": 4} in lines
    last = {"event": "state", "at": 20, "game": "ninjas", "outcome": "failed", "seconds_left": 0}
    assert lines[-1].items() >= last.items()
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["replay", "missing.txt"], "missing.txt: there is no such file"),
        (["replay", "x.txt", "--game", "ninja"], 'Did you mean "ninjas"'),
        (["replay", "x.txt", "--level", "11"], "from 1 to 10"),
        (["--minutes", "nan"], "more than 0"),
        (["--dice", "4,0"], '"0" is no face'),
        (["roll", "bones"], "Try: caltrops"),
        (["view", "red"], "no saved game"),
    ],
)
def test_bad_input_gets_one_line_and_a_failing_exit(args, message, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["companion", *args])
    monkeypatch.setattr("companion.cli.guard_streams", lambda playing: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with pytest.raises(SystemExit, match=re.escape(message)) as ended:  # Python prints the text, and exits with 1
        main()
    assert (len(ended.value.code.splitlines()), capsys.readouterr().err) == (1, "")


@pytest.mark.parametrize(
    ("what", "faces", "said"),
    [
        (["3d6", "-", "2"], "1,2,6", "Total seven."),
        (["2d20kh1"], "3,18", "keeping eighteen."),
        (["d100"], "87", "Eighty seven."),
        (["target", "9"], "4,4", "Failure."),
        (["coin"], "1", "Heads."),
    ],
)
def test_roll_takes_any_dice(what, faces, said, capsys):
    roll(what, faces)
    assert capsys.readouterr().out.endswith(f"{said}\n")


def test_roll_states_its_limits():
    with pytest.raises(UserError, match="from 1 to 100 dice"):
        roll(["1000000d6"])


def test_roll():
    assert companion("roll", "2d6", "target", "9", "-2", "--dice", "6,5").stdout.endswith("against nine. Success.\n")


def history(*args):
    return CliRunner().invoke(app, ["history", *args], catch_exceptions=False)


def test_history_lists_finished_and_abandoned_games(home):
    sitting = Sitting(level=3, started=True, journal=home / FILE_NAME)
    sitting.play("Enemy!", "wait 30", "Pass!", "Red! Blue! Green!", "Cheat! Cheat!", "Sensei, new game")
    games = json.loads(history("--json").stdout)
    assert [(game["outcome"], game["score"]) for game in games] == [("passed", 1), (None, 2)]
    rows = list(csv.DictReader(history("--csv").stdout.splitlines()))
    assert (rows[0]["blue"], rows[0]["stars_a_minute"], rows[1]["green"]) == ("1", "2.0", "2")
    assert "unfinished" in history().stdout


def test_history_lists_each_names_record_as_text(home):
    sitting = Sitting(started=True, journal=home / FILE_NAME)
    sitting.play("Sensei, Blue is called @Kes", "Sensei, Yellow is called Absent", "blue: Point!", "Pass!")
    assert json.loads(history("--names", "--json").stdout) == [
        {"name": "@Kes", "games": 1, "passes": 1, "best_score": 1, "favourite_call": "Point"}
    ]
    assert history("--names", "--csv").stdout.splitlines()[1] == "'@Kes,1,1,1,Point"
    assert "Red 0, @Kes 1" in json.loads(history("--json").stdout)[0]["summary"]
    assert "Favourite call" in history("--names").stdout


def test_history_leaves_a_damaged_journal_alone(home):
    (home / FILE_NAME).write_text("scribbles" * 100)
    done = companion("history")
    assert done.returncode == 1
    assert "set it aside" in done.stderr
    assert (home / FILE_NAME).read_text() == "scribbles" * 100
