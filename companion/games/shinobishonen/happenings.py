"""What can come of a command in Shinobishonen, besides `Rolled` and `Tested`."""

from enum import Enum, auto

from msgspec import Struct

from companion.events import Rolled
from companion.games.shinobishonen.caltrops import Test
from companion.games.shinobishonen.hours import Hour, Player
from companion.games.shinobishonen.scroll import Domain, Protagonist, Scroll, Track, Value
from companion.games.shinobishonen.state import Progress, Story, Trouble


class Event(Enum):
    """The happenings that need no details."""

    CLIMAX_BEGAN = auto()
    FACING_SHAME = auto()
    SCENE_OVER = auto()


class Refusal(Enum):
    ALREADY_SEIZED = auto()
    NOT_SEIZED = auto()
    OTHER_WATCH = auto()
    IN_CLIMAX = auto()
    DOMAIN_FULL = auto()
    LINE_TOO_LONG = auto()
    NO_SUCH_LINE = auto()
    TITLE_TOO_LONG = auto()
    TITLE_TAKEN = auto()
    NO_SUCH_STORY = auto()
    STORY_IN_PLAY = auto()


class Loading(Enum):
    NEW = auto()
    REVISED = auto()
    UNCHANGED = auto()


class Stung(Struct, frozen=True):
    trouble: Trouble
    rolled: Rolled
    value: Value
    grew: bool


class AlreadyStung(Struct, frozen=True):
    trouble: Trouble


class Peaked(Struct, frozen=True):
    """It stands at 5'0, and its resolution has not begun."""

    trouble: Trouble


class NotPeaked(Struct, frozen=True):
    trouble: Trouble
    value: Value


class Resolved(Struct, frozen=True):
    trouble: Trouble


class TroubleSet(Struct, frozen=True):
    trouble: Trouble
    value: Value


class HourBegan(Struct, frozen=True):
    progress: Progress


class ChoiceDue(Struct, frozen=True):
    player: Player


class Cast(Struct, frozen=True):
    men: dict[Player, Protagonist]


class HourTold(Struct, frozen=True):
    progress: Progress


class Seized(Struct, frozen=True):
    progress: Progress


class NoneToSeize(Struct, frozen=True):
    progress: Progress
    hour: Hour


class Released(Struct, frozen=True):
    progress: Progress


class Odds(Struct, frozen=True):
    test: Test
    enduring_rolls: int


class TroubleOdds(Struct, frozen=True):
    trouble: Trouble
    growing_rolls: int


class TimerSet(Struct, frozen=True):
    minutes: float


class AgeSet(Struct, frozen=True):
    who: Protagonist
    age: int
    scroll: Scroll


class Drawn(Struct, frozen=True):
    track: Track
    scroll: Scroll


class Wrote(Struct, frozen=True):
    line: str


class Erased(Struct, frozen=True):
    line: str


class ScrollRead(Struct, frozen=True):
    story: Story


class DomainRead(Struct, frozen=True):
    who: Protagonist
    domain: Domain
    scroll: Scroll


class WrittenRead(Struct, frozen=True):
    scroll: Scroll


class Opened(Struct, frozen=True):
    story: Story


class Loaded(Struct, frozen=True):
    story: Story
    how: Loading


class Named(Struct, frozen=True):
    title: str


class Forgot(Struct, frozen=True):
    story: Story


class Listed(Struct, frozen=True):
    stories: list[Story]
