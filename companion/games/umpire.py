"""The one context in which every game's rules run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, NoReturn, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from companion.games.game import Dice, Moment, State, Step, Turn
from companion.inputs import Command

Options = TypeVar("Options")


class Asked(Struct, frozen=True):
    """A question for the table. The game's wording makes an `Ask` of it."""

    question: Any
    yes: Command


class Refused(Exception):
    """The command changes nothing. The happenings say why, or ask a question."""

    def __init__(self, *happenings: object) -> None:
        self.happenings = happenings


@dataclass
class Umpire(Generic[State, Options]):
    """One command being worked out. A rule is a function that takes this and returns nothing.

    The state is frozen, so each change puts a new one in its place. A game may add its own shorthands in a subclass.
    """

    state: State
    command: Command
    turn: Turn
    options: Options
    happenings: list[object] = field(default_factory=list)
    fresh: bool = False
    minor: bool = False
    """A rule sets these two, which mean what they do in a `Step`."""

    def run(self, rule: Callable[[Self], None]) -> Step[State]:
        before = self.state
        try:
            rule(self)
        except Refused as refused:
            return Step(before, refused.happenings, refused=True)
        return Step(self.state, self.happenings, self.fresh, self.minor)

    @property
    def args(self) -> dict[str, Any]:
        return self.command.args

    @property
    def who(self) -> str:
        return str(self.args["who"])

    @property
    def dice(self) -> Dice:
        return self.turn.dice

    @property
    def moment(self) -> Moment:
        return self.turn.moment

    def note(self, **fields: object) -> None:
        self.state = replace(self.state, **fields)

    def tell(self, *happenings: object) -> None:
        self.happenings += happenings

    def refuse(self, *happenings: object) -> NoReturn:
        """Drop all that the command has changed and told, and tell only this."""
        self.happenings = []
        self.tell(*happenings)
        raise Refused(*self.happenings)

    def confirm(self, question: object, *reasons: object) -> None:
        """Go no further until the table has said yes, which gives the command again."""
        if not self.args.get("confirmed"):
            self.refuse(*reasons, self.asking(question))

    def asking(self, question: object) -> Asked:
        return Asked(question, replace(self.command, args=self.args | {"confirmed": True}))
