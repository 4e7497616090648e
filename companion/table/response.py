"""What goes into the one path from words to a command, and what comes out of it."""

from dataclasses import dataclass, field

from companion.cues import Ask, Cue
from companion.events import Heard
from companion.games.offer import ANYONE
from companion.inputs import Command, Speech
from companion.understanding.meanings import Order


@dataclass(frozen=True)
class Message:
    """Some words that reached the table: spoken, typed, from a script or from a page."""

    text: str
    by: str | None = None
    seat: str = ANYONE
    addressed: bool = False
    """They are meant for the companion, even if they lack its name."""
    speech: Speech | None = None
    """How they were heard, if they were spoken."""
    phrase: Command | None = None
    """The exact phrase, if hearing was sure of one."""

    @property
    def spoken(self) -> bool:
        return bool(self.speech or self.phrase)

    @property
    def overheard(self) -> bool:
        """They may be part of the story, so only a clear order or question counts, and nothing else gets a reply."""
        return self.speech is not None and not self.speech.sure


@dataclass
class Response:
    """Do this, answer this, ask this, or not understood. An empty one is table talk. Nothing has been done yet."""

    commands: list[Command] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    """What to say after the commands: the answers, or why the words were not understood."""
    question: Ask | None = None
    understood: bool = True
    private: bool = False
    """The words were refused because they may hold private text."""
    exact: bool = False
    """The commands were given in the grammar's own words."""
    heard: list[Heard] = field(default_factory=list)
    """The questions that the cues answer."""
    incomplete: Order | None = None
    """The order that the question asks a value for."""
