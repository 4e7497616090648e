"""What a browser and the box say to each other, as JSON."""

from typing import Any, TypeAlias

from msgspec import Struct

from companion.events import Rolled, Status
from companion.games.game import Record

# From the browser. Each gets one `Reply`, in order.


class Tell(Struct, tag="tell"):
    line: str
    """A command or a shout, as it would be typed."""


class Claim(Struct, tag="claim"):
    seat: str


class Free(Struct, tag="free"):
    seat: str


class Renew(Struct, tag="renew"):
    """End every link."""


class Ping(Struct, tag="ping"):
    """A browser cannot see the socket's own pings, so it asks."""


BrowserMessage: TypeAlias = Tell | Claim | Free | Renew | Ping

# To the browser.


class Reply(Struct, tag="reply", omit_defaults=True):
    refusal: str | None = None
    key: str | None = None
    """The key of the seat just claimed, or the table's new one."""


class Seat(Struct):
    name: str
    title: str
    taken: bool


class Question(Struct):
    text: str
    yes_or_no: bool


class Frame(Struct, tag="frame"):
    """All that one seat's screen shows now. It replaces the one before, so a browser can miss any number."""

    game: str
    title: str
    sitting: int
    seat: str
    seats: list[Seat]
    view: Any
    status: Status
    paused: bool
    clock_runs: bool
    volume: int
    sensitivity: int
    heard: str
    said: str
    question: Question | None
    roll: Rolled | None
    rolls: int
    """Counts the rolls, so that the same faces twice are seen as two."""


class PastGame(Struct):
    began: str | None
    record: Record


class CardSection(Struct):
    title: str
    rows: list[tuple[str, str]]


class Background(Struct, tag="background"):
    """What changes only with the sitting."""

    games: list[tuple[str, str, str]]
    """The name and title of each, and what to call it in "play ..."."""
    card: list[CardSection]
    past: list[PastGame]
