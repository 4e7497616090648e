"""Numbers, lengths of time, dice and modifiers, wherever they stand in a request."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from companion.grammar.lengths import UNITS_S, find_length
from companion.words import number

NUMBER, ORDINAL, LENGTH, DICE, MODIFIER = "figure", "ordinal", "length", "dice", "modifier"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
LENGTH_SLOTS = ("hours", "minutes", "seconds")
_MOMENTS = ("a second", "a sec", "one sec", "one second")
"""As in "pause for a second" and "a second timer", these name no length."""

_VALUES = {number(value): value for value in range(1000)} | {"hundred": 100}
_DIGIT = "|".join(map(number, range(1, 10)))
_TENS = "|".join(map(number, range(20, 100, 10)))
_BELOW_100 = rf"(?:(?:{_TENS})(?: (?:{_DIGIT}))?|{'|'.join(map(number, range(19, -1, -1)))})"
_N = rf"(?:(?:(?:{_DIGIT}) hundred(?: {_BELOW_100})?|hundred|{_BELOW_100}|\d+)\b)"
_COUNT = rf"(?:(?:a (?=hundred))?{_N}|a couple of|a couple|a pair of|a single|another|an|a)"
_UNIT = rf"(?:{'|'.join(UNITS_S)})\b"
_PART = (
    rf"(?:(?:a )?half(?: an?)?|(?:a )?quarter(?: of an)?|three quarters of an|{_COUNT}(?: and a half| point five)?)"
    rf"(?: more| extra| additional)? {_UNIT}(?: and a half)?"
)
_LENGTH = re.compile(rf"{_PART}(?:(?: and)? {_PART})*(?:(?<=minute) {_N})?")
_DIE = r"(?:dice|die)\b"
_DICE = re.compile(
    rf"(?:{_COUNT} )?(?:(?:d|dee) {_COUNT}(?: 's| s\b)?(?: {_DIE})?|{_N} sided(?: {_DIE})?|percentile(?: {_DIE})?)"
    rf"(?: k[hl](?: {_N})?)?|{_COUNT} (?:more )?{_DIE}"
)
_UNCOUNTED = re.compile(r"d \w+ '?s")
_MODIFIER = re.compile(
    rf"(?:(?P<up>plus|bonus of|modifier of|"
    rf"(?:and )?add(?:ing)?(?= {_N}(?: to (?:it|that|the (?:roll|total|result)))?$))|"
    rf"minus|negative|penalty of|(?:and )?(?:subtract(?:ing)?|take away)(?= {_N}$)) (?P<size>{_N})"
    rf"(?! (?:written |more )?(?:lines?|{_UNIT}))"
    rf"|(?P<before>{_N})(?: point)? (?:(?P<bonus>bonus)|penalty)"
)
_NUMBER = re.compile(_N)
_NOT_A_NUMBER = re.compile(
    r"\b(?:that|this|last|the|which|no|each|every|any|next|wrong|new|another|other|nice|good|fresh) $"
)


@dataclass(frozen=True)
class Mention:
    """Some words that could be the value of a slot."""

    start: int
    end: int
    kind: str
    """A kind of quantity, or else the first slot that has such a value."""
    values: dict[str, Any] = field(default_factory=dict)
    """By slot. A quantity's is under its kind."""
    stand_in: str = ""


def quantities(said: Sequence[str]) -> Iterator[Mention]:
    """They may overlap."""
    line, offset = " ".join(said), 0
    for at, word in enumerate(said):
        for kind, found, value, stand_in in _starting(line, offset):
            yield Mention(at, at + len(found.split()), kind, {kind: value}, stand_in)
        if word in ORDINALS:
            yield Mention(at, at + 1, ORDINAL, {NUMBER: ORDINALS.index(word) + 1})
        offset += len(word) + 1


def _starting(line: str, at: int) -> Iterator[tuple[str, str, Any, str]]:
    if (found := _LENGTH.match(line, at)) and found[0] not in _MOMENTS:
        length = find_length(found[0].replace("point five", "and a half"))
        more = re.search("another|more|extra|additional", found[0])
        if length:
            yield LENGTH, found[0], round(length[0]), "five more minutes" if more else "five minutes"
    if (found := _DICE.match(line, at)) and not _UNCOUNTED.fullmatch(found[0]):
        yield DICE, found[0], found[0], "two dice"
    if found := _MODIFIER.match(line, at):
        size = _value(found["size"] or found["before"])
        up = found["up"] or found["bonus"]
        yield MODIFIER, found[0], size if up else -size, "plus one" if up else "minus one"
    if (found := _NUMBER.match(line, at)) and not (found[0] == "one" and _NOT_A_NUMBER.search(line[:at])):
        yield NUMBER, found[0], _value(found[0]), ""


def _value(said: str) -> int:
    return int(said[:9]) if said.isdecimal() else _VALUES[said]
