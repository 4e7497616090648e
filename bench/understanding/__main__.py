"""python -m bench.understanding [GAME...] [-v] [--no-model]: score the tuning requests."""

import argparse
import time
from collections import Counter

from bench.understanding.scoring import VERDICTS, trials
from companion.games import NAMES
from companion.understanding.interpreter import Interpreter


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=NAMES)
    parser.add_argument("-v", "--verbose", action="store_true", help="list each request that is not right at once")
    parser.add_argument("--no-model", action="store_true", help="understand by words alone")
    args = parser.parse_args()
    interpreter = Interpreter("no such folder" if args.no_model else None, {})
    counts: dict[str, Counter[str]] = {"requests": Counter(), "talk": Counter()}
    for game in args.games:
        began = time.process_time()
        interpreter.parser(game)
        ready = time.process_time()
        found = list(trials(game, interpreter))
        each_ms = 1000 * (time.process_time() - ready) / len(found)
        print(f"{game}: ready in {ready - began:.1f} s, then {each_ms:.0f} ms a request")
        for trial in found:
            counts["talk" if trial.wanted == "-" else "requests"][trial.verdict] += 1
            if args.verbose and trial.verdict != "right":
                print(f"  {trial.verdict}: {trial.request} => {trial.wanted} <> {trial.outcome}")
    for kind, tally in counts.items():
        print(f"{tally.total()} {kind}:", ", ".join(f"{each} {tally[each] / tally.total():.1%}" for each in VERDICTS))


main()
