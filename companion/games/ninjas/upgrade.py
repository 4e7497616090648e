"""Exams saved by the releases with journal formats 1 and 2.

Their calls had no numbers, and did not record who joined or was given a Role. Those are worked out from what each
call noted at the time. The saved stars, scores and Roles stay as they were.
"""

from typing import Any

import msgspec
from msgspec.structs import replace

from companion.games.ninjas.scoresheet import MAIN_COLOURS, Roles, Scoresheet, enter, replay
from companion.games.ninjas.state import Exam
from companion.games.ninjas.tally import Correction, Down, Tallies, Throw


def upgrade(saved: Any) -> Any:
    if not isinstance(saved, dict) or "numbered" in saved:
        return saved
    exam = msgspec.convert(saved, Exam)
    sheet = replay(Correction(joined=ninja) for ninja in exam.players if ninja not in MAIN_COLOURS)
    for closed in msgspec.convert(saved.get("closed_books", ()), Tallies)[:1]:
        sheet = enter(sheet, Correction(closed.front, closed.stars, closed.thrown))
    number = len(exam.closed_throws)
    for call in exam.calls:
        number += 1
        if isinstance(call, Throw):
            sheet = _enter_throw(sheet, replace(call, number=number), exam.terms.swaps)
        else:
            sheet = enter(sheet, replace(call, number=number) if isinstance(call, Down) else call)
    sheet = _with_roles(sheet, exam.roles)
    tallies = tuple(replace(tally, missed_tags=sheet.tallies[0].missed_tags) for tally in exam.tallies)
    return msgspec.to_builtins(replace(exam, calls=sheet.calls, tallies=tallies, numbered=number))


def _enter_throw(sheet: Scoresheet, throw: Throw, swaps: bool) -> Scoresheet:
    sheet = _with_roles(sheet, {throw.holder: throw.kind} if throw.holder else throw.swapped)
    after = enter(sheet, replace(throw, swapping=bool(throw.to) and (swaps or bool(throw.swapped))))
    cancelled_swap = after.roles != sheet.roles and not throw.swapped
    return enter(sheet, throw) if cancelled_swap else after


def _with_roles(sheet: Scoresheet, roles: Roles) -> Scoresheet:
    return sheet if roles.items() <= sheet.roles.items() else enter(sheet, Correction(roles=roles))
