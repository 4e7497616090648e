"""The throws and the timer, and the rule for each call."""

from typing import cast

from companion.games.game import Alarm
from companion.games.ninjas import corrections, ending, house_rules, roll_call, setup, team
from companion.games.ninjas.options import Options
from companion.games.ninjas.state import Exam, Outcome, Phase, Slip
from companion.games.ninjas.tally import Down, Throw
from companion.games.ninjas.umpire import ExamRule, ExamUmpire
from companion.games.umpire import functions_in
from companion.inputs import COLOURS, Command

GRACE_S = {Outcome.PASSED: 10.0, Outcome.FAILED: 3.0}
"""How long a throw can reopen a passed exam, and a late "Pass" can still be recognised after a failed one."""


def throw(umpire: ExamUmpire) -> None:
    _open_for_throw(umpire)
    _admit_thrower(umpire)
    exam, call = umpire.state, _throw_called(umpire)
    if exam.outcome is Outcome.PASSED:
        if call.to:  # the colours before a tag were play, and no roll call
            umpire.note(roll_call={})
        umpire.keep_aside(call)
        return
    umpire.enter(call)
    entered = cast(Throw, umpire.state.calls[-1])
    if entered.repeat:
        umpire.minor = True
        return
    umpire.tell("threw", kind=call.kind)
    if entered.swapped:
        umpire.tell("roles_swapped", roles=umpire.role_names(reversed(entered.swapped)))
    if not call.to:
        _explain_new_front(umpire, exam)
    if exam.outcome is None:
        _remind(umpire, exam)


def _admit_thrower(umpire: ExamUmpire) -> None:
    """A throw that is known to be a newcomer's brings them in, so that it is not charged to another ninja."""
    exam, by = umpire.state, umpire.command.by
    if by in COLOURS and by not in exam.players and umpire.command.sure and exam.outcome is None:
        if by in exam.gone:
            umpire.refuse("not_playing", who=by)
        umpire.welcome(by)


def _throw_called(umpire: ExamUmpire) -> Throw:
    exam, command = umpire.state, umpire.command
    to = umpire.who if command.call == "front" else None
    if to and to not in exam.players:
        umpire.refuse()
    by = command.by if command.by in exam.players and command.by != to else None
    return Throw(
        kind=command.args.get("role", command.call),
        at_s=round(umpire.elapsed_s, 1) if exam.outcome is Outcome.FAILED else umpire.call_s,
        by=by,
        sure=bool(by) and command.sure,
        to=to,
        counted=exam.terms.has("stars"),
        swapping=bool(to) and exam.terms.swaps,
        shout=command.shout,
    )


def problem(umpire: ExamUmpire) -> None:
    exam = umpire.state
    if not exam.terms.has("roles"):
        throw(umpire)
    elif exam.phase is Phase.PLAYING and not umpire.moment.paused:
        umpire.minor = True
        if _first_time(umpire, Slip.PROBLEM):
            umpire.tell("no_problem_call")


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
    closed = exam.phase is Phase.OVER and exam.keeping_until_s is None
    if umpire.moment.paused or closed or (exam.outcome is Outcome.FAILED and not umpire.in_time):
        umpire.refuse()
    if exam.phase is Phase.ROLL_CALL:
        if len(roll_call.called_lately(exam, umpire.moment)) < 2:
            umpire.refuse()
        roll_call.begin(umpire)
    elif exam.phase is Phase.ENDING and exam.outcome is Outcome.PASSED:
        umpire.state = exam.reopened()
        umpire.note(overturned=(exam.ended_s, exam.numbered))
        umpire.tell("reopened")


def _remind(umpire: ExamUmpire, before: Exam) -> None:
    after, best = umpire.state, umpire.state.best
    if after.must_tag and not (before.must_tag and before.best.front == best.front):
        umpire.tell("must_tag", front=best.front, stars=best.stars[best.front])
    for ninja, stars in best.stars.items():
        if stars == 0 and before.best.stars[ninja] > 0:
            umpire.tell("out_of_stars", who=ninja, must_be_tagged=after.terms.has("swapping"))


def down(umpire: ExamUmpire) -> None:
    exam, command = umpire.state, umpire.command
    if umpire.moment.paused or not exam.terms.has("stars"):
        return
    by = command.by if command.by in exam.players else None
    call = Down(umpire.call_s, by, bool(by) and command.sure, command.shout)
    if exam.keeping_until_s is not None:
        umpire.keep_aside(call)
    elif exam.phase is Phase.PLAYING:
        umpire.enter(call)
        umpire.tell("down")
        _remind(umpire, exam)
        _explain_new_front(umpire, exam)


def warn(umpire: ExamUmpire) -> None:
    left = umpire.args["left"]
    if left <= umpire.options.ticks:
        umpire.tell("tick")
    if left in umpire.in_force.warnings:
        umpire.tell("warning", seconds=left)


def next_alarm(exam: Exam, options: Options, after_s: float) -> Alarm | None:
    if exam.phase is Phase.ENDING and exam.outcome and exam.ended_s is not None:
        return Alarm(exam.ended_s + GRACE_S[exam.outcome], Command("settle"))
    if exam.keeping_until_s is not None:
        return Alarm(exam.keeping_until_s, Command("stop_keeping"))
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
    **functions_in(corrections, house_rules, setup),
    **team.RULES,
    **{rule.__name__: rule for rule in (problem, down, roll_call.start, warn)},
    **{rule.__name__: rule for rule in (ending.we_passed, ending.time_up, ending.settle)},
    "reopen": ending.reopen,
    "stop_keeping": ending.stop_keeping,
    **dict.fromkeys(("front", "point", "goal", "enemy", "cheat", "role_call"), throw),
    "join": _noting_the_shout(roll_call.join),
    "place": _noting_the_shout(roll_call.place),
    "pass": _noting_the_shout(ending.shout_pass),
}
