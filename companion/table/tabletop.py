"""What lies on the table: all that the common commands and the offers work with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from companion.cues import Talk
from companion.documents import Document
from companion.events import Output
from companion.expectations import Expectations, ShoutUpdate
from companion.games.game import TABLE, Moment, Opening, Vocabulary
from companion.games.lesson import LessonStep, answers_to
from companion.games.records import NameRecord
from companion.grammar import Grammar, build_grammar
from companion.inputs import Command
from companion.journal import Journal, Sitting
from companion.story.chronicle import Chronicle
from companion.table.announcer import Announcer
from companion.table.ledger import Ledger
from companion.table.preferences import Preferences
from companion.table.settings import Setup
from companion.table.storyteller import Storyteller
from companion.table.timers import Timers
from companion.table.window import Position


@dataclass
class Box:
    """What the running box can do for the table. A replay has none of it."""

    pairing: Callable[[], str] | None = None
    """Begin pairing a phone, and give the words to say."""
    check: Callable[[], None] | None = None
    """Begin the spoken check of the speaker and the microphone."""
    power_off: Callable[[], None] | None = None
    on_command: list[Callable[[Command], None]] = field(default_factory=list)
    on_shout_update: list[Callable[[Command, Sequence[ShoutUpdate]], None]] = field(default_factory=list)
    """Told of each command that struck, restored or credited a shout."""


class LastRoll(NamedTuple):
    command: Command
    again: bool
    """It changed nothing in the game, so it can simply be given again."""


class Tabletop:
    def __init__(
        self, setup: Setup, journal: Journal, outputs: Iterable[Output], game: str | None, opening: Opening
    ) -> None:
        self.setup = setup
        self.box = Box()
        self.ledger = Ledger(setup.games, journal, game, opening)
        self.preferences = Preferences(setup.settings, journal)
        self.announcer = Announcer(outputs, Talk(self.preferences["talk"]), self.with_names)
        self.timers = Timers(journal)
        self.story = Storyteller(setup, journal)
        self.last_roll: LastRoll | None = None
        self.lesson_step: LessonStep | None = None
        """The one that waits for the table."""
        self.muted = False
        self.paused = self.restored = self.ledger.resumed and self.ledger.game.clock_runs(self.ledger.state)
        self._grammar: tuple[tuple[str, Vocabulary, Mapping[str, str]], Grammar] | None = None
        self._expectations: tuple[tuple[Any, Moment], Expectations] | None = None
        self._views: dict[str, tuple[Any, Moment, Any]] = {}

    @property
    def moment(self) -> Moment:
        return Moment(self.ledger.clock_s, self.announcer.now, self.paused, self.restored)

    def view(self, seat: str = TABLE) -> Any:
        """Kept, since every seat's scene needs the table's view too."""
        state, moment = self.ledger.state, self.moment
        if seat not in self._views or self._views[seat][:2] != (state, moment):
            self._views[seat] = state, moment, self.ledger.game.view(state, seat, moment)
        return self._views[seat][2]

    @property
    def position(self) -> Position:
        here, game = self.ledger.here, self.ledger.game
        begun, finished = here.sitting.record is not None, bool(here.sitting.record and here.sitting.record.finished)
        return Position(
            game=self.ledger.name,
            sitting=here.sitting.id,
            entry=here.entry.seq,
            clock_runs=game.clock_runs(here.state),
            under_way=begun and not finished,
            finished=finished,
            last_step=here.entry.label,
            teaching=self.lesson_step is not None,
        )

    def seats(self) -> Mapping[str, str]:
        return {seat: self.with_names(title) for seat, title in self.ledger.game.seats(self.ledger.state).items()}

    def with_names(self, text: str) -> str:
        return self.ledger.house.with_names(text)

    def expectations(self) -> Expectations:
        """Kept, since each seat's offers and hearing all ask in the same moment."""
        asked = self.ledger.state, self.moment
        if self._expectations is None or self._expectations[0] != asked:
            self._expectations = asked, self.ledger.game.expectations(*asked)
        return self._expectations[1]

    def players(self) -> Mapping[str, str]:
        return self.ledger.game.players(self.ledger.state)

    def seating(self, seat: str) -> Command | None:
        return None if seat == TABLE else self.ledger.game.seating(self.ledger.state, seat)

    def unseating(self, seat: str) -> Command | None:
        return self.ledger.game.unseating(self.ledger.state, seat)

    def quote(self, command: Command) -> str:
        return self.ledger.game.quote(command)

    def read_file(self, seat: str, document: Document) -> Command:
        return self.ledger.game.load_from_seat(self.ledger.state, seat, document)

    def history(self, game: str, limit: int) -> tuple[list[Sitting], int | None]:
        return self.ledger.history(game, limit)

    def past_sittings(self, limit: int | None) -> list[Sitting]:
        return self.ledger.past_sittings(limit)

    def chronicle(self, sitting: int) -> Chronicle | None:
        self.ledger.save_clock()
        return self.story.chronicle(sitting)

    def records(self) -> list[NameRecord]:
        return self.ledger.records()

    def invented_shouts(self, state: Any) -> list[str]:
        """Those that the table has added to the game's own."""
        lists = self.grammar().shouted_lists
        return [said for name in lists for said in self.ledger.game.vocabulary(state).get(name, ())]

    def grammar(self) -> Grammar:
        house = self.ledger.house
        counters = {name: name for name in house.counters}
        own = {"timer": self.timers.names(), "lesson": answers_to(self.lesson_step), "counter": counters}
        key = self.ledger.name, {**self.ledger.game.vocabulary(self.ledger.state), **own}, house.names
        if self._grammar is None or self._grammar[0] != key:
            games = {said: name for name, game in self.setup.games.items() for said in game.names}
            self._grammar = key, build_grammar(key[0], {**key[1], "game": games}, self.setup.sounds, names=house.names)
        return self._grammar[1]

    def set_paused(self, paused: bool, *, restored: bool = False) -> None:
        self.paused, self.restored = paused, restored
        self.ledger.save_clock()
