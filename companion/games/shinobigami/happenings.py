"""What can come of a command. Characters appear by the names that the table calls them."""

from enum import Enum, auto

from msgspec import Struct

from companion.events import Rolled
from companion.games.shinobigami.ninja import Oddity
from companion.games.shinobigami.skills import Reach
from companion.games.shinobigami.state import Check, Judged, Terms


class Event(Enum):
    JOINED = auto()
    LEARNED = auto()
    FORGOT = auto()
    FIGHTS_WITH = auto()
    WRITTEN = auto()
    IS_PLAYER = auto()
    IS_VILLAIN = auto()
    RETIRED = auto()
    LOADED = auto()
    UNCHANGED = auto()
    ANSWERS_TO = auto()
    LEFT_OUT = auto()
    GEAR_IS = auto()
    MERIT_IS = auto()
    FEELS = auto()
    KNOWS = auto()
    KNOWS_NOTHING = auto()
    UNKNOWN = auto()
    SHARED = auto()
    EXPOSED = auto()

    AIDED = auto()
    FLASHBACK_CHECK = auto()
    FLASHBACK_DAMAGE = auto()
    SPENT_GEAR = auto()
    SHAKEN = auto()
    DROPPED_GEAR = auto()
    NO_GEAR_TO_DROP = auto()
    SECOND_RECOVERY = auto()
    LEAK = auto()
    NO_HARM = auto()

    DAMAGE = auto()
    LOST = auto()
    DOWN = auto()
    RECOVERED = auto()
    SUFFERS = auto()
    SWITCHED_OFF = auto()
    CURED = auto()
    HARMED_BY = auto()
    MARKED_FOR = auto()

    CYCLE = auto()
    SCENE = auto()
    CLIMAX = auto()
    MERIT = auto()
    TIMER = auto()
    TIMER_OFF = auto()
    TIME_UP = auto()
    OHGI = auto()
    OHGI_BROKEN = auto()
    OHGI_HOLDS = auto()

    COMBAT = auto()
    MAY_JOIN = auto()
    BATTLEFIELD = auto()
    ENTERED = auto()
    ROUND = auto()
    ROUND_LOST = auto()
    DODGED = auto()
    EQUIPPED = auto()
    OUT = auto()
    FALLING = auto()
    WITHDREW = auto()
    WON = auto()
    WON_CLIMAX = auto()
    COMBAT_OVER = auto()
    PRIZE = auto()


class Prompt(Enum):
    """What the table is asked for."""

    WOUND = auto()
    ANOTHER_WOUND = auto()
    RECOVERY = auto()
    AFFLICTION = auto()
    PLOTS = auto()
    COUNTDOWN = auto()
    NEXT_PLOT = auto()
    MORE_FIGHTERS = auto()
    PLOT_AGAIN = auto()
    DODGE = auto()
    DODGE_IN_CLIMAX = auto()
    BREAK = auto()
    WHICH = auto()


class Reminder(Enum):
    """A rule that the table may have forgotten. Play goes on all the same."""

    MANY_SKILLS = auto()
    FEW_CLAN_SKILLS = auto()
    NO_LIFE = auto()
    IS_OUT = auto()
    WAS_OUT = auto()
    MISSING = auto()
    NOT_THEIR_SCENE = auto()
    SECOND_SCENE = auto()
    SECOND_GAIN = auto()
    NO_GEAR = auto()
    BREAKDOWN = auto()
    NO_EMOBOND = auto()
    WRONG_EMOTION = auto()
    DOES_NOT_KNOW = auto()
    OHGI_THIS_CYCLE = auto()
    USED_THIS_ROUND = auto()
    SECOND_ATTACK = auto()
    TOO_COSTLY = auto()
    OUT_OF_RANGE = auto()
    CURSED = auto()
    PLOTS_MISSING = auto()
    EVERYONE_FIGHTS = auto()
    NOT_THE_WINNER = auto()
    NOT_A_LOSER = auto()


class Refusal(Enum):
    NO_CHECK = auto()
    NO_QUESTION = auto()
    NO_FIGHT = auto()
    NO_PLOTS = auto()
    NO_BLOW = auto()
    NO_TARGET = auto()
    NOT_ON_SHEET = auto()
    NO_OHGI = auto()
    NO_OHGI_SKILL = auto()
    NO_PLAYERS = auto()
    NO_MORE_SCENES = auto()
    THEMSELVES = auto()
    FULL_TABLE = auto()
    BAD_NAME = auto()
    TOO_LONG = auto()
    TOO_MANY_NINPO = auto()


class Query(Enum):
    """What needs a yes first."""

    OWN_SECRET = auto()
    NO_ESCAPE = auto()
    SECOND_FLASHBACK = auto()
    EARLY_FLASHBACK = auto()
    SECRETS_OUT = auto()
    EARLY_REVEAL = auto()
    HIT_WAITING = auto()


class Told(Struct, frozen=True):
    kind: Event | Prompt | Reminder | Refusal
    who: str = ""
    other: str = ""
    what: str = ""
    count: float = 0


class Aimed(Struct, frozen=True):
    name: str
    check: Check
    terms: Terms
    reach: Reach
    with_odds: bool


class Checked(Struct, frozen=True):
    name: str
    judged: Judged
    rolled: Rolled


class PlainRoll(Struct, frozen=True):
    rolled: Rolled


class Order(Struct, frozen=True):
    plots: dict[int, tuple[str, ...]]
    congested: bool


class Standing(Struct, frozen=True):
    name: str
    life: int
    lost: tuple[str, ...]
    ailments: tuple[str, ...]
    skills: tuple[str, ...]


class Unusual(Struct, frozen=True):
    """What is odd about a sheet that was loaded."""

    name: str
    oddities: tuple[Oddity, ...]
