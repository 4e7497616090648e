"""The games. Each is a package that exports its `Game` class as `GAME`, and may keep its words in `wording.yaml`."""

from functools import cache
from importlib import import_module, resources

import msgspec
import yaml

from companion.documents import Document
from companion.games.catalogue import Catalogue, Wording
from companion.games.game import AnyGame

NAMES = ("ninjas", "shinobishonen", "shinobigami", "raid")
"""Each is also the name of its package, its grammar file and its table in the settings. The first is the default."""


def load_games(settings: Document) -> dict[str, AnyGame]:
    games = {name: import_module(f"{__name__}.{name}").GAME(settings.section(name)) for name in NAMES}
    for name, game in games.items():
        game.catalogue = _catalogue(f"{__name__}.{name}")
    return games


def levels() -> list[int]:
    """Every level that some game has."""
    return sorted({level for name in NAMES for level in import_module(f"{__name__}.{name}").GAME.levels})


@cache
def _catalogue(package: str) -> Catalogue:
    file = resources.files(package) / "wording.yaml"
    data = yaml.load(file.read_bytes(), yaml.CSafeLoader) if file.is_file() else {}
    return Catalogue(msgspec.convert(data, Wording), import_module(package).GAME.filters)
