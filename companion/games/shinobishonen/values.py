"""A value on the scroll, such as 2'1: two closed triangles and one more line."""

import re
from typing import TypeAlias

Value: TypeAlias = int
"""Counted in lines, three to a triangle: 1'0 is 3, and 2'1 is 7."""

TRIANGLE = 3
LOWEST, HIGHEST = TRIANGLE, 5 * TRIANGLE


def triangles(value: Value) -> int:
    return value // TRIANGLE


def value_text(value: Value) -> str:
    return f"{triangles(value)}'{value % TRIANGLE}"


def read_value(text: str) -> Value:
    """From "2'1", with any likely mark between the figures, or from the triangles alone."""
    found = re.fullmatch(r"\s*([1-5])(?:(?:\s*['’‘′´`.,:-]\s*|\s+)([0-2])?)?\s*", text)
    if not found or (value := int(found[1]) * TRIANGLE + int(found[2] or 0)) > HIGHEST:
        raise ValueError(f"{text!r} is no value")
    return value
