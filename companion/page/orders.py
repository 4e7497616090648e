"""From a line that a page sent to the commands that its seat may give."""

from msgspec.structs import replace

from companion.errors import UserError
from companion.games.game import TABLE
from companion.grammar.grammar import MAX_WORDS
from companion.inputs import Command, Source
from companion.table.window import Window
from companion.words import tokens

TABLE_ONLY = frozenset({"new_game", "play", "shut_down"})
"""These end everyone's game, so they are not given from the privacy of a seat."""
MAX_SHOUTS = 5


def read_order(table: Window, seat: str, line: str) -> list[Command]:
    """Raises `UserError` with a refusal, which is for the sender's eyes alone."""
    grammar = table.grammar()
    if len(tokens(line)) > MAX_WORDS:
        raise UserError(f"That is over the limit of {MAX_WORDS} words. Shorten it.")
    command, named = grammar.read_command(line)
    shouts = [] if command and named else grammar.read_shouts(line)
    if len(shouts) > MAX_SHOUTS:
        raise UserError(f"That is over the limit of {MAX_SHOUTS} shouts at once.")
    found = shouts or ([command] if command else [])
    if not found:
        raise UserError(f'"{line[:80]}" is not a command here. The phrase card lists them.')
    expected = table.expectations()
    if any(not expected.of(shout.call, shout.args.get("who")) for shout in shouts):
        raise UserError("That is no call just now.")
    commands = [replace(each, by=None if seat == TABLE else seat, source=Source.PAGE) for each in found]
    for each in commands:
        if shouts or each.call in grammar.game_phrases:
            if not table.allows(seat, each):
                raise UserError("That is for another seat to do.")
        elif each.call in TABLE_ONLY and seat != TABLE:
            raise UserError("That is done from the table view.")
    return commands
