"""The offer: something that can sensibly be done now. docs/developers/adding-a-game.md says how a game makes them."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.inputs import Command

ANYONE = "*"
"""In place of a seat: whoever speaks or types at the table. They may do anything, and know only what the table does."""


class Rank(IntEnum):
    DUE = 0
    """The game is waiting for it: the answer to "what now?"."""
    USUAL = 1
    """Ordinary play, worth a control in sight."""
    RARE = 2
    """A correction, a setting or an odd move, for a menu."""
    UNTIMELY = 3
    """It can be said, but the game does not offer it now. The rules may refuse it, or take it as a correction.

    It gets no control, so a game also gives this rank to a looser way for a seat to type what it is offered.
    """


class Choice(Struct, frozen=True):
    value: str | int
    label: str = ""
    words: tuple[str, ...] = ()
    """Each way in which the grammar says it."""


class Slot(Struct, frozen=True):
    name: str
    choices: tuple[Choice, ...] | None
    """None when it takes any words."""
    question: str = ""
    """What to ask when it is missing."""
    optional: bool = False
    many: bool = False
    """Its value is a list."""

    def takes(self, value: Any) -> bool:
        values = value if isinstance(value, list | tuple) else [value]
        return self.choices is None or {*values} <= {choice.value for choice in self.choices}


class Offer(Struct, frozen=True):
    """A game gives the first eight fields, or fewer. The table adds the rest, and the other slots, from the grammar."""

    call: str
    rank: Rank = Rank.USUAL
    label: str = ""
    about: str | None = None
    """The thing in the view that a tap for it would be on: a figure, a character, a room."""
    args: dict[str, Any] = {}
    """The slots that are already filled."""
    slots: tuple[Slot, ...] = ()
    warning: str = ""
    """What it does that cannot be had back. A page shows this and asks, before it is done."""
    reason: str = ""
    """Why it is withheld. Such an offer is never shown: it gives the words in which a phone is refused."""
    help: str = ""
    kind: Literal["order", "question", "grave"] = "order"
    """A question changes nothing. A grave order ends a game, cuts a clock or gives something away for good."""
    shout: bool = False
    typed: bool = False
    """It is never spoken."""
    common: bool = False
    """It is the table's, and the same in every game."""

    def covers(self, command: Command) -> bool:
        args = command.args
        filled = command.call == self.call and all(args.get(name) == value for name, value in self.args.items())
        return filled and all(slot.takes(args[slot.name]) for slot in self.slots if slot.name in args)

    def admits(self, command: Command) -> bool:
        """As `covers`, but the command may leave a filled slot unsaid, and may use no slot that the offer lacks."""
        known = {*self.args, *(slot.name for slot in self.slots), "confirmed"}
        return command.args.keys() <= known and self.covers(replace(command, args=self.args | command.args))

    def warned(self, warning: str) -> "Offer":
        return replace(self, warning=warning)


def offer(
    call: str, rank: Rank = Rank.USUAL, label: str = "", about: str | None = None, **slots: str | int | Iterable[Any]
) -> Offer:
    """One value fills a slot, and a collection narrows it. With no value left for a needed slot, nothing is offered."""
    args = {name: value for name, value in slots.items() if isinstance(value, str | int)}
    narrowed = (Slot(name, tuple(map(Choice, v))) for name, v in slots.items() if not isinstance(v, str | int))
    return Offer(call, rank, label, about, args, tuple(narrowed))


def withheld(call: str, reason: str, **slots: str | int | Iterable[Any]) -> Offer:
    """Refuse a phone this call with these values, even where another offer would admit it."""
    return replace(offer(call, Rank.UNTIMELY, "", None, **slots), reason=reason)


def offers(rank: Rank, calls: str, **slots: str | int | Iterable[Any]) -> list[Offer]:
    """The same for several calls, with spaces between them."""
    return [offer(call, rank, "", None, **slots) for call in calls.split()]
