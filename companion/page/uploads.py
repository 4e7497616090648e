"""A game's file, chosen on a phone. It comes in parts, so that no message need be large."""

from msgspec.structs import replace

from companion.disk.textfile import decode_text
from companion.documents import Document, parse_game_file
from companion.errors import UserError
from companion.games.game import TABLE
from companion.inputs import Command, Source
from companion.page.messages import Upload
from companion.table.window import Window

MAX_FILE_BYTES = 200_000


def gather(so_far: bytearray, part: Upload) -> Document | None:
    """Add a part to those before it, and give the file once it is whole."""
    if part.size > MAX_FILE_BYTES:
        raise UserError(f"{part.name} is over the limit of {MAX_FILE_BYTES // 1000} kB. Choose the sheet's own file.")
    if part.at == 0:
        so_far.clear()
    if part.at != len(so_far) or part.at + len(part.data) > part.size:
        raise UserError("Part of that file was lost on the way. Choose it again.")
    so_far += part.data
    return parse_game_file(decode_text(bytes(so_far), part.name), part.name) if len(so_far) == part.size else None


def read_sheet(table: Window, seat: str, document: Document) -> Command:
    """The game limits it to the seat's own part."""
    command = table.read_file(seat, document)
    command = replace(command, text="loading a sheet", by=None if seat == TABLE else seat, source=Source.PAGE)
    if reason := table.refusal(command):
        raise UserError(reason)
    return command
