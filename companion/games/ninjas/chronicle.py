"""The exam's part of the chronicle. It is worked out from the calls, so it follows every correction."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from companion.games.chronicle import Account, Chronicler, Row, TurningPoint
from companion.games.layout import clock_text
from companion.games.ninjas.scoresheet import BLANK, likeliest_tallies
from companion.games.ninjas.state import Exam, Phase
from companion.games.ninjas.tally import Correction, Down, Tally
from companion.games.ninjas.view import View
from companion.words import counted, duration

NOTABLE_THROWS = 4
"""Fewer than this, in a minute or to one Front, are no turning point."""
TAG = "Tag"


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
    def row(at_s: float, text: str, tally: Tally, by: str | None = None, kind: str = "") -> Row:
        stars = tally.stars if exam.terms.has("stars") else {}
        return Row(at_s, clock_text(int(at_s)), text, stars, tally.front, by, kind)

    tallies, at_s = [*BLANK.tallies, *likeliest_tallies(exam.calls)], 0.0
    set_up = next((index for index, call in enumerate(exam.calls) if call.at_s), len(exam.calls))
    set_up = next((index for index, call in enumerate(exam.calls[:set_up]) if not isinstance(call, Correction)), set_up)
    yield row(at_s, "The exam began.", tallies[set_up])
    for call, (before, after) in zip(exam.calls[set_up:], pairwise(tallies[set_up:]), strict=True):
        at_s = max(at_s, call.at_s)
        if isinstance(call, Correction):
            if text := _change(call):
                yield row(at_s, text, after)
        elif isinstance(call, Down):
            ninja = next((each for each in after.whispered if each not in before.whispered), call.by)
            yield row(at_s, f"{ninja.title()}: Ninja Down" if ninja else "Ninja Down", after, ninja, "Ninja Down")
        elif not call.repeat and (ninja := after.last_thrower):
            kind = TAG if call.to else call.kind.replace("_", " ").title()
            shout = f"{call.to.title()}, Front!" if call.to else f"{kind}!"
            yield row(
                at_s, f"{ninja.title()}: {shout}{' Their Roles were swapped.' * bool(call.swapped)}", after, ninja, kind
            )
    if exam.outcome:
        yield row(max(at_s, exam.elapsed_s(0.0)), f"The team {exam.outcome}.", exam.best)


def _change(correction: Correction) -> str:
    if correction.joined:
        return f"{correction.joined.title()} joined."
    if correction.left:
        return f"{correction.left.title()} left."
    return "The count was corrected." if correction.front or correction.stars else ""


def _comings_and_goings(rows: list[Row]) -> Iterator[tuple[Row, str, int]]:
    """Who joined or left, and the first time that each ninja ran out of stars."""
    downed = set()
    for row in rows:
        if row.text.endswith(("joined.", "left.")):
            yield row, row.text, 4
        for ninja, stars in row.figures.items():
            if not stars and ninja not in downed:
                yield row, f"{ninja.title()} ran out of stars{'' if downed else ' first'}.", 1 if downed else 2
                downed.add(ninja)


def _feats(exam: Exam, rows: list[Row]) -> Iterator[tuple[Row, str, int]]:
    throws = [row for row in rows if row.by and row.kind != "Ninja Down"]
    if not throws:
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
