"""The object that a game's rules use to read a command, change the state and report what happened."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, Generic, NoReturn, Self, TypeVar

from msgspec.structs import replace

from companion.games.game import Dice, Moment, State, Step, Turn
from companion.games.happening import Asked as Asked
from companion.games.happening import Happening
from companion.inputs import Command

Options = TypeVar("Options")


class Refused(Exception):
    """The command changes nothing. The happenings say why, or ask a question."""

    def __init__(self, *happenings: object) -> None:
        self.happenings = happenings


@dataclass
class Umpire(Generic[State, Options]):
    """The context of one command. A rule is a function that takes this and returns nothing.

    The state is frozen, so each change puts a new one in its place. A game may add its own helpers in a subclass.
    """

    state: State
    command: Command
    turn: Turn
    options: Options
    happenings: list[object] = field(default_factory=list)
    fresh: bool = False
    minor: bool = False
    """A rule may set `fresh` and `minor`, which `Step` explains."""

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

    def tell(self, *happenings: object, **details: object) -> None:
        """Report what happened: the name of an entry in the game's wording, with its details, or any other object."""
        self.happenings += [Happening(str(each), details) for each in happenings] if details else happenings

    def refuse(self, *happenings: object, **details: object) -> NoReturn:
        """Drop all that the command has changed and told, and tell only this."""
        self.happenings = []
        self.tell(*happenings, **details)
        raise Refused(*self.happenings)

    def confirm(self, question: object, *reasons: object, **details: object) -> None:
        """Go no further until the players have said yes, which gives the command again."""
        if not self.args.get("confirmed"):
            self.refuse(*reasons, self.asking(question, **details))

    def asking(self, question: object, yes: Command | None = None, /, **details: object) -> Asked:
        """A question to tell. A yes gives the command `yes`, or else this command again, confirmed."""
        yes = yes or replace(self.command, args=self.args | {"confirmed": True})
        return Asked(Happening(str(question), details) if details else question, yes)


def functions_in(*modules: ModuleType) -> dict[str, Callable[..., Any]]:
    """The public functions that these modules define, by name. It saves listing each rule beside its call."""
    found: dict[str, Callable[..., Any]] = {}
    for module in modules:
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and not name.startswith("_"):
                if name in found:
                    raise ValueError(f"{name} is defined in both {found[name].__module__} and {module.__name__}")
                found[name] = function
    return found
