"""The features that belong to the table, and so work in every game.

Each has its phrases in `grammars/table/`, and its other wordings in `grammars/wordings/table/`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Protocol

from companion.cues import Cue
from companion.games.offer import Offer
from companion.house import House
from companion.inputs import Command
from companion.table import counters, naming, notes, stories
from companion.table.changes import Rule
from companion.table.roller import Roller
from companion.table.tabletop import Tabletop


class Feature(Protocol):
    """A module with these two names."""

    @property
    def HANDLERS(self) -> Mapping[str, Callable[[Tabletop, Command, Roller], Iterable[Cue]]]: ...  # noqa: N802

    def offers(self, table: Tabletop, seat: str, /) -> Iterable[Offer]: ...


FEATURES: tuple[Feature, ...] = (naming, counters, notes, stories)
RULES: Mapping[str, Rule] = naming.RULES | counters.RULES | notes.RULES
"""The calls that can be tried without being done."""


def restated(before: House, now: House) -> str:
    """What an undo or a redo has made true of the names and the counters."""
    renamed = (colour for colour in now.names if now.names[colour] != before.names.get(colour))
    moved = (name for name in now.counters if now.counts[name] != before.counts.get(name))
    return " ".join(
        [*(f"{colour.title()} is {now.names[colour]}." for colour in renamed), counters.standing(now, moved)]
    )
