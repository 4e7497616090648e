"""Between written text and spoken words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
# A decimal is one token where its halves would read as another number, as in "20.5". In "2.1" they stay two figures.
_DECIMAL = re.compile(r"([0-9]{1,3})[.,]([0-9]{1,2})(?: ?(minute|hour)s?)?", re.IGNORECASE)
# A dash is a minus in "2d6-1" and "nine -1", but not in "2-4-3".
_TOKEN = re.compile(
    r"(?<![0-9][.,])(?:[0-9]{1,3}[.,][0-9]{1,2} ?(?i:minute|hour)s?\b|[0-9]{1,2}0[.,][0-9]{1,2}(?![0-9]|[.,][0-9]))|"
    r"[0-9]+|[^\W\d_]+(?:['’][^\W\d_]+)*|\+(?= ?[0-9])|(?:(?<!\S)|(?<=[dD][0-9]))[-−](?=[0-9])"
)
_SIGNS = {"+": "plus", "-": "minus", "−": "minus"}
NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
"""For `str.translate`: full-width digits, letters and signs as the usual ones."""


class Token(NamedTuple):
    word: str
    start: int
    end: int


def number(value: int) -> str:
    """A whole number in words. From 1,000 up it stays in digits."""
    if value < 0:
        return f"minus {number(-value)}"
    if value < 20:
        return _SMALL[value]
    if value >= 1000:
        return str(value)
    head, rest = (
        (_TENS[value // 10 - 2], value % 10) if value < 100 else (f"{_SMALL[value // 100]} hundred", value % 100)
    )
    return f"{head} {number(rest)}" if rest else head


def signed(modifier: int) -> str:
    return f"plus {number(modifier)}" if modifier > 0 else number(modifier)


def tokens(text: str) -> list[Token]:
    """The words that reading the text aloud would give, each with where it was written."""
    written = _TOKEN.finditer(text.translate(NARROW))
    return [Token(word, *found.span()) for found in written for word in _read_aloud(found[0]).split()]


def words(text: str) -> list[str]:
    return [token.word for token in tokens(text)]


@lru_cache(maxsize=4096)
def _read_aloud(written: str) -> str:
    if written.isascii() and written.isdigit():
        return number(int(written)) if len(written) <= 3 else written
    if decimal := _DECIMAL.fullmatch(written):
        return _decimal(*decimal.groups())
    letters = unicodedata.normalize("NFKD", _SIGNS.get(written, written).casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _decimal(whole: str, fraction: str, unit: str | None) -> str:
    """A length of time is said in two units, as the grammars know it: "twenty minutes thirty seconds"."""
    if unit is None:
        return " ".join([number(int(whole)), "point", *(number(int(digit)) for digit in fraction)])
    smaller = "minutes" if unit.lower() == "hour" else "seconds"
    parts = {f"{unit.lower()}s": int(whole), smaller: round(float(f"0.{fraction}") * 60)}
    return " ".join(f"{number(count)} {name}" for name, count in parts.items() if count) or f"zero {smaller}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Items as a sentence lists them: "Red, Blue and Green"."""
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def sentence(text: str, mark: str = ".") -> str:
    return f"{text[:1].upper()}{text[1:]}{mark}"


def counted(count: float, noun: str, plural: str | None = None) -> str:
    return f"{count:g} {noun if count == 1 else plural or noun + 's'}"


def duration(seconds: float) -> str:
    """A length of time as it is said: "2 minutes 30 seconds"."""
    minutes, rest = divmod(round(seconds), 60)
    parts = [counted(minutes, "minute")] if minutes else []
    return " ".join([*parts, counted(rest, "second")] if rest or not minutes else parts)
