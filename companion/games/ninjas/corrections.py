"""Commands that begin with "Sensei": the options of the exam, and corrections to the score."""

from functools import wraps

from msgspec.structs import replace

from companion.games.ninjas.state import Exam, Outcome, Phase, Terms
from companion.games.ninjas.tally import STARS_EACH, Call, Correction, Down, Throw
from companion.games.ninjas.umpire import ExamRule, ExamUmpire
from companion.grammar.lengths import seconds_in

UNSIGNED = ("point", "problem")
RECENT_CALLS, RECENT_S = 3, 30.0
"""How far back "that was Green" looks for a call that named no thrower."""


def _for_next_exam(rule: ExamRule) -> ExamRule:
    """After the end, a choice is meant for the next exam, and the finished one stays as it was."""

    @wraps(rule)
    def choose(umpire: ExamUmpire) -> None:
        if umpire.state.outcome:
            umpire.next_exam()
        rule(umpire)

    return choose


def _about_a_player(rule: ExamRule) -> ExamRule:
    """Naming Yellow or Purple seats them, while they may still join."""

    @wraps(rule)
    def check(umpire: ExamUmpire) -> None:
        if umpire.who not in umpire.state.players and umpire.state.has_thrown:
            umpire.refuse("not_playing", who=umpire.who)
        umpire.seat(umpire.who)
        rule(umpire)

    return check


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
@_about_a_player
def assign(umpire: ExamUmpire) -> None:
    before = umpire.state
    exam = umpire.state = before.with_role(umpire.who, umpire.args["role"])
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


def choose_front(umpire: ExamUmpire) -> None:
    umpire.seat(umpire.who)
    umpire.enter(Correction(front=umpire.who))
    umpire.note(asked_front_at=None)
    umpire.tell("front_chosen", who=umpire.who)


@_for_next_exam
@_about_a_player
def set_front(umpire: ExamUmpire) -> None:
    if umpire.state.phase is Phase.ROLL_CALL:
        choose_front(umpire)
    else:
        umpire.enter(Correction(front=umpire.who))
        umpire.tell("front_is", who=umpire.who)


@_about_a_player
def set_stars(umpire: ExamUmpire) -> None:
    count = umpire.args.get("count", 0)
    _count_stars(umpire, {umpire.who: count}, count <= STARS_EACH * len(umpire.state.players))


def set_all_stars(umpire: ExamUmpire) -> None:
    counts, players = umpire.args["stars"], umpire.state.players
    adds_up = len(counts) == len(players) and sum(counts) == STARS_EACH * len(players)
    _count_stars(umpire, dict(zip(players, counts, strict=False)), adds_up)


def _count_stars(umpire: ExamUmpire, stars: dict[str, int], adds_up: bool) -> None:
    if not umpire.state.terms.has("stars"):
        umpire.refuse("no_stars")
    if not adds_up:
        umpire.refuse(
            "stars_do_not_add_up", players=len(umpire.state.players), stars=STARS_EACH * len(umpire.state.players)
        )
    umpire.enter(Correction(stars=stars))
    umpire.tell("stars_are", stars=umpire.state.best.stars)


@_about_a_player
def set_thrown(umpire: ExamUmpire) -> None:
    if not umpire.state.terms.has("stars"):
        umpire.refuse("no_stars")
    umpire.enter(Correction(thrown={umpire.who: umpire.args["count"]}))
    umpire.tell("score_is", who=umpire.who, thrown=umpire.args["count"])


@_about_a_player
def that_was(umpire: ExamUmpire) -> None:
    heard = {index: call for index, call in enumerate(umpire.state.calls) if not isinstance(call, Correction)}
    if not heard:
        umpire.refuse("no_throw")
    last = max(heard)
    recent = [index for index in list(heard)[-RECENT_CALLS:] if heard[last].at_s - heard[index].at_s <= RECENT_S]
    _credit(umpire, heard, max((index for index in recent if _unsigned(heard[index])), default=last))


@_about_a_player
def credit(umpire: ExamUmpire) -> None:
    _credit(umpire, umpire.state.recent, _counted_back(umpire))


def _counted_back(umpire: ExamUmpire) -> int:
    recent, place = [*umpire.state.recent], umpire.args["place"]
    return int(recent[place - 1]) if place <= len(recent) else umpire.refuse("no_throw")


def _credit(umpire: ExamUmpire, heard: dict[int, Throw | Down], index: int) -> None:
    calls, who, meant = list(umpire.state.calls), umpire.who, heard[index]
    if isinstance(meant, Throw) and meant.to == who:
        umpire.refuse("no_throw")
    calls[index] = replace(meant, by=who, sure=True)
    if isinstance(meant, Down) and isinstance(last_star := heard.get(index - 1), Throw) and _unsigned(last_star):
        calls[index - 1] = replace(last_star, by=who, sure=True)
    umpire.state = umpire.state.with_calls(calls)
    umpire.tell("credited", who=who)


def _unsigned(call: Throw | Down) -> bool:
    return isinstance(call, Down) or call.kind in UNSIGNED


def cancel(umpire: ExamUmpire) -> None:
    exam, kind = umpire.state, umpire.args.get("kind") or umpire.args["role"]
    umpire.tell("cancelled", kind=kind, name=umpire.role_name(kind))
    if kind == "pass" and exam.outcome is Outcome.PASSED:
        umpire.state = exam.reopened()
        return
    index = max((index for index, call in enumerate(exam.calls) if _is(call, kind)), default=None)
    if index is None:
        umpire.refuse("nothing_to_cancel", kind=kind, name=umpire.role_name(kind))
    _strike(umpire, index, only_the_swap=kind == "swap")


def strike(umpire: ExamUmpire) -> None:
    index = _counted_back(umpire)
    call = umpire.state.calls[index]
    kind = call.kind if isinstance(call, Throw) else "down"
    umpire.tell("cancelled", kind=kind, name=umpire.role_name(kind))
    _strike(umpire, index, only_the_swap=False)


def _strike(umpire: ExamUmpire, index: int, *, only_the_swap: bool) -> None:
    exam, calls = umpire.state, list(umpire.state.calls)
    call = calls.pop(index)
    if isinstance(call, Throw) and call.swapped:
        exam = _unswapped(exam, call.swapped)
        umpire.tell("roles_are", roles=umpire.list_roles(exam.roles))
        if only_the_swap:
            calls.insert(index, replace(call, swapped={}))
    umpire.state = exam.with_calls(calls)


def _is(call: Call, kind: str) -> bool:
    if isinstance(call, Throw):
        return bool(call.swapped) if kind == "swap" else call.kind == kind
    return isinstance(call, Down) and kind == "down"


def _unswapped(exam: Exam, swapped: dict[str, str | None]) -> Exam:
    """Exchange the two Roles wherever they are now, which leaves later swaps standing."""
    (first, first_role), (second, second_role) = swapped.items()
    if first_role and second_role:
        return exam.with_role(exam.holder(second_role) or first, first_role)
    return exam.with_role(first, first_role) if first_role else exam.with_role(second, second_role)
