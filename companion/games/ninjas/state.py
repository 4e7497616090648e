"""The state of one exam."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from companion.games.game import Opening
from companion.games.ninjas.options import FIRST_LEVEL_OF, HouseRules, Options, Rule
from companion.games.ninjas.scoresheet import BLANK, MAIN_COLOURS, Roles, Scoresheet, enter, holder_of, replay
from companion.games.ninjas.tally import Call, Correction, Shout, Tallies, Tally, Throw

FEWEST_PLAYERS = 2
MUST_TAG_STARS = 5
LAST_BEGINNERS_LEVEL = 5
KEEPING_S = 600.0
"""After a Pass, shouts are kept aside and the clock runs on unseen, until there has been no shout for this long."""
PLAY_THROWS, PLAY_S = 3, 180.0
"""After a Pass, this many throws within this time mean that play is going on. Fewer may be talk about the exam."""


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

    @property
    def swaps(self) -> bool:
        return self.has("swapping") and self.has("roles") and self.has("stars")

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
    roles: Roles
    inherited: dict[str, str] = {}
    """These three fields follow from the calls, and change only with them. See `Scoresheet`."""
    calls: tuple[Call, ...] = ()
    numbered: int = 0
    """The last number given to a call. That of a struck call is never given again."""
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
    closed_throws: tuple[int, ...] = ()
    """The times, in tenths of a second, of throws that an earlier release saved only as totals."""
    by_phone: tuple[str, ...] = ()
    """The ninjas who were seated because their phone was at the table."""
    gone: tuple[str, ...] = ()
    """The ninjas who have said that they leave."""
    house_rules: HouseRules = HouseRules()
    aside: tuple[Shout, ...] = ()
    """Shouts since the Pass. They count if the exam is reopened."""
    keeping_until_s: float | None = None
    doubted: bool = False
    """Sensei has asked whether play is going on after this Pass."""
    overturned: tuple[float, int] | None = None
    """For a Pass that a throw overturned: its time, and the last number given before it."""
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
        heard = (call for call in (*self.calls, *self.aside) if not isinstance(call, Correction))
        return others | {call.shout: call.by if call.sure else None for call in heard if call.shout}

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.roles)

    @property
    def staying(self) -> tuple[str, ...]:
        """The team of the next exam. One who leaves after the end stays in the result, but is not among these."""
        return tuple(ninja for ninja in self.roles if ninja not in self.gone)

    @property
    def needed_to_start(self) -> tuple[str, ...]:
        """The colours that complete a roll call: Red, Blue and Green, unless one of them has left."""
        return self.staying[: len(MAIN_COLOURS)]

    @property
    def without_role(self) -> list[str]:
        return [ninja for ninja, role in self.roles.items() if role is None]

    @property
    def score(self) -> int:
        return sum(self.best.thrown.values())

    @property
    def throws(self) -> list[Throw]:
        return [call for call in self.calls if isinstance(call, Throw) and not call.repeat]

    @property
    def throw_times(self) -> tuple[float, ...]:
        return (*(tenths / 10 for tenths in self.closed_throws), *(throw.at_s for throw in self.throws))

    def latest(self) -> Iterator[Shout]:
        """The shouts that count, the latest first."""
        return (call for call in reversed(self.calls) if not isinstance(call, Correction) and not call.repeat)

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

    def seconds_played(self, clock_s: float) -> int:
        return int(self.elapsed_s(clock_s) + 1e-6)

    def holder(self, role: str) -> str | None:
        return holder_of(self.roles, role) or self.inherited.get(role)

    def roles_of(self, ninja: str) -> list[str]:
        """Their own Role, and then any that they took over."""
        return [*filter(None, [self.roles.get(ninja)]), *(role for role, to in self.inherited.items() if to == ninja)]

    def seems_in_play(self, clock_s: float) -> bool:
        """Whether the shouts since the Pass show that the table is playing on."""
        since_s = clock_s - self.started_s - PLAY_S
        return sum(isinstance(call, Throw) and call.at_s >= since_s for call in self.aside) >= PLAY_THROWS

    def with_calls(self, *calls: Call) -> "Exam":
        sheet, numbered = Scoresheet(self.calls, self.tallies, self.roles, self.inherited), self.numbered
        for call in calls:
            numbered += not isinstance(call, Correction)
            sheet = enter(sheet, call if isinstance(call, Correction) else replace(call, number=numbered))
        return replace(self, numbered=numbered, **sheet._asdict())

    def replayed(self, calls: Iterable[Call]) -> "Exam":
        return replace(self, **replay(calls)._asdict())

    def started(self, clock_s: float) -> "Exam":
        return replace(self, phase=Phase.PLAYING, started_s=clock_s, roll_call={}, asked_front_at=None)

    def passed(self, ended_s: float, clock_s: float) -> "Exam":
        until_s = clock_s + KEEPING_S
        return replace(self, phase=Phase.ENDING, outcome=Outcome.PASSED, ended_s=ended_s, keeping_until_s=until_s)

    def with_aside(self, call: Shout) -> "Exam":
        return replace(self, aside=(*self.aside, call), keeping_until_s=self.started_s + call.at_s + KEEPING_S)

    def reopened(self) -> "Exam":
        playing = replace(self.started(self.started_s), ended_s=None, outcome=None, overturned=None)
        return replace(playing, aside=(), keeping_until_s=None, doubted=False).with_calls(*self.aside)


def new_exam(previous: Exam | None, options: Options, opening: Opening) -> Exam:
    terms = set_terms = Terms(options.level, options.minutes, options.rules)
    if previous and previous.set_terms == set_terms:
        terms = previous.terms
    if opening.level is not None:
        terms = replace(terms, level=opening.level, switches=options.rules)
    if opening.minutes is not None:
        terms = replace(terms, minutes=opening.minutes).switched("timer", True)
    exam = Exam(terms, set_terms, house_rules=previous.house_rules if previous else HouseRules(), **BLANK._asdict())
    return exam.started(0.0) if opening.started else exam
