"""The guard: how a game tells a line that may give private text. docs/developers/adding-a-game.md has an example."""

from typing import Any

from msgspec import Struct


class Guard(Struct, frozen=True):
    """A line that fits is taken as `call` or else refused. It is never read as another order, or repeated."""

    call: str
    pattern: str
    """A regular expression for the whole line, less the name. `{slot}` stands for any value of that slot of `call`."""
    args: dict[str, Any] = {}
    """The slots that the pattern does not fill."""
    refusal: str = ""
    """An entry of the wording. With one, the line is refused in these words."""
