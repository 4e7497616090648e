"""The `[shinobigami]` table of the settings."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.documents import COMMA_SEPARATED, Document
from companion.games.shinobigami.ninja import NAME_ADVICE, is_name


class Options(Struct, frozen=True):
    cycles: Annotated[int, Meta(ge=1, le=9)] = 3
    mission_merit: Annotated[int, Meta(ge=0, le=20)] = 1
    secret_merit: Annotated[int, Meta(ge=0, le=20)] = 3
    scene_minutes: Annotated[float, Meta(ge=0.01, le=1440)] | None = None
    own_dice: bool = False
    """A check waits for the table's dice."""
    fumble_table: Literal["always", "drama", "never"] = "always"
    names: Annotated[tuple[str, ...], Meta(max_length=20), COMMA_SEPARATED] = ()
    """Names to listen for before they have a sheet."""


def read_options(settings: Document) -> Options:
    options = settings.convert(Options)
    for name in options.names:
        if not is_name(name):
            raise settings.error(f'"{name[:40]}" cannot be a name. {NAME_ADVICE}', "names", name)
    return options
