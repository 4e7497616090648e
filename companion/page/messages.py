"""What a browser and the box say to each other, as JSON."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Raw, Struct

from companion.events import Rolled, Status, TimerView
from companion.games.game import Record
from companion.games.layout import Layout
from companion.games.records import NameRecord
from companion.house import Note
from companion.story.chart import Chart
from companion.story.chronicle import Chronicle

# From the browser. Each gets one `Reply`, in order.


class Seen(Struct):
    """What the screen showed when it was tapped."""

    entry: int
    at_ms: float
    """By the browser's clock."""
    question: int = 0
    warning: str = ""
    """The warning that the player has just said yes to."""


class Tap(Struct, tag="tap"):
    """One of the seat's offers, with its slots filled."""

    call: str
    seen: Seen
    args: dict[str, str | int | list[str | int]] = {}


class Tell(Struct, tag="tell"):
    line: str
    """A command or a shout, as it would be typed."""
    seen: Seen | None = None
    """Without it the line is never stale or late, and the rules refuse it aloud."""


class Upload(Struct, tag="upload"):
    """Part of a file: `data` begins `at` so many bytes into its `size`."""

    name: str
    size: int
    at: int
    data: bytes


class Claim(Struct, tag="claim"):
    seat: str


class Free(Struct, tag="free"):
    seat: str


class Renew(Struct, tag="renew"):
    """End every link."""


class Read(Struct, tag="read"):
    """Ask for a game's chronicle."""

    sitting: Annotated[int, Meta(gt=-(2**31), lt=2**31)]


class Ping(Struct, tag="ping"):
    """A browser cannot see the socket's own pings, so it asks."""

    at_ms: float


BrowserMessage: TypeAlias = Tap | Tell | Upload | Claim | Free | Renew | Read | Ping

# To the browser.


class Told(Struct):
    chronicle: Chronicle
    chart: Chart | None


class Reply(Struct, tag="reply", omit_defaults=True):
    refusal: str | None = None
    key: str | None = None
    """The key of the seat just claimed, or the table's new one."""
    warning: str | None = None
    """Nothing was done, as it cannot be had back. To go on, send it again with this in `Seen`."""
    told: Told | None = None


class Seat(Struct):
    name: str
    title: str
    taken: bool


class Question(Struct):
    text: str
    yes_or_no: bool
    number: int = 0
    """An answer names it, so that it cannot answer the next."""
    calls: tuple[str, ...] = ()
    """Those that answer it, besides a yes or a no."""


class Frame(Struct, tag="frame"):
    """All that one seat's screen shows now. It replaces the one before, so a browser can miss any number."""

    game: str
    title: str
    sitting: int
    seat: str
    seats: list[Seat]
    view: Any
    layout: Layout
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
    entry: int = 0
    """The journal's latest, which a tap sends back."""
    under_way: bool = False
    """Something has happened in this sitting, and it has not finished."""
    last_step: str = ""
    teaching: bool = False
    faded: list[str] = []
    """Which of `heard` and `said` are old."""
    faults: list[tuple[str, str]] = []
    """Each with its cure."""
    timers: tuple[TimerView, ...] = ()
    names: dict[str, str] = {}
    counters: dict[str, int] = {}
    mission: str = ""
    controls: Raw = Raw(b"null")
    """The seat's `Controls`, which are encoded only when they change."""


class Notebook(Struct, tag="notebook"):
    """The notes that one seat may read. They may be many, so they are sent only when they change."""

    notes: tuple[Note, ...]


class PastGame(Struct):
    began: str | None
    record: Record
    sitting: int


class History(Struct):
    games: list[PastGame]
    """The latest first."""
    best_score: int | None


class CardSection(Struct):
    title: str
    rows: list[tuple[str, str]]


class Background(Struct, tag="background"):
    """What changes only when a sitting begins or ends."""

    games: list[tuple[str, str, str]]
    """The name and title of each, and what to call it in "play ..."."""
    card: list[CardSection]
    past: list[PastGame]
    history: dict[str, History]
    """By game."""
    chart: Chart | None
    """That of the game on the table, once it has ended."""
    records: list[NameRecord]
