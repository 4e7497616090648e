"""Helpers for the exam's rules."""

from collections.abc import Callable
from typing import TypeAlias

from companion.games.game import Opening
from companion.games.ninjas.options import Options
from companion.games.ninjas.state import Exam, new_exam
from companion.games.ninjas.tally import Call
from companion.games.umpire import Umpire


class ExamUmpire(Umpire[Exam, Options]):
    @property
    def elapsed_s(self) -> float:
        return self.state.elapsed_s(self.moment.clock_s)

    @property
    def in_time(self) -> bool:
        """Whether the command was begun before zero, however late it was recognised."""
        deadline_s = self.state.deadline_s
        return deadline_s is not None and self.moment.clock_s - self.command.age_s < deadline_s

    def enter(self, call: Call) -> None:
        self.state = self.state.with_call(call)

    def role_name(self, key: str) -> str:
        role = self.options.all_roles.get(key)
        return role.name if role else key.title()

    def list_roles(self, held: dict[str, str | None]) -> str:
        roles = {who: f"is {self.role_name(role)}" if role else "has no Role" for who, role in held.items()}
        return ", ".join(f"{who.title()} {role}" for who, role in roles.items())

    def seat(self, ninja: str) -> None:
        self.state = self.state.with_player(ninja, self.options)

    def next_exam(self) -> None:
        self.state, self.fresh = new_exam(self.state, self.options, Opening()), True


ExamRule: TypeAlias = Callable[[ExamUmpire], None]
