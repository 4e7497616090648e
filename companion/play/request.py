"""What the command line asks of a run."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from companion.events import Output
from companion.games.game import Opening
from companion.journal import Journal
from companion.table.settings import Settings, Setup
from companion.table.table import Table


@dataclass(frozen=True)
class Request:
    game: str | None = None
    opening: Opening = field(default_factory=Opening)
    faces: tuple[int, ...] = ()
    files: tuple[Path, ...] = ()
    """Scrolls, sheets and manors to load first."""
    model: Path | None = None
    json: bool = False
    record_to: Path | None = None
    page: Literal["off", "local", "lan"] = "off"
    port: int = 0
    page_required: bool = False
    """The page was asked for by a flag. One that the settings ask for must not keep a box from playing."""
    headless: bool = False
    """It runs as the service, where nobody sees a screen."""

    def table(self, setup: Setup, journal: Journal, outputs: Iterable[Output]) -> Table:
        table = Table(setup, journal, outputs, self.game, self.opening, deque(self.faces))
        table.grammar()  # a wrong grammar is refused before anything is shown
        return table

    def chosen_model(self, settings: Settings) -> Path | None:
        return self.model or (Path(settings.model).expanduser() if settings.model else None)
