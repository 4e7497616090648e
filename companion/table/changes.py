"""How names, counters and notes change the house. A rule only works a change out, so a page can try it first."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from companion.cues import Cue, Say
from companion.errors import UserError
from companion.house import House
from companion.inputs import Command, Source
from companion.table.roller import Roller
from companion.table.tabletop import Tabletop


class Change(NamedTuple):
    house: House
    label: str
    """What undo calls it."""
    cues: Sequence[Cue]
    private: bool = False
    """The journal keeps only the label of the command, so that no account of the game can quote it."""


Rule: TypeAlias = Callable[[Tabletop, Command], Change]
"""It raises `UserError` to refuse."""
Handler: TypeAlias = Callable[[Tabletop, Command, Roller], Iterator[Cue]]


def handlers(
    rules: Mapping[str, Rule], questions: Mapping[str, Callable[[Tabletop, Command], str]]
) -> dict[str, Handler]:
    def handle(table: Tabletop, command: Command, _: Roller) -> Iterator[Cue]:
        if command.call in questions:
            yield Say(questions[command.call](table, command), verbatim=True)
            return
        try:
            change = rules[command.call](table, command)
        except UserError as refusal:
            yield Say(str(refusal), verbatim=True)
            return
        if change.house != table.ledger.house:
            kept = replace(command, args={"private": True}, text=change.label) if change.private else command
            table.ledger.keep(change.house, kept, change.label)
        yield from change.cues

    return dict.fromkeys((*rules, *questions), handle)


def seat_of(command: Command) -> str | None:
    """The seat whose page gave it. A voice is no seat, since everyone hears it."""
    return command.by if command.source is Source.PAGE else None
