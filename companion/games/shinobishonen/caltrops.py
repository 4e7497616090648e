"""What a sting does to a value, and how likely that is."""

from collections import Counter
from functools import cache
from itertools import product

from msgspec import Struct

from companion.games.dice import CALTROP_SIDES, CALTROPS, Edge, sting
from companion.games.shinobishonen.scroll import Scroll, Track
from companion.games.shinobishonen.values import HIGHEST, Value, triangles

ALL_ROLLS: int = CALTROP_SIDES**CALTROPS


class Test(Struct, frozen=True):
    """A test before the caltrops fall."""

    track: Track
    value: Value
    """With the written lines that apply."""
    edge: Edge


def prepare(scroll: Scroll, shame: Value, track: Track, written_lines: int) -> Test:
    value = min(HIGHEST, scroll.value(track) + written_lines)
    return Test(track, value, Edge.DULL if value > shame else Edge.POISONOUS if value < shame else Edge.PLAIN)


def overcomes(size: int, value: Value) -> bool:
    return size > triangles(value)


@cache
def rolls_by_sting(edge: Edge) -> Counter[int]:
    return Counter(sting(faces, edge) for faces in product(range(1, CALTROP_SIDES + 1), repeat=CALTROPS))


def rolls_overcoming(value: Value, edge: Edge) -> int:
    """Out of `ALL_ROLLS`."""
    return sum(rolls for size, rolls in rolls_by_sting(edge).items() if overcomes(size, value))
