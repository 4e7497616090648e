"""The options that several commands share."""

import re
from pathlib import Path
from typing import Annotated

from typer import Option

from companion.errors import UserError, suggest
from companion.games import NAMES, levels
from companion.games.dice import MOST_SIDES
from companion.games.game import Opening
from companion.play.request import Request

MAX_MINUTES = 1440

GameName = Annotated[str | None, Option("--game", metavar="|".join(NAMES), help="The game to play.")]
Level = Annotated[int | None, Option(metavar="N", help="The exam's level, from 1 to 10.")]
Minutes = Annotated[float | None, Option(metavar="M", help="The timer's length. Fractions are allowed.")]
Started = Annotated[bool, Option("--started", help="Skip the roll call or set-up.")]
Faces = Annotated[str | None, Option("--dice", metavar="4,4,1", help="The next faces, for tests.")]
Files = Annotated[list[Path] | None, Option("--load", metavar="FILE", help="A scroll, sheet or manor to load first.")]
Model = Annotated[Path | None, Option(envvar="COMPANION_MODEL", metavar="DIR_OR_ZIP", help="A Vosk speech model.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
RecordTo = Annotated[Path | None, Option("--record", metavar="DIR", help="Save the audio, with what was heard.")]


def game_name(given: str | None) -> str | None:
    if given is not None and given.lower() not in NAMES:
        raise UserError(f'There is no game "{given}". {suggest(given, NAMES)}')
    return given and given.lower()


def faces(given: str | None) -> tuple[int, ...]:
    found = re.findall(r"[^\s,;]+", given or "")
    if wrong := [face for face in found if not re.fullmatch("[1-9][0-9]{0,3}", face) or int(face) > MOST_SIDES]:
        raise UserError(f'--dice: "{wrong[0]}" is no face. Give numbers from 1 to {MOST_SIDES}, as in --dice 4,4,1.')
    return tuple(map(int, found))


def request(
    game: str | None,
    level: int | None,
    minutes: float | None,
    started: bool,
    dice: str | None,
    files: list[Path] | None,
    model: Path | None,
    json: bool,
    record_to: Path | None,
) -> Request:
    if level is not None and level not in (known := levels()):
        raise UserError(f"--level: there is no level {level}. Give one from {known[0]} to {known[-1]}.")
    if minutes is not None and not 0 < minutes <= MAX_MINUTES:
        raise UserError(f"--minutes: {minutes:g} is no length for a timer. Give more than 0, up to {MAX_MINUTES}.")
    opening = Opening(level, minutes, started)
    return Request(game_name(game), opening, faces(dice), tuple(files or ()), model, json, record_to)
