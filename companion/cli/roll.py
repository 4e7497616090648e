"""`companion roll`."""

from collections import deque
from typing import Annotated

from typer import Argument

from companion.cli import options
from companion.cues import Say
from companion.errors import UserError
from companion.games import NAMES, dice
from companion.grammar import build_grammar
from companion.grammar.notation import find_roll, read_roll
from companion.inputs import Command
from companion.table.roller import Roller
from companion.terminal.lines import JsonLines


def roll(
    what: Annotated[
        list[str] | None, Argument(help='As it is typed or said: "2d6+1>=9", "d20", "dull caltrops", "a coin".')
    ] = None,
    faces: options.Faces = None,
    json: options.Json = False,
) -> None:
    """Roll any dice, 2d6 unless told otherwise. Nothing is saved."""
    command = _command(" ".join(what or ["2d6"]))
    roller = Roller(command.args.get("faces", ()), deque(options.faces(faces)))
    rolled = roller.describe(dice.roll(command, roller))
    if json:
        JsonLines().show(rolled, 0.0)
    else:
        print(*(cue.text for cue in dice.tell_roll(rolled, command.args.get("modifier", 0)) if isinstance(cue, Say)))


def _command(said: str) -> Command:
    command = read_roll(said if find_roll(said) else f"2d6 {said}")
    if command is None:
        grammar = build_grammar(NAMES[0], {})
        readings = (
            grammar.read_command(lead + said)[0] for lead in ("roll ", "roll a ", "roll 2d6 ", "flip ", "flip a ")
        )
        command = next((each for each in readings if each and each.call in dice.ROLLS), None)
    if command is None:
        raise UserError(f'"{said[:40]}" is not a roll. Try: caltrops, d20, "3d6 - 2", 2d20kh1, "2d6+1>=9", or a coin.')
    if objection := dice.objection(command):
        raise UserError(f'"{said[:40]}" is past the limits. {objection}')
    return command
