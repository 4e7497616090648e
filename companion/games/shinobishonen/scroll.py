"""The scroll: two sides, each with an age, three values and the lines written beside them."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import replace

from companion.games.shinobishonen.values import HIGHEST, LOWEST, Value

Protagonist: TypeAlias = Literal["moon", "sun"]
Domain: TypeAlias = Literal["body", "heart", "mind"]
Aspect: TypeAlias = Literal["strength", "resilience"]

PROTAGONISTS: tuple[Protagonist, ...] = get_args(Protagonist)
DOMAINS: tuple[Domain, ...] = get_args(Domain)

LEAST_AGES, MOST_AGES = 35, 45
MOST_WRITTEN = 5
LONGEST_LINE = 80
_JOINERS = "\u200c\u200d"  # unprintable, but part of Persian words and of emoji


def other_man(who: Protagonist) -> Protagonist:
    return "sun" if who == "moon" else "moon"


def one_line(text: str) -> str:
    """Players' words as the scroll keeps them, with no control characters."""
    kept = (letter if letter.isprintable() or letter in _JOINERS else " " for letter in text)
    return " ".join("".join(kept).split())


class Track(Struct, frozen=True):
    """What a test names."""

    who: Protagonist
    domain: Domain
    aspect: Aspect

    @property
    def side(self) -> Protagonist:
        """Each one's resilience is the other's strength."""
        return self.who if self.aspect == "strength" else other_man(self.who)


class Side(Struct, frozen=True, omit_defaults=True):
    """The Moon's side is the left of the scroll, and the Sun's is the right."""

    age: int | None = None
    strength: dict[Domain, Value] = {}
    written: dict[Domain, tuple[str, ...]] = {}


class Scroll(Struct, frozen=True, omit_defaults=True):
    moon: Side = Side()
    sun: Side = Side()

    def side(self, who: Protagonist) -> Side:
        return self.moon if who == "moon" else self.sun

    def value(self, track: Track) -> Value:
        return self.side(track.side).strength.get(track.domain, LOWEST)

    def written(self, who: Protagonist, domain: Domain) -> tuple[str, ...]:
        return self.side(who).written.get(domain, ())

    @property
    def ages(self) -> int | None:
        """The two together, once both are known."""
        return self.moon.age + self.sun.age if self.moon.age and self.sun.age else None

    @property
    def budget(self) -> int:
        """How many lines may be drawn. Until the ages are known, it is the most that they could give."""
        return self.ages or MOST_AGES

    @property
    def lines_drawn(self) -> int:
        return sum(value - LOWEST for side in (self.moon, self.sun) for value in side.strength.values())

    @property
    def ages_fit(self) -> bool:
        return LEAST_AGES <= self.budget <= MOST_AGES

    def with_age(self, who: Protagonist, age: int | None) -> "Scroll":
        return self._changed(who, age=age)

    def with_value(self, track: Track, value: Value) -> "Scroll":
        values = self.side(track.side).strength | {track.domain: min(value, HIGHEST)}
        return self._changed(track.side, strength={domain: each for domain, each in values.items() if each > LOWEST})

    def with_written(self, who: Protagonist, domain: Domain, lines: tuple[str, ...]) -> "Scroll":
        written = self.side(who).written | {domain: lines}
        return self._changed(who, written={domain: each for domain, each in written.items() if each})

    def _changed(self, who: Protagonist, **changes: object) -> "Scroll":
        return replace(self, **{who: replace(self.side(who), **changes)})
