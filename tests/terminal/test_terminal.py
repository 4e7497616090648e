import io

import pytest
from rich.console import Console

from companion.cues import Say
from companion.events import Notice
from companion.inputs import Action, Gesture, Health, Line
from companion.terminal.keyboard import press_key, take_key
from companion.terminal.lines import PlainLines
from companion.terminal.live_view import LiveView
from tests.furnished import GAMES, furnished
from tests.runner import Sitting


def typed(keys):
    inputs, typing = [], None
    for key in keys:
        typing = take_key(key, typing, inputs.append)
    return inputs


def test_keys_press_capitals_hold_and_enter_opens_a_line():
    assert typed("rBx\nscorr\x7fe\nd\nnever\x1b") == [
        Gesture("red", Action.PRESS),
        Gesture("blue", Action.HOLD),
        Line("score", addressed=True),
        Gesture("dice", Action.PRESS),
    ]


def test_the_live_view_shows_names_counters_and_the_latest_note():
    sitting = Sitting(started=True)
    view = LiveView(sitting.setup.games)
    sitting.table.attach(view)
    sitting.play("Sensei, Blue is called Kestrel", "Sensei, start a counter called alarm", "Sensei, note: [red]run")
    sitting.play("Point!", "Point!", "Point!", "blue: Enemy!")
    console = Console(file=io.StringIO(), width=100)
    console.print(view.draw())
    screen = console.file.getvalue()
    assert [each for each in ("Enemy (Kestrel)", "counters alarm 0", "note [red]run") if each not in screen] == []
    assert "Blue" not in screen


def test_the_live_view_shows_the_table_and_keeps_text_as_text():
    sitting = Sitting(started=True)
    view = LiveView(sitting.setup.games)
    view.level = lambda: 0.5
    sitting.table.attach(view)
    sitting.play("blue: Enemy!", "wait 61")
    view.show(Say("[bold]Two\x1b[2J"), 99)
    console = Console(file=io.StringIO(), width=100)
    console.print(view.draw())
    screen = console.file.getvalue()
    for wanted in ("28:59 left", "★ ★ ★ ★", "0       Front", "Cheat", "Enemy (Blue)", "[bold]Two [2J", "▮▮▮▮▮▮▯"):
        assert wanted in screen


@pytest.fixture
def small_screen(monkeypatch):
    """It attaches a view of 80 by 24 to a sitting."""
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")

    def attach(sitting):
        view = LiveView(sitting.setup.games)
        sitting.table.attach(view)
        return view

    return attach


def seen(view):
    console = Console(file=io.StringIO(), width=80)
    console.print(view.draw())
    rows = console.file.getvalue().splitlines()
    assert len(rows) <= 24
    return " ".join(" ".join(rows).split())


@pytest.mark.parametrize("game", GAMES)
def test_the_longest_reply_and_the_help_fit_a_small_screen(game, small_screen):
    sitting = furnished(game, started=True)
    view = small_screen(sitting)
    view.show_link("http://127.0.0.1:8000/?key=abcdefghijklmnop")
    sitting.play("Sensei, set a tea timer for ninety seconds", "wait 1")
    reply = " ".join(f"Word{count}." for count in range(70))
    view.show(Say(reply), 1)
    view.show(Notice("The speaker is working again."), 1)
    keys = next(f"{key} {does}" for key, does in sitting.table.ledger.game.keys.items())
    assert [each for each in (reply, "tea 01:29", "working again", keys, "? help") if each not in seen(view)] == []
    inputs = []
    press_key("?", view, inputs.append)
    assert sitting.table.ledger.game.panel["Dice"] in seen(view)
    press_key("u", view, inputs.append)
    assert (inputs, reply in seen(view)) == ([], True)


def test_earlier_exchanges_stay_old_notices_go_and_a_fault_is_named(small_screen):
    sitting = Sitting(started=True)
    view = small_screen(sitting)
    sitting.table.take(Health("microphone", "I cannot hear.", "Plug one in."))
    sitting.play("wait 1", "Sensei, volume three", "wait 1", "Sensei, time")
    assert [each for each in ("said Volume 3.", "heard time", "Plug one in.") if each not in seen(view)] == []
    sitting.play("wait 40")
    assert ("Plug one in." in seen(view), "faulty: microphone" in seen(view)) == (False, True)


def test_plain_lines_tell_each_change_once(capsys):
    sitting = Sitting(level=1, started=True)
    sitting.table.attach(PlainLines(sitting.setup.games))
    sitting.play("wait 65", "Blue, Front!", "wait 5")
    assert capsys.readouterr().out.splitlines() == [
        "00:00  table  Red is Front.",
        "01:05  heard  Blue Front",
        "01:05  table  Blue is Front.",
    ]
