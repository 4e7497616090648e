"""Yellow and Purple are in each exam for which their phone is at the table before the first throw."""

from companion.games.ninjas.state import Exam
from companion.inputs import Command, Source


def seating(exam: Exam, seat: str) -> Command | None:
    """One who was seated and has said that they leave is not seated again."""
    may_join = seat not in exam.players and seat not in exam.by_phone and _still_open(exam)
    return Command("sit", {"who": seat}, by=seat, source=Source.PAGE) if may_join else None


def unseating(exam: Exam, seat: str) -> Command | None:
    """After the first throw a ninja stays, since a seat is also freed when a phone's battery dies."""
    leaves = seat in exam.by_phone and _still_open(exam)
    return Command("stand", {"who": seat}, by=seat, source=Source.PAGE) if leaves else None


def _still_open(exam: Exam) -> bool:
    return not exam.has_thrown and exam.outcome is None
