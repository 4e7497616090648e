"""The games. Each is a package that offers its `Game` class as `GAME`."""

from importlib import import_module

from companion.documents import Document
from companion.games.game import AnyGame

NAMES = ("ninjas", "shinobishonen", "shinobigami", "raid")
"""Each is also the name of its package, its grammar file and its table in the settings. The first is the default."""


def load_games(settings: Document) -> dict[str, AnyGame]:
    return {name: import_module(f"{__name__}.{name}").GAME(settings.section(name)) for name in NAMES}


def levels() -> list[int]:
    """Those that any game has."""
    return sorted({level for name in NAMES for level in import_module(f"{__name__}.{name}").GAME.levels})
