"""Scripts: one utterance, gesture, wait or file a line. docs/interface.md gives the format."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeAlias

from companion.disk.textfile import read_text, without_controls
from companion.errors import UserError, suggest
from companion.grammar import Grammar
from companion.grammar.lengths import UNITS_S, read_length
from companion.inputs import BUTTONS, COLOURS, Action, Gesture
from companion.words import words

MAX_WAIT_S = 86_400
MAX_LINE = 2_000

_VOICE = re.compile(rf"({'|'.join(COLOURS)})\s*:(.*)", re.IGNORECASE)
_COMMENT = re.compile(r"(?<!\S)#+(?!\S)(?! \d)|\s\s#")
"""A "#" that stands apart. Any other may belong to free text, such as "agent #7"."""
_LOAD = re.compile(r"""load\s+["']?(.+?\.(?:toml|json))["']?\s*(#.*)?""", re.IGNORECASE)
_HEAR = re.compile(
    r"""hear\s+["']?(.+?\.(?:wav|flac|ogg|oga|opus|mp3|m4a|aac|aiff?|webm))["']?\s*(#.*)?""", re.IGNORECASE
)
# "Hold on!" and "Wait, what?" are table talk; "hold bleu" and "wait soon" are slips worth a message.
_IDIOMS = frozenset(
    "ahead back fast fire forward her here him it me no now on onward out please position steady still that them "  # noqa: SIM905
    "there this tight up wait what why".split()
)


@dataclass(frozen=True)
class Utterance:
    text: str
    by: str | None = None
    uncut: str = field(default="", compare=False)
    """The text with what followed a "#", if that may not have been a comment."""
    place: str = field(default="", compare=False)
    """The script and line that it is on."""

    def voiced(self, names: Mapping[str, str]) -> "Utterance":
        """A player's name before a colon says whose voice it is, as a colour does."""
        speaker, colon, text = self.text.partition(":")
        by = next((colour for colour, name in names.items() if words(name) == words(speaker)), None)
        if not (colon and by) or self.by:
            return self
        return replace(self, text=text.strip(), by=by, uncut=self.uncut.partition(":")[2])

    def without_comment(self, grammar: Grammar) -> str:
        """A "#" that belongs to a phrase's free text begins no comment."""
        whole = grammar.read_command(self.uncut)[0]
        return self.uncut if whole and any("#" in str(value) for value in whole.args.values()) else self.text

    def not_understood(self) -> str:
        """It is never quoted: it may be a Secret with a slip in it."""
        return f"{self.place or 'That'} is not a command here. `companion phrases` lists them."


@dataclass(frozen=True)
class Wait:
    seconds: float


@dataclass(frozen=True)
class Load:
    path: Path


@dataclass(frozen=True)
class Hear:
    path: Path


Direction: TypeAlias = Utterance | Gesture | Wait | Load | Hear


def read_script(path: Path) -> list[Direction]:
    """The whole script, checked before any of it is played."""
    directions = []
    for line_number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            direction = parse_line(line, path.parent)
            if isinstance(direction, Hear) and not direction.path.is_file():
                raise UserError(f"there is no such file as {direction.path}. Give its path from this script.")
        except UserError as error:
            raise UserError(f"{path}, line {line_number}: {error}") from None
        if isinstance(direction, Utterance):
            direction = replace(direction, place=f"{path}, line {line_number},")
        directions.append(direction)
    return [direction for direction in directions if direction]


def parse_line(line: str, folder: Path = Path()) -> Direction | None:
    """None for a blank line or a comment. A file to load or hear is looked for in `folder`."""
    whole = without_controls(line).strip()
    line = whole.partition("#")[0].strip()
    if not line:
        return None
    if len(line) > MAX_LINE:  # still long enough to be refused with the limit that it breaks
        return Utterance(line[:MAX_LINE])
    uncut = _COMMENT.split(whole[:MAX_LINE], 1)[0].strip()
    uncut = uncut if "#" in uncut else ""
    if voice := _VOICE.fullmatch(line):
        return Utterance(voice[2].strip(), voice[1].lower(), uncut.partition(":")[2])
    for pattern, direction in ((_LOAD, Load), (_HEAR, Hear)):
        if named := pattern.fullmatch(uncut or line):
            return direction(folder / os.path.expanduser(named[1]))  # noqa: PTH111 - pathlib's raises for an unknown user
    match words(line):
        case ["wait", *rest] if rest:
            return _wait(line, rest) or Utterance(line)
        case ["press" | "hold" as action, button] | ["press" | "hold" as action, "the", button, "button"]:
            if button in BUTTONS:
                return Gesture(button, Action(action))
            if button not in _IDIOMS:
                raise UserError(f'there is no "{button}" button. {suggest(button, BUTTONS)}')
    return Utterance(line, uncut=uncut)


def _wait(line: str, rest: list[str]) -> Wait | None:
    length = " ".join(re.sub(r"^\W*wait[\s,:]*(for\s)?", "", line.lower()).split())
    if rest[0] in ("a", "an") and length.endswith(("!", "?")):  # "Wait a minute!"
        return None
    seconds = read_length(length.rstrip(".! "))
    if seconds is not None and 0 <= seconds <= MAX_WAIT_S:
        return Wait(seconds)
    near_miss = re.fullmatch(r"wait \d\S* \w+", line.lower()) or (rest[-1] in UNITS_S and len(rest) <= 4)
    meant = seconds is not None or near_miss
    if not meant and (len(line.split()) > 2 or rest[0] in _IDIOMS):
        return None
    raise UserError(f'"{line[:40]}" needs a number of seconds from 0 to {MAX_WAIT_S}. Write, for example: wait 90')
