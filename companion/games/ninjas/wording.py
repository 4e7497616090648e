"""Filters for the templates in wording.yaml."""

from collections.abc import Mapping


def by_colour(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{who.title()} {count}" for who, count in counts.items())


def stars_a_minute(score: int, elapsed_s: float) -> float:
    return round(score * 60 / max(elapsed_s, 1.0), 1)
