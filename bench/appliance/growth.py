"""Whether cost grows faster than play: the journal of a long exam, a long script, and an exam's end after ten years."""

import statistics
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from bench.appliance.common import scratch_home
from bench.appliance.years import fill
from companion.games.game import Opening
from companion.inputs import Line
from companion.journal import FILE_NAME, Journal
from companion.play.request import Request
from companion.table.settings import read_setup
from companion.table.table import Table

LAP = ("blue: Point!", "green: Point!", "Blue, Front!", "Point!", "Red, Front!")
ENDS = 51


def exam(home: Path, journal: Journal, throws: int) -> Table:
    table = Request(opening=Opening(level=3, minutes=1440, started=True)).table(read_setup(home), journal, [])
    for line in islice(cycle(LAP), throws):
        table.take(Line(line))
        table.advance(table.announcer.now + 5)
    assert table.ledger.state.score == throws
    return table


def stored_mb(throws: int) -> float:
    with scratch_home() as home:
        with closing(Journal(home / FILE_NAME)) as journal:
            exam(home, journal, throws)
        return (home / FILE_NAME).stat().st_size / 1e6


def script_s(lines: int) -> float:
    with scratch_home() as home:
        began = time.process_time()
        exam(home, Journal(None), lines)
        return time.process_time() - began


def ending_ms(*, years: bool) -> float:
    with scratch_home() as home:
        if years:
            fill(home)
        with closing(Journal(home / FILE_NAME)) as journal:
            table, times = exam(home, journal, 10), []
            for _ in range(ENDS):
                began = time.process_time()
                table.take(Line("Sensei, we passed"))
                times.append(time.process_time() - began)
                table.take(Line("Sensei, undo"))
        return 1000 * statistics.median(times)


if __name__ == "__main__":
    for name, small, large in (
        ("MB stored, 300 and 3,000 throws", stored_mb(300), stored_mb(3000)),
        ("s for 1,000 and 10,000 lines", script_s(1000), script_s(10_000)),
        ("ms for an end, new and after ten years", ending_ms(years=False), ending_ms(years=True)),
    ):
        print(f"{name:<40} {small:7.2f} {large:7.2f}   ratio {large / small:.1f}")
