"""What passes between the program and its recognizer's process."""

from typing import NamedTuple

from msgspec import Struct

from companion.expectations import ShoutUpdate
from companion.grammar.attention import Attention
from companion.hearing.signal.buffer import Sound
from companion.inputs import Addressed, Command, Health, NearMiss, Speech


class Recognized(NamedTuple):
    command: Command
    seconds: float
    """How long it took to say."""
    is_shout: bool = False
    whispered: bool = False
    over_talk: bool = False


class Feed(Struct):
    sound: Sound | None = None
    attention: Attention | None = None
    """Sent when it has changed. Its grammar is None unless that has changed too."""
    played: list[Sound] = []
    saying: str = ""
    """What the box itself said while the `sound` was heard."""
    updates: list[ShoutUpdate] = []
    after_gap: bool = False
    """Sound was left out before this."""


class Reply(Struct):
    """The answer to a request. It comes early when something is caught, so that the game can change what to expect."""

    caught: list[Recognized] = []
    taken_s: float = 0.0
    """How much sound this reply accounts for."""
    left_s: float = 0.0
    more: bool = False
    """Sound is left over. A request without any goes on with it."""
    lost_words: list[str] | None = None
    """After a new grammar, the table's own words that cannot be heard."""
    pcm: bytes = b""
    """What was heard, as 16-bit mono at 16 kHz, if it is being recorded."""
    told: list[Speech | Addressed | NearMiss | Health] = []
    """What else the table should know, after the commands."""


class Refusal(Struct):
    """The recognizer cannot work until a person puts something right."""

    message: str
