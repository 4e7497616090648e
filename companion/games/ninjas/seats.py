"""What a ninja's own page may do. The player can see the score, so a wrong tap is refused and never guessed at."""

from companion.games.game import TABLE
from companion.games.ninjas.options import STANDARD_ROLES
from companion.games.ninjas.state import Exam
from companion.inputs import Command, Source

_FOR_THE_NEXT_EXAM = {"start", "place", "level", "minutes", "switch", "assign", "set_front"}
"""After the end, each of these opens a new exam."""
_ROLE_CALLS = {"role_call", *(role.key for role in STANDARD_ROLES)}


def allows(exam: Exam, seat: str, command: Command) -> bool:
    call, best = command.call, exam.best
    if seat == TABLE:
        return True
    behind = seat in exam.players and seat != best.front
    can_throw = behind and (best.stars[seat] > 0 or not exam.terms.has("stars"))
    if call in _ROLE_CALLS:
        return can_throw and exam.roles[seat] == command.args.get("role", call)
    match call:
        case "join":
            return bool(command.args["who"] == seat)
        case "front":
            return seat == best.front and command.args["who"] != seat
        case "point" | "problem":
            return can_throw
        case "down":
            return behind and not can_throw
        case "pass":
            return seat in exam.players
    return not (exam.outcome and call in _FOR_THE_NEXT_EXAM)


def seating(exam: Exam, seat: str) -> Command | None:
    """Yellow and Purple are in each exam for which their phone is at the table."""
    may_join = seat not in exam.players and not exam.has_thrown and exam.outcome is None
    return Command("sit", {"who": seat}, by=seat, source=Source.PAGE) if may_join else None
