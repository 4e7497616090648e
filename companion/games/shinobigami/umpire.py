"""The shorthands of Shinobigami's rules."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from companion.events import Rolled
from companion.games.shinobigami.happenings import Event, Prompt, Refusal, Reminder, Told
from companion.games.shinobigami.ninja import Ninja
from companion.games.shinobigami.options import Options
from companion.games.shinobigami.state import Fight, Session
from companion.games.umpire import Umpire
from companion.words import listed

T = TypeVar("T")


class SessionUmpire(Umpire[Session, Options]):
    @property
    def other(self) -> str:
        if self.args["other"] == self.who:
            self.refuse(Told(Refusal.THEMSELVES, self.who))
        return str(self.args["other"])

    @property
    def ninja(self) -> Ninja:
        return self.state.ninja(self.who)

    @property
    def fight(self) -> Fight:
        if self.state.fight is None:
            self.refuse(Refusal.NO_FIGHT)
        return self.state.fight

    def mark(self, who: str, **fields: object) -> None:
        """Change a character's sheet, which also puts them on the books."""
        self.note(ninjas={**self.state.ninjas, who: replace(self.state.ninja(who), **fields)})

    def mark_fight(self, **fields: object) -> None:
        self.note(fight=replace(self.fight, **fields))

    def names(self, many: Iterable[str]) -> str:
        return listed(self.state.ninja(who).name for who in many if who)

    def tell(self, *happenings: object) -> None:
        """The rules know characters by key, and the table by name."""
        for each in happenings:
            told = Told(each) if isinstance(each, Event | Prompt | Reminder | Refusal) else each
            if isinstance(told, Told):
                told = replace(told, who=self.names([told.who]), other=self.names([told.other]))
            super().tell(told)

    def draw(self, entries: Sequence[T]) -> T:
        """One entry at random, as a table would draw it: with a d6, rolled again if it overshoots."""
        while len(entries) > 1:
            (face,) = self.dice.roll(1, max(6, len(entries)))
            self.tell(Rolled((face,), total=face))
            if face <= len(entries):
                return entries[face - 1]
        return entries[0]


def adding(items: tuple[T, ...], *more: T) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*items, *more)))


def without(items: Iterable[T], unwanted: object) -> tuple[T, ...]:
    return tuple(item for item in items if item != unwanted)


def without_key(table: dict[T, Any], unwanted: object) -> dict[T, Any]:
    return {key: value for key, value in table.items() if key != unwanted}
