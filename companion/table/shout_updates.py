"""Tells hearing what a command did to the shouts that were counted, so that it learns only what the rules took."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.expectations import ShoutUpdate
from companion.inputs import Command
from companion.table.tabletop import Tabletop


@contextmanager
def reporting_shout_updates(table: Tabletop, command: Command) -> Iterator[None]:
    ledger, listeners = table.ledger, table.box.on_shout_update
    sitting, before = ledger.here.sitting.id, ledger.game.shouts(ledger.state) if listeners else {}
    yield
    if not listeners or ledger.here.sitting.id != sitting:  # a game that is left keeps its shouts
        return
    after = ledger.game.shouts(ledger.state)
    updates = [ShoutUpdate(shout, struck=True) for shout in before if shout not in after]
    updates += [ShoutUpdate(shout, by) for shout, by in after.items() - before.items() if shout != command.shout]
    for listener in listeners if updates else ():
        listener(command, updates)
