"""Lengths of time: as people write and say them, and as the slots of the grammars' `<length>` hold them."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from companion.words import counted, duration, number, words

UNITS_S = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
}
_SLOTS_S = {"hours": 3600, "minutes": 60, "seconds": 1}
_UNIT = re.compile(rf"(?<![a-z'’])({'|'.join(UNITS_S)})(?![a-z])")
_CLOCK = re.compile(r"\d{1,3}(:[0-5]\d){1,2}")
_HALF = "and a half"
_PADDING = frozenset({"more", "extra", "additional", "further", "fewer", "whole", "full"})
"""What may stand between a number and its unit."""
_MOST_WORDS = 10


def seconds_in(args: Mapping[str, Any]) -> int:
    """The length that a command's slots add up to."""
    return sum(args.get(slot, 0) * unit_s for slot, unit_s in _SLOTS_S.items())


def length_args(seconds: float) -> dict[str, int]:
    """The slots that hold a length. Up to an hour and a half is in minutes, which a game's own timer takes too."""
    hours, rest = divmod(round(seconds), 3600) if seconds > 5400 else (0, round(seconds))
    return {slot: amount for slot, amount in zip(_SLOTS_S, (hours, *divmod(rest, 60)), strict=True) if amount}


def say_length(seconds: float) -> str:
    """As `duration`, but in hours where it is that long."""
    hours, rest = divmod(round(seconds), 3600)
    return " ".join([counted(hours, "hour")] * bool(hours) + [duration(rest)] * bool(rest or not hours))


def read_length(text: str) -> float | None:
    """The seconds in "90", "1:30", "1h 30m", "half an hour" or "a minute and a half"."""
    if _CLOCK.fullmatch(text):
        return float(sum(int(part) * 60**power for power, part in enumerate(reversed(text.split(":")))))
    *named, rest = (part.strip(" ,").removesuffix("-") for part in _UNIT.split(text.lower()))
    parts = [(_amount(amount), float(UNITS_S[unit])) for amount, unit in zip(named[::2], named[1::2], strict=True)]
    if not parts:
        return _amount(rest)
    if rest:
        last_s = parts[-1][1]
        parts.append((0.5, last_s) if rest == _HALF else (_amount(rest) if last_s > 1 else None, last_s / 60))
    amounts = [amount * unit_s for amount, unit_s in parts if amount is not None]
    return sum(amounts) if len(amounts) == len(parts) else None


def find_length(text: str) -> tuple[float, str] | None:
    """The seconds of the length in a sentence, and the sentence without it. A bare number is no length."""
    chunks = [chunk.strip("\"'.,;!?()") for chunk in text.lower().split()]
    found = []
    for first in range(len(chunks)):
        for end in range(first + 1, min(first + _MOST_WORDS, len(chunks)) + 1):
            span = [chunk for chunk in chunks[first:end] if chunk not in _PADDING]
            said = " ".join(span)
            whole = span and chunks[first] not in (*_PADDING, "and") and chunks[end - 1] not in (*_PADDING, "a", "an")
            if whole and (_UNIT.search(said) or _CLOCK.fullmatch(said)) and (seconds := read_length(said)):
                found.append((said != "a second", end - first, -first, seconds))  # "a second timer" is not short
    if not found:
        return None
    _, size, back, seconds = max(found)
    return seconds, " ".join(chunks[:-back] + chunks[size - back :])


def _amount(text: str) -> float | None:
    text = text.removeprefix("and ")
    if text.endswith(_HALF) and (whole := _amount(text.removesuffix(_HALF).strip())) is not None:
        return whole + 0.5
    if re.fullmatch(r"\d{1,2},\d{3}", text):
        return float(text.replace(",", ""))
    if re.fullmatch(r"[+-]?(\d+([.,]\d*)?|\.\d+)", text):
        return float(text.replace(",", "."))
    return _amounts().get(" ".join(word for word in words(text) if word != "and"))


@cache
def _amounts() -> dict[str, float]:
    loose = {
        1: ("a", "an", "another"),
        2: ("a couple", "a couple of", "couple of"),
        0.25: ("a quarter of an", "quarter of an", "a quarter", "quarter"),
        0.5: ("half a", "half an", "a half", "half"),
        0.75: ("three quarters of an",),
    }
    exact = {said: value for value in range(1000) for said in (number(value), number(value).replace("one h", "a h"))}
    return {said: value for value, ways in loose.items() for said in ways} | exact
