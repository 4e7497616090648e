"""What belongs to the table, whatever it plays: the players' names, counters, notes and the mission."""

import re

from msgspec import Struct

from companion.inputs import COLOURS

# "The Red Gate" and "Red Lotus" are parts of a story, and no players.
_PLAYER = re.compile(rf"(?<![Tt]he )\b(?:{'|'.join(map(str.title, COLOURS))})\b(?! (?!Front\b)[A-Z])")


class Counter(Struct, frozen=True, omit_defaults=True):
    value: int
    watched: int | None = None
    """The table is told when the counter reaches this value."""


class Note(Struct, frozen=True, omit_defaults=True):
    number: int
    """It keeps this for good."""
    text: str
    game: str
    sitting: int
    written: str
    """By the wall clock, in ISO 8601."""
    clock_s: float
    seat: str | None = None
    """The seat that alone may read it. With none, it is everyone's."""


class House(Struct, frozen=True, omit_defaults=True):
    """It is saved with every step of the journal, so a field added after a release needs a default."""

    names: dict[str, str] = {}
    """By colour."""
    counters: dict[str, Counter] = {}
    notes: tuple[Note, ...] = ()
    """The oldest first."""
    noted: int = 0
    """The last number given to a note."""
    mission: str = ""
    mission_is_next: bool = False
    """The mission was drawn after a game had ended, and so is for the next."""

    @property
    def counts(self) -> dict[str, int]:
        return {name: counter.value for name, counter in self.counters.items()}

    def name_of(self, colour: str) -> str:
        return self.names.get(colour) or colour.title()

    def with_names(self, text: str) -> str:
        """The text with each player's name in place of their colour."""
        return _PLAYER.sub(lambda colour: self.name_of(colour[0].lower()), text) if self.names else text

    def notes_for(self, seat: str | None) -> tuple[Note, ...]:
        return tuple(note for note in self.notes if note.seat in (None, seat))
