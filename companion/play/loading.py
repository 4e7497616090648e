"""`companion load`: a file for the table that is playing, or for the saved game."""

from collections import deque
from contextlib import closing
from pathlib import Path

from companion.cues import Say
from companion.documents import Document
from companion.errors import UserError
from companion.events import Event, Notice
from companion.games.game import Turn
from companion.inputs import Command, Source
from companion.journal import FILE_NAME, Journal
from companion.journal.lock import exclusive_use
from companion.table.roller import Roller
from companion.table.settings import Setup
from companion.table.table import Table


class _Transcript(list[str]):
    def show(self, event: Event, at: float) -> None:
        if isinstance(event, Say | Notice):
            self.append(event.text)


def load_into(table: Table, game: str, document: Document) -> list[str]:
    """Go to the game and load the file, and give what was said. A refusal is raised, and not told to the table."""
    if game != table.ledger.name:
        table.take(Command("play", {"game": game}, source=Source.FILE))
    ledger = table.ledger
    command = table.loading(document)
    trial = ledger.game.apply(ledger.state, command, Turn(table.moment, Roller((), deque()), ledger))
    if trial.refused:
        cues = (cue for happening in trial.happenings for cue in ledger.game.tell(happening))
        reason = " ".join(cue.text for cue in cues if isinstance(cue, Say))
        raise UserError(f"{document.path}: nothing was loaded. {reason}")
    table.announcer.outputs.append(said := _Transcript())
    try:
        table.take(command)
    finally:
        table.announcer.outputs.pop()
    return list(said)


def load_into_saved_game(home: Path, setup: Setup, game: str, document: Document) -> list[str]:
    with exclusive_use(home), closing(Journal(home / FILE_NAME)) as journal:
        said = load_into(Table(setup, journal, [], game), game, document)
        if journal.health.fault:
            raise UserError(f"Nothing was saved. {journal.health.cure}")
    return said
