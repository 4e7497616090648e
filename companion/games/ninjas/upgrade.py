"""Exams saved by the releases with journal formats 1 and 2.

Their calls had no numbers, and did not record who joined or was given a Role. Those are worked out from what each
call noted at the time. The saved stars, scores and Roles stay as they were.
"""

from typing import Any

import msgspec
from msgspec.structs import replace

from companion.games.ninjas.books import MAIN_COLOURS, Books, Roles, enter, replay
from companion.games.ninjas.state import Exam
from companion.games.ninjas.tally import Correction, Down, Tallies, Throw


def upgrade(saved: Any) -> Any:
    if not isinstance(saved, dict) or "numbered" in saved:
        return saved
    exam = msgspec.convert(saved, Exam)
    books = replay(Correction(joined=ninja) for ninja in exam.players if ninja not in MAIN_COLOURS)
    for closed in msgspec.convert(saved.get("closed_books", ()), Tallies)[:1]:
        books = enter(books, Correction(closed.front, closed.stars, closed.thrown))
    number = len(exam.closed_throws)
    for call in exam.calls:
        number += 1
        if isinstance(call, Throw):
            books = _enter_throw(books, replace(call, number=number), exam.terms.swaps)
        else:
            books = enter(books, replace(call, number=number) if isinstance(call, Down) else call)
    books = _with_roles(books, exam.roles)
    tallies = tuple(replace(tally, missed_tags=books.tallies[0].missed_tags) for tally in exam.tallies)
    return msgspec.to_builtins(replace(exam, calls=books.calls, tallies=tallies, numbered=number))


def _enter_throw(books: Books, throw: Throw, swaps: bool) -> Books:
    books = _with_roles(books, {throw.holder: throw.kind} if throw.holder else throw.swapped)
    after = enter(books, replace(throw, swapping=bool(throw.to) and (swaps or bool(throw.swapped))))
    cancelled_swap = after.roles != books.roles and not throw.swapped
    return enter(books, throw) if cancelled_swap else after


def _with_roles(books: Books, roles: Roles) -> Books:
    return books if roles.items() <= books.roles.items() else enter(books, Correction(roles=roles))
