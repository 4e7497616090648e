"""Helpers for the exam's rules."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeAlias

from msgspec.structs import replace

from companion.games.game import Opening
from companion.games.ninjas.options import Options
from companion.games.ninjas.state import Exam, new_exam
from companion.games.ninjas.tally import Call, Correction, Shout
from companion.games.umpire import Umpire
from companion.inputs import Command


class ExamUmpire(Umpire[Exam, Options]):
    @property
    def in_force(self) -> Options:
        """The settings, with the house rules applied."""
        return self.state.house_rules.applied_to(self.options)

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
        if isinstance(call, Correction) and not self.fresh:
            call = replace(call, at_s=round(self.elapsed_s, 1))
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
        return self.in_force.role_name(key)

    def role_names(self, ninjas: Iterable[str]) -> dict[str, list[str]]:
        return {ninja: [*map(self.role_name, self.state.roles_of(ninja))] for ninja in ninjas}

    def tell_new_roles(self, before: Exam) -> None:
        if changed := [ninja for ninja in self.state.players if self.state.roles_of(ninja) != before.roles_of(ninja)]:
            self.tell("roles_are", roles=self.role_names(changed))

    def seat(self, ninja: str) -> None:
        """Bring a ninja in, with three stars and the first Role that is free."""
        self.enter(Correction(joined=ninja, offered=tuple(self.in_force.all_roles)))
        self.note(gone=tuple(other for other in self.state.gone if other != ninja))

    def welcome(self, *ninjas: str) -> None:
        """Seat these ninjas and say so. If any is left without a Role, offer to add one."""
        with_roles = self.state.terms.has("roles")
        for ninja in ninjas:
            self.seat(ninja)
            role = self.state.roles[ninja] if with_roles else None
            self.tell("joined", who=ninja, role=role and self.role_name(role))
        lacking = self.state.without_role
        if with_roles and {*ninjas} & {*lacking} and (spare := self.in_force.spare_roles(len(lacking))):
            offered = {ninja: role.name for ninja, role in zip(lacking, spare, strict=False)}
            self.tell(self.asking("no_free_role", Command("add_spare_roles", text="add a Role"), offered=offered))

    def expect_player(self) -> None:
        """Naming a ninja who is not playing brings them in. Once stars are flying, Sensei asks first."""
        if self.who in self.state.players:
            return
        if self.state.has_thrown or self.who in self.state.gone:
            self.confirm("bring_in", who=self.who)
        self.seat(self.who)
        self.tell("joined", who=self.who, role=None)

    def confirm_leaving(self) -> None:
        if self.state.seems_in_play(self.moment.clock_s):
            self.confirm("leave_exam")

    def move_on_if_over(self) -> None:
        """After the end, a choice is meant for the next exam, and the finished one stays as it was."""
        if self.state.outcome:
            self.confirm_leaving()
            self.next_exam(self.state.staying)

    def next_exam(self, team: Collection[str]) -> None:
        last = self.state
        self.state, self.fresh = new_exam(last, self.options, Opening()), True
        for ninja in (ninja for ninja in team if ninja not in self.state.players):
            self.seat(ninja)
        for ninja in (ninja for ninja in self.state.players if ninja not in team):
            self.enter(Correction(left=ninja))
        self.note(gone=last.gone, by_phone=tuple(ninja for ninja in last.by_phone if ninja in team))


ExamRule: TypeAlias = Callable[[ExamUmpire], None]
