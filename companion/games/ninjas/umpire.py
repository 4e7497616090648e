"""Helpers for the exam's rules."""

from collections.abc import Callable
from typing import TypeAlias

from companion.games.game import Opening
from companion.games.ninjas.options import Options
from companion.games.ninjas.state import Exam, new_exam
from companion.games.ninjas.tally import Call, Shout
from companion.games.umpire import Umpire
from companion.inputs import Command


class ExamUmpire(Umpire[Exam, Options]):
    @property
    def elapsed_s(self) -> float:
        return self.state.elapsed_s(self.moment.clock_s)

    @property
    def call_s(self) -> float:
        """The time of a call that is made now. Unlike `elapsed_s`, it does not stop at the result."""
        return round(self.moment.clock_s - self.state.started_s, 1)

    @property
    def in_time(self) -> bool:
        """Whether the command was begun before zero, however late it was recognised."""
        deadline_s = self.state.deadline_s
        return deadline_s is not None and self.moment.clock_s - self.command.age_s < deadline_s

    def enter(self, call: Call) -> None:
        self.state = self.state.with_calls(call)

    def keep_aside(self, call: Shout) -> None:
        """A shout after the Pass is probably talk, so it gets no answer until play is plainly going on."""
        self.minor = True
        if self.state.deadline_s is not None and not self.in_time:
            return
        exam = self.state = self.state.with_aside(call)
        if exam.seems_in_play(self.moment.clock_s) and not exam.doubted:
            self.note(doubted=True)
            self.tell(self.asking("still_playing", Command("reopen", text="we're still playing")))

    def role_name(self, key: str) -> str:
        role = self.options.all_roles.get(key)
        return role.name if role else key.title()

    def list_roles(self, held: dict[str, str | None]) -> str:
        roles = {who: f"is {self.role_name(role)}" if role else "has no Role" for who, role in held.items()}
        return ", ".join(f"{who.title()} {role}" for who, role in roles.items())

    def seat(self, ninja: str) -> None:
        self.state = self.state.with_player(ninja, self.options)

    def expect_player(self) -> None:
        """Naming Yellow or Purple seats them, while they may still join."""
        if self.who not in self.state.players and self.state.has_thrown:
            self.refuse("not_playing", who=self.who)
        self.seat(self.who)

    def confirm_leaving(self) -> None:
        if self.state.seems_in_play(self.moment.clock_s):
            self.confirm("leave_exam")

    def next_exam(self) -> None:
        self.state, self.fresh = new_exam(self.state, self.options, Opening()), True


ExamRule: TypeAlias = Callable[[ExamUmpire], None]
