"""The exam from the roll call to the result."""

from msgspec.structs import replace

from companion.games.game import Alarm, Moment
from companion.games.ninjas import corrections
from companion.games.ninjas.corrections import choose_front
from companion.games.ninjas.options import LAST_LEVEL, Options
from companion.games.ninjas.state import MAIN_COLOURS, Exam, Outcome, Phase, Slip
from companion.games.ninjas.tally import Down, Throw
from companion.games.ninjas.umpire import ExamRule, ExamUmpire
from companion.games.umpire import functions_in
from companion.inputs import Command

ROLL_CALL_S = 45.0
"""Colours further apart than this are story, not a roll call."""
ANSWER_S = 20.0
SAME_TAG_S = 4.0
"""A tag is shouted again when its ninja did not hear it."""
GRACE_S = {Outcome.PASSED: 10.0, Outcome.FAILED: 3.0}
"""How long a throw can reopen a passed exam, and a late "Pass" can still be recognised after a failed one."""


def awaits_roll_call(exam: Exam, moment: Moment) -> bool:
    return moment.restored or exam.phase is not Phase.PLAYING


def called_lately(exam: Exam, moment: Moment) -> dict[str, float]:
    return {ninja: at for ninja, at in exam.roll_call.items() if 0 <= moment.uptime_s - at <= ROLL_CALL_S}


def join(umpire: ExamUmpire) -> None:
    exam, moment, who = umpire.state, umpire.moment, umpire.who
    if moment.paused and not moment.restored:
        return
    if not awaits_roll_call(exam, moment):
        if not exam.has_thrown and who not in exam.players:
            umpire.seat(who)
            role = umpire.state.roles[who] if exam.terms.has("roles") else None
            umpire.tell("joined", who=who, role=role and umpire.role_name(role))
    elif exam.asked_front_at is not None and 0 <= moment.uptime_s - exam.asked_front_at <= ANSWER_S:
        choose_front(umpire)
    else:
        umpire.note(roll_call=called_lately(exam, moment) | {who: moment.uptime_s})
        if umpire.state.roll_call.keys() >= set(MAIN_COLOURS):
            _begin(umpire)
        else:
            umpire.minor = True
            umpire.tell("called")


def sit(umpire: ExamUmpire) -> None:
    umpire.minor = True
    umpire.seat(umpire.who)


def place(umpire: ExamUmpire) -> None:
    if umpire.moment.paused or umpire.state.phase is Phase.PLAYING:
        return
    if umpire.state.phase is not Phase.ROLL_CALL:
        umpire.next_exam()
    umpire.minor = True
    umpire.note(asked_front_at=umpire.moment.uptime_s)
    umpire.tell("asked_front")


def start(umpire: ExamUmpire) -> None:
    if umpire.state.phase is Phase.PLAYING:
        umpire.refuse("paused" if umpire.moment.paused else "already_started")
    _begin(umpire)


def _begin(umpire: ExamUmpire) -> None:
    called = called_lately(umpire.state, umpire.moment)
    if umpire.state.phase is not Phase.ROLL_CALL:
        umpire.next_exam()
    for ninja in called:
        umpire.seat(ninja)
    exam = umpire.state = umpire.state.started(0.0 if umpire.fresh else umpire.moment.clock_s)
    umpire.tell("started", front=exam.best.front, length_s=exam.terms.minutes * 60 if exam.terms.has("timer") else None)


def throw(umpire: ExamUmpire) -> None:
    _open_for_throw(umpire)
    exam, command = umpire.state, umpire.command
    to = umpire.who if command.call == "front" else None
    if to and to not in exam.players:
        umpire.refuse()
    if to and _just_tagged(exam, to, umpire.elapsed_s):
        umpire.refuse()
    kind, by = command.args.get("role", command.call), command.by
    if by not in exam.players or by == to:
        by = None
    at_s = round(umpire.elapsed_s, 1)
    call = Throw(
        kind, at_s, by, bool(by) and command.sure, exam.holder(kind), to, exam.terms.has("stars"), shout=command.shout
    )
    umpire.enter(call)
    umpire.tell("threw", kind=kind)
    _swap(umpire, exam, call)
    if not to:
        _explain_new_front(umpire, exam)
    if exam.outcome is None:
        _remind(umpire, exam)


def problem(umpire: ExamUmpire) -> None:
    exam = umpire.state
    if not exam.terms.has("roles"):
        throw(umpire)
    elif exam.phase is Phase.PLAYING and not umpire.moment.paused:
        umpire.minor = True
        if _first_time(umpire, Slip.PROBLEM):
            umpire.tell("no_problem_call")


def _just_tagged(exam: Exam, to: str, elapsed_s: float) -> bool:
    tag = next((call for call in reversed(exam.calls) if isinstance(call, Throw) and call.to), None)
    return tag is not None and tag.to == to == exam.best.front and elapsed_s - tag.at_s <= SAME_TAG_S


def _explain_new_front(umpire: ExamUmpire, before: Exam) -> None:
    """If a call implies a different Front, a beginner's mistake is more likely than a missed tag, so say so."""
    front = umpire.state.best.front
    if front != before.best.front and _first_time(umpire, Slip.FRONT_THREW):
        umpire.tell("front_moved", was=before.best.front, now=front)


def _first_time(umpire: ExamUmpire, slip: Slip) -> bool:
    """Whether to give the hint for this mistake. It is then marked as given."""
    if due := umpire.state.would_hint(slip):
        umpire.note(hinted=(*umpire.state.hinted, slip))
    return due


def _open_for_throw(umpire: ExamUmpire) -> None:
    """A throw begins an exam whose roll call missed a colour, and reopens one just passed. Else it may be story."""
    exam = umpire.state
    if umpire.moment.paused or exam.phase is Phase.OVER or (exam.outcome is Outcome.FAILED and not umpire.in_time):
        umpire.refuse()
    if exam.phase is Phase.ROLL_CALL:
        if len(called_lately(exam, umpire.moment)) < 2:
            umpire.refuse()
        _begin(umpire)
    elif exam.outcome is Outcome.PASSED:
        umpire.state = exam.reopened()
        umpire.tell("reopened")


def _swap(umpire: ExamUmpire, before: Exam, tag: Throw) -> None:
    """Tagging a downed ninja swaps Roles with them."""
    terms, thrower = before.terms, umpire.state.best.last_thrower
    in_force = terms.has("swapping") and terms.has("roles") and terms.has("stars")
    if in_force and tag.to and thrower and tag.to != before.best.front and before.best.stars[tag.to] == 0:
        held = {ninja: before.roles[ninja] for ninja in (thrower, tag.to)}
        changed = {tag.to: held[thrower], thrower: held[tag.to]}
        umpire.note(calls=(*before.calls, replace(tag, swapped=held)), roles=before.roles | changed)
        umpire.tell("roles_swapped", roles=umpire.list_roles(changed))


def _remind(umpire: ExamUmpire, before: Exam) -> None:
    after, best = umpire.state, umpire.state.best
    if after.must_tag and not (before.must_tag and before.best.front == best.front):
        umpire.tell("must_tag", front=best.front, stars=best.stars[best.front])
    for ninja, stars in best.stars.items():
        if stars == 0 and before.best.stars[ninja] > 0:
            umpire.tell("out_of_stars", who=ninja, must_be_tagged=after.terms.has("swapping"))


def down(umpire: ExamUmpire) -> None:
    exam, command = umpire.state, umpire.command
    if umpire.moment.paused or exam.phase is not Phase.PLAYING or not exam.terms.has("stars"):
        return
    by = command.by if command.by in exam.players else None
    umpire.enter(Down(round(umpire.elapsed_s, 1), by, bool(by) and command.sure, command.shout))
    umpire.tell("down")
    _remind(umpire, exam)
    _explain_new_front(umpire, exam)


def shout_pass(umpire: ExamUmpire) -> None:
    exam = umpire.state
    just_in_time = exam.phase is Phase.ENDING and exam.outcome is Outcome.FAILED and umpire.in_time
    if not umpire.moment.paused and (exam.phase is Phase.PLAYING or just_in_time):
        _pass(umpire)


def we_passed(umpire: ExamUmpire) -> None:
    """Said to Sensei by name, it is final at once."""
    if umpire.state.phase is Phase.ROLL_CALL:
        umpire.refuse("not_started")
    if umpire.state.outcome is Outcome.PASSED:
        umpire.refuse("already_passed")
    _pass(umpire)
    settle(umpire)


def _pass(umpire: ExamUmpire) -> None:
    ended_s = umpire.moment.clock_s if umpire.state.ended_s is None else umpire.state.ended_s
    umpire.note(phase=Phase.ENDING, outcome=Outcome.PASSED, ended_s=ended_s)
    umpire.tell("passed")


def warn(umpire: ExamUmpire) -> None:
    left = umpire.args["left"]
    if left <= umpire.options.ticks:
        umpire.tell("tick")
    if left in umpire.options.warnings:
        umpire.tell("warning", seconds=left)


def time_up(umpire: ExamUmpire) -> None:
    umpire.note(phase=Phase.ENDING, outcome=Outcome.FAILED, ended_s=umpire.state.deadline_s)
    umpire.tell("time_up")


def settle(umpire: ExamUmpire) -> None:
    umpire.note(phase=Phase.OVER)
    exam, passed = umpire.state, umpire.state.outcome is Outcome.PASSED
    thrown = exam.best.thrown if exam.terms.has("stars") else None
    best = umpire.turn.past.best_score()
    umpire.tell("result", passed=passed, elapsed_s=umpire.elapsed_s, score=exam.score, thrown=thrown, best=best)
    if passed and exam.terms.level < LAST_LEVEL:
        umpire.tell("next_level", level=exam.terms.level + 1)


def next_alarm(exam: Exam, options: Options, after_s: float) -> Alarm | None:
    if exam.phase is Phase.ENDING and exam.outcome and exam.ended_s is not None:
        return Alarm(exam.ended_s + GRACE_S[exam.outcome], Command("settle"))
    deadline_s = exam.deadline_s
    if exam.phase is not Phase.PLAYING or deadline_s is None:
        return None
    # The margin keeps a warning as long as the whole exam from ringing at its start, through rounding.
    earliest_s = max(after_s, exam.started_s + 1e-6)
    ahead = [left for left in (*options.warnings, *range(1, options.ticks + 1)) if deadline_s - left > earliest_s]
    if ahead:
        return Alarm(deadline_s - max(ahead), Command("warn", {"left": max(ahead)}))
    return Alarm(deadline_s, Command("time_up"))


def _noting_the_shout(rule: ExamRule) -> ExamRule:
    def note(umpire: ExamUmpire) -> None:
        before, command = umpire.state, umpire.command
        rule(umpire)
        if command.shout and umpire.state != before:
            kept = {shout: call for shout, call in umpire.state.other_shouts.items() if call != "pass"}
            umpire.note(other_shouts=kept | {command.shout: command.call})

    return note


RULES: dict[str, ExamRule] = {
    **functions_in(corrections),
    **{rule.__name__: rule for rule in (sit, problem, down, start, we_passed, warn, time_up, settle)},
    **dict.fromkeys(("front", "point", "goal", "enemy", "cheat", "role_call"), throw),
    "join": _noting_the_shout(join),
    "place": _noting_the_shout(place),
    "pass": _noting_the_shout(shout_pass),
}
