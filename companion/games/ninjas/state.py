"""The state of one exam."""

from enum import StrEnum
from itertools import islice

from msgspec import Struct, field
from msgspec.structs import replace

from companion.games.game import Opening
from companion.games.ninjas.options import FIRST_LEVEL_OF, STANDARD_ROLES, Options, Rule
from companion.games.ninjas.tally import Call, Correction, Down, Tallies, Tally, Throw, extend, tally_all
from companion.inputs import COLOURS

MAIN_COLOURS = COLOURS[:3]
MUST_TAG_STARS = 5
RECENT_LISTED = 8
LAST_BEGINNERS_LEVEL = 5
OPEN_CALLS = 200
"""At least this many of the latest calls can be corrected. Keeping every one would slow each step of a long exam."""


class Phase(StrEnum):
    ROLL_CALL = "roll_call"
    PLAYING = "playing"
    ENDING = "ending"
    """It has an outcome, which a call in the next few seconds may still overturn."""
    OVER = "over"


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"


class Slip(StrEnum):
    """A beginner's mistake."""

    FRONT_THREW = "front threw"
    PROBLEM = "problem"
    """They shout it when Roles have replaced it."""


class Terms(Struct, frozen=True):
    """The options that the players chose. They carry over to the next exam."""

    level: int
    minutes: float
    switches: dict[Rule, bool] = {}

    def has(self, rule: Rule) -> bool:
        return self.switches.get(rule, self.level >= FIRST_LEVEL_OF[rule])

    def switched(self, rule: Rule, on: bool) -> "Terms":
        """A switch is kept only while it goes against the level."""
        switches = {other: value for other, value in self.switches.items() if other != rule}
        if on != (self.level >= FIRST_LEVEL_OF[rule]):
            switches[rule] = on
        return replace(self, switches=switches)


class Exam(Struct, frozen=True):
    terms: Terms
    set_terms: Terms
    """The terms in the settings when it began, to tell when they have been edited since."""
    tallies: Tallies = field(name="books")
    roles: dict[str, str | None]
    calls: tuple[Call, ...] = ()
    phase: Phase = Phase.ROLL_CALL
    roll_call: dict[str, float] = {}
    """The uptime at which each colour was last called."""
    asked_front_at: float | None = None
    """The uptime of a custom start's question."""
    started_s: float = 0.0
    added_s: float = 0.0
    ended_s: float | None = None
    outcome: Outcome | None = None
    other_shouts: dict[int, str] = {}
    """The call of each shout that counted and moved no star, by hearing's number for it."""
    closed_tallies: Tallies = field(default=(), name="closed_books")
    """How things stood before the first of `calls`, once earlier calls have been dropped."""
    closed_throws: tuple[int, ...] = ()
    """Their times, in tenths of a second."""
    hinted: tuple[Slip, ...] = ()
    """Each is pointed out once in an exam."""

    def would_hint(self, slip: Slip) -> bool:
        return self.terms.level <= LAST_BEGINNERS_LEVEL and slip not in self.hinted

    @property
    def best(self) -> Tally:
        return self.tallies[0]

    @property
    def shouts(self) -> dict[int, str | None]:
        passed = self.outcome is Outcome.PASSED
        others = dict.fromkeys(shout for shout, call in self.other_shouts.items() if call != "pass" or passed)
        heard = (call for call in self.calls if not isinstance(call, Correction))
        return others | {call.shout: call.by if call.sure else None for call in heard if call.shout}

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.roles)

    @property
    def score(self) -> int:
        return sum(self.best.thrown.values())

    @property
    def throws(self) -> list[Throw]:
        return [call for call in self.calls if isinstance(call, Throw)]

    @property
    def throw_times(self) -> tuple[float, ...]:
        return (*(tenths / 10 for tenths in self.closed_throws), *(throw.at_s for throw in self.throws))

    @property
    def recent(self) -> dict[int, Throw | Down]:
        """The last few shouts by their index in `calls`, the latest first."""
        shouts = ((at, call) for at, call in reversed([*enumerate(self.calls)]) if not isinstance(call, Correction))
        return dict(islice(shouts, RECENT_LISTED))

    @property
    def has_thrown(self) -> bool:
        return bool(self.closed_throws) or any(isinstance(call, Throw) for call in self.calls)

    @property
    def deadline_s(self) -> float | None:
        return self.started_s + self.terms.minutes * 60 + self.added_s if self.terms.has("timer") else None

    @property
    def must_tag(self) -> bool:
        counting = self.terms.has("stars") and self.terms.has("five_stars")
        return counting and self.best.stars[self.best.front] >= MUST_TAG_STARS

    def elapsed_s(self, clock_s: float) -> float:
        if self.phase is Phase.ROLL_CALL:
            return 0.0
        return (clock_s if self.ended_s is None else self.ended_s) - self.started_s

    def holder(self, role: str) -> str | None:
        return next((ninja for ninja, held in self.roles.items() if held == role), None)

    def with_call(self, call: Call) -> "Exam":
        return replace(self, calls=(*self.calls, call), tallies=extend(self.tallies, call))

    def with_calls(self, calls: list[Call]) -> "Exam":
        return replace(self, calls=tuple(calls), tallies=tally_all(self.players, calls, self.closed_tallies))

    def with_old_calls_closed(self) -> "Exam":
        if len(self.calls) < OPEN_CALLS * 1.5 or not self.has_thrown:  # until a throw, more players may join
            return self
        old, calls = self.calls[:-OPEN_CALLS], self.calls[-OPEN_CALLS:]
        throws = (*self.closed_throws, *(round(call.at_s * 10) for call in old if isinstance(call, Throw)))
        tallies = tally_all(self.players, old, self.closed_tallies)
        return replace(self, calls=calls, closed_tallies=tallies, closed_throws=throws)

    def with_player(self, colour: str, options: Options) -> "Exam":
        """A fourth or fifth ninja takes the first Role that nobody has."""
        if colour in self.roles:
            return self
        role = next((key for key in options.all_roles if key not in self.roles.values()), None)
        roles = self.roles | {colour: role}
        return replace(self, roles={each: roles[each] for each in COLOURS if each in roles}).with_calls([*self.calls])

    def with_role(self, ninja: str, role: str | None) -> "Exam":
        """Whoever held the Role takes this ninja's old one, so that no two share a Role."""
        holder = self.holder(role) if role else None
        return replace(self, roles=self.roles | ({holder: self.roles[ninja]} if holder else {}) | {ninja: role})

    def started(self, clock_s: float) -> "Exam":
        return replace(self, phase=Phase.PLAYING, started_s=clock_s, roll_call={}, asked_front_at=None)

    def reopened(self) -> "Exam":
        return replace(self, phase=Phase.PLAYING, ended_s=None, outcome=None)


def new_exam(previous: Exam | None, options: Options, opening: Opening) -> Exam:
    terms = set_terms = Terms(options.level, options.minutes, options.rules)
    if previous and previous.set_terms == set_terms:
        terms = previous.terms
    if opening.level is not None:
        terms = replace(terms, level=opening.level, switches=options.rules)
    if opening.minutes is not None:
        terms = replace(terms, minutes=opening.minutes).switched("timer", True)
    roles: dict[str, str | None] = {ninja: role.key for ninja, role in zip(MAIN_COLOURS, STANDARD_ROLES, strict=True)}
    exam = Exam(terms, set_terms, tally_all(MAIN_COLOURS, ()), roles)
    return exam.started(0.0) if opening.started else exam
