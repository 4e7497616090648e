"""Who is Front and who holds the stars, worked out from calls that do not always say who threw.

The books keep several readings of the calls so far, each with its doubt: the sum of the unlikely things that it
has to assume. Every call extends every reading, and the least doubtful is the one shown. So a later call mends an
earlier guess simply by making another reading the best.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

STARS_EACH = 3
READINGS = 24
"""More would mend older guesses, and slow the corrections, which read every call again."""

# Doubts, roughly the negative logarithm of how often each thing happens. Their order is what matters.
LATE_WHISPER = 1.5
WRONG_VOICE = 2.5
MISSED_THROW = 3.0
NO_STAR = 4.0
MISSED_TAG = 5.0
WRONG_HOLDER = 5.5
FALSE_WHISPER = 7.0
HOPELESS = 12.0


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
    """What the table said is so."""

    front: str | None = None
    stars: dict[str, int] = {}
    thrown: dict[str, int] = {}


Call: TypeAlias = Throw | Down | Correction


class Reading(Struct, frozen=True, array_like=True):
    front: str
    stars: dict[str, int]
    thrown: dict[str, int]
    last_thrower: str | None = None
    doubt: float = 0.0


Books: TypeAlias = tuple[Reading, ...]
"""The best reading comes first."""


def read_all(players: Sequence[str], calls: Iterable[Call], start: Books = ()) -> Books:
    books = start or (Reading(players[0], dict.fromkeys(players, STARS_EACH), dict.fromkeys(players, 0)),)
    for call in calls:
        books = enter(books, call)
    return books


def enter(books: Books, call: Call) -> Books:
    if isinstance(call, Correction):
        return (_corrected(books[0], call),)
    readings = [
        after
        for before in books
        for after in (_throws(before, call) if isinstance(call, Throw) else _downs(before, call))
    ]
    readings.sort(key=lambda reading: reading.doubt)
    least = readings[0].doubt
    kept: dict[object, Reading] = {}
    for reading in readings:
        if len(kept) == READINGS or reading.doubt > least + HOPELESS:
            break
        future = reading.front, reading.last_thrower, *reading.stars.values()
        if future not in kept:
            kept[future] = replace(reading, doubt=round(reading.doubt - least, 3))
    return tuple(kept.values())


def _speakers(reading: Reading, call: Throw | Down) -> Iterator[tuple[str, float]]:
    """Who may have made the call, with the doubt of that on the evidence of the voice."""
    if call.sure and call.by in reading.stars:
        yield call.by, 0.0
        return
    for ninja in reading.stars:
        yield ninja, WRONG_VOICE if call.by in reading.stars and ninja != call.by else 0.0


def _throws(before: Reading, throw: Throw) -> Iterator[Reading]:
    for thrower, doubt in _speakers(before, throw):
        if thrower == throw.to:
            continue
        doubt += WRONG_HOLDER if throw.holder not in (None, thrower) else 0.0
        fronts = [thrower] if throw.to else _fronts_besides(before, thrower)
        for front in fronts:
            reading = _with_front(before, front, throw.counted)
            yield _thrown(reading, thrower, throw.to or front, throw.counted, doubt)


def _downs(before: Reading, down: Down) -> Iterator[Reading]:
    for ninja, doubt in _speakers(before, down):
        for front in _fronts_besides(before, ninja):
            reading = _with_front(before, front, counted=True)
            assumed = MISSED_THROW * reading.stars[ninja] + (0.0 if ninja == before.last_thrower else LATE_WHISPER)
            stars = _with_count(reading, ninja, 0)
            yield replace(reading, stars=stars, doubt=reading.doubt + doubt + assumed)
    if not down.sure:
        yield replace(before, doubt=before.doubt + FALSE_WHISPER)


def _fronts_besides(reading: Reading, ninja: str) -> list[str]:
    """Who is Front, given that this ninja is not. A table tags in whoever is shortest of stars."""
    if reading.front != ninja:
        return [reading.front]
    return sorted((other for other in reading.stars if other != ninja), key=reading.stars.__getitem__)


def _with_front(reading: Reading, front: str, counted: bool) -> Reading:
    """The reading after a tag that was not heard. Its star moves, but only calls that were heard score."""
    if front == reading.front:
        return reading
    stars = dict(reading.stars)
    if counted and stars[reading.front]:
        stars[reading.front] -= 1
        stars[front] += 1
    return replace(reading, front=front, stars=stars, doubt=reading.doubt + MISSED_TAG)


def _thrown(reading: Reading, thrower: str, front: str, counted: bool, doubt: float) -> Reading:
    if not counted:
        return Reading(front, reading.stars, reading.thrown, thrower, reading.doubt + doubt)
    held = reading.stars[thrower]
    doubt += 0.1 / held if held else NO_STAR  # other things being equal, the fuller hand threw
    stars = dict(reading.stars) if held else _with_count(reading, thrower, 1)
    stars[thrower] -= 1
    stars[front] += 1
    thrown = {**reading.thrown, thrower: reading.thrown[thrower] + 1}
    return Reading(front, stars, thrown, thrower, reading.doubt + doubt)


def _with_count(reading: Reading, ninja: str, count: int) -> dict[str, int]:
    """The stars with one count changed. The difference goes to or from Front, or else the fullest other ninja."""
    stars = {**reading.stars, ninja: count}
    surplus = reading.stars[ninja] - count
    for other in sorted(stars, key=lambda other: (other != reading.front, -stars[other])):
        if other != ninja:
            moved = max(surplus, -stars[other])
            stars[other] += moved
            surplus -= moved
    return stars


def _corrected(reading: Reading, correction: Correction) -> Reading:
    reading = replace(reading, front=correction.front or reading.front, thrown=reading.thrown | correction.thrown)
    if len(correction.stars) == 1:
        ((ninja, count),) = correction.stars.items()
        return replace(reading, stars=_with_count(reading, ninja, count))
    return replace(reading, stars=reading.stars | correction.stars)
