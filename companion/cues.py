"""How a game asks for sound and light, without knowing what makes them."""

from enum import IntEnum, StrEnum
from typing import TypeAlias

from msgspec import Struct

from companion.inputs import Command

BAR_LEDS = 6


class Talk(IntEnum):
    """How much the companion says."""

    QUIET = 0
    NORMAL = 1
    TALKATIVE = 2


class Say(Struct, frozen=True):
    text: str
    talk: Talk = Talk.QUIET
    """The least talkative setting that says it. Answers, and what the table must know, are always said."""
    urgent: bool = False
    """It goes before, and cuts off, anything else."""
    verbatim: bool = False
    """It quotes a text, such as a note, in which a colour is not to be swapped for a player's name."""


class Ask(Struct, frozen=True):
    """A question. For a short while its answers need no "Sensei"."""

    text: str
    calls: tuple[str, ...] = ()
    """The commands that answer it."""
    yes: Command | None = None
    """What "yes" stands for. If this is set, "no" drops the matter."""
    within_s: float | None = None
    """How long it stays open, if the usual while is too short."""
    lasting: bool = False
    """Shouts leave it open."""
    verbatim: bool = False


class Tone(StrEnum):
    """The box's sounds. Each game decides what they stand for."""

    JOIN = "join"
    KNOCKS = "front"
    PING = "point"
    DROP = "problem"
    CLIMB = "goal"
    DRUM = "enemy"
    TRILL = "cheat"
    LILT = "role"
    DOWN = "down"
    GONG = "gong"
    FAIL = "fail"
    TICK = "tick"
    DICE = "dice"
    DONE = "done"
    """A command was taken and needs no words."""
    CHIME = "chime"
    """A soft cue."""
    ALARM = "alarm"


class Flash(Struct, frozen=True):
    """Numbers that the bar shows one after another, each for a moment."""

    bars: tuple[int, ...]


Cue: TypeAlias = Say | Ask | Tone | Flash


class Glow(StrEnum):
    OFF = "off"
    ON = "on"
    PULSE = "pulse"
    BLINK = "blink"


class Lights(Struct, frozen=True):
    players: dict[str, Glow] = {}
    """By colour. One that is left out is off."""
    bar: int = 0
    """How many of the bar's LEDs are lit."""
    bar_glow: Glow = Glow.ON
