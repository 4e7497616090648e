"""Whether play has moved on, in a way that matters, since the screen that was tapped was drawn."""

from companion.inputs import Command
from companion.journal import Kind
from companion.table.tabletop import Tabletop

MOST_BEHIND = 30
"""A screen that has missed more of the journal's entries shows another game."""
PLACE = "place"
"""The slot that counts along a list. Any step may have shifted the list."""


def overtaken(table: Tabletop, tap: Command, seen: int) -> bool:
    """`seen` is the journal's latest entry that the screen showed."""
    here = table.ledger.here
    if not 0 <= here.entry.seq - seen <= MOST_BEHIND:
        return True
    if seen == here.entry.seq:
        return False
    entries = table.ledger.entries_from(seen)
    if any(entry.sitting != here.sitting.id for entry in entries):
        return True
    done = [entry.command for entry in entries if entry.seq > seen and entry.kind is not Kind.MINOR and entry.command]
    return any(_clashes(table, each, tap) for each in done)


def _clashes(table: Tabletop, done: Command, tap: Command) -> bool:
    shouts = table.grammar().shout_phrases
    if tap.call in ("undo", "redo") or PLACE in tap.args:
        return True
    if tap.call in shouts:  # two who shout at once both count, and one who taps twice does not
        return (done.call, done.args, done.by) == (tap.call, tap.args, tap.by)
    if done.call == tap.call:
        return done.args.get("who") == tap.args.get("who") if "who" in tap.args else done.args == tap.args
    return not done.args and done.call not in shouts  # what names nothing moves everyone on, like "next scene"
