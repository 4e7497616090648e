"""The exam's part of the chronicle. It is worked out from the calls, so it follows every correction."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile

from companion.games.chronicle import Account, Chronicler, Row, TurningPoint
from companion.games.layout import clock_text
from companion.games.ninjas.scoresheet import BLANK, likeliest_tallies
from companion.games.ninjas.state import Exam, Phase
from companion.games.ninjas.tally import Call, Correction, Down, Tally
from companion.games.ninjas.view import View
from companion.words import counted, duration

NOTABLE_THROWS = 4
"""Fewer than this, in a minute or to one Front, are no turning point."""
TAG, DOWN, SEATING = "Tag", "Ninja Down", "Seating"


class ExamChronicler(Chronicler[Exam, View]):
    chart_title = "Stars"
    leader_title = "Front"

    def players(self, view: View) -> list[str]:
        return [ninja.title() for ninja in view.thrown | view.stars]

    def standing(self, view: View) -> str:
        if view.phase is Phase.ROLL_CALL:
            return "The exam had not started."
        seconds = view.seconds_played
        played = duration(seconds if seconds < 60 else round(seconds / 60) * 60)
        score = f", with {counted(view.score, 'star')} thrown" if view.counting else ""
        if view.outcome:
            return f"They {view.outcome} game {view.level} after {played}{score}."
        return f"They are {played} into game {view.level}{score}. {view.front.title()} is Front."

    def account(self, exam: Exam) -> Account:
        rows = [] if exam.phase is Phase.ROLL_CALL else [*_rows(exam)]
        found = sorted([*_comings_and_goings(rows), *_feats(exam, rows)], key=lambda each: each[0].at)
        return Account([TurningPoint(row.when, text, weight) for row, text, weight in found], rows, timed=True)


def _rows(exam: Exam) -> Iterator[Row]:
    def row(at_s: float, tally: Tally, text: str, by: str | None = None, kind: str = "") -> Row:
        stars = tally.stars if exam.terms.has("stars") else {}
        return Row(at_s, clock_text(int(at_s)), text, stars, tally.front, by, kind)

    set_up = len([*takewhile(lambda call: isinstance(call, Correction) and not call.at_s, exam.calls)])
    tallies = [*BLANK.tallies, *likeliest_tallies(exam.calls)][set_up:]
    at_s = max(exam.closed_throws, default=0) / 10
    yield row(at_s, tallies[0], "Earlier calls were saved only as totals." if exam.closed_throws else "The exam began.")
    for call, (before, after) in zip(exam.calls[set_up:], pairwise(tallies), strict=True):
        at_s = max(at_s, call.at_s)
        if told := _told(call, before, after):
            yield row(at_s, after, *told)
    if exam.outcome:
        yield row(max(at_s, exam.elapsed_s(0.0)), exam.best, f"The team {exam.outcome}.")


def _told(call: Call, before: Tally, after: Tally) -> tuple[str, str | None, str] | None:
    """The call in words, who made it, and its kind. None if it changed nothing that the chart shows."""
    if isinstance(call, Correction):
        if ninja := call.joined or call.left:
            return f"{ninja.title()} {'joined' if call.joined else 'left'}.", None, SEATING
        return ("The count was corrected.", None, "") if call.front or call.stars else None
    if isinstance(call, Down):
        ninja = next((each for each in after.whispered if each not in before.whispered), call.by)
        return f"{ninja.title()}: {DOWN}" if ninja else DOWN, ninja, DOWN
    if call.repeat or not (ninja := after.last_thrower):
        return None
    if call.to:
        swap = " They swapped Roles." if call.swapped else ""
        return f"{ninja.title()}: {call.to.title()}, Front!{swap}", ninja, TAG
    kind = call.kind.replace("_", " ").title()
    return f"{ninja.title()}: {kind}!", ninja, kind


def _comings_and_goings(rows: list[Row]) -> Iterator[tuple[Row, str, int]]:
    """Who joined or left, and the first time that each ninja ran out of stars."""
    downed: set[str] = set()
    for row in rows:
        if row.kind == SEATING:
            yield row, row.text, 4
        for ninja, stars in row.figures.items():
            if not stars and ninja not in downed:
                yield row, f"{ninja.title()} ran out of stars{'' if downed else ' first'}.", 1 if downed else 2
                downed.add(ninja)


def _feats(exam: Exam, rows: list[Row]) -> Iterator[tuple[Row, str, int]]:
    throws = [row for row in rows if row.by and row.kind != DOWN]
    if len(throws) < NOTABLE_THROWS:
        return
    longest = max(([*run] for _, run in groupby(throws, lambda row: row.leader)), key=len)
    if len(longest) >= NOTABLE_THROWS and (front := longest[0].leader):
        yield longest[-1], f"{front.title()} caught {len(longest)} stars in a row.", 2
    times = [row.at for row in throws]
    most, first = max((bisect_left(times, at_s + 60) - index, -index) for index, at_s in enumerate(times))
    if NOTABLE_THROWS <= most < len(throws):
        yield throws[-first], f"{most} stars flew in one minute.", 1
    thrown = Counter(exam.best.thrown).most_common(2)
    if thrown[0][1] > thrown[-1][1]:
        yield rows[-1], f"{thrown[0][0].title()} threw the most stars.", 3
