"""Who is playing, and on what terms: the level, the timer, the Roles and the first Front."""

from functools import wraps

from msgspec.structs import replace

from companion.games.ninjas.state import MAIN_COLOURS, Outcome, Phase, Terms
from companion.games.ninjas.tally import Correction
from companion.games.ninjas.umpire import ExamRule, ExamUmpire
from companion.grammar.lengths import seconds_in


def _for_next_exam(rule: ExamRule) -> ExamRule:
    """After the end, a choice is meant for the next exam, and the finished one stays as it was."""

    @wraps(rule)
    def choose(umpire: ExamUmpire) -> None:
        if umpire.state.outcome:
            umpire.confirm_leaving()
            umpire.next_exam()
        rule(umpire)

    return choose


def sit(umpire: ExamUmpire) -> None:
    """A phone has taken the seat of Yellow or Purple."""
    umpire.minor = True
    umpire.seat(umpire.who)
    umpire.note(by_phone=(*umpire.state.by_phone, umpire.who))


def stand(umpire: ExamUmpire) -> None:
    """The phone has given the seat up again."""
    umpire.minor = True
    umpire.note(by_phone=tuple(ninja for ninja in umpire.state.by_phone if ninja != umpire.who))
    if umpire.who in umpire.state.players:
        _remove(umpire)


def leave(umpire: ExamUmpire) -> None:
    exam, who = umpire.state, umpire.who
    if who in MAIN_COLOURS:
        umpire.refuse("needs_three")
    if who not in exam.players or exam.outcome:
        umpire.refuse("not_playing", who=who)
    umpire.tell("left", who=who)
    _remove(umpire)


def _remove(umpire: ExamUmpire) -> None:
    before, who = umpire.state, umpire.who
    if before.roles[who] and (heir := next((ninja for ninja, role in before.roles.items() if not role), None)):
        umpire.enter(Correction(roles={heir: before.roles[who]}))
        umpire.tell("roles_are", roles=umpire.list_roles({heir: before.roles[who]}))
    umpire.enter(Correction(left=who))
    umpire.note(roll_call={ninja: at for ninja, at in before.roll_call.items() if ninja != who})
    if before.best.front == who:
        umpire.tell("front_is", who=umpire.state.best.front)


@_for_next_exam
def level(umpire: ExamUmpire) -> None:
    umpire.tell("level_is", level=umpire.args["level"])
    _set_terms(umpire, replace(umpire.state.terms, level=umpire.args["level"]))


@_for_next_exam
def switch(umpire: ExamUmpire) -> None:
    rule, on = umpire.args["rule"], umpire.args["switch"] == "on"
    umpire.tell("switched", rule=rule, on=on)
    _set_terms(umpire, umpire.state.terms.switched(rule, on))


def _set_terms(umpire: ExamUmpire, terms: Terms) -> None:
    """A timer that comes on after its length has passed runs from now, so that it cannot fail the exam."""
    umpire.note(terms=terms)
    deadline_s = umpire.state.deadline_s
    if umpire.state.phase is Phase.PLAYING and deadline_s is not None and deadline_s <= umpire.moment.clock_s:
        umpire.note(added_s=umpire.elapsed_s)
        umpire.tell("time_left", seconds=terms.minutes * 60)


@_for_next_exam
def minutes(umpire: ExamUmpire) -> None:
    """A length that has already passed is taken as the time left, so that it cannot fail the exam."""
    length_s, elapsed_s = seconds_in(umpire.args), umpire.elapsed_s
    added_s = elapsed_s if length_s <= elapsed_s else 0.0
    length = length_s / 60 if length_s % 60 else length_s // 60
    umpire.note(terms=replace(umpire.state.terms, minutes=length).switched("timer", True), added_s=added_s)
    umpire.tell("time_left", seconds=length_s + added_s - elapsed_s)


def add_minutes(umpire: ExamUmpire) -> None:
    _move_deadline(umpire, seconds_in(umpire.args))


def cut_minutes(umpire: ExamUmpire) -> None:
    _move_deadline(umpire, -seconds_in(umpire.args))


def restart_clock(umpire: ExamUmpire) -> None:
    if umpire.state.phase is Phase.ROLL_CALL:
        umpire.refuse("not_started")
    _move_deadline(umpire, None)


def _move_deadline(umpire: ExamUmpire, by_s: int | None) -> None:
    """With no length, the clock restarts. More time rescues a failed exam, and less can never fail one."""
    exam = umpire.state
    if not exam.terms.has("timer"):
        umpire.refuse("no_timer")
    if exam.outcome is Outcome.PASSED:
        umpire.refuse("already_passed")
    length_s = exam.terms.minutes * 60
    had_s = length_s + exam.added_s - umpire.elapsed_s
    left_s = length_s if by_s is None else had_s + by_s
    if left_s <= 0:
        umpire.refuse("too_little_left", left_s=had_s)
    if exam.ended_s is not None:
        umpire.state = exam.reopened()
        umpire.tell("reopened")
    umpire.note(added_s=umpire.elapsed_s + left_s - length_s)
    umpire.tell("clock_restarted" if by_s is None else "clock_moved", by_s=by_s, left_s=left_s)


@_for_next_exam
def assign(umpire: ExamUmpire) -> None:
    umpire.expect_player()
    before = umpire.state
    exam = umpire.state = before.with_calls(Correction(roles={umpire.who: umpire.args["role"]}))
    displaced = {ninja: role for ninja, role in exam.roles.items() if role != before.roles[ninja]}
    umpire.tell("roles_are", roles=umpire.list_roles({umpire.who: exam.roles[umpire.who]} | displaced))
    if not exam.terms.has("roles"):
        umpire.tell("no_roles")


def roles(umpire: ExamUmpire) -> None:
    umpire.tell(
        "roles_are" if umpire.state.terms.has("roles") else "no_roles", roles=umpire.list_roles(umpire.state.roles)
    )


def explain(umpire: ExamUmpire) -> None:
    umpire.tell("explained", role=umpire.options.all_roles[umpire.args["role"]])


@_for_next_exam
def choose_front(umpire: ExamUmpire) -> None:
    umpire.seat(umpire.who)
    umpire.enter(Correction(front=umpire.who))
    umpire.note(asked_front_at=None)
    umpire.tell("front_chosen", who=umpire.who)


@_for_next_exam
def set_front(umpire: ExamUmpire) -> None:
    umpire.expect_player()
    if umpire.state.phase is Phase.ROLL_CALL:
        choose_front(umpire)
    else:
        umpire.enter(Correction(front=umpire.who))
        umpire.tell("front_is", who=umpire.who)
