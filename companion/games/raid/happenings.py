"""What can come of a command in the raid. Everyone hears of these, so none holds anything hidden."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from companion.events import Rolled
from companion.games.raid.options import Terms, Wound
from companion.games.raid.placement import Rule
from companion.games.raid.state import Figure, Phase, Weapon
from companion.games.raid.victory import Verdict
from companion.games.raid.view import SpaceView


class Event(Enum):
    """The happenings that need no details."""

    NOTED = auto()
    PLACED_AT_RANDOM = auto()
    PLACED_FROM_FILE = auto()
    PLACED_ALREADY = auto()
    ROLLED_IN_SECRET = auto()
    NOTICED = auto()
    NOBODY_WAKES = auto()
    ALARM = auto()
    ALL_QUIET = auto()
    SMOKE_DROPPED = auto()
    SMOKE_CLEARS = auto()
    OTHERS_ROLL = auto()
    NO_GRENADES = auto()
    NO_HOOK = auto()
    DART_SPENT = auto()
    STILL_IN_CASKET = auto()
    TEPPO_EMPTY = auto()
    TEPPO_LOADED = auto()
    PRIZE_DROPPED = auto()
    REOPENED = auto()
    NEW_MATCH = auto()
    SIDES_SWITCHED = auto()


class Refusal(Enum):
    UNDER_WAY = auto()
    NOT_IN_SIGHT = auto()
    BLINDED = auto()
    WHICH_ONE = auto()
    WHOSE_WOUND = auto()
    NO_SPACE = auto()
    NO_NINJA = auto()
    NO_SLEEPER = auto()
    NO_SENTRY = auto()
    NO_CASKET = auto()
    NO_PRIZE = auto()
    NO_INFILTRATOR = auto()
    NOBODY_TURNS_OUT = auto()
    NOT_OVER = auto()
    MATCH_OVER = auto()


class Doubt(Enum):
    """Why the table is asked before a command is carried out."""

    REVEAL = auto()
    TURN_OUT = auto()
    ROLLED_ALREADY = auto()
    FAULTY = auto()
    NOISE = auto()
    NOISE_SOMEWHERE = auto()
    """Nobody has said where, so the question names a guess."""
    WIDE_AWAKE = auto()


class Style(StrEnum):
    OPEN = "open"
    """Close combat that the foe sees coming."""
    STEALTHY = "stealthy"
    QUIET_SHOT = "quiet shot"
    LOUD_SHOT = "loud shot"


class UnknownSpace(Struct, frozen=True):
    name: str
    spaces: tuple[str, ...]


class ManorIs(Struct, frozen=True):
    name: str
    spaces: int


class TermsAre(Struct, frozen=True):
    terms: Terms
    changed: str


class Broken(Struct, frozen=True):
    """The placement is unlawful. It may say which rules it breaks, but never where."""

    rules: tuple[Rule, ...]


class Begun(Struct, frozen=True):
    terms: Terms


class Sighted(Struct, frozen=True):
    space: SpaceView


class AwakeRoll(Struct, frozen=True):
    rolled: Rolled


class SentryRoll(Struct, frozen=True):
    rolled: Rolled


class Woke(Struct, frozen=True):
    woken: tuple[Figure, ...]


class SentriesRolled(Struct, frozen=True):
    sentries: tuple[Figure, ...]


class Grappled(Struct, frozen=True):
    rolled: Rolled


class SmokeThrown(Struct, frozen=True):
    rolled: Rolled


class Patrolled(Struct, frozen=True):
    rolled: Rolled


class PriorityRolled(Struct, frozen=True):
    rolled: Rolled


class Struck(Struct, frozen=True):
    rolled: Rolled
    style: Style
    down: bool
    noisy: bool
    foe: Figure | None
    """As the blow leaves it. None in a quick roll."""
    penalty: int = 0
    """Taken off the margin."""


class WoundMeans(Struct, frozen=True):
    """One that the players rolled, with no figure in the books to take it."""

    wound: Wound


class Stands(Struct, frozen=True):
    """A figure's condition, after a correction."""

    figure: Figure


class Moved(Struct, frozen=True):
    figure: Figure
    leapt_from: str | None = None
    """Where it was, if that does not adjoin."""


class Strayed(Struct, frozen=True):
    """A defender moved in smoke."""

    figure: Figure
    hour: int
    """The direction, on a clock face."""


class MovedAndShot(Struct, frozen=True):
    """The books do not say who has the blowpipe, so this names each ninja who has moved."""

    ninjas: tuple[int, ...]


class GearLeft(Struct, frozen=True):
    count: int
    noun: str


class TurnIs(Struct, frozen=True):
    turn: int


class PhaseIs(Struct, frozen=True):
    phase: Phase


class Emptied(Struct, frozen=True):
    weapon: Weapon


class Unmasked(Struct, frozen=True):
    samurai: Figure
    ninja: Figure


class PrizeTaken(Struct, frozen=True):
    ninja: Figure


class Ended(Struct, frozen=True):
    verdict: Verdict
