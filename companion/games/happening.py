"""What a rule reports. The game's wording turns it into words and tones."""

from typing import Any

from msgspec import Struct

from companion.inputs import Command


class Happening(Struct, frozen=True):
    """The name of an entry in `wording.yaml`, with the values for its template. A bare name will also do."""

    name: str
    details: dict[str, Any]


class Asked(Struct, frozen=True):
    """A question for the players, with the command that a yes gives."""

    question: Any
    yes: Command
