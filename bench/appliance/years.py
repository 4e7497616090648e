"""Start-up, undo and memory with ten years of weekly games in the journal, against an empty one."""

import os
import shutil
import statistics
import time
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from bench.appliance.common import memory_mb, scratch_home
from companion.games.game import Opening
from companion.inputs import Line
from companion.journal import FILE_NAME, Journal
from companion.journal.store import Store
from companion.play.request import Request
from companion.table.settings import read_setup
from tests.program import Program
from tests.sound_card import SoundCard

GAMES = 520
LAP = ("blue: Point!", "green: Point!", "Blue, Front!", "red: Point!", "Red, Front!", "Sensei, stars three three three")
LAPS = 25
RUNS = 9
UNDOS = 20


def fill(home: Path) -> int:
    """Play one exam, and copy it for each week. Gives the number of entries."""
    with closing(Journal(home / FILE_NAME)) as journal:
        table = Request(opening=Opening(level=3, started=True)).table(read_setup(home), journal, [])
        for line in (*LAP * LAPS, "Pass!"):
            table.take(Line(line))
            table.advance(table.announcer.now + 10)
    with closing(Store.for_writing(home / FILE_NAME)) as store:
        size, (sitting,) = store.last_numbers()[0], store.sittings()
        entries = [store.entry(seq) for seq in range(1, size + 1)]
        for week in range(1, GAMES):
            shift, number = week * size, sitting.id + week
            copies = (
                replace(each, seq=each.seq + shift, sitting=number, undo_to=each.undo_to and each.undo_to + shift)
                for each in entries
            )
            store.write(copies, [replace(sitting, id=number, head=sitting.head + shift)], {})
    return size * GAMES


def answer_s(program: Program, line: str, **state: object) -> float:
    asked = time.monotonic()
    program.type(line)
    return program.expect("state", **state)["arrived"] - asked


def measure(card: SoundCard, journal: Path | None) -> dict[str, float]:
    with scratch_home() as home:
        if journal:
            shutil.copy(journal, home)
            with (home / FILE_NAME).open("rb") as copy:
                os.fsync(copy)  # or the program's first sync would pay for the copying
        began = time.monotonic()
        with Program("--started", "--level", 3, card=card) as program:
            start_s = program.expect("ready", listening=True)["arrived"] - began
            undos = []
            for _ in range(UNDOS):
                answer_s(program, "blue: Point!", score=1)
                undos.append(answer_s(program, "Sensei, undo", score=0))
            return {
                "start-up, s": start_s,
                "undo, ms": 1000 * statistics.median(undos),
                "memory, MB": memory_mb(program.process.pid),
            }


if __name__ == "__main__":
    with scratch_home() as filled, SoundCard() as sound_card:
        count, full = fill(filled), filled / FILE_NAME
        print(f"{GAMES} games, {count} entries, {full.stat().st_size / 1e6:.0f} MB. Medians of {RUNS} runs, in turn.")
        runs = [(measure(sound_card, None), measure(sound_card, full)) for _ in range(RUNS)]
    for name in runs[0][0]:
        empty, years = (statistics.median(run[side][name] for run in runs) for side in (0, 1))
        print(f"{name:<20} empty {empty:7.2f}   ten years {years:7.2f}   ratio {years / empty:.2f}")
