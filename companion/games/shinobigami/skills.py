"""The skill table, and the targets and odds that follow from it."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from companion.games.dice import Outcome, judge

BASE_TARGET = 5
ROLLS = tuple(product(range(1, 7), repeat=2))


class Category(StrEnum):
    """A column of the table, and a Life Point."""

    TECHNOLOGY = "technology"
    MARTIAL_ARTS = "martial arts"
    STEALTH = "stealth"
    SCHEMING = "scheming"
    STRATEGY = "strategy"
    SORCERY = "sorcery"


class Clan(StrEnum):
    """In the order of their categories."""

    HASUBA = "hasuba"
    KURAMA = "kurama"
    LOST_ONES = "lost ones"
    HIRASAKA = "hirasaka"
    OTOGI = "otogi"
    ONI = "oni"

    @property
    def column(self) -> int:
        return list(Clan).index(self)

    @property
    def category(self) -> Category:
        return CATEGORIES[self.column]


CATEGORIES = tuple(Category)
CLAN_TITLES = {
    Clan.HASUBA: "Hasuba Ninja Army",
    Clan.KURAMA: "Kurama Shin Clan",
    Clan.LOST_ONES: "Lost Ones",
    Clan.HIRASAKA: "Hirasaka Agency",
    Clan.OTOGI: "Otogi Private Academy",
    Clan.ONI: "Bloodline of Oni",
}
ROWS = (
    ("engineering", "riding", "survival", "medicine", "cooking", "transformation"),
    ("pyromancy", "ballistics", "infiltration", "poison", "creature mastery", "summoning"),
    ("hydromancy", "shuriken", "escape", "trap", "nature", "necromancy"),
    ("acupuncture", "sleight of hand", "interception", "investigation", "guerilla", "barrier"),
    ("hidden weapons", "contortionism", "ventriloquism", "bluff", "willpower", "binding"),
    ("apparel", "footwork", "invisibility", "inception", "tactics", "kotodama"),
    ("ropework", "speed", "disguise", "performance", "memory", "illusion"),
    ("climbing", "aerial arts", "olfaction", "seduction", "analysis", "domination"),
    ("torture", "hand to hand", "multiplicity", "manipulation", "encryption", "clairvoyance"),
    ("demolition", "blade", "concealment", "rumormongering", "signal", "possession"),
    ("burrow", "unholy strength", "sixth sense", "finances", "contacts", "curse"),
)
SKILLS = {skill: (row, column) for row, skills in enumerate(ROWS) for column, skill in enumerate(skills)}


class Target(NamedTuple):
    """Both are None for a ninja with no usable skill, who needs a Critical."""

    target: int | None
    source: str | None


def category_of(skill: str) -> Category:
    return CATEGORIES[SKILLS[skill][1]]


def steps(start: str, end: str, clan: Clan | None) -> int:
    (start_row, start_column), (end_row, end_column) = SKILLS[start], SKILLS[end]
    crossed = range(min(start_column, end_column), max(start_column, end_column))
    return abs(start_row - end_row) + sum(1 if clan and clan.column in (left, left + 1) else 2 for left in crossed)


def target_for(skill: str, usable: Iterable[str], clan: Clan | None) -> Target:
    """The target of a check, and the nearest usable skill, which gives it."""
    source = min(usable, key=lambda known: steps(known, skill, clan), default=None)
    return Target(None, None) if source is None else Target(BASE_TARGET + steps(source, skill, clan), source)


@lru_cache(maxsize=32)
def targets(usable: tuple[str, ...], clan: Clan | None) -> dict[Category, dict[str, int | None]]:
    """The whole table, a column at a time. It is kept because every view holds it."""
    return {
        category: {row[column]: target_for(row[column], usable, clan).target for row in ROWS}
        for column, category in enumerate(CATEGORIES)
    }


def passed(outcome: Outcome | None) -> bool:
    return outcome in (Outcome.SUCCESS, Outcome.CRITICAL)


def odds(target: int | None, modifier: int, fumble_value: int) -> int:
    """How many of the 36 rolls pass."""
    return sum(passed(judge(faces, target, modifier, fumble_value)) for faces in ROLLS)


def titled(term: str) -> str:
    """One of the game's terms as it is written: "Sleight of Hand"."""
    return " ".join(word if word in ("of", "to", "in") else word[:1].upper() + word[1:] for word in term.split())
