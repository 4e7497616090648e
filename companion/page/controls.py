"""A seat's offers as the browser gets them. Each becomes a control, or a form if it has slots."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.games.game import TABLE
from companion.games.offer import Choice, Offer, Rank, Slot
from companion.inputs import Command
from companion.table import offering
from companion.table.window import Window

_INDIRECT = frozenset({"undo", "redo", "yes", "no"})
"""What these do depends on what went before, so whose they are does too."""
_USUAL = {"minutes": tuple((count, f"{count} min") for count in (1, 2, 5, 10, 15, 20, 30))}
"""By slot: the few of its many choices that get a button each."""


class Field(Struct, omit_defaults=True):
    name: str
    question: str
    choices: int | None = None
    """An index into `Controls.lists`, or None for free text."""
    optional: bool = False
    wanted: bool = False
    """It is among the fewest that make a command, so a form asks for it first."""
    many: bool = False
    usual: tuple[tuple[int, str], ...] = ()
    """Values, with their labels, that get a button if they are among its choices."""


class Control(Struct, omit_defaults=True):
    call: str
    rank: int
    label: str
    args: dict[str, Any]
    slots: list[Field]
    kind: str
    about: str | None = None
    shout: bool = False
    common: bool = False
    warning: str = ""


class Controls(Struct):
    offers: list[Control]
    lists: list[tuple[tuple[str | int, str], ...]]
    """Each value with its label. A list is sent once, however many slots take it."""
    help: dict[str, str]
    """By call."""


def controls(table: Window, seat: str, given: Sequence[Offer]) -> Controls:
    grammar, spoken_only = table.grammar(), table.setup.games[table.position.game].spoken_only
    lists: dict[tuple[Choice, ...], int] = {}

    def field(slot: Slot, wanted: bool) -> Field:
        index = None if slot.choices is None else lists.setdefault(slot.choices, len(lists))
        usual = _USUAL.get(slot.name, ())
        return Field(slot.name, slot.question, index, slot.optional, wanted, slot.many, usual)

    def control(each: Offer) -> Control:
        shown = [slot for slot in each.slots if slot.name not in spoken_only]
        shown.sort(key=lambda slot: slot.name not in _USUAL)  # of several that would do, the first is asked for
        wanted = (
            {slot.name for slot in offering.missing(grammar, replace(each, slots=tuple(shown)), {})} if shown else set()
        )
        slots = [field(slot, slot.name in wanted) for slot in shown]
        about, shout, common = each.about, each.shout, each.common
        label, warning = table.with_names(each.label), each.warning
        return Control(each.call, each.rank, label, each.args, slots, each.kind, about, shout, common, warning)

    def labelled(choice: Choice) -> tuple[str | int, str]:
        return choice.value, choice.label if isinstance(choice.value, int) else table.with_names(choice.label)

    by = None if seat == TABLE else seat
    offers = [
        each
        for each in given
        if each.rank is not Rank.UNTIMELY
        and (each.call not in _INDIRECT or not table.objection(seat, Command(each.call, by=by)))
    ]
    made = [*map(control, offers)]
    listed = [tuple(map(labelled, choices)) for choices in lists]
    return Controls(made, listed, {each.call: each.help for each in offers})
