"""The end of the exam, and the way back from a "Pass" that was not meant."""

from msgspec.structs import replace

from companion.games.ninjas.options import LAST_LEVEL
from companion.games.ninjas.state import Exam, Outcome, Phase
from companion.games.ninjas.team import remove
from companion.games.ninjas.umpire import ExamUmpire


def shout_pass(umpire: ExamUmpire) -> None:
    exam = umpire.state
    just_in_time = exam.phase is Phase.ENDING and exam.outcome is Outcome.FAILED and umpire.in_time
    if not umpire.moment.paused and (exam.phase is Phase.PLAYING or just_in_time):
        _pass(umpire)


def we_passed(umpire: ExamUmpire) -> None:
    """Said to Sensei by name, it gets its result at once."""
    if umpire.state.phase is Phase.ROLL_CALL:
        umpire.refuse("not_started")
    if umpire.state.outcome is Outcome.PASSED:
        umpire.refuse("already_passed")
    _pass(umpire)
    settle(umpire)


def _pass(umpire: ExamUmpire) -> None:
    exam, clock_s = umpire.state, umpire.moment.clock_s
    umpire.state = exam.passed(clock_s if exam.ended_s is None else exam.ended_s, clock_s)
    umpire.tell("passed")


def time_up(umpire: ExamUmpire) -> None:
    umpire.note(phase=Phase.ENDING, outcome=Outcome.FAILED, ended_s=umpire.state.deadline_s)
    umpire.tell("time_up")


def settle(umpire: ExamUmpire) -> None:
    umpire.note(phase=Phase.OVER)
    exam, passed = umpire.state, umpire.state.outcome is Outcome.PASSED
    thrown = exam.best.thrown if exam.terms.has("stars") else None
    best, seconds = umpire.turn.past.best_score(), exam.seconds_played(umpire.moment.clock_s)
    umpire.tell("result", passed=passed, seconds=seconds, score=exam.score, thrown=thrown, best=best)
    if passed and exam.terms.level < LAST_LEVEL:
        umpire.tell("next_level", level=exam.terms.level + 1)


def stop_keeping(umpire: ExamUmpire) -> None:
    umpire.note(keeping_until_s=None)


def reopen(umpire: ExamUmpire) -> None:
    exam = umpire.state
    if exam.phase is Phase.ROLL_CALL:
        umpire.refuse("not_started")
    if exam.phase is Phase.PLAYING:
        umpire.refuse("paused" if umpire.moment.paused else "still_going")
    if exam.outcome is Outcome.FAILED:
        umpire.refuse("ran_out")
    after = umpire.state = exam.reopened()
    umpire.tell("reopened")
    if throws := len(after.throws) - len(exam.throws):
        umpire.tell("counted_aside", throws=throws, front=after.best.front)
    umpire.tell_new_roles(exam)
    for ninja in (ninja for ninja in exam.players if ninja in exam.gone):
        remove(umpire, ninja)


def after_undo(before: Exam, undone: Exam) -> Exam:
    """Shouts that were kept aside were never steps, so undo keeps them. They count once the Pass is taken back."""
    if before.outcome is Outcome.PASSED and undone.outcome is Outcome.PASSED:
        return replace(before, aside=undone.aside, keeping_until_s=undone.keeping_until_s, doubted=undone.doubted)
    return before.with_calls(*undone.aside) if before.phase is Phase.PLAYING else before
