"""The words that ordinary talk is made of."""

from functools import cache
from pathlib import Path


@cache
def everyday() -> tuple[str, ...]:
    """The commonest first."""
    return tuple(dict.fromkeys(Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").split()))
