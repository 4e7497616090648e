"""The rules for placing the defenders: checking a placement, and making one at random."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from random import Random

from msgspec import Struct

from companion.games.raid.manor import Manor
from companion.games.raid.options import Time
from companion.games.raid.state import FORCES, WARRIORS, Figure, Kind

SENTRIES = 2
FEWEST_QUARTERS = 2
"""The samurai must be spread over this many rooms."""
FEWEST_ROOMS = FEWEST_QUARTERS + 1


class Rule(StrEnum):
    FORCES = "The forces are the Daimyo, his wife, a captain, nine samurai and five to nine other civilians"
    CHAMBER = "The Daimyo and his wife need a room to themselves"
    QUARTERS = "The samurai must be in at least two other rooms"
    SERVANTS = "Each room with samurai needs a civilian"
    CURFEW = "At night only two samurai may be outside, at the sentry posts"


class Fault(Struct, frozen=True):
    rule: Rule
    space: str | None = None
    """For the defender's eyes only."""


def faults(manor: Manor, time: Time, defenders: Sequence[Figure]) -> Iterator[Fault]:
    counts = Counter(figure.kind for figure in defenders)
    if not all(fewest <= counts[kind] <= most for kind, (fewest, most) in FORCES.items()):
        yield Fault(Rule.FORCES)
    held = {name: [figure.kind for figure in defenders if figure.space == name] for name in manor.spaces}
    for name, kinds in held.items():
        if Kind.DAIMYO in kinds and (manor.spaces[name].outside or sorted(kinds) != [Kind.DAIMYO, Kind.WIFE]):
            yield Fault(Rule.CHAMBER, name)
    quarters = [room for room in manor.rooms if {*held[room]} & {*WARRIORS} and Kind.DAIMYO not in held[room]]
    if len(quarters) < FEWEST_QUARTERS:
        yield Fault(Rule.QUARTERS)
    yield from (Fault(Rule.SERVANTS, room) for room in quarters if Kind.CIVILIAN not in held[room])
    if time == "night":
        outdoors = {name: kinds for name, kinds in held.items() if kinds and manor.spaces[name].outside}
        crowded = sum(map(len, outdoors.values())) > SENTRIES
        for name, kinds in outdoors.items():
            if crowded or not manor.spaces[name].sentry_post or {*kinds} - {*WARRIORS}:
                yield Fault(Rule.CURFEW, name)


def at_random(manor: Manor, time: Time, chance: Random) -> list[Figure]:
    """A placement with no faults."""
    chamber, *rooms = chance.sample(manor.rooms, len(manor.rooms))
    posts = [name for name, space in manor.spaces.items() if space.sentry_post or (space.outside and time == "day")]
    watched = chance.sample(posts, min(SENTRIES, len(posts)))
    civilians = chance.randint(*FORCES[Kind.CIVILIAN])
    quarters = rooms[: chance.randint(FEWEST_QUARTERS, min(len(rooms), FORCES[Kind.CIVILIAN][0]))]
    indoors = FORCES[Kind.SAMURAI][0] - len(watched)
    spaces = {
        Kind.DAIMYO: [chamber],
        Kind.WIFE: [chamber],
        Kind.CAPTAIN: [chance.choice(quarters)],
        Kind.SAMURAI: watched + quarters + chance.choices(quarters, k=indoors - len(quarters)),
        Kind.CIVILIAN: quarters + chance.choices(rooms, k=civilians - len(quarters)),
    }
    return [Figure(kind, space) for kind, each in spaces.items() for space in each]
