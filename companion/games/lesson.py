"""A lesson: Sensei talks a table through something in short steps, and each waits for them.

A lesson is a generator of steps. It is run again from the top after every command, and is sent the answers that it has
had, so it may look at the view as it is now. docs/developers/adding-a-game.md has an example.
"""

from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any, TypeAlias

from msgspec import Struct

from companion.inputs import Command

NEXT = "next"
YES_OR_NO = {"yes": "yes", "no": "no"}


class Tell(Struct, frozen=True):
    """Say something, then wait for one of the calls in `awaits`, or for "next" if there are none."""

    text: str
    awaits: tuple[str, ...] = ()


class Until(Struct, frozen=True):
    """Say something, then wait for as long as the lesson still yields this step."""

    text: str


class Question(Struct, frozen=True):
    """The lesson is sent the answer, or None if it was skipped or the table gave one of `awaits` itself."""

    text: str
    choices: Mapping[str, str]
    """The answer that each wording gives."""
    then: str = ""
    """The command to give, in the grammar's words, with `{}` for the answer."""
    awaits: tuple[str, ...] = ()
    turn: int = 0
    """Tells apart questions that have the same words."""


class Give(Struct, frozen=True):
    """A command that the lesson gives at once."""

    command: str | Command


class End(Struct, frozen=True):
    text: str


LessonStep: TypeAlias = Tell | Until | Question | Give | End
Steps: TypeAlias = Generator[LessonStep, str | None, None]
Lesson: TypeAlias = Callable[[Any, Any], Steps]
"""A lesson is given the table's view as it was when the lesson began, and as it is now."""


def one_of(choices: Iterable[str]) -> dict[str, str]:
    return {choice: choice for choice in choices}


def answers_to(step: LessonStep | None) -> dict[str, str]:
    """What can be said to a step. Outside a lesson, the grammar has none of these words."""
    onward = dict.fromkeys((NEXT, "done", "go on", "skip"), NEXT) if step else {}
    return onward | (dict(step.choices) if isinstance(step, Question) else {})
