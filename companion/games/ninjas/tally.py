"""Who is Front and who holds the stars, worked out from calls that do not always say who threw.

This is a beam search. A tally is one possible count of the stars, and its `doubt` is the summed cost of the unlikely
things that it assumes. Every call extends every tally, and the one with the least doubt is shown. A later call can
therefore correct an earlier guess, by making another tally the best.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

STARS_EACH = 3
MOST_TALLIES = 24
"""More would correct older guesses, but would slow the corrections, which replay every call."""

# Costs, roughly the negative logarithm of how often each thing happens. Their order is what matters.
LATE_WHISPER = 1.5
WRONG_VOICE = 2.5
MISSED_THROW = 3.0
NO_STAR = 4.0
MISSED_TAG = 5.0
WRONG_HOLDER = 5.5
FALSE_WHISPER = 7.0
BEAM_WIDTH = 12.0


class Throw(Struct, frozen=True, tag=True, omit_defaults=True):
    kind: str
    """`front`, `point`, `problem` or a Role."""
    at_s: float
    by: str | None = None
    sure: bool = False
    holder: str | None = None
    """Who held the Role that was called."""
    to: str | None = None
    """Whom a tag names."""
    counted: bool = True
    swapped: dict[str, str | None] = {}
    """The two ninjas who swapped Roles at this tag, with the Role that each had before."""
    shout: int | None = None


class Down(Struct, frozen=True, tag=True, omit_defaults=True):
    at_s: float
    by: str | None = None
    sure: bool = False
    shout: int | None = None


class Correction(Struct, frozen=True, tag=True, omit_defaults=True):
    """Values that the players stated outright."""

    front: str | None = None
    stars: dict[str, int] = {}
    thrown: dict[str, int] = {}


Call: TypeAlias = Throw | Down | Correction


class Tally(Struct, frozen=True, array_like=True):
    front: str
    stars: dict[str, int]
    thrown: dict[str, int]
    last_thrower: str | None = None
    doubt: float = 0.0


Tallies: TypeAlias = tuple[Tally, ...]
"""The most likely tally comes first."""


def tally_all(players: Sequence[str], calls: Iterable[Call], start: Tallies = ()) -> Tallies:
    tallies = start or (Tally(players[0], dict.fromkeys(players, STARS_EACH), dict.fromkeys(players, 0)),)
    for call in calls:
        tallies = extend(tallies, call)
    return tallies


def extend(tallies: Tallies, call: Call) -> Tallies:
    if isinstance(call, Correction):
        return (_corrected(tallies[0], call),)
    extended = [
        after
        for before in tallies
        for after in (_throws(before, call) if isinstance(call, Throw) else _downs(before, call))
    ]
    extended.sort(key=lambda tally: tally.doubt)
    least = extended[0].doubt
    kept: dict[object, Tally] = {}
    for tally in extended:
        if len(kept) == MOST_TALLIES or tally.doubt > least + BEAM_WIDTH:
            break
        future = tally.front, tally.last_thrower, *tally.stars.values()
        if future not in kept:
            kept[future] = replace(tally, doubt=round(tally.doubt - least, 3))
    return tuple(kept.values())


def _speakers(tally: Tally, call: Throw | Down) -> Iterator[tuple[str, float]]:
    """Who may have made the call, with the doubt of that on the evidence of the voice."""
    if call.sure and call.by in tally.stars:
        yield call.by, 0.0
        return
    for ninja in tally.stars:
        yield ninja, WRONG_VOICE if call.by in tally.stars and ninja != call.by else 0.0


def _throws(before: Tally, throw: Throw) -> Iterator[Tally]:
    for thrower, doubt in _speakers(before, throw):
        if thrower == throw.to:
            continue
        doubt += WRONG_HOLDER if throw.holder not in (None, thrower) else 0.0
        fronts = [thrower] if throw.to else _fronts_besides(before, thrower)
        for front in fronts:
            tally = _with_front(before, front, throw.counted)
            yield _thrown(tally, thrower, throw.to or front, throw.counted, doubt)


def _downs(before: Tally, down: Down) -> Iterator[Tally]:
    for ninja, doubt in _speakers(before, down):
        for front in _fronts_besides(before, ninja):
            tally = _with_front(before, front, counted=True)
            assumed = MISSED_THROW * tally.stars[ninja] + (0.0 if ninja == before.last_thrower else LATE_WHISPER)
            stars = _with_count(tally, ninja, 0)
            yield replace(tally, stars=stars, doubt=tally.doubt + doubt + assumed)
    if not down.sure:
        yield replace(before, doubt=before.doubt + FALSE_WHISPER)


def _fronts_besides(tally: Tally, ninja: str) -> list[str]:
    """Who is Front, given that this ninja is not. A table tags in whoever is shortest of stars."""
    if tally.front != ninja:
        return [tally.front]
    return sorted((other for other in tally.stars if other != ninja), key=tally.stars.__getitem__)


def _with_front(tally: Tally, front: str, counted: bool) -> Tally:
    """The tally after a tag that was not heard. Its star moves, but only calls that were heard score."""
    if front == tally.front:
        return tally
    stars = dict(tally.stars)
    if counted and stars[tally.front]:
        stars[tally.front] -= 1
        stars[front] += 1
    return replace(tally, front=front, stars=stars, doubt=tally.doubt + MISSED_TAG)


def _thrown(tally: Tally, thrower: str, front: str, counted: bool, doubt: float) -> Tally:
    if not counted:
        return Tally(front, tally.stars, tally.thrown, thrower, tally.doubt + doubt)
    held = tally.stars[thrower]
    doubt += 0.1 / held if held else NO_STAR  # other things being equal, the ninja with more stars threw
    stars = dict(tally.stars) if held else _with_count(tally, thrower, 1)
    stars[thrower] -= 1
    stars[front] += 1
    thrown = {**tally.thrown, thrower: tally.thrown[thrower] + 1}
    return Tally(front, stars, thrown, thrower, tally.doubt + doubt)


def _with_count(tally: Tally, ninja: str, count: int) -> dict[str, int]:
    """The stars with one count changed. The difference goes to or from Front, or else the ninja with the most."""
    stars = {**tally.stars, ninja: count}
    surplus = tally.stars[ninja] - count
    for other in sorted(stars, key=lambda other: (other != tally.front, -stars[other])):
        if other != ninja:
            moved = max(surplus, -stars[other])
            stars[other] += moved
            surplus -= moved
    return stars


def _corrected(tally: Tally, correction: Correction) -> Tally:
    tally = replace(tally, front=correction.front or tally.front, thrown=tally.thrown | correction.thrown)
    if len(correction.stars) == 1:
        ((ninja, count),) = correction.stars.items()
        return replace(tally, stars=_with_count(tally, ninja, count))
    return replace(tally, stars=tally.stars | correction.stars)
