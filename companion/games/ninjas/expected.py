"""Which shouts are calls just now, how likely each is, and from whom."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from companion.expectations import Expectations, Expected
from companion.games.game import Moment
from companion.games.ninjas.options import STANDARD_ROLES, Options
from companion.games.ninjas.rules import awaits_roll_call, called_lately
from companion.games.ninjas.state import MAIN_COLOURS, Exam, Phase, Slip
from companion.games.ninjas.tally import Correction, Tally, Throw
from companion.inputs import COLOURS

WHISPER_S = 8.0
"""How long after a last star its "Ninja Down" is due."""
DUE, RARE = 3.0, 0.3
AWAITED = 7.0
"""Nothing can start without the roll call, and a false colour costs nothing."""
WELL_UNDER_WAY, PASS_IN_SIGHT = 8, 0.55
"""After this many calls the mission may be done, though a "Pass" still needs more evidence than a throw."""
HABIT_CALLS = 60
FAVOURITE, FADING, NEVER_MADE = 1.5, 0.93, 0.15
"""The most that a call gains by being made often, what one that is not made keeps at each other call, and its least."""


def expectations(exam: Exam, options: Options, moment: Moment) -> Expectations:
    playing = exam.phase is Phase.PLAYING and not moment.paused
    in_play = _by_habit([*_throws(exam, options), *_whisper(exam, moment)], exam)
    passing = Expected("pass", odds=PASS_IN_SIGHT if len(exam.calls) >= WELL_UNDER_WAY else RARE)
    shouts = (*_roll_call(exam, moment), *in_play, passing)
    return Expectations(shouts, exam.best.front if playing else None)


def _roll_call(exam: Exam, moment: Moment) -> Iterator[Expected]:
    if awaits_roll_call(exam, moment):
        called, awaited = called_lately(exam, moment), 1.0 if exam.outcome else AWAITED
        for colour in COLOURS:
            odds = RARE if colour in called or colour not in MAIN_COLOURS else awaited * (3.0 if called else 1.0)
            yield Expected("join", colour, odds, {colour: 1.0})
        yield Expected("place", odds=RARE)
    elif not exam.has_thrown:
        yield from (
            Expected("join", colour, 0.1 if colour in exam.players else RARE, {colour: 1.0}) for colour in COLOURS
        )


def _throws(exam: Exam, options: Options) -> Iterator[Expected]:
    best = exam.best
    for ninja in COLOURS if exam.phase is Phase.ROLL_CALL else exam.players:
        usual = ninja != best.front and ninja in exam.players
        yield Expected("front", ninja, 1.0 if usual else RARE, _shares(exam, partial(_may_tag, ninja)))
    anyone = _shares(exam, _may_throw)
    yield Expected("point", by=anyone)
    if not exam.terms.has("roles"):
        yield Expected("problem", by=anyone)
        return
    if exam.phase is Phase.PLAYING and exam.would_hint(Slip.PROBLEM):
        yield Expected("problem", odds=RARE, by=anyone)
    for role in STANDARD_ROLES:
        holder = exam.holder(role.key)
        odds = 1.0 if holder and _may_throw(best, holder) == 1.0 else 0.5
        yield Expected(role.key, odds=odds, by=_shares(exam, partial(_may_call, holder)))
    if options.roles:
        yield Expected("role_call", by=anyone)


def _whisper(exam: Exam, moment: Moment) -> Iterator[Expected]:
    if exam.terms.has("stars"):
        last = exam.calls[-1] if exam.calls else None
        just_thrown = isinstance(last, Throw) and exam.elapsed_s(moment.clock_s) - last.at_s <= WHISPER_S
        due = just_thrown and any(
            reading.last_thrower and not reading.stars[reading.last_thrower]
            for reading in exam.tallies
            if reading.doubt < 3
        )
        by = _shares(
            exam, lambda reading, each: 0.1 ** reading.stars[each] * (1.0 if each == reading.last_thrower else 0.2)
        )
        yield Expected("down", odds=DUE if due else 0.7 if just_thrown else RARE, by=by, whispered=True)


def _by_habit(shouts: list[Expected], exam: Exam) -> Iterator[Expected]:
    """A table has its favourite calls, and some that it never makes. The books say which, struck calls left out."""
    kinds = {shout.call for shout in shouts}
    made = (call.kind if isinstance(call, Throw) else "down" for call in exam.calls if not isinstance(call, Correction))
    lately = Counter(kind if kind in kinds else "role_call" for kind in [*made][-HABIT_CALLS:])
    for shout in shouts:
        share = lately[shout.call] * len(kinds) / (lately.total() + len(kinds))
        habit = min(max(share, 1), FAVOURITE) if share else max(FADING ** lately.total(), NEVER_MADE)
        yield replace(shout, odds=round(shout.odds * habit, 3))


def _may_throw(reading: Tally, ninja: str) -> float:
    return 0.02 if ninja == reading.front else 1.0 if reading.stars[ninja] else 0.1


def _may_tag(to: str, reading: Tally, ninja: str) -> float:
    return 0.0 if ninja == to else 1.0 if ninja == reading.front else 0.03


def _may_call(holder: str | None, _: Tally, ninja: str) -> float:
    return 1.0 if ninja == holder else 0.02


def _shares(exam: Exam, weight: Callable[[Tally, str], float]) -> dict[str, float]:
    """Each ninja's share of a weight, over all the readings of the books."""
    totals = {
        ninja: sum(math.exp(-reading.doubt) * weight(reading, ninja) for reading in exam.tallies)
        for ninja in exam.players
    }
    whole = sum(totals.values())
    return {ninja: round(total / whole, 4) for ninja, total in totals.items()}
