"""What understanding is told of the game, and what a request can turn out to be."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from companion.games.offer import Offer
from companion.grammar import Grammar
from companion.inputs import Command


@dataclass(frozen=True)
class Situation:
    """What understanding may know of the game. None of it is secret."""

    grammar: Grammar
    offers: Sequence[Offer]
    by: str | None = None
    lately: Sequence[str] = ()
    """Who has been named, the latest first."""
    spoken: bool = False
    standing: Callable[[str, Mapping[str, Any]], Any] = lambda *_: None
    """By call and slot, as in "set_stars.count", and the other values: the figure that it would replace."""
    refuses: Callable[[Command], bool] = lambda _: False


@dataclass(frozen=True)
class Filling:
    call: str
    values: dict[str, Any]
    command: Command | None = None
    lacking: tuple[str, ...] = ()
    """With neither this nor a command, the values do not go together."""
    trust: float = 1.0
    """The chance that each value is in its right slot."""
    unused: int = 0
    """How many names and quantities it has no use for."""


@dataclass(frozen=True)
class Order:
    """One of the grammar's calls. It may be a question, such as `score`."""

    command: Command
    sure: bool


@dataclass(frozen=True)
class Gap:
    """An order that lacks a value."""

    begun: Filling
    sure: bool


@dataclass(frozen=True)
class Query:
    """A question about play."""

    topic: str
    subjects: dict[str, Any]


@dataclass(frozen=True)
class Ruling:
    """A question about the rules, with its answer."""

    topic: str
    answer: str


@dataclass(frozen=True)
class Dropped:
    """Nothing is wanted, as in "never mind" and "don't roll yet"."""

    quietly: bool = False


@dataclass(frozen=True)
class Lost:
    nearest: str | None = None
    """The call that it was most like."""


Meaning: TypeAlias = Order | Gap | Query | Ruling | Dropped | Lost
