"""What the table tells Sensei by name: the terms of the exam, and mends to the books."""

from msgspec.structs import replace

from companion.games.ninjas import happenings as told
from companion.games.ninjas.happenings import Event, Refusal
from companion.games.ninjas.state import Exam, Outcome, Phase, Terms
from companion.games.ninjas.tally import STARS_EACH, Call, Correction, Down, Throw
from companion.games.ninjas.umpire import ExamUmpire, Ruling
from companion.grammar.lengths import seconds_in

UNSIGNED = ("point", "problem")
RECENT_CALLS, RECENT_S = 3, 30.0
"""How far back "that was Green" looks for a call that named no thrower."""


def for_next_exam(rule: Ruling) -> Ruling:
    """After the end, a choice is meant for the next exam, and the finished one stays as it was."""

    def choose(umpire: ExamUmpire) -> None:
        if umpire.state.outcome:
            umpire.next_exam()
        rule(umpire)

    return choose


def about_a_player(rule: Ruling) -> Ruling:
    """Naming Yellow or Purple seats them, while they may still join."""

    def check(umpire: ExamUmpire) -> None:
        if umpire.who not in umpire.state.players and umpire.state.has_thrown:
            umpire.refuse(told.NotPlaying(umpire.who))
        umpire.seat(umpire.who)
        rule(umpire)

    return check


@for_next_exam
def level(umpire: ExamUmpire) -> None:
    umpire.tell(told.LevelIs(umpire.args["level"]))
    _agree(umpire, replace(umpire.state.terms, level=umpire.args["level"]))


@for_next_exam
def switch(umpire: ExamUmpire) -> None:
    rule, on = umpire.args["rule"], umpire.args["switch"] == "on"
    umpire.tell(told.Switched(rule, on))
    _agree(umpire, umpire.state.terms.switched(rule, on))


def _agree(umpire: ExamUmpire, terms: Terms) -> None:
    """A timer that comes on after its length has passed runs from now, so that it cannot fail the exam."""
    umpire.note(terms=terms)
    deadline_s = umpire.state.deadline_s
    if umpire.state.phase is Phase.PLAYING and deadline_s is not None and deadline_s <= umpire.moment.clock_s:
        umpire.note(added_s=umpire.elapsed_s)
        umpire.tell(told.TimeLeft(terms.minutes * 60))


@for_next_exam
def minutes(umpire: ExamUmpire) -> None:
    """A length that has already passed is taken as the time left, so that it cannot fail the exam."""
    length_s, elapsed_s = seconds_in(umpire.args), umpire.elapsed_s
    added_s = elapsed_s if length_s <= elapsed_s else 0.0
    length = length_s / 60 if length_s % 60 else length_s // 60
    umpire.note(terms=replace(umpire.state.terms, minutes=length).switched("timer", True), added_s=added_s)
    umpire.tell(told.TimeLeft(length_s + added_s - elapsed_s))


def add_minutes(umpire: ExamUmpire) -> None:
    _move_deadline(umpire, seconds_in(umpire.args))


def cut_minutes(umpire: ExamUmpire) -> None:
    _move_deadline(umpire, -seconds_in(umpire.args))


def restart_clock(umpire: ExamUmpire) -> None:
    if umpire.state.phase is Phase.ROLL_CALL:
        umpire.refuse(Refusal.NOT_STARTED)
    _move_deadline(umpire, None)


def _move_deadline(umpire: ExamUmpire, by_s: int | None) -> None:
    """With no length, the clock restarts. More time rescues a failed exam, and less can never fail one."""
    exam = umpire.state
    if not exam.terms.has("timer"):
        umpire.refuse(Refusal.NO_TIMER)
    if exam.outcome is Outcome.PASSED:
        umpire.refuse(Refusal.ALREADY_PASSED)
    length_s = exam.terms.minutes * 60
    had_s = length_s + exam.added_s - umpire.elapsed_s
    left_s = length_s if by_s is None else had_s + by_s
    if left_s <= 0:
        umpire.refuse(told.TooLittleLeft(had_s))
    if exam.ended_s is not None:
        umpire.state = exam.reopened()
        umpire.tell(Event.REOPENED)
    umpire.note(added_s=umpire.elapsed_s + left_s - length_s)
    umpire.tell(told.ClockMoved(by_s, left_s))


@for_next_exam
@about_a_player
def assign(umpire: ExamUmpire) -> None:
    before = umpire.state
    exam = umpire.state = before.with_role(umpire.who, umpire.args["role"])
    displaced = {ninja: role for ninja, role in exam.roles.items() if role != before.roles[ninja]}
    umpire.tell(told.RolesAre({umpire.who: exam.roles[umpire.who]} | displaced))
    if not exam.terms.has("roles"):
        umpire.tell(Refusal.NO_ROLES)


def roles(umpire: ExamUmpire) -> None:
    umpire.tell(told.RolesAre(umpire.state.roles) if umpire.state.terms.has("roles") else Refusal.NO_ROLES)


def explain(umpire: ExamUmpire) -> None:
    umpire.tell(told.Explained(umpire.args["role"]))


def choose_front(umpire: ExamUmpire) -> None:
    umpire.seat(umpire.who)
    umpire.enter(Correction(front=umpire.who))
    umpire.note(asked_front_at=None)
    umpire.tell(told.FrontIs(umpire.who, before_start=True))


@for_next_exam
@about_a_player
def set_front(umpire: ExamUmpire) -> None:
    if umpire.state.phase is Phase.ROLL_CALL:
        choose_front(umpire)
    else:
        umpire.enter(Correction(front=umpire.who))
        umpire.tell(told.FrontIs(umpire.who))


@about_a_player
def set_stars(umpire: ExamUmpire) -> None:
    count = umpire.args.get("count", 0)
    _count_stars(umpire, {umpire.who: count}, count <= STARS_EACH * len(umpire.state.players))


def set_all_stars(umpire: ExamUmpire) -> None:
    counts, players = umpire.args["stars"], umpire.state.players
    adds_up = len(counts) == len(players) and sum(counts) == STARS_EACH * len(players)
    _count_stars(umpire, dict(zip(players, counts, strict=False)), adds_up)


def _count_stars(umpire: ExamUmpire, stars: dict[str, int], adds_up: bool) -> None:
    if not umpire.state.terms.has("stars"):
        umpire.refuse(Refusal.NO_STARS)
    if not adds_up:
        umpire.refuse(told.StarsDoNotAddUp(len(umpire.state.players)))
    umpire.enter(Correction(stars=stars))
    umpire.tell(told.StarsAre(umpire.state.best.stars))


@about_a_player
def set_thrown(umpire: ExamUmpire) -> None:
    if not umpire.state.terms.has("stars"):
        umpire.refuse(Refusal.NO_STARS)
    umpire.enter(Correction(thrown={umpire.who: umpire.args["count"]}))
    umpire.tell(told.ScoreIs(umpire.who, umpire.args["count"]))


@about_a_player
def that_was(umpire: ExamUmpire) -> None:
    heard = {index: call for index, call in enumerate(umpire.state.calls) if not isinstance(call, Correction)}
    if not heard:
        umpire.refuse(Refusal.NO_THROW)
    last = max(heard)
    recent = [index for index in list(heard)[-RECENT_CALLS:] if heard[last].at_s - heard[index].at_s <= RECENT_S]
    _credit(umpire, heard, max((index for index in recent if _unsigned(heard[index])), default=last))


@about_a_player
def credit(umpire: ExamUmpire) -> None:
    _credit(umpire, umpire.state.recent, _counted_back(umpire))


def _counted_back(umpire: ExamUmpire) -> int:
    recent, place = [*umpire.state.recent], umpire.args["place"]
    return int(recent[place - 1]) if place <= len(recent) else umpire.refuse(Refusal.NO_THROW)


def _credit(umpire: ExamUmpire, heard: dict[int, Throw | Down], index: int) -> None:
    calls, who, meant = list(umpire.state.calls), umpire.who, heard[index]
    if isinstance(meant, Throw) and meant.to == who:
        umpire.refuse(Refusal.NO_THROW)
    calls[index] = replace(meant, by=who, sure=True)
    if isinstance(meant, Down) and isinstance(last_star := heard.get(index - 1), Throw) and _unsigned(last_star):
        calls[index - 1] = replace(last_star, by=who, sure=True)
    umpire.state = umpire.state.with_calls(calls)
    umpire.tell(told.Credited(who))


def _unsigned(call: Throw | Down) -> bool:
    return isinstance(call, Down) or call.kind in UNSIGNED


def cancel(umpire: ExamUmpire) -> None:
    exam, kind = umpire.state, umpire.args.get("kind") or umpire.args["role"]
    umpire.tell(told.Cancelled(kind))
    if kind == "pass" and exam.outcome is Outcome.PASSED:
        umpire.state = exam.reopened()
        return
    index = max((index for index, call in enumerate(exam.calls) if _is(call, kind)), default=None)
    if index is None:
        umpire.refuse(told.Cancelled(kind, found=False))
    _strike(umpire, index, only_the_swap=kind == "swap")


def strike(umpire: ExamUmpire) -> None:
    index = _counted_back(umpire)
    call = umpire.state.calls[index]
    umpire.tell(told.Cancelled(call.kind if isinstance(call, Throw) else "down"))
    _strike(umpire, index, only_the_swap=False)


def _strike(umpire: ExamUmpire, index: int, *, only_the_swap: bool) -> None:
    exam, calls = umpire.state, list(umpire.state.calls)
    call = calls.pop(index)
    if isinstance(call, Throw) and call.swapped:
        exam = _unswapped(exam, call.swapped)
        umpire.tell(told.RolesAre(exam.roles))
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
