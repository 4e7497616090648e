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
    by: str | None
    lately: Sequence[str]
    """Who has been named, the latest first."""
    spoken: bool
    side_timer: bool
    """One is set or has just rung, so "the timer" is not the game's clock."""
    figure: Callable[[str, Mapping[str, Any]], Any]
    """By call and slot, as in "set_stars.count", and the other values: the figure that it would replace."""
    refuses: Callable[[Command], bool]


@dataclass(frozen=True)
class Order:
    """One of the grammar's calls, which may be a question such as `score`, with the values that were found for it."""

    call: str
    values: dict[str, Any]
    command: Command | None = None
    lacking: tuple[str, ...] = ()
    """The slots still to be asked for. With neither these nor a command, the values do not go together."""
    sure: bool = True
    unplaced: str = ""
    """The words that it could not account for, if they may be said back."""


@dataclass(frozen=True)
class Query:
    """A question about play, or about the rules."""

    topic: str
    subjects: dict[str, Any]
    ruling: str = ""
    """The answer, if it is about the rules."""


@dataclass(frozen=True)
class Dismissal:
    """Nothing is wanted, as in "never mind"."""

    denial: bool = False
    """It denies or forbids something, as "don't roll yet" does."""


@dataclass(frozen=True)
class NotUnderstood:
    nearest: str | None = None
    """The call that it nearly was."""
    unplaced: str = ""
    foreign: bool = False
    """It is about something that the companion does not do."""


Meaning: TypeAlias = Order | Query | Dismissal | NotUnderstood
