"""What can come of a command in the exam."""

from enum import Enum, auto

from msgspec import Struct

from companion.games.ninjas.options import Rule
from companion.games.ninjas.state import Outcome


class Event(Enum):
    """The happenings that need no details."""

    CALLED = auto()
    ASKED_FRONT = auto()
    DOWN = auto()
    TICK = auto()
    PASSED = auto()
    TIME_UP = auto()
    REOPENED = auto()
    NO_PROBLEM_CALL = auto()


class Refusal(Enum):
    ALREADY_STARTED = auto()
    PAUSED = auto()
    NOT_STARTED = auto()
    ALREADY_PASSED = auto()
    NO_THROW = auto()
    NO_TIMER = auto()
    NO_ROLES = auto()
    NO_STARS = auto()


class Started(Struct, frozen=True):
    front: str
    length_s: float | None


class Joined(Struct, frozen=True):
    who: str
    role: str | None


class Threw(Struct, frozen=True):
    kind: str


class MustTag(Struct, frozen=True):
    front: str
    stars: int


class OutOfStars(Struct, frozen=True):
    who: str
    must_be_tagged: bool


class RolesAre(Struct, frozen=True):
    roles: dict[str, str | None]
    swapped: bool = False


class Explained(Struct, frozen=True):
    role: str


class FrontIs(Struct, frozen=True):
    who: str
    before_start: bool = False


class FrontMoved(Struct, frozen=True):
    """The call was not one for Front to make, so the books took another ninja to be Front."""

    was: str
    now: str


class StarsAre(Struct, frozen=True):
    stars: dict[str, int]


class ScoreIs(Struct, frozen=True):
    who: str
    thrown: int


class Credited(Struct, frozen=True):
    who: str


class Cancelled(Struct, frozen=True):
    kind: str
    found: bool = True


class LevelIs(Struct, frozen=True):
    level: int


class Switched(Struct, frozen=True):
    rule: Rule
    on: bool


class TimeLeft(Struct, frozen=True):
    seconds: float
    warning: bool = False


class ClockMoved(Struct, frozen=True):
    by_s: int | None
    """None when it was restarted."""
    left_s: float


class TooLittleLeft(Struct, frozen=True):
    left_s: float


class NotPlaying(Struct, frozen=True):
    who: str


class StarsDoNotAddUp(Struct, frozen=True):
    players: int


class Result(Struct, frozen=True):
    outcome: Outcome
    level: int
    elapsed_s: float
    thrown: dict[str, int] | None
    """None when stars are not counted."""
    best_before: int | None
