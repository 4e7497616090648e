"""What the table tells hearing to listen for."""

from msgspec import Struct

from companion.expectations import Expectations
from companion.grammar import Grammar


class Attention(Struct, frozen=True):
    grammar: Grammar
    """The same object for as long as the game and its names stay the same."""
    expectations: Expectations = Expectations()
    answers: frozenset[str] = frozenset()
    """The commands that need no "Sensei", because they answer a question that it just asked."""
    addressed: bool = False
    """The Sensei button is held, so no command needs the name."""
    muted: bool = False
    """Nothing may be decoded or recorded."""
    sensitivity: int = 5
    """From 1, which is seldom wrong, to 9, which seldom misses."""
