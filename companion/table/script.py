"""Scripts: one utterance, gesture or wait a line. docs/interface.md gives the format."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias

from companion.disk.textfile import read_text
from companion.errors import UserError, suggest
from companion.inputs import BUTTONS, COLOURS, Action, Gesture
from companion.words import number, words

MAX_WAIT_S = 86_400
MAX_LINE = 2_000

_VOICE = re.compile(rf"({'|'.join(COLOURS)})\s*:(.*)", re.IGNORECASE)
_WAIT = re.compile(r"wait[\s,:]+(.+?)\s*(s|secs?|seconds?|mins?|minutes?)?[\s.!]*", re.IGNORECASE)
_LOAD = re.compile(r"""load\s+["']?(.+\.toml)["']?""", re.IGNORECASE)
# "Hold on!" and "Wait, what?" are table talk; "hold bleu" and "wait soon" are slips worth a message.
_IDIOMS = frozenset(
    "ahead back fast fire forward her here him it me no now on onward out please position steady still that them "  # noqa: SIM905
    "there this tight up wait what why".split()
)


@dataclass(frozen=True)
class Utterance:
    text: str
    by: str | None = None


@dataclass(frozen=True)
class Wait:
    seconds: float


@dataclass(frozen=True)
class Load:
    path: Path


Direction: TypeAlias = Utterance | Gesture | Wait | Load


def read_script(path: Path) -> list[Direction]:
    """The whole script, checked before any of it is played."""
    directions = []
    for line_number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            directions.append(parse_line(line, path.parent))
        except UserError as error:
            raise UserError(f"{path}, line {line_number}: {error}") from None
    return [direction for direction in directions if direction]


def parse_line(line: str, folder: Path = Path()) -> Direction | None:
    """None for a blank line or a comment. A file to load is looked for in `folder`."""
    line = line.partition("#")[0].strip()
    if not line or len(line) > MAX_LINE:
        return None
    if voice := _VOICE.fullmatch(line):
        return Utterance(voice[2].strip(), voice[1].lower())
    if load := _LOAD.fullmatch(line):
        return Load(folder / Path(load[1]).expanduser())
    match words(line):
        case ["wait", *rest] if rest:
            return _wait(line, rest) or Utterance(line)
        case ["press" | "hold" as action, button] | ["press" | "hold" as action, "the", button, "button"]:
            if button in BUTTONS:
                return Gesture(button, Action(action))
            if button not in _IDIOMS:
                raise UserError(f'there is no "{button}" button. {suggest(button, BUTTONS)}')
    return Utterance(line)


def _wait(line: str, rest: list[str]) -> Wait | None:
    found = _WAIT.fullmatch(line)
    amount = _amount(found[1]) if found else None
    if found and amount is not None:
        seconds = amount * (60 if (found[2] or "").lower().startswith("m") else 1)
        if 0 <= seconds <= MAX_WAIT_S:
            return Wait(seconds)
    elif len(line.split()) > 2 or rest[0] in _IDIOMS:
        return None
    raise UserError(f'"{line}" needs a number of seconds from 0 to {MAX_WAIT_S}. Write, for example: wait 90')


def _amount(text: str) -> float | None:
    if re.fullmatch(r"\d{1,2},\d{3}", text):
        return float(text.replace(",", ""))
    if re.fullmatch(r"[+-]?(\d+([.,]\d*)?|\.\d+)", text):
        return float(text.replace(",", "."))
    return _numbers().get(" ".join(word for word in words(text) if word != "and"))


@cache
def _numbers() -> dict[str, int]:
    return {number(value): value for value in range(1000)}
