"""Helpers for Shinobigami's rules."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from companion.events import Rolled
from companion.games.shinobigami.ninja import Ninja
from companion.games.shinobigami.options import Options
from companion.games.shinobigami.state import Fight, Session
from companion.games.shinobigami.tables import Fact
from companion.games.umpire import Umpire

T = TypeVar("T")


class SessionUmpire(Umpire[Session, Options]):
    @property
    def other(self) -> str:
        if self.args["other"] == self.who:
            self.refuse("themselves", who=self.who)
        return str(self.args["other"])

    @property
    def ninja(self) -> Ninja:
        return self.state.ninja(self.who)

    @property
    def fight(self) -> Fight:
        if self.state.fight is None:
            self.refuse("no_fight")
        return self.state.fight

    def note_ninja(self, who: str, **fields: object) -> None:
        """Change a character's sheet. A character who is new gets one."""
        self.note(ninjas={**self.state.ninjas, who: replace(self.state.ninja(who), **fields)})

    def note_knowledge(self, who: str, of: str, facts: tuple[Fact, ...]) -> None:
        knows = self.state.ninja(who).knows
        self.note_ninja(who, knows={**knows, of: facts} if facts else without_key(knows, of))

    def note_fight(self, **fields: object) -> None:
        self.note(fight=replace(self.fight, **fields))

    def written(self, limit: int, *, title: bool = False) -> str:
        """The command's free text. A sentence keeps its full stop, and a title does not."""
        text = " ".join(self.args["words"].split())
        text = text.rstrip(". ") if title else text
        if len(text) > limit:
            self.refuse("too_long", limit=limit)
        return text

    def names(self, many: Iterable[str]) -> str:
        return self.state.names(many)

    def tell(self, *happenings: object, **details: object) -> None:
        """The rules know characters by key, but the players hear their names."""
        names = {slot: self.names([str(details[slot])]) for slot in ("who", "other") if slot in details}
        super().tell(*happenings, **details | names)

    def draw(self, entries: Sequence[T]) -> T:
        """One entry at random, as the players would pick it: with a d6, rolled again if it is too high."""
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
