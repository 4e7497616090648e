"""The features that belong to the table, and so work in every game.

Each has its phrases in `grammars/table/`, and its other wordings in `grammars/wordings/table/`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Protocol

from companion.cues import Cue
from companion.games.offer import Offer
from companion.inputs import Command
from companion.table import stories
from companion.table.roller import Roller
from companion.table.tabletop import Tabletop


class Feature(Protocol):
    """A module with these two names."""

    @property
    def HANDLERS(self) -> Mapping[str, Callable[[Tabletop, Command, Roller], Iterable[Cue]]]: ...  # noqa: N802

    def offers(self, table: Tabletop, seat: str, /) -> Iterable[Offer]: ...


FEATURES: tuple[Feature, ...] = (stories,)
