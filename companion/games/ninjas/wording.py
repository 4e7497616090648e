"""Filters for the templates in wording.yaml."""

from collections.abc import Iterable, Mapping, Sequence

from companion.words import duration, listed


def by_colour(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{who.title()} {count}" for who, count in counts.items())


def who_is_what(roles: Mapping[str, Sequence[str]]) -> str:
    held = {who: f"is {listed(names)}" if names else "has no Role" for who, names in roles.items()}
    return ", ".join(f"{who.title()} {words}" for who, words in held.items())


def durations(seconds: Iterable[int]) -> str:
    return listed(map(duration, seconds))


def stars_a_minute(score: int, elapsed_s: float) -> float:
    return round(score * 60 / max(elapsed_s, 1.0), 1)
