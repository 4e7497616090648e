"""The example game, added by the steps of docs/developers/adding-a-game.md."""

import shutil
import sys
from pathlib import Path

import pytest
from msgspec import Struct
from rich.console import Console

from companion import games
from companion.disk import paths
from companion.games.offer import Rank
from tests.runner import Sitting, read_cases, run_case

EXAMPLE = Path(__file__).parents[2] / "examples" / "game"


@pytest.fixture(autouse=True)
def added(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLE, tmp_path / "games" / "rooftops")
    grammars = shutil.copytree(paths.bundled("grammars"), tmp_path / "grammars")
    shutil.copy(EXAMPLE / "grammar.yaml", grammars / "rooftops.yaml")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path / "games")])
    monkeypatch.setattr(games, "NAMES", (*games.NAMES, "rooftops"))
    monkeypatch.setattr(paths, "bundled", lambda _: grammars)
    yield
    sys.modules.pop("companion.games.rooftops", None)


@pytest.mark.parametrize(
    "lines", [pytest.param(lines, id=title) for title, lines in read_cases(EXAMPLE / "rules.cases")]
)
def test_its_cases(lines):
    run_case(Path("rooftops/rules.cases"), lines)


def test_it_can_be_switched_to_offered_and_drawn():
    table = Sitting().play("Sensei, play rooftops", "press red", "Sensei, leap I rolled two").table
    assert [each.label for each in table.offers() if each.rank is Rank.DUE] == ["Leap"]
    with (console := Console()).capture() as screen:
        console.print(table.ledger.game.screen(table.view()))
    assert screen.get().strip() == "You stand on roof 1."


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
