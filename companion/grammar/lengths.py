"""Lengths of time: as people write and say them, and as the slots of the grammars' `<length>` hold them."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from companion.grammar.figures import Figures
from companion.words import counted, duration

UNITS_S = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
}
LENGTH_SLOTS = {"hours": 3600, "minutes": 60, "seconds": 1}
_NAMED = {"a": 1, "an": 1, "another": 1, "couple": 2, "half": 0.5, "quarter": 0.25, "quarters": 0.25}
_FRACTION = r"(?:(?:a |1 )?(?:half|quarter)|3 quarters|[1-9] / [1-9])"
_DECIMAL = r"(?:\d*[.,]\d+|\d+(?: point \d+)?)"
_AMOUNT = rf"(?:(?:{_DECIMAL} (?:and )?)?{_FRACTION}(?: of)?(?: an?)?|{_DECIMAL}|(?:a )?couple(?: of)?|another|an?)"
_CLOCK = r"\d{1,3}(?::[0-5]\d){1,2}"
_MOMENT = r"(?!(?:a|1) (?:second|sec)(?! timer)\b|a second timer)"
"""These name no length in "pause for a second" and "a second timer"."""


def _part(*sizes_s: int) -> str:
    units = "|".join(unit for unit, size_s in UNITS_S.items() if size_s in sizes_s)
    return (
        rf"({_AMOUNT})(?: more| extra| additional| further| whole| full)? ({units})\b(?: and ({_FRACTION})(?! an?\b))?"
    )


_SECONDS = rf"{_part(1)}"
_BARE = r" [1-5]?\d(?! (?:\w+ )?(?:hour|minute))"  # as in "1 hour 30"
_MINUTES = rf"{_part(60)}(?:(?: and)? {_SECONDS}|{_BARE})?"
_LENGTH = rf"{_part(3600)}(?:(?: and)? (?:{_MINUTES}|{_SECONDS})|{_BARE})?|{_MINUTES}|{_SECONDS}|{_CLOCK}"
_IN_A_SENTENCE = rf"{_MOMENT}(?:another |an extra |an additional )?(?:{_LENGTH})"


def seconds_in(args: Mapping[str, Any]) -> int:
    """The length that a command's slots add up to."""
    return sum(args.get(slot, 0) * unit_s for slot, unit_s in LENGTH_SLOTS.items())


def length_args(seconds: float) -> dict[str, int]:
    """The slots that hold a length. Up to an hour and a half is in minutes, which a game's own timer takes too."""
    hours, rest = divmod(round(seconds), 3600) if seconds > 5400 else (0, round(seconds))
    return {slot: amount for slot, amount in zip(LENGTH_SLOTS, (hours, *divmod(rest, 60)), strict=True) if amount}


def say_length(seconds: float) -> str:
    """As `duration`, but in hours where it is that long."""
    hours, rest = divmod(round(seconds), 3600)
    return " ".join([counted(hours, "hour")] * bool(hours) + [duration(rest)] * bool(rest or not hours))


def name_length(seconds: int) -> str:
    """As it stands before "timer": "5 minute", or "90 second"."""
    return f"{seconds} second" if seconds <= 120 and seconds % 60 else re.sub(r"s\b", "", say_length(seconds))


def read_length(text: str) -> float | None:
    """The seconds in "90", "1:30", "1h 30m", "half an hour" or "a minute and a half"."""
    line = Figures(text).line
    return _amount(line) if re.fullmatch(_DECIMAL, line) else _seconds(line) if re.fullmatch(_LENGTH, line) else None


def find_lengths(text: str) -> Iterator[tuple[float, int, int]]:
    """The seconds of each length in a sentence, and where it starts and ends. A bare number is no length."""
    return ((_seconds(found[0]), start, end) for found, start, end in Figures(text).find(_IN_A_SENTENCE))


def _seconds(length: str) -> float:
    if ":" in length:
        return sum(int(part) * 60.0**power for power, part in enumerate(reversed(length.split(":"))))
    parts = list(re.finditer(rf"(?<!\S){_part(*LENGTH_SLOTS.values())}", length))
    seconds = sum((_amount(part[1]) + _amount(part[3] or "")) * UNITS_S[part[2]] for part in parts)
    return seconds + _amount(length[parts[-1].end() :]) * UNITS_S[parts[-1][2]] / 60


def _amount(said: str) -> float:
    if fraction := re.search(_FRACTION, said):
        *above, below = fraction[0].replace(" /", "").split()
        size = _NAMED.get(below) or 1 / int(below)
        return _amount(said[: fraction.start()]) + size * (_amount(above[0]) if above else 1)
    if figure := re.search(_DECIMAL, re.sub(r",(?=\d{3}\b)", "", said)):
        return float(re.sub(",| point ", ".", figure[0]))
    return max((_NAMED.get(word, 0) for word in said.split()), default=0)
