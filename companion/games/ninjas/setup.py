"""The options of one exam: the level, the timer, who has which Role, and who is Front."""

from msgspec.structs import replace

from companion.games.ninjas.state import Outcome, Phase, Terms
from companion.games.ninjas.tally import Correction
from companion.games.ninjas.umpire import ExamUmpire
from companion.grammar.lengths import seconds_in


def level(umpire: ExamUmpire) -> None:
    umpire.move_on_if_over()
    umpire.tell("level_is", level=umpire.args["level"])
    _set_terms(umpire, replace(umpire.state.terms, level=umpire.args["level"]))


def switch(umpire: ExamUmpire) -> None:
    umpire.move_on_if_over()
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


def minutes(umpire: ExamUmpire) -> None:
    """A length that has already passed is taken as the time left, so that it cannot fail the exam."""
    umpire.move_on_if_over()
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


def assign(umpire: ExamUmpire) -> None:
    umpire.move_on_if_over()
    umpire.expect_player()
    before = umpire.state
    umpire.enter(Correction(roles={umpire.who: umpire.args["role"]}))
    displaced = (ninja for ninja in before.players if umpire.state.roles_of(ninja) != before.roles_of(ninja))
    umpire.tell("roles_are", roles=umpire.role_names([umpire.who, *displaced]))
    if not before.terms.has("roles"):
        umpire.tell("no_roles")


def roles(umpire: ExamUmpire) -> None:
    exam = umpire.state
    umpire.tell("roles_are" if exam.terms.has("roles") else "no_roles", roles=umpire.role_names(exam.players))
    if exam.terms.has("roles") and (free := [key for key in umpire.in_force.all_roles if not exam.holder(key)]):
        umpire.tell("free_roles", names=[*map(umpire.role_name, free)])


def explain(umpire: ExamUmpire) -> None:
    umpire.tell("explained", role=umpire.in_force.all_roles[umpire.args["role"]])


def choose_front(umpire: ExamUmpire) -> None:
    umpire.move_on_if_over()
    umpire.expect_player()
    umpire.enter(Correction(front=umpire.who))
    umpire.note(asked_front_at=None)
    umpire.tell("front_chosen", who=umpire.who)


def set_front(umpire: ExamUmpire) -> None:
    if umpire.state.phase is Phase.PLAYING:
        umpire.expect_player()
        umpire.enter(Correction(front=umpire.who))
        umpire.tell("front_is", who=umpire.who)
    else:
        choose_front(umpire)
