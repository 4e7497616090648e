"""Everything that the table tells its outputs. Outputs render these and do nothing else."""

from enum import StrEnum
from typing import Any, Protocol, TypeAlias

from msgspec import Struct

from companion.cues import Lights, Say, Tone
from companion.house import House
from companion.inputs import NearMiss


class Status(StrEnum):
    """What the status LED shows."""

    STARTING = "starting"
    LISTENING = "listening"
    MUTED = "muted"
    FAULTY = "faulty"


class TimerView(Struct, frozen=True):
    """A side timer."""

    name: str
    seconds_left: int
    paused: bool = False


class Scene(Struct, frozen=True):
    """All that one seat may see now. It is sent when any of it changes, so once a second while a timer runs."""

    game: str
    title: str
    view: Any
    """The game's own view, a msgspec struct."""
    lights: Lights
    status: Status
    paused: bool
    volume: int
    """From 0 to 10."""
    revision: int
    """Grows with each change to the game, and not with the mere passing of time."""
    timers: tuple[TimerView, ...] = ()
    faulty: tuple[str, ...] = ()
    """The parts of the box that are at fault."""
    house: House = House()
    """Without the notes that are private to other seats."""


class Heard(Struct, frozen=True):
    """A command was accepted from speech or a script."""

    call: str
    who: str | None
    by: str | None
    text: str
    """Its words, less anything secret."""


class Rolled(Struct, frozen=True, omit_defaults=True):
    """Dice were rolled in the open. Rules report it as a happening, and the table passes it on."""

    faces: tuple[int, ...]
    sting: int | None = None
    total: int | None = None
    target: int | None = None
    outcome: str | None = None
    woke: int | None = None
    sides: int | None = None
    """When the dice are all alike. The table fills it in."""
    kept: tuple[int, ...] | None = None
    """The faces that count, when some do not."""
    own: bool = False
    """A player read them out, so they need not be said back. The table fills it in."""


class Notice(Struct, frozen=True):
    """A line for whoever can see a terminal. It is not spoken."""

    text: str


class Announcement(Struct, frozen=True):
    """A fact about the run itself for programs to read, such as `ready`."""

    event: str
    fields: dict[str, Any]


Event: TypeAlias = Scene | Heard | NearMiss | Rolled | Say | Tone | Notice | Announcement


class Output(Protocol):
    def show(self, event: Event, at: float) -> None:
        """Render an event, `at` seconds into the run. The table's loop calls this, so it must not block."""
