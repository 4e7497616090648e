"""The example game, added by the steps of docs/developers/adding-a-game.md."""

import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from companion import games
from companion.disk import paths

EXAMPLE = Path(__file__).parents[2] / "examples" / "game"
RELEASED = Path(__file__).parent / "released" / "game"
"""The example exactly as it was in version 0.1.0. It must never be edited."""


@contextmanager
def added(example, folder):
    shutil.copytree(example, folder / "games" / "rooftops")
    grammars = shutil.copytree(paths.bundled("grammars"), folder / "grammars")
    shutil.copy(example / "grammar.yaml", grammars / "rooftops.yaml")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(games, "__path__", [*games.__path__, str(folder / "games")])
        patch.setattr(games, "NAMES", (*games.NAMES, "rooftops"))
        patch.setattr(paths, "bundled", lambda _: grammars)
        yield example
    sys.modules.pop("companion.games.rooftops", None)
    games._catalogue.cache_clear()
