"""What a game must provide. Every method is pure: no I/O, no clock and no randomness of its own."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cached_property, partial
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from rich.console import RenderableType

from companion.cues import Cue, Lights, Tone
from companion.documents import Document
from companion.errors import UserError
from companion.events import Rolled
from companion.expectations import Expectations
from companion.games.catalogue import Catalogue
from companion.games.chronicle import Chronicler
from companion.games.drawing import draw
from companion.games.guard import Guard
from companion.games.layout import Layout, Part, lay_out
from companion.games.lesson import Lesson
from companion.games.offer import Offer
from companion.house import House
from companion.inputs import Command, Gesture

State = TypeVar("State", bound=Struct)
View = TypeVar("View", bound=Struct)

TABLE = "table"
"""The seat that everyone can see and hear: the speaker, the terminal, the lights and the JSON lines."""

Vocabulary: TypeAlias = Mapping[str, Mapping[str, str | int]]
"""For each of a grammar's open lists, the value of each thing that can be said."""

Subjects: TypeAlias = Mapping[str, Any]
"""What a question names, by the grammar's slots."""
Answer: TypeAlias = Callable[[Any, Subjects], str]
Figures: TypeAlias = Mapping[str, Callable[[Any, Subjects], Any]]


class Dice(Protocol):
    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        """Faces that the player spoke come first, then random ones. All are journalled."""


class Played(Struct, frozen=True):
    """One player's part in a game."""

    score: int | None = None
    calls: dict[str, int] = {}
    """How often they made each call, by its name as it is said."""


class Record(Struct, frozen=True):
    """A game's line in the history. It holds nothing secret."""

    summary: str
    finished: bool = False
    outcome: str | None = None
    score: int | None = None
    figures: dict[str, int | float | str] = {}
    players: dict[str, Played] = {}
    """By colour. If it is empty, everyone who has a name is taken to have played."""
    names: dict[str, str] = {}
    """The players' names at the time, by colour. The table fills them in."""
    key: str | None = None
    """It names a game that can be saved and taken up again. A fresh step with a known key goes on in that sitting."""

    def with_names(self) -> "Record":
        return replace(self, summary=House(self.names).with_names(self.summary))


class Past(Protocol):
    """The earlier sittings of this game. Only finished ones are counted and scored."""

    def count(self) -> int: ...

    def best_score(self) -> int | None: ...

    def played_s(self, key: str) -> float:
        """Where the play clock goes on from, if a fresh step takes up the game with this `Record.key`."""


class Moment(Struct, frozen=True):
    """The time at which a command is given."""

    clock_s: float
    """This sitting's play time. It stands still in a pause, and undo does not turn it back."""
    uptime_s: float = 0.0
    """Seconds since the program started, pause or not."""
    paused: bool = False
    restored: bool = False
    """The game came back from the journal and has not been resumed yet."""

    def seconds_until(self, deadline_s: float | None) -> int | None:
        """What a countdown shows. It reaches 0 only at the deadline."""
        return None if deadline_s is None else max(0, math.ceil(round(deadline_s - self.clock_s, 6)))


class Turn(Struct, frozen=True):
    """What the rules may consult besides the state and the command."""

    moment: Moment
    dice: Dice
    past: Past


class Step(Struct, Generic[State], frozen=True):
    """The result of a command. A refusal is a happening beside an unchanged state."""

    state: State
    happenings: Sequence[object] = ()
    fresh: bool = False
    """The state is that of a new sitting, and the old one stays in the history."""
    minor: bool = False
    """Undo takes this change back together with the one before it."""
    refused: bool = False
    """The rules refused the command, and the happenings say why."""


class Alarm(Struct, frozen=True):
    """A command that the clock gives at a set play time. Its step is always minor."""

    at_s: float
    command: Command


class Opening(Struct, frozen=True):
    """What the command line asked of a new game."""

    level: int | None = None
    minutes: float | None = None
    started: bool = False


class Game(ABC, Generic[State, View]):
    """One game's rules and presentation.

    The state is a frozen struct, stored as JSON, so a field added after a release needs a default, and any other
    change needs `upgrade`.
    """

    title: ClassVar[str]
    names: ClassVar[tuple[str, ...]]
    """What the players may call it, in "Sensei, play ..."."""
    lessons: ClassVar[Mapping[str, Lesson]] = {}
    """By call: `teach` is the guided first game, and `set_up` asks for what a game needs."""
    levels: ClassVar[range] = range(0)
    """What `--level` may be."""
    joint_calls: ClassVar[tuple[str, ...]] = ()
    """Calls that every player must give, like a roll call. Only by one of these can a seat open a new sitting."""
    referees: ClassVar[tuple[str, ...]] = (TABLE,)
    """The seats that may overrule. Any other seat's page is held to its offers."""
    spoken_only: ClassVar[tuple[str, ...]] = ()
    """Slots that are only another way to say something, so a form has no field for them."""
    answers: ClassVar[Mapping[str, Answer]] = {}
    """By topic: the answers to questions about play that need more logic than a template in `wording.yaml` can hold."""
    filters: ClassVar[Mapping[str, Callable[..., Any]]] = {}
    """Functions that the templates in `wording.yaml` may use."""
    figures: ClassVar[Figures] = {}
    """By `call.slot`: the figure in the table's view that a correction replaces, for "one more" and "one less"."""
    chronicler: ClassVar[Chronicler[Any, Any]] = Chronicler()
    """What the game adds to the chronicle and the recap."""
    state_type: type[State]
    catalogue: Catalogue
    """The game's `wording.yaml`. `load_games` sets it."""

    def __init__(self, settings: Document) -> None:
        """Read this game's own table of `settings.toml`, which may be empty."""

    @abstractmethod
    def new(self, previous: State | None, opening: Opening) -> State:
        """A new sitting, with whatever outlives the last one. Its clock starts at 0."""

    @abstractmethod
    def apply(self, state: State, command: Command, turn: Turn) -> Step[State]:
        """The rules. Any command of this game's grammar may come in any state."""

    @abstractmethod
    def view(self, state: State, seat: str, moment: Moment) -> View:
        """What a seat may know. The view of `TABLE` gives the fields of the `state` JSON line."""

    @abstractmethod
    def record(self, state: State, /) -> Record | None:
        """The history's line, or None while nothing has happened that `new` would not carry over."""

    def upgrade(self, saved: Any) -> Any:
        """A saved state of any release, as JSON values, in today's shape."""
        return saved

    def lights(self, view: View) -> Lights:
        return Lights()

    def layout(self, view: View) -> Layout:
        """What the terminal and the page draw: the view's marked fields, or its report if it has none."""
        layout = lay_out(view)
        return layout if layout.parts or layout.tables else Layout([Part("heading", "", "", self.report(view))], [])

    def picture(self, view: View) -> RenderableType | None:
        """Anything that the terminal shows besides the layout, in 78 columns."""
        return None

    def screen(self, view: View, with_names: Callable[[str], str] = str) -> RenderableType:
        return draw(self.layout(view).reworded(with_names), self.picture(view))

    def button(self, state: State, gesture: Gesture, moment: Moment) -> Command | None:
        """What a player's button, `dice` or the chord `sensei+dice` means now. It may be a common command."""
        return None

    def opening(self, view: View) -> Opening:
        """The options that would start a game like this one, for replaying its recording."""
        return Opening()

    def quote(self, command: Command) -> str:
        """The command's words as everyone may see or hear them."""
        return command.text

    def label(self, command: Command, step: Step[State]) -> str:
        """What undo calls this step, aloud."""
        return self.quote(command)

    def guards(self, state: State, /) -> Iterable[Guard]:
        """The lines that may give private text. They are tried in order, before any other reading."""
        return ()

    def tell(self, happening: object) -> Iterable[Cue]:
        """The words, tones and flashes for a happening. Everyone at the table gets them."""
        return [Tone.DICE] if isinstance(happening, Rolled) else self.catalogue.cues(happening)

    def report(self, view: View) -> str:
        """Where the game stands, in a sentence or two: the answer to "Sensei, score"."""
        return self.catalogue.render(self.catalogue.wording.report, view=view)

    def greeting(self, view: View) -> str:
        """What to do first, for players who have just switched to this game."""
        return self.catalogue.render(self.catalogue.wording.greeting, view=view)

    def help(self, view: View) -> str:
        """The few things most worth saying now, in a sentence or two."""
        return self.catalogue.render(self.catalogue.wording.help, view=view) or self.greeting(view)

    @property
    def questions(self) -> Mapping[str, Answer]:
        """Every answer to a question about play, by topic. Each is given the table's view."""

        def answer(template: str, view: View, about: Subjects) -> str:
            return self.catalogue.render(template, view=view, about=about)

        written = {topic: partial(answer, template) for topic, template in self.catalogue.wording.answers.items()}
        return {**written, **self.answers}

    @property
    def phrases(self) -> Sequence[str]:
        """Sentences that never change, which the voice prepares in advance."""
        return self.catalogue.fixed_sentences()

    @cached_property
    def panel(self) -> Mapping[str, str]:
        """For the phrase card: what each button and light means in this game."""
        return self.catalogue.wording.panel

    @property
    def keys(self) -> Mapping[str, str]:
        """For the terminal's line of help: a word or two for each key that matters most."""
        return self.catalogue.wording.keys or {"d": "dice", "s": "status"}

    def seats(self, state: State) -> Mapping[str, str]:
        """The title of each seat that has a view of its own."""
        return {}

    def players(self, state: State, /) -> Mapping[str, str]:
        """Who sits in each seat. A phone follows its player, so a game in which they change seats says so here."""
        return {seat: seat for seat in self.seats(state)}

    def seating(self, state: State, seat: str, /) -> Command | None:
        """What brings a phone's player into the game, if they are not in it yet and may join."""
        return None

    def unseating(self, state: State, seat: str, /) -> Command | None:
        """What takes that player out again, when the seat is given up."""
        return None

    def allows(self, state: State, seat: str, command: Command, /) -> bool:
        """Whether a seat's page, or the table's, may give one of this game's commands. Voice may give any."""
        return True

    def objection(self, state: State, seat: str, command: Command, after: State, /) -> str | None:
        """Why a page may not give a command that `allows` permits, given the state that it would lead to."""
        return None

    def disclosed(self, state: State, /) -> Set[tuple[str, str]]:
        """Each seat, paired with each secret that it has seen. A page cannot undo a step that adds one."""
        return frozenset()

    def warning(self, state: State, command: Command, after: State, /) -> str:
        """What a command that rolls no dice does that cannot be had back.

        Sensei asks first, unless the command was typed as an exact phrase.
        """
        return ""

    def offers(self, state: State, seat: str, moment: Moment) -> Iterable[Offer] | None:
        """What a seat, or `ANYONE`, can sensibly do now. None offers the whole grammar. `allows` narrows either."""
        return None

    def vocabulary(self, state: State) -> Vocabulary:
        return {}

    def expectations(self, state: State, moment: Moment) -> Expectations:
        return Expectations()

    def shouts(self, state: State) -> Mapping[int, str | None]:
        """Each `Command.shout` that still counts, and who shouted it if that is certain."""
        return {}

    def clock_runs(self, state: State) -> bool:
        """Whether play time passes. Such a game comes back paused after a restart."""
        return False

    def keeps_time(self, state: State) -> bool:
        """Whether the play clock advances. It may do so unseen after an end that can still be taken back."""
        return self.clock_runs(state)

    def after_undo(self, before: State, undone: State, /) -> State:
        """The state that undo goes back to, with anything that it should keep of the state that it leaves."""
        return before

    def deadline_s(self, state: State) -> float | None:
        """The play time at which the running timer ends, if there is one."""
        return None

    def next_alarm(self, state: State, after_s: float) -> Alarm | None:
        """The first alarm later than `after_s`. An overdue one rings at once, so it must change the state."""
        return None

    def load(self, document: Document, state: State | None = None) -> Command:
        """Check a player's file, and give the command that loads it. With no state, only the file itself is checked."""
        raise UserError(f"{document.path}: {self.title} reads no files. Choose the file's game with --game.")

    def load_from_seat(self, state: State, seat: str, document: Document) -> Command:
        """As `load`, for a file sent from a seat's page. The command does only what that seat may."""
        raise UserError(f"{self.title} takes no files from the page. Use `companion load`.")

    def export(self, state: State, name: str | None) -> dict[str, Any]:
        """What `load` would read back, as the tables of a TOML file, with nothing secret."""
        raise UserError(f"{self.title} has nothing to export. Choose another game, or use `companion history`.")

    def backup(self, state: State, name: str | None) -> dict[str, Any]:
        """As `export`, with the secrets too."""
        return self.export(state, name)


AnyGame: TypeAlias = Game[Any, Any]
