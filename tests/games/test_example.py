"""The example game, both as it is now and as it was released."""

import sys
from pathlib import Path

import pytest
from msgspec import Struct
from rich.console import Console

from companion import games
from companion.games.offer import Rank
from tests.games.rooftops import EXAMPLE, RELEASED, added
from tests.runner import Sitting, read_cases, run_case

SCREENS = {EXAMPLE: "Roofs crossed ● ○", RELEASED: "You stand on roof 1."}


@pytest.fixture(scope="module", autouse=True, params=[EXAMPLE, RELEASED], ids=["now", "released"])
def example(request, tmp_path_factory):
    with added(request.param, tmp_path_factory.mktemp("example")) as folder:
        yield folder


def test_its_cases(example):
    cases = read_cases(example / "rules.cases")
    assert cases
    for _, lines in cases:
        run_case(Path("rooftops/rules.cases"), lines)


def test_it_can_be_switched_to_offered_and_drawn(example):
    table = Sitting().play("Sensei, play rooftops", "press red", "Sensei, leap I rolled two").table
    assert [each.label for each in table.offers() if each.rank is Rank.DUE] == ["Leap"]
    with (console := Console()).capture() as screen:
        console.print(table.ledger.game.screen(table.view()))
    assert screen.get().strip() == SCREENS[example]


def test_a_saved_state_of_an_older_shape_is_upgraded(tmp_path, monkeypatch):
    sitting = Sitting("rooftops", journal=tmp_path / "journal").play("Sensei, leap I rolled two")

    class Later(Struct, frozen=True):
        height: int

    game = type(sitting.table.ledger.game)
    monkeypatch.setattr(game, "state_type", Later)
    monkeypatch.setattr(game, "upgrade", lambda _, saved: {"height": saved.get("height", saved.get("roofs"))})
    monkeypatch.setattr(game, "view", lambda *_: sys.modules[game.__module__].Run())
    monkeypatch.setattr(game, "record", lambda *_: games.game.Record("A run"))
    assert sitting.restart().table.ledger.state == Later(height=1)
