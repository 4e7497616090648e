"""What a request in a player's own words comes to."""

from dataclasses import dataclass, field

from companion.cues import Cue
from companion.events import Heard
from companion.inputs import Command
from companion.understanding.meanings import Gap


@dataclass
class Response:
    """Nothing has been done yet, and none of it quotes words that were not understood."""

    commands: list[Command] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    """They follow the commands."""
    heard: list[Heard] = field(default_factory=list)
    """The questions that the cues answer."""
    gap: Gap | None = None
    lost: bool = False
