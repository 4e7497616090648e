"""Which shouts are calls just now, how likely each is, and from whom.

A call's odds are how many times a minute it is expected now, divided by what a false one costs.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from companion.expectations import Expectations, Expected
from companion.games.game import Moment
from companion.games.ninjas.options import STANDARD_ROLES, Options
from companion.games.ninjas.roll_call import awaits_roll_call, called_lately
from companion.games.ninjas.state import Exam, Phase, Slip
from companion.games.ninjas.tally import Tally, Throw
from companion.inputs import COLOURS

WHISPER_S = 8.0
"""How long after a last star its "Ninja Down" is due."""
# Calls a minute.
AWAITED, DUE, USUAL, RARE, SELDOM = 7.0, 2.0, 1.0, 0.3, 0.1
LATER_PASS = 0.5
"""The rate of "Pass" once the exam has had `EARLY_CALLS` calls, since the mission may then be done."""
EARLY_CALLS = 8
# Against a false throw, which moves one star. Nothing can start without the roll call, and a false colour costs little.
COSTS = {"pass": 2.0, "down": 2.0}
RECENT_S, ASSUMED_S = 300.0, 30.0
"""A table's own rate is counted over `RECENT_S`, as if it had also called at the usual rate for `ASSUMED_S`."""
LEAST_PACE, MOST_PACE = 0.2, 1.5
NEVER_MADE = 0.25
"""The least pace for a call that a busy table has not made lately. A pace multiplies a call's rate."""
_STANDARD_CALLS = {"front", "point", "problem", *(role.key for role in STANDARD_ROLES)}


def expectations(exam: Exam, options: Options, moment: Moment) -> Expectations:
    playing = exam.phase is Phase.PLAYING and not moment.paused
    throws = _at_this_tables_pace([*_throws(exam, options)], exam, moment)
    passing = Expected("pass", odds=RARE if len(exam.calls) < EARLY_CALLS else LATER_PASS, unexplained=True)
    rates = (*_roll_call(exam, moment), *throws, *_whisper(exam, moment), passing)
    shouts = tuple(replace(shout, odds=round(shout.odds / COSTS.get(shout.call, 1), 2)) for shout in rates)
    return Expectations(shouts, exam.best.front if playing else None)


def _roll_call(exam: Exam, moment: Moment) -> Iterator[Expected]:
    if awaits_roll_call(exam, moment):
        called, awaited = called_lately(exam, moment), USUAL if exam.outcome else AWAITED
        for colour in COLOURS:
            is_due = colour in exam.needed_to_start and colour not in called
            odds = awaited * (3.0 if called else 1.0) if is_due else RARE
            yield Expected("join", colour, odds, {colour: 1.0})
        yield Expected("place", odds=RARE)
    elif not exam.has_thrown:
        yield from (
            Expected("join", colour, SELDOM if colour in exam.players else RARE, {colour: 1.0}) for colour in COLOURS
        )


def _throws(exam: Exam, options: Options) -> Iterator[Expected]:
    best = exam.best
    for ninja in COLOURS if exam.phase is Phase.ROLL_CALL else exam.players:
        usual = ninja != best.front and ninja in exam.players
        by = _shares(exam, partial(_may_tag, ninja))
        yield Expected("front", ninja, USUAL if usual else RARE, by, unexplained=True)
    anyone = _shares(exam, _may_throw)
    yield Expected("point", by=anyone)
    if not exam.terms.has("roles"):
        yield Expected("problem", by=anyone)
        return
    if exam.phase is Phase.PLAYING and exam.would_hint(Slip.PROBLEM):
        yield Expected("problem", odds=RARE, by=anyone)
    for role in STANDARD_ROLES:
        holder = exam.holder(role.key)
        odds = USUAL if holder and _may_throw(best, holder) == 1.0 else USUAL / 2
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
        yield Expected("down", odds=DUE if due else RARE if just_thrown else SELDOM, by=by, whispered=True)


def _at_this_tables_pace(shouts: list[Expected], exam: Exam, moment: Moment) -> Iterator[Expected]:
    """A table has its favourite calls, and some that it never makes. Struck calls do not count."""
    now_s = exam.elapsed_s(moment.clock_s)
    recent = (call.kind for call in exam.calls if isinstance(call, Throw) and now_s - call.at_s < RECENT_S)
    made = Counter(kind if kind in _STANDARD_CALLS else "role_call" for kind in recent)
    counted_s = min(now_s // 10 * 10, RECENT_S)  # in steps, so that hearing is not told anew each second
    unmade = ASSUMED_S / (counted_s + ASSUMED_S)
    of_all_calls = unmade + made.total() * 60 / USUAL / (counted_s + ASSUMED_S)
    kinds = len({shout.call for shout in shouts})
    for shout in shouts:
        share = kinds * made[shout.call] / max(made.total(), 1)
        pace = min(max(share, 1) if share else max(unmade, NEVER_MADE), of_all_calls)
        yield replace(shout, odds=shout.odds * min(max(pace, LEAST_PACE), MOST_PACE))


def _may_throw(reading: Tally, ninja: str) -> float:
    return 0.02 if ninja == reading.front else 1.0 if reading.stars[ninja] else 0.1


def _may_tag(to: str, reading: Tally, ninja: str) -> float:
    return 0.0 if ninja == to else 1.0 if ninja == reading.front else 0.03


def _may_call(holder: str | None, _: Tally, ninja: str) -> float:
    return 1.0 if ninja == holder else 0.02


def _shares(exam: Exam, weight: Callable[[Tally, str], float]) -> dict[str, float]:
    """Each ninja's share of a weight, over all the tallies that the calls allow."""
    totals = {
        ninja: sum(math.exp(-reading.doubt) * weight(reading, ninja) for reading in exam.tallies)
        for ninja in exam.players
    }
    whole = sum(totals.values())
    return {ninja: round(total / whole, 4) for ninja, total in totals.items()}
