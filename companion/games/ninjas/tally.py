"""Who is Front and who holds the stars, worked out from calls that do not always say who threw.

This is a beam search. A tally is one possible count of the stars, and its `doubt` is the summed cost of the unlikely
things that it assumes. Every call extends every tally, and the one with the least doubt is shown. A later call can
therefore correct an earlier guess, by making another tally the best.
"""

from collections.abc import Iterator, Sequence
from typing import ClassVar, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from companion.inputs import COLOURS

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
    to: str | None = None
    """Whom a tag names."""
    counted: bool = True
    swapping: bool = False
    """Whether this tag swaps Roles, if its ninja is down."""
    shout: int | None = None
    number: int = 0
    """Its place among the exam's calls, from 1. No correction changes it."""

    # These are worked out each time that the call is entered.
    holder: str | None = None
    """Who held the Role that was called."""
    swapped: dict[str, str | None] = {}
    """The two ninjas who swapped Roles at this tag, with the Role that each had before."""
    repeat: bool = False
    """It is the last tag shouted again, and counts for nothing."""


class Down(Struct, frozen=True, tag=True, omit_defaults=True):
    at_s: float
    by: str | None = None
    sure: bool = False
    shout: int | None = None
    number: int = 0
    missed: int | None = None
    """The stars that its ninja still had in the count. It is worked out each time that the call is entered."""

    kind: ClassVar[str] = "down"
    to: ClassVar[None] = None
    holder: ClassVar[None] = None
    repeat: ClassVar[bool] = False


class Correction(Struct, frozen=True, tag=True, omit_defaults=True):
    """What the players stated outright."""

    front: str | None = None
    stars: dict[str, int] = {}
    thrown: dict[str, int] = {}
    roles: dict[str, str | None] = {}
    joined: str | None = None
    left: str | None = None
    dropped: str | None = None
    """A Role that is out of play from here on."""
    offered: tuple[str, ...] = ()
    """A ninja with no Role takes the first of these that is free."""
    at_s: float = 0.0


Shout: TypeAlias = Throw | Down
Call: TypeAlias = Throw | Down | Correction


class Tally(Struct, frozen=True, array_like=True):
    front: str
    stars: dict[str, int]
    thrown: dict[str, int]
    last_thrower: str | None = None
    doubt: float = 0.0
    missed_tags: int = 0
    """How many it assumes in the whole exam."""
    missed_throws: int = 0
    """How many it assumes to explain the last "Ninja Down"."""
    whispered: tuple[str, ...] = ()
    """Who has said "Ninja Down" since their last throw."""
    parent: int = 0
    """Where the tally that it extends stood among the tallies before this call."""


Tallies: TypeAlias = tuple[Tally, ...]
"""The most likely tally comes first."""


def maker_of(call: Shout) -> str | None:
    """Who made the call, as far as the call itself says."""
    return call.by if call.sure else call.holder or call.by


def first_tallies(players: Sequence[str]) -> Tallies:
    return (Tally(players[0], dict.fromkeys(players, STARS_EACH), dict.fromkeys(players, 0)),)


def extend(tallies: Tallies, call: Call) -> Tallies:
    if isinstance(call, Correction) and (call.front or call.stars or call.thrown or call.joined or call.left):
        return (replace(_corrected(tallies[0], call), parent=0),)
    if isinstance(call, Correction) or call.repeat:
        return tuple(replace(tally, parent=index) for index, tally in enumerate(tallies))
    extended = [
        (after, index)
        for index, before in enumerate(tallies)
        for after in (_throws(before, call) if isinstance(call, Throw) else _downs(before, call))
    ]
    extended.sort(key=lambda pair: pair[0].doubt)
    least = extended[0][0].doubt
    kept: dict[object, Tally] = {}
    for tally, parent in extended:
        if len(kept) == MOST_TALLIES or tally.doubt > least + BEAM_WIDTH:
            break
        future = tally.front, tally.last_thrower, *tally.stars.values()
        if future not in kept:
            kept[future] = replace(tally, doubt=round(tally.doubt - least, 3), parent=parent)
    return tuple(kept.values())


def _speakers(tally: Tally, call: Shout) -> Iterator[tuple[str, float]]:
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
        if not throw.to and throw.counted and thrower == before.front and before.stars[thrower] == 1:
            doubt += NO_STAR  # a missed tag would have taken that star
        fronts = [thrower] if throw.to else _fronts_besides(before, thrower)
        for front in fronts:
            yield _thrown(_with_front(before, front), thrower, throw.to or front, throw.counted, doubt)


def _downs(before: Tally, down: Down) -> Iterator[Tally]:
    for ninja, doubt in _speakers(before, down):
        doubt += MISSED_THROW * before.stars[ninja] + (0.0 if ninja == before.last_thrower else LATE_WHISPER)
        for front in _fronts_besides(before, ninja):
            tally = _with_front(before, front)
            yield replace(
                tally,
                stars=_with_count(tally, ninja, 0),
                doubt=tally.doubt + doubt,
                missed_throws=before.stars[ninja],
                whispered=before.whispered if ninja in before.whispered else (*before.whispered, ninja),
            )
    if not down.sure:
        yield replace(before, doubt=before.doubt + FALSE_WHISPER, missed_throws=0)


def _fronts_besides(tally: Tally, ninja: str) -> list[str]:
    """Who is Front, given that this ninja is not. A table tags in whoever is shortest of stars."""
    if tally.front != ninja:
        return [tally.front]
    return sorted((other for other in tally.stars if other != ninja), key=tally.stars.__getitem__)


def _with_front(tally: Tally, front: str) -> Tally:
    """The tally with another Front, though no tag was heard. No star moves, as the tag may have been struck out."""
    if front == tally.front:
        return tally
    return replace(tally, front=front, doubt=tally.doubt + MISSED_TAG, missed_tags=tally.missed_tags + 1)


def _thrown(tally: Tally, thrower: str, front: str, counted: bool, doubt: float) -> Tally:
    if not counted:
        return Tally(front, tally.stars, tally.thrown, thrower, tally.doubt + doubt, tally.missed_tags)
    held = tally.stars[thrower]
    doubt += 0.1 / held if held else NO_STAR  # other things being equal, the ninja with more stars threw
    stars = dict(tally.stars) if held else _with_count(tally, thrower, 1)
    stars[thrower] -= 1
    stars[front] += 1
    thrown = {**tally.thrown, thrower: tally.thrown[thrower] + 1}
    whispered = tally.whispered and tuple(ninja for ninja in tally.whispered if ninja != thrower)
    return Tally(front, stars, thrown, thrower, tally.doubt + doubt, tally.missed_tags, whispered=whispered)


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
    if correction.joined:
        return _with_player(tally, correction.joined)
    if correction.left:
        return _without_player(tally, correction.left)
    tally = replace(tally, front=correction.front or tally.front, thrown=tally.thrown | correction.thrown)
    if len(correction.stars) == 1:
        ((ninja, count),) = correction.stars.items()
        return replace(tally, stars=_with_count(tally, ninja, count))
    stars = dict.fromkeys(tally.stars, STARS_EACH) | correction.stars  # a credit may have moved a join before it
    return replace(tally, stars=stars) if correction.stars else tally


def _with_player(tally: Tally, ninja: str) -> Tally:
    def in_order(counts: dict[str, int]) -> dict[str, int]:
        return {colour: counts[colour] for colour in COLOURS if colour in counts}

    return replace(tally, stars=in_order({ninja: STARS_EACH} | tally.stars), thrown=in_order({ninja: 0} | tally.thrown))


def _without_player(tally: Tally, ninja: str) -> Tally:
    """They take three stars out of play, and their throws stay in the team's score."""
    tally = replace(tally, front=_fronts_besides(tally, ninja)[0], last_thrower=None)
    tally = replace(tally, whispered=tuple(other for other in tally.whispered if other != ninja))
    stars = {other: count for other, count in _with_count(tally, ninja, STARS_EACH).items() if other != ninja}
    thrown = {other: count for other, count in tally.thrown.items() if other != ninja or count}
    return replace(tally, stars=stars, thrown=thrown)
