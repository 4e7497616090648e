"""`companion roll`."""

from collections import deque
from typing import Annotated

from typer import Argument

from companion.cli import options
from companion.cues import Say
from companion.errors import UserError
from companion.games import NAMES, dice
from companion.grammar import build_grammar
from companion.table.roller import Roller
from companion.terminal.lines import JsonLines


def roll(
    what: Annotated[list[str] | None, Argument(help='As it is said: "dull caltrops", "2d6 target 9", "a die".')] = None,
    faces: options.Faces = None,
    json: options.Json = False,
) -> None:
    """Roll dice, 2d6 unless told otherwise. Nothing is saved."""
    said = " ".join(what or ["2d6"])
    grammar = build_grammar(NAMES[0], {})
    readings = (grammar.read_command(f"roll {lead}{said}")[0] for lead in ("", "a ", "2d6 "))
    command = next(filter(None, readings), None)
    if command is None:
        raise UserError(f'"{said}" is not a roll. Try: caltrops, dull caltrops, 2d6 target 9 plus 1, or a die.')
    rolled = dice.roll(command, Roller(command.args.get("faces", ()), deque(options.faces(faces))))
    if json:
        JsonLines().show(rolled, 0.0)
    else:
        print(*(cue.text for cue in dice.tell_roll(rolled) if isinstance(cue, Say)))
