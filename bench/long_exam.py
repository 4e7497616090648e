"""How a step's processor time grows with an exam's calls: python -m bench.long_exam"""

import time
from collections.abc import Sequence

from companion.documents import Document
from companion.games.game import Opening
from companion.journal import Journal
from companion.table.script import Utterance
from companion.table.settings import setup_from
from companion.table.table import Table

LAP = ("Point!", "Blue, Front!", "Point!", "Red, Front!")
BLOCK = LAP * 25
SHOWN = (100, 400, 1000)


def seconds_each(table: Table, lines: Sequence[str]) -> float:
    began = time.process_time()
    for line in lines:
        table.take(Utterance(line))
    return (time.process_time() - began) / len(lines)


def main() -> None:
    table = Table(setup_from(Document()), Journal(None), [], "ninjas", Opening(started=True))
    seconds_each(table, [*LAP, "Sensei, cancel Point"])  # the first of each loads things
    first = 0.0
    print("Times are multiples of a call among the first hundred.")
    for calls in range(len(BLOCK), SHOWN[-1] + 1, len(BLOCK)):
        call = seconds_each(table, BLOCK)
        first = first or call
        if calls in SHOWN:
            correction = seconds_each(table, ["Sensei, cancel Point"])
            print(f"{calls:>5} calls: a call {call / first:.1f}, a correction {correction / first:.0f}")


if __name__ == "__main__":
    main()
