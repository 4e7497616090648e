"""Everything that can be queued for the table. Inputs make these and do nothing else."""

from enum import StrEnum
from typing import Any, TypeAlias

from msgspec import Struct

COLOURS = ("red", "blue", "green", "yellow", "purple")
BUTTONS = (*COLOURS, "dice", "sensei", "undo")


class Source(StrEnum):
    SPEECH = "speech"
    TYPED = "typed"
    BUTTON = "button"
    PAGE = "page"
    CLOCK = "clock"
    FILE = "file"


class Command(Struct, frozen=True, omit_defaults=True):
    """One thing that the table was told, however it was told."""

    call: str
    """Its name in the grammar, such as `front`."""
    args: dict[str, Any] = {}
    """The values of its slots, as JSON types. `who` is the player it names; `faces` are real dice."""
    text: str = ""
    """Its words, without the companion's name and properly spelled. Undo quotes them."""
    by: str | None = None
    """Whose voice or button it was."""
    sure: bool = True
    """False when `by` is only a guess from the sound of the voice."""
    source: Source = Source.TYPED
    age_s: float = 0.0
    """How long before it reached the table the speaker began it."""
    shout: int | None = None
    """Hearing's number for a shout, by which it is told of any correction."""

    def is_like(self, other: "Command") -> bool:
        """Whether both ask for the same thing. Hearing's second choices, such as `or_skill`, do not count."""
        values = [{slot: value for slot, value in each.args.items() if slot[:3] != "or_"} for each in (self, other)]
        return self.call == other.call and values[0] == values[1]


class Action(StrEnum):
    PRESS = "press"
    HOLD = "hold"
    RELEASE = "release"


class Gesture(Struct, frozen=True):
    """What a hand did to one of the `BUTTONS`. Only `sensei` reports the release that ends its hold."""

    button: str
    action: Action
    until_release: bool = False
    """True for a real button's hold. A key or a script never lets go, so its hold lapses."""


class Line(Struct, frozen=True):
    """A typed line, read as in a script."""

    text: str
    addressed: bool = False
    """It was typed at the companion's own prompt, so a command needs no "Sensei"."""


class Speech(Struct, frozen=True):
    """What was said to the companion, in the speaker's own words, as the recognizer wrote them."""

    text: str
    """It may begin with the name."""
    named: bool = True
    """False for the answer to a question, which needs no name."""
    sure: bool = True
    """False when the name was doubtful, so that this may be story. Only a very clear request then counts."""
    by: str | None = None
    phrase: Command | None = None
    """A phrase of the grammar that the other recognizer heard instead."""
    doubtful: bool = False
    """The other recognizer heard a different number."""
    others: tuple[str, ...] = ()
    """What the recognizer thought nearly as likely as `text`."""


class Addressed(Struct, frozen=True):
    """The name has just been heard, and the words after it are still to come."""


class NearMiss(Struct, frozen=True):
    """A shout was nearly taken. The lights and the screens show it, so that its player knows to shout again."""

    text: str


class Health(Struct, frozen=True):
    """A part of the box began to work, or stopped. Repeats are harmless: each change is reported once."""

    part: str
    """`microphone`, `recognizer`, `speaker`, `voice`, `panel`, `journal`, ..."""
    fault: str | None = None
    """What is wrong, in one short sentence fit to be spoken. None means that the part works."""
    cure: str = ""
    """What to do about it. It is printed and not spoken."""
    optional: bool = False
    """True when the part is merely absent, like a laptop's pins: printed, but neither spoken nor lit."""


class HealthTracker:
    """Keeps each part's latest report and tells changes from repeats, so that a fault is reported once."""

    def __init__(self) -> None:
        self.latest: dict[str, Health] = {}

    def note(self, health: Health) -> bool:
        """True for a part's first report, and when it stops or starts working. Changing symptoms are one outage."""
        news = self.working(health.part) != (not health.fault)
        self.latest[health.part] = health
        return news

    def working(self, part: str) -> bool | None:
        """None until it has reported."""
        return not self.latest[part].fault if part in self.latest else None

    @property
    def faults(self) -> list[Health]:
        """Those that matter: a part that is merely absent is left out."""
        return [health for health in self.latest.values() if health.fault and not health.optional]


Input: TypeAlias = Command | Gesture | Line | Speech | Addressed | NearMiss | Health
